//! True records of every kind, each decided by a number.

use serde_json::{Value, json};

use super::samples::{NOW, POSTED_NOW, SEALED_NOW, amend, round_1000};
use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::{Digest, Seed, Stream};
use crate::engine::mines::{self, Cap, Cell, Hazards};
use crate::engine::uno::{self, RULES_VERSION, Rule, Setup};
use crate::engine::wheel::{Mode, Weight};
use crate::ids::{ChannelId, GuildId, MemberId, RoleId};
use crate::record::raffle::{Bonus, Cause, Change, FrozenList, Replacement, Terms, What};
use crate::record::uno::{Match, RoundResult, Sitter, Uno, UnoInputs};
use crate::record::*;

const CHANNEL: ChannelId = ChannelId(2);
/// Names that a careless verifier would escape, sort or count otherwise.
const NAMES: [&str; 8] = [
    "Ann",
    "Zoë \"Z\" O'Neil",
    "back\\slash/",
    "明美",
    "🎲 dice",
    "<b>&amp;</b>",
    "tab\t\u{1}\u{7f}\u{2028}",
    "e\u{301}",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Mines,
    Spin,
    Teams,
    FrozenList,
    Raffle,
    BeaconRaffle,
    Uno,
    Match,
    SpinSeal,
    TeamsSeal,
    UnoSeal,
    SealedSpin,
    SealedTeams,
    SealedUno,
    SealedMatch,
}

impl Kind {
    pub const ALL: [Self; 15] = [
        Self::Mines,
        Self::Spin,
        Self::Teams,
        Self::FrozenList,
        Self::Raffle,
        Self::BeaconRaffle,
        Self::Uno,
        Self::Match,
        Self::SpinSeal,
        Self::TeamsSeal,
        Self::UnoSeal,
        Self::SealedSpin,
        Self::SealedTeams,
        Self::SealedUno,
        Self::SealedMatch,
    ];
}

pub struct Maker {
    chance: Stream,
    /// Whether each record has every optional part, and so much chance in it that no change of an
    /// input leaves its result as it was.
    is_rich: bool,
}

impl Maker {
    pub fn new(number: u64, is_rich: bool) -> Self {
        let chance = Seed::numbered(number).stream();
        Self { chance, is_rich }
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.chance.index(bound)
    }

    pub fn one_of<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn record(&mut self, kind: Kind) -> Value {
        let seal = |inputs| {
            filed(Game::Seal(Seal {
                channel: CHANNEL,
                inputs,
            }))
        };
        let drawn = |seal: Value| {
            let drawn = Drawn::sealed(&seal.to_string(), SEALED_NOW, round_1000(), NOW);
            drawn.unwrap().file.parse().unwrap()
        };
        match kind {
            Kind::Mines => filed(Game::Mines(self.mines())),
            Kind::Spin => filed(Game::Spin(self.spin(false).draw(self.seed()))),
            Kind::Teams => filed(Game::Teams(self.teams(false).draw(self.seed()))),
            Kind::FrozenList => {
                let seed = self.seed();
                filed(Game::FrozenList(self.list(seed, false)))
            }
            Kind::Raffle => self.raffle(false),
            Kind::BeaconRaffle => self.raffle(true),
            Kind::Uno => self.rounds(None, false),
            Kind::Match => self.rounds(Some(150), false),
            Kind::SpinSeal => seal(Inputs::Spin(self.spin(true))),
            Kind::TeamsSeal => seal(Inputs::Teams(self.teams(true))),
            Kind::UnoSeal => seal(Inputs::Uno(self.table(Some(150)))),
            Kind::SealedSpin => drawn(self.record(Kind::SpinSeal)),
            Kind::SealedTeams => drawn(self.record(Kind::TeamsSeal)),
            Kind::SealedUno => self.rounds(None, true),
            Kind::SealedMatch => self.rounds(Some(150), true),
        }
    }

    fn seed(&mut self) -> Seed {
        Seed::numbered(self.below(usize::MAX) as u64)
    }

    fn has(&mut self) -> bool {
        self.is_rich || self.below(2) == 0
    }

    /// From `least`, or in a rich record from `rich`, to a few more.
    fn some(&mut self, least: usize, rich: usize) -> usize {
        (if self.is_rich { rich } else { least }) + self.below(8)
    }

    fn person(&mut self, id: Option<usize>) -> Person {
        Person::Named {
            name: self.one_of(&NAMES).into(),
            id: id.map(|id| MemberId(u64::MAX / 2 + id as u64)),
            salt: self.seed().reveal()[..32].into(),
            digest: None,
        }
    }

