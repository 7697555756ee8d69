//! Places at the table, and the order of play.

use serde::{Deserialize, Serialize};

/// A place at the table, counted from 0. It keeps its number when others leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat's number, for indexing.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Which way the turn passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the next higher seat.
    Forward,
    /// To the next lower seat.
    Backward,
}

impl Direction {
    pub(super) fn reversed(self) -> Self {
        match self {
            Self::Forward => Self::Backward,
            Self::Backward => Self::Forward,
        }
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats(u16);

impl Seats {
    pub(super) const NONE: Self = Self(0);

    /// Whether `seat` is one of them.
    pub fn contains(self, seat: Seat) -> bool {
        self.0.unbounded_shr(seat.0.into()) & 1 == 1
    }

    /// How many there are.
    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The seats, lowest first.
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let lowest = Seat(self.0.trailing_zeros() as u8);
            self.0 &= self.0.checked_sub(1)?;
            Some(lowest)
        })
    }

    pub(super) fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub(super) fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    pub(super) fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    /// The member that comes after `seat`, which need not be one itself.
    pub(super) fn after(self, seat: Seat, direction: Direction) -> Seat {
        let or_wrap = |ahead: u16| if ahead == 0 { self.0 } else { ahead };
        let next = match direction {
            Direction::Forward => or_wrap(self.0 & (!1 << seat.0)).trailing_zeros(),
            Direction::Backward => or_wrap(self.0 & ((1 << seat.0) - 1)).ilog2(),
        };
        Seat(next as u8)
    }
}
