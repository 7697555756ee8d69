//! A position of the search, and what stays the same throughout a deal.

use std::array;

use super::{
    bound::{Bound, Means, Prospects},
    cards::{self, Kinds, NUMBERS},
    memo::scramble,
};
use crate::engine::uno::Round;

/// A position, apart from the hands. Seats are counted from the chosen winner's.
#[derive(Clone, Copy)]
pub struct Position {
    /// What fits on any of the cards that may be on top.
    pub fits: Kinds,
    pub means: Means,
    /// Stands for the winner and the hands, without the losers' number cards.
    pub hands_key: u64,
    pub seat: u8,
    pub forward: bool,
    /// The cards gone from the stock.
    pub drawn: u8,
    pub turns_left: u8,
}

impl Position {
    pub fn key(&self) -> u64 {
        let rest = [self.seat, self.forward.into(), self.drawn, self.turns_left];
        self.hands_key ^ scramble(u32::from_le_bytes(rest).into())
    }

    pub fn gain(&mut self, worth: Worth) {
        self.means = self.means + worth.means;
        self.hands_key = self.hands_key.wrapping_add(worth.key);
    }

    pub fn lose(&mut self, worth: Worth) {
        self.means = self.means - worth.means;
        self.hands_key = self.hands_key.wrapping_sub(worth.key);
    }

    pub fn is_won(&self) -> bool {
        self.means.cards() == 0
    }
}

/// What one card in one hand adds to a position.
#[derive(Clone, Copy)]
pub struct Worth {
    means: Means,
    key: u64,
}

/// The tables that the search of one deal looks things up in.
pub struct Deal<'a> {
    pub players: u8,
    pub stock: Vec<Kinds>,
    /// The number cards among the first so many of the stock.
    pub numbers_drawn: Vec<Kinds>,
    /// By seat, then by a kind's lowest bit.
    worth: Vec<[Worth; 64]>,
    prospects: Prospects,
    bound: &'a Bound,
}

impl<'a> Deal<'a> {
    pub fn new(round: &Round, bound: &'a Bound) -> Self {
        let players = round.table().seated.count();
        let stock: Vec<_> = round.stock().map(cards::kind).collect();
        let worth = |seat: usize, bit: usize| Worth {
            means: Means::of(1 << bit, seat.min(players - seat), players),
            key: match (seat, (1 << bit) & NUMBERS) {
                (1.., 1..) => 0,
                _ => scramble(scramble((seat * 64 + bit) as u64)),
            },
        };
        let numbers_drawn = [0].iter().chain(&stock).scan(0, |numbers, kind| {
            *numbers |= kind & NUMBERS;
            Some(*numbers)
        });
        Self {
            players: players as u8,
            numbers_drawn: numbers_drawn.collect(),
            worth: (0..players)
                .map(|seat| array::from_fn(|bit| worth(seat, bit)))
                .collect(),
            prospects: Prospects::new(&stock, players),
            stock,
            bound,
        }
    }

    pub fn worth(&self, seat: u8, kind: Kinds) -> Worth {
        self.worth[usize::from(seat)][kind.trailing_zeros() as usize % 64]
    }

    /// `at` with the next seat on turn.
    pub fn pass(&self, at: Position) -> Position {
        let seat = at.seat + if at.forward { 1 } else { self.players - 1 };
        let seat = seat.min(seat.wrapping_sub(self.players));
        Position { seat, ..at }
    }

    /// Whether the bound leaves the winner any hope of going out in time.
    #[inline(always)]
    pub fn is_within_reach(&self, at: Position) -> bool {
        let turns_left = usize::from(at.turns_left);
        let Some(spare) = turns_left.checked_sub(at.means.cards()) else {
            return false;
        };
        let means = self.prospects.added_to(at.means, at.drawn.into(), spare);
        let place = match at.seat {
            seat if at.forward || seat == 0 => seat,
            seat => self.players - seat,
        };
        self.bound.turns(means, place.into()) <= turns_left
    }
}