    /// A member, who is now and then erased.
    fn member(&mut self, id: usize) -> Person {
        match (self.person(Some(id)), !self.is_rich && self.below(8) == 0) {
            (person, true) => Person::Erased {
                digest: person.digest(),
            },
            (person, false) => person,
        }
    }

    fn chained(&mut self) -> (u32, Option<Digest>) {
        match self.has() {
            true => (2 + self.below(50) as u32, Some(self.seed().commitment())),
            false => (1, None),
        }
    }

    fn draw(&mut self, is_needed: bool) -> Option<Numbering> {
        let (number, previous) = self.chained();
        (is_needed || self.has()).then(|| Numbering {
            channel: CHANNEL,
            number,
            previous,
            host_draws: self.below(5) as u32,
        })
    }

    fn mines(&mut self) -> Mines {
        let hazards: Hazards = serde_json::from_value(json!(3 + self.below(3))).unwrap();
        let caps: &[u32] = if self.is_rich {
            &[90_000]
        } else {
            &[200, 291, 100_000]
        };
        let cap = Cap::try_from(self.one_of(caps)).unwrap();
        let (seed, bet) = (self.seed(), Coins(self.one_of(&[10, 77, 999_999_999])));
        let (mut round, mut moves) = (mines::Round::new(hazards, cap, seed), Vec::new());
        while round.outcome().is_none() {
            let step = match self.below(12) {
                0 => mines::Move::GiveUp,
                1..4 => mines::Move::Collect,
                _ => mines::Move::Open(self.one_of(&Vec::from_iter(Cell::all()))),
            };
            moves.extend(round.play(step).ok().map(|_| step));
        }
        let outcome = round.outcome().unwrap();
        if self.is_rich && outcome != mines::Outcome::Collected {
            return self.mines();
        }
        let fraction_before = Fraction::try_from(self.below(999_999_999) as i32).unwrap();
        let (paid, fraction_after) = round.return_on(bet).settle(fraction_before);
        Mines {
            player: self.member(0),
            bet,
            hazards,
            cap,
            commitment: seed.commitment(),
            seed,
            layout: round.layout().unwrap().iter().collect(),
            moves,
            outcome,
            fraction_before,
            paid,
            fraction_after,
        }
    }

    fn spin(&mut self, is_sealed: bool) -> SpinInputs {
        let (dedupe, mut entries) = (!self.is_rich && self.has(), Vec::<Entry>::new());
        for id in 0..self.some(1, 16) {
            let who = match entries.first() {
                Some(first) if !self.is_rich && !dedupe && self.below(5) == 0 => first.who.clone(),
                _ if self.has() => self.member(id),
                _ => self.person(None),
            };
            let weights: &[_] = match self.is_rich {
                true => &["1", "1.5"],
                false => &["1", "1", "2.5", "0.000001", "1000000000"],
            };
            let weight = self.one_of(weights).parse().unwrap();
            entries.push(Entry { who, weight });
        }
        let mode = match self.is_rich {
            true => Mode::EveryoneOnce,
            false => self.one_of(&[Mode::Repeat, Mode::NoRepeat, Mode::EveryoneOnce]),
        };
        let rests = |number: &usize| match self.is_rich {
            true => [3, 7].contains(number),
            false => mode == Mode::EveryoneOnce && self.below(2) == 0,
        };
        let resting = Vec::from_iter((1..=entries.len()).filter(rests));
        let (number, previous) = self.chained();
        let rests = |who: &Person| resting.iter().any(|it| entries[it - 1].who == *who);
        let is_owed = |number: &usize| match self.is_rich {
            true => [5, 9].contains(number),
            false => {
                mode == Mode::EveryoneOnce && !rests(&entries[number - 1].who) && self.below(4) == 0
            }
        };
        let owed = Vec::from_iter((1..=entries.len()).filter(is_owed));
        let wanted = self.some(1, 8);
        let among = [
            Among::Mentions,
            Among::AnyReaction,
            Among::Reaction("🎉".into()),
            Among::File("a.txt".into()),
        ];
        let request = SpinRequest {
            owed: Some(owed).filter(|it| !it.is_empty()),
            prizes: self.has().then(|| vec!["A mug".into(); wanted]),
            last_standing: (self.has() && (mode != Mode::Repeat || wanted == 1)).then_some(true),
            source: self.has().then(|| Source {
                message: Posting {
                    channel: CHANNEL,
                    message: POSTED_NOW,
                },
                among: self.one_of(if self.is_rich { &among[2..3] } else { &among }),
            }),
            title: self.has().then(|| self.one_of(&NAMES).into()),
            host: self.has().then(|| self.member(99)),
            number,
            previous,
            draw: self.draw(is_sealed),
            mode,
            dedupe,
            wanted,
            resting,
        };
        SpinInputs::new(request, entries)
    }

