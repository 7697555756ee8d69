//! A valid record of each kind.

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::{Digest, Seed};
use crate::engine::mines::{Cap, Cell, Hazards, Move, Round};
use crate::engine::wheel::{Mode, Weight};
use crate::ids::{ChannelId, GuildId, MemberId, MessageId, RoleId};
use crate::record::raffle::{
    Amendment, Bonus, Change, Edit, FrozenList, Raffle, Replacement, Term, Terms, What,
};
use crate::record::{
    Beacon, Entry, Game, Mines, Person, Posting, Record, SpinInputs, SpinRequest, TeamsInputs,
    TeamsRequest,
};

/// 11 s before quicknet's round 1000 was due.
pub const NOW: Timestamp = Timestamp::constant(1_692_806_353, 0);
pub const POSTED_NOW: MessageId = MessageId((1_692_806_353_000 - 1_420_070_400_000) << 22);
/// A seal's message that picks round 1000.
pub const SEALED_NOW: MessageId = MessageId((1_692_806_361_000 - 1_420_070_400_000) << 22);

pub fn round_1000() -> Beacon {
    let [_, round_1000, _] = Beacon::real();
    round_1000
}

pub fn every_kind() -> [Value; 6] {
    [
        mines(),
        spin(),
        teams(),
        json!(frozen_list(true, 3)),
        raffle(false),
        amended(),
    ]
}

pub fn sealed(game: Game) -> Record {
    Record::seal(game, Some(GuildId(1)), NOW)
}

fn ann() -> Person {
    Person::new("Ann", Some(MemberId(7)))
}

fn guests() -> impl Iterator<Item = Person> {
    (1..=12).map(|number| Person::new(format!("Guest {number}"), None))
}

/// A round that opens two safe cells and collects.
pub fn mines() -> Value {
    let (seed, bet) = (Seed::from_bytes([1; 32]), Coins(20));
    let mut round = Round::new(Hazards::default(), Cap::default(), seed);
    let mut abandoned = round;
    abandoned.play(Move::GiveUp).unwrap();
    let layout = abandoned.layout().unwrap();
    let safe = Cell::all().filter(|&cell| !layout.contains(cell));
    let moves: Vec<_> = safe
        .take(2)
        .map(Move::Open)
        .chain([Move::Collect])
        .collect();
    moves.iter().for_each(|&step| round.play(step).unwrap());
    let (paid, fraction_after) = round.return_on(bet).settle(Fraction::default());
    json!(sealed(Game::Mines(Mines {
        player: ann(),
        bet,
        hazards: Hazards::default(),
        cap: Cap::default(),
        commitment: seed.commitment(),
        seed,
        layout: layout.iter().collect(),
        moves,
        outcome: round.outcome().unwrap(),
        fraction_before: Fraction::default(),
        paid,
        fraction_after,
    })))
}

/// A draw of 5 from 12, so that another seed all but never gives the same winners.
pub fn spin() -> Value {
    let request = SpinRequest {
        title: Some("Chores".into()),
        host: Some(ann()),
        number: 2,
        previous: Some(Digest::of("the first spin")),
        ..SpinRequest::new(Mode::NoRepeat, 5)
    };
    let entries = guests().map(|who| Entry {
        who,
        weight: Weight::ONE,
    });
    let spin = SpinInputs::new(request, entries.collect()).draw(Seed::from_bytes([2; 32]));
    json!(sealed(Game::Spin(spin)))
}

pub fn teams() -> Value {
    let request = TeamsRequest {
        title: Some("Quiz".into()),
        host: Some(ann()),
        draw: None,
        count: Some(5),
    };
    let teams = TeamsInputs::new(request, guests().collect()).draw(Seed::from_bytes([3; 32]));
    json!(sealed(Game::Teams(teams)))
}

pub fn raffle_seed() -> Seed {
    Seed::from_bytes([4; 32])
}

/// Three prizes, after an edit, a removal and an early end.
pub fn frozen_list(beacon: bool, entrants: u64) -> Record {
    let terms = Terms {
        prize: "A mug".into(),
        description: Some("One each.\nNo returns.".into()),
        winners: 3,
        starts: NOW,
        ends: NOW,
        role: Some(RoleId(20)),
        bonus: Some(Bonus {
            role: RoleId(21),
            entries: 1,
        }),
        min_days: 7,
        beacon,
        prizes: None,
        coins: None,
        claim_within: None,
    };
    let edit = Edit {
        term: Term::Prize,
        from: "A cup".into(),
        to: "A mug".into(),
    };
    let changes = [
        What::Edited(vec![edit]),
        What::Removed(Person::new("Bo", Some(MemberId(8)))),
        What::EndedEarly,
    ];
    let entry = |number: u64| Entry {
        who: Person::new(format!("Guest {number}"), Some(MemberId(97 + number))),
        weight: (1 + number % 2).to_string().parse().unwrap(),
    };
    sealed(Game::FrozenList(FrozenList {
        terms,
        host: ann(),
        commitment: raffle_seed().commitment(),
        draw: None,
        first_terms: None,
        changes: changes.map(by_ann).into(),
        entries: (1..=entrants).map(entry).collect(),
    }))
}

pub fn by_ann(what: What) -> Change {
    Change::new(NOW, Some(ann()), "As agreed", what)
}

/// The winners that `list` and `beacon` really give, whether or not they belong together.
pub fn drawn(list: Record, beacon: Option<Beacon>) -> Value {
    let posting = Posting {
        channel: ChannelId(2),
        message: POSTED_NOW,
    };
    let (raffle, _) = Raffle::draw(list, raffle_seed(), Some(posting), beacon).unwrap();
    json!(sealed(Game::Raffle(raffle)))
}

pub fn raffle(beacon: bool) -> Value {
    drawn(frozen_list(beacon, 6), beacon.then(round_1000))
}

pub fn swaps(places: &[(usize, Option<usize>)]) -> Vec<Replacement> {
    places
        .iter()
        .map(|&(old, new)| Replacement { old, new })
        .collect()
}

pub fn amend(mut record: Value, changes: impl IntoIterator<Item = Change>) -> Value {
    let mut previous = record["hash"].as_str().unwrap().parse().unwrap();
    let seal = |change| {
        let amendment = Amendment::seal(previous, change);
        previous = amendment.hash;
        json!(amendment)
    };
    record["amendments"] = changes.into_iter().map(seal).collect();
    record
}

/// A raffle that is rerolled until its order runs out.
pub fn amended() -> Value {
    amend(
        raffle(false),
        [
            by_ann(What::Rerolled(swaps(&[(2, Some(4))]))),
            Change::new(
                NOW,
                None,
                "Left the server",
                What::PassedOver(swaps(&[(4, Some(5))])),
            ),
            by_ann(What::Rerolled(swaps(&[(1, Some(6)), (3, None)]))),
        ],
    )
}
