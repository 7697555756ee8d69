//! Whose turn comes next, as a table.

use super::cards::{DRAW_TWOS, REVERSES, SKIPS, Slot, WILD_FOURS};

/// Room for ten seats, rounded up so that a mask replaces each bounds check.
pub const SEATS: usize = 16;

/// A seat, plus [`SEATS`] when play goes backward.
#[derive(Clone, Copy, Default)]
pub struct Turn(u8);

impl Turn {
    pub const FIRST: Self = Self(0);

    pub fn seat(self) -> usize {
        usize::from(self.0) % SEATS
    }

    pub fn reversed(self) -> Self {
        Self(self.0 ^ SEATS as u8)
    }

    fn index(self) -> usize {
        usize::from(self.0) % (2 * SEATS)
    }

    fn next(self, players: usize) -> Self {
        let backward = self.index() - self.seat();
        let step = if backward == 0 { 1 } else { players - 1 };
        Self((backward + (self.seat() + step) % players) as u8)
    }
}

type Successors = [Turn; 2 * SEATS];

pub struct Seating {
    next: Successors,
    after_face: [Successors; 64],
}

impl Seating {
    pub fn new(players: usize) -> Self {
        let tabulate = |rule: &dyn Fn(Turn) -> Turn| -> Successors {
            std::array::from_fn(|turn| rule(Turn(turn as u8)))
        };
        let next = tabulate(&|turn| turn.next(players));
        let skip = tabulate(&|turn| turn.next(players).next(players));
        let back = tabulate(&|turn| turn.reversed().next(players));
        let after_face = std::array::from_fn(|face| match Slot(face as u8) {
            card if card.is_in(SKIPS | DRAW_TWOS | WILD_FOURS) => skip,
            card if card.is_in(REVERSES) && players == 2 => skip,
            card if card.is_in(REVERSES) => back,
            _ => next,
        });
        Self { next, after_face }
    }

    pub fn next(&self, turn: Turn) -> Turn {
        self.next[turn.index()]
    }

    /// Who takes a turn once `card` is played in `turn`.
    pub fn after(&self, card: Slot, turn: Turn) -> Turn {
        self.after_face[card.face()][turn.index()]
    }
}