    fn teams(&mut self, is_sealed: bool) -> TeamsInputs {
        let people = Vec::from_iter((0..self.some(1, 12)).map(|id| self.member(id)));
        let request = TeamsRequest {
            title: self.has().then(|| self.one_of(&NAMES).into()),
            host: self.has().then(|| self.member(99)),
            draw: self.draw(is_sealed),
            count: Some(1 + self.below(people.len().min(5))),
        };
        TeamsInputs::new(request, people)
    }

    fn change(&mut self, what: What) -> Change {
        Change::new(NOW, Some(self.member(99)), self.one_of(&NAMES), what)
    }

    fn list(&mut self, seed: Seed, beacon: bool) -> FrozenList {
        let bonus = self.has().then(|| Bonus {
            role: RoleId(21),
            entries: 1 + self.below(4) as u32,
        });
        // Some lists are posted long after their close.
        let ends = NOW
            - jiff::SignedDuration::from_millis(self.one_of(&[0, 500, 60_000, 60_001, 9_000_000]));
        let first = Terms {
            prize: "A cup".into(),
            description: self.has().then(|| "One each.\nNo returns.".into()),
            winners: 1,
            starts: ends - jiff::SignedDuration::from_nanos(3_600_123_456_789),
            ends: NOW + jiff::SignedDuration::from_hours(1),
            role: self.has().then_some(RoleId(20)),
            bonus,
            min_days: self.below(30) as u32,
            beacon,
            prizes: self.has().then(|| vec!["A cup".into()]),
            coins: self.has().then_some(500),
            claim_within: self.has().then_some(3600),
        };
        let winners = self.some(1, 6);
        let prize = |_| self.one_of(&NAMES).into();
        let prizes = (0..winners).map(prize).collect();
        let terms = Terms {
            prizes: self.has().then_some(prizes),
            prize: "A mug".into(),
            description: self.has().then(|| self.one_of(&NAMES).into()),
            winners,
            ends,
            ..first.clone()
        };
        let mut changes = vec![What::Edited(first.edits_to(&terms))];
        changes.extend(self.has().then(|| What::Removed(self.member(98))));
        if self.has() {
            // Someone who is put back may be on the list, or have withdrawn.
            let id = if self.has() { 97 } else { 0 };
            let who = self.member(id);
            changes.extend([What::Removed(who.clone()), What::Restored(who)]);
        }
        changes.extend(self.has().then_some(What::EndedEarly));
        let entrants = self.some(0, 24);
        let entry = |id| Entry {
            who: self.member(id),
            weight: match bonus.filter(|_| self.below(2) == 0) {
                Some(bonus) => (1 + bonus.entries).to_string().parse().unwrap(),
                None => Weight::ONE,
            },
        };
        let entries = (0..entrants).map(entry).collect();
        let draw = self.draw(false);
        FrozenList {
            terms,
            host: self.member(99),
            commitment: seed.commitment(),
            draw,
            first_terms: draw.map(|_| first),
            changes: changes.into_iter().map(|it| self.change(it)).collect(),
            entries,
        }
    }

    fn raffle(&mut self, beacon: bool) -> Value {
        let seed = self.seed();
        let list = self.list(seed, beacon);
        let (entrants, prizes) = (list.entries.len(), list.terms.winners);
        let cause = list
            .terms
            .claim_within
            .map_or(Cause::LostRole, |_| Cause::Unclaimed);
        let posting = (beacon || self.has()).then_some(Posting {
            channel: CHANNEL,
            message: POSTED_NOW,
        });
        let beacon = (beacon && entrants > 0).then(round_1000);
        let list = filed(Game::FrozenList(list)).to_string();
        let (drawn, _) = Drawn::raffle(&list, seed, posting, beacon, NOW).unwrap();
        let mut won = Vec::from_iter(1..=prizes.min(entrants));
        let (mut waiting, mut changes) = (prizes + 1..=entrants, Vec::new());
        while !won.is_empty() && changes.len() < 2 && self.has() {
            let (old, new) = (won.remove(self.below(won.len())), waiting.next());
            won.extend(new);
            let swaps = vec![Replacement { old, new }];
            changes.push(match changes.len() {
                0 => self.change(What::Rerolled(swaps)),
                _ => Change::new(NOW, None, cause.code(), What::PassedOver(swaps)),
            });
        }
        match (drawn.file.parse().unwrap(), changes.is_empty()) {
            (record, true) => record,
            (record, false) => amend(record, changes),
        }
    }

