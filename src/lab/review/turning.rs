//! What a review comes to: its turning points, and each player's luck and choices.

use std::cmp::Reverse;

use super::{Better, Lapse, Review};
use crate::engine::uno::Seat;

/// A smaller change is no turning point.
const LEAST_SWING: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Luck,
    Choice,
    Lapse(Seat, Lapse),
}

/// What one move did to one seat's chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Swing {
    /// The move's index.
    pub at: usize,
    pub seat: Seat,
    pub from: f64,
    pub to: f64,
    pub cause: Cause,
}

impl Swing {
    /// In millionths, to sort by.
    fn size(&self) -> u32 {
        (1e6 * (self.to - self.from).abs()).round() as u32
    }
}

/// Where one seat's chance came from and went. They add up to its change since the deal.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Account {
    pub draws: f64,
    pub own_moves: f64,
    pub others_moves: f64,
}

impl Review {
    fn swing(&self, at: usize, seat: Seat) -> Swing {
        let turn = &self.turns[at];
        let (from, to) = (self.before(at)[seat.index()], turn.win_rates[seat.index()]);
        let luck = turn.luck[seat.index()];
        let cause = match turn.lapse {
            _ if luck.abs() >= (to - from - luck).abs() => Cause::Luck,
            Some((seat, lapse)) => Cause::Lapse(seat, lapse),
            None => Cause::Choice,
        };
        Swing {
            at,
            seat,
            from,
            to,
            cause,
        }
    }

    fn swings_of(&self, seat: Seat) -> impl Iterator<Item = Swing> {
        (0..self.turns.len()).map(move |at| self.swing(at, seat))
    }

    /// The `count` largest changes, in the order of play. One of them is the worst for `reader`.
    pub fn turning_points(&self, count: usize, reader: Option<Seat>) -> Vec<Swing> {
        let seats = || (0..self.deal_win_rates.len() as u8).map(Seat);
        // Between two players every change is both's, and is told as the reader's or the mover's.
        let largest = |at: usize| {
            let first = Some(reader.unwrap_or(self.turns[at].seat));
            let swings = seats().map(|seat| self.swing(at, seat));
            swings.max_by_key(|it| (it.size(), Some(it.seat) == first))
        };
        let mut swings = Vec::from_iter((0..self.turns.len()).filter_map(largest));
        swings.retain(|it| (it.to - it.from).abs() >= LEAST_SWING);
        swings.sort_by_key(|it| Reverse(it.size()));
        if let Some(worst) = reader.and_then(|seat| self.worst_fall(seat)) {
            swings.retain(|it| it.at != worst.at);
            swings.insert(0, worst);
        }
        swings.truncate(count);
        swings.sort_by_key(|it| it.at);
        swings
    }

    /// None for a seat whose chance never fell by much.
    pub fn worst_fall(&self, seat: Seat) -> Option<Swing> {
        let falls = self
            .swings_of(seat)
            .filter(|it| it.from - it.to >= LEAST_SWING);
        falls.max_by_key(Swing::size)
    }

    /// The highest chance that the seat had, and the lowest.
    pub fn range(&self, seat: Seat) -> (f64, f64) {
        let chances = (0..=self.turns.len()).map(|at| self.before(at)[seat.index()]);
        chances.fold((0.0, 1.0), |(high, low), it| (it.max(high), it.min(low)))
    }

    pub fn account(&self, seat: Seat) -> Account {
        let mut account = Account::default();
        for (turn, swing) in self.turns.iter().zip(self.swings_of(seat)) {
            let luck = turn.luck[seat.index()];
            account.draws += luck;
            *match turn.lapse.map_or(turn.seat, |(owner, _)| owner) == seat {
                true => &mut account.own_moves,
                false => &mut account.others_moves,
            } += swing.to - swing.from - luck;
        }
        account
    }

    /// How often the seat had this lapse, and by how much that lowered its chance in all.
    pub fn cost_of(&self, seat: Seat, lapse: Lapse) -> (usize, f64) {
        let turns = self.turns.iter().zip(self.swings_of(seat));
        let own = turns.filter(|(turn, _)| turn.lapse == Some((seat, lapse)));
        let costs = own.map(|(turn, swing)| swing.from - swing.to + turn.luck[seat.index()]);
        costs.fold((0, 0.0), |(times, sum), cost| (times + 1, sum + cost))
    }

    /// The indexes of the seat's moves that had a clearly better one, the costliest first.
    pub fn mistakes(&self, seat: Seat) -> Vec<(usize, Better)> {
        let own = self
            .turns
            .iter()
            .enumerate()
            .filter(|(_, it)| it.seat == seat);
        let mut mistakes = Vec::from_iter(own.filter_map(|(at, it)| Some((at, it.better?))));
        mistakes.sort_by(|a, b| b.1.gain().total_cmp(&a.1.gain()));
        mistakes
    }
}
