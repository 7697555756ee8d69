//! Finding a position that a test needs, and naming its parts.

use croupier::engine::{
    fair::Seed,
    uno::{Chance, FastRng, Seat, Setup},
};

use super::*;

/// A round at one moment, and who sits where. A computer's seat has no member.
pub struct Position<'a> {
    pub round: Round,
    pub seats: Vec<Option<Member<'a>>>,
}

impl<'a> Position<'a> {
    pub fn at(&self, seat: Seat) -> Member<'a> {
        self.seats[seat.index()].expect("a member sits there")
    }

    pub fn mover(&self) -> Member<'a> {
        self.at(self.round.table().turn)
    }

    pub fn next(&self) -> Member<'a> {
        self.at(self.round.table().next())
    }

    pub fn seat(&self, member: Member<'_>) -> Seat {
        let is_theirs = |it: &Option<Member<'_>>| it.is_some_and(|it| it.id == member.id);
        Seat(self.seats.iter().position(is_theirs).unwrap() as u8)
    }

    pub fn cards(&self, member: Member<'_>) -> Vec<Card> {
        self.round.view(self.seat(member)).hand().cards().collect()
    }

    pub fn count(&self, member: Member<'_>) -> usize {
        self.cards(member).len()
    }
}

/// The first seed whose random play comes to a wanted position, and the moves that lead there.
pub fn search(setup: Setup, wanted: impl Fn(&Round) -> bool) -> (Seed, Vec<(Seat, Move)>) {
    let try_seed = |number: u16| {
        let mut bytes = [6; 32];
        bytes[..2].copy_from_slice(&number.to_be_bytes());
        let seed = Seed::from_bytes(bytes);
        let (mut chance, mut choice) = (seed.stream(), FastRng::new(6, number.into()));
        let (mut round, mut moves) = (Round::deal(setup, &mut chance).unwrap(), Vec::new());
        while round.outcome().is_none() && moves.len() < 12 {
            if wanted(&round) {
                return Some((seed, moves));
            }
            let (seat, mut legal) = (round.table().turn, options(&round));
            legal.retain(|step| !matches!(step, Move::Uno | Move::Catch));
            let step = legal[choice.below(legal.len() as u32) as usize];
            round.play(seat, step, &mut chance).unwrap();
            moves.push((seat, step));
        }
        None
    };
    (0..=u16::MAX)
        .find_map(try_seed)
        .expect("such a position exists")
}

/// What the player on turn may do.
pub fn options(round: &Round) -> Vec<Move> {
    round.legal_moves(round.table().turn)
}

/// How many cards the player on turn holds.
pub fn held(round: &Round) -> u32 {
    round.view(round.table().turn).hand().len()
}

/// A turn that has just begun, with nobody to catch.
pub fn is_plain(round: &Round) -> bool {
    round.table().phase == Phase::Play && round.table().catchable.is_none()
}

pub fn playable(round: &Round, wanted: impl Fn(Rank) -> bool) -> Option<Move> {
    options(round)
        .into_iter()
        .find(|step| matches!(step, Move::Play(card) if wanted(card.rank())))
}

pub fn a_number(round: &Round) -> Option<Move> {
    playable(round, |rank| matches!(rank, Rank::Number(_)))
}

pub fn a(rank: Rank, round: &Round) -> Option<Move> {
    playable(round, |it| it == rank)
}

/// Whether the player on turn can play this rank without coming near the end.
pub fn can_play(rank: Rank) -> impl Fn(&Round) -> bool {
    move |round| is_plain(round) && held(round) > 2 && a(rank, round).is_some()
}

pub fn can_play_a_number(round: &Round) -> bool {
    is_plain(round) && held(round) > 2 && a_number(round).is_some()
}

pub fn can_go_out(round: &Round) -> bool {
    held(round) == 1 && a_number(round).is_some()
}

pub fn holds_the_color(round: &Round) -> bool {
    let mut cards = round.view(round.table().turn).hand().cards();
    cards.any(|card| card.color() == round.table().color)
}

/// How the button for a move begins.
pub fn label(step: Move) -> String {
    match step {
        Move::Play(card) => name(card),
        Move::Color(color) => format!("{color:?}"),
        Move::Uno => "UNO".into(),
        other => format!("{other:?}"),
    }
}

pub fn name(card: Card) -> String {
    let rank = match card.rank() {
        Rank::Number(number) => number.to_string(),
        Rank::DrawTwo => "+2".into(),
        Rank::WildFour => "Wild +4".into(),
        other => format!("{other:?}"),
    };
    card.color()
        .map_or(rank.clone(), |color| format!("{color:?} {rank}"))
}