    /// The inputs of a first round, with its players in rising order.
    fn table(&mut self, target: Option<u32>) -> UnoInputs {
        let players = 2 + self.below(if self.is_rich { 3 } else { 9 });
        let sitter = |id| match id == 0 || self.below(3) > 0 {
            true => Sitter::Member(self.member(id)),
            false => Sitter::Computer(format!("Bit {id}")),
        };
        let seats = (0..players).map(sitter).collect();
        let cards = match self.is_rich {
            true => 4,
            false => self.one_of(&[1, 2, 3, 5, 7, 107 / players as u32]),
        };
        UnoInputs {
            rules_version: RULES_VERSION,
            number: 1,
            previous: None,
            in_match: target.map(|target| Match {
                target,
                players: (0..players).collect(),
            }),
            stake: Coins(self.one_of(&[0, 50])),
            setup: Setup {
                cards,
                rules: Rule::ALL
                    .into_iter()
                    .filter(|_| self.below(3) == 0)
                    .collect(),
                ..Setup::new(players)
            },
            seats,
            commitment: self.seed().commitment(),
        }
    }

    /// A single round, or up to three of a match.
    fn rounds(&mut self, target: Option<u32>, is_sealed: bool) -> Value {
        let (mut next, mut rounds, mut files) = (self.table(target), Vec::new(), Vec::new());
        loop {
            let round = self.round(next.clone(), is_sealed);
            let file = filed(Game::Uno(round.clone()));
            for (seat, _) in round.moves.iter().filter(|it| it.1 == uno::Move::Leave) {
                let sitter = &round.inputs.seats[seat.index()];
                let at = next.seats.iter().position(|it| it == sitter).unwrap();
                next.seats.remove(at);
                next.in_match
                    .iter_mut()
                    .for_each(|it| _ = it.players.remove(at));
            }
            (next.number, next.setup.players) = (next.number + 1, next.seats.len());
            next.previous = file["hash"].as_str().unwrap().parse().ok();
            let goes_on = round.result.is_some() && next.seats.len() > 1 && next.number <= 3;
            rounds.push(round);
            let is_open = |target: u32| scores(&rounds).unwrap()[0].1 < target.into();
            if goes_on && target.is_some_and(is_open) {
                files.push(file.to_string());
            } else if self.is_rich
                && (target.is_some() == files.is_empty()
                    || rounds.iter().any(|it| it.result.is_none()))
            {
                return self.rounds(target, is_sealed);
            } else {
                return with_earlier_rounds(file.to_string(), &files)
                    .parse()
                    .unwrap();
            }
        }
    }

    fn round(&mut self, mut inputs: UnoInputs, is_sealed: bool) -> Uno {
        let seed = self.seed();
        inputs.commitment = seed.commitment();
        let seal = is_sealed.then(|| {
            let (channel, inputs) = (CHANNEL, Inputs::Uno(inputs.clone()));
            Sealed {
                hash: Record::seal(Game::Seal(Seal { channel, inputs }), Some(GuildId(1)), NOW)
                    .hash,
                time: NOW,
                channel,
                message: SEALED_NOW,
                beacon: round_1000(),
            }
        });
        let (first, mut chance) = match &seal {
            Some(sealed) => inputs.sealed_stream(sealed, seed),
            None => (
                (inputs.number as usize - 1) % inputs.seats.len(),
                seed.stream(),
            ),
        };
        inputs.start_with(first);
        let (mut round, mut moves) = (
            uno::Round::deal(inputs.setup, &mut chance).unwrap(),
            Vec::new(),
        );
        // Now and then nobody plays, so that the piles run dry or the turn limit comes.
        let is_idle = !self.is_rich && self.below(25) == 0;
        while round.outcome().is_none() && (is_idle || moves.len() < 300) {
            let turn = round.table().turn;
            let anyone = self.one_of(&Vec::from_iter(round.table().seated.iter()));
            let (seat, step) = match self.below(80) {
                _ if is_idle => (turn, uno::Move::TimeOut),
                0 if !self.is_rich => (self.one_of(&[turn, anyone]), uno::Move::Leave),
                1..8 => (turn, uno::Move::TimeOut),
                8..30 if !round.legal_moves(anyone).is_empty() => {
                    (anyone, self.one_of(&round.legal_moves(anyone)))
                }
                30..45 => (turn, self.one_of(&round.legal_moves(turn))),
                _ => (turn, round.legal_moves(turn)[0]),
            };
            round.play(seat, step, &mut chance).unwrap();
            moves.push((seat, step));
        }
        Uno {
            inputs,
            seed,
            seal,
            moves,
            result: RoundResult::of(&round),
        }
    }
}

fn filed(game: Game) -> Value {
    json!(Record::seal(game, Some(GuildId(1)), NOW))
}
