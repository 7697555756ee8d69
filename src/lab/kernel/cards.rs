//! The 108 cards as bits.
//!
//! A *mask* has a bit for each face: 13 for each color, then two for the Wild and two for the Wild
//! Draw Four. A set of cards is two masks, one for each copy of a face.

use std::{
    hint::select_unpredictable,
    ops::{BitAnd, BitXorAssign},
};

use crate::engine::uno::Card;

const RANKS: usize = 13;
const ZEROS: u64 = 1 | 1 << RANKS | 1 << (2 * RANKS) | 1 << (3 * RANKS);
const FIRST_WILD: usize = 4 * RANKS;
/// The faces that a wild shows once its color is named.
const FIRST_NAMED: usize = FIRST_WILD + 4;
const FACES: u64 = (1 << FIRST_NAMED) - 1;

pub const SKIPS: u64 = ZEROS << 10;
pub const REVERSES: u64 = ZEROS << 11;
pub const DRAW_TWOS: u64 = ZEROS << 12;
pub const WILD_FOURS: u64 = 0b1100 << FIRST_WILD;
pub const WILDS: u64 = 0b1111 << FIRST_WILD;

const fn of_color(color: usize) -> u64 {
    ((1 << RANKS) - 1) << (color * RANKS)
}

/// Keeps only the `n`th lowest bit of a mask, counting from 0.
pub trait NthBit: Fn(u64, u32) -> u64 + Copy {}
impl<F: Fn(u64, u32) -> u64 + Copy> NthBit for F {}

/// One card: its face, plus 64 for a second copy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot(pub u8);

impl Slot {
    pub fn face(self) -> usize {
        usize::from(self.0 % 64)
    }

    pub fn is_in(self, mask: u64) -> bool {
        mask >> self.face() & 1 == 1
    }

    /// 0 to 3, or 4 for a wild.
    pub fn color(self) -> usize {
        self.face() / RANKS
    }

    /// The rules engine's name for it.
    pub fn card(self) -> Card {
        let colored = Card::all().take(FIRST_WILD).nth(self.face());
        match colored {
            Some(card) => card,
            None if self.is_in(WILD_FOURS) => Card::WILD_FOUR,
            None => Card::WILD,
        }
    }
}

/// What the next card must match: a colored card's face, or a wild's color.
#[derive(Clone, Copy, Default)]
pub struct Target(u8);

impl Target {
    /// For each target, the faces of its color, and all the faces that go on it.
    const MASKS: [(u64, u64); 64] = {
        let mut masks = [(0, 0); 64];
        let mut face = 0;
        while face < FIRST_WILD {
            let color = of_color(face / RANKS);
            masks[face] = (color, color | ZEROS << (face % RANKS) | WILDS);
            masks[FIRST_NAMED + face / RANKS] = (color, color | WILDS);
            face += 1;
        }
        masks
    };

    pub fn of(card: Slot) -> Self {
        Self(card.face() as u8)
    }

    pub fn named(color: u32) -> Self {
        Self(FIRST_NAMED as u8 + color as u8)
    }

    fn masks(self) -> (u64, u64) {
        Self::MASKS[usize::from(self.0 % 64)]
    }

    /// The faces that someone who lacks the color can play.
    pub fn matches(self) -> u64 {
        self.masks().1
    }
}

/// A set of cards.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(16))]
pub struct Cards([u64; 2]);

impl Cards {
    pub const NONE: Self = Self([0; 2]);
    /// A zero has no second copy.
    pub const DECK: Self = Self([FACES, FACES & !ZEROS]);

    /// Looking a card up is quicker than shifting a bit across two words.
    const SINGLES: [Self; 128] = {
        let mut singles = [Self::NONE; 128];
        let mut slot = 0;
        while slot < singles.len() {
            singles[slot].0[slot / 64] = 1 << (slot % 64);
            slot += 1;
        }
        singles
    };

    pub fn only(card: Slot) -> Self {
        Self::SINGLES[usize::from(card.0 % 128)]
    }

    pub fn faces(self) -> u64 {
        self.0[0] | self.0[1]
    }

    pub fn is_empty(self) -> bool {
        self.faces() == 0
    }

    pub fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }

    pub fn by_color(self) -> [u32; 4] {
        // Two shifts bring both copies of a color into one word.
        let count = |color: usize| {
            let [first, second] = self.0.map(|mask| mask >> (color * RANKS) & of_color(0));
            (first | second << RANKS).count_ones()
        };
        [count(0), count(1), count(2), count(3)]
    }

    /// The cards of this hand that may be played.
    pub fn legal_on(self, target: Target) -> Self {
        let (color, matches) = target.masks();
        let holds_color = self.faces() & color != 0;
        self & select_unpredictable(holds_color, matches & !WILD_FOURS, matches)
    }

    /// The card at index `n`, which is below [`Self::len`].
    #[inline(always)]
    pub fn nth(self, n: u32, nth_bit: impl NthBit) -> Slot {
        let [first, second] = self.0;
        let (rest, in_first) = n.overflowing_sub(first.count_ones());
        let mask = select_unpredictable(in_first, first, second);
        let face = nth_bit(mask, select_unpredictable(in_first, n, rest)).trailing_zeros();
        Slot(face as u8 | u8::from(!in_first) << 6)
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> {
        let seconds = faces_in(self.0[1]).map(|face| Slot(face.0 + 64));
        faces_in(self.0[0]).chain(seconds)
    }
}

/// The first copy of each face in `mask`.
pub fn faces_in(mut mask: u64) -> impl Iterator<Item = Slot> {
    std::iter::from_fn(move || {
        let lowest = Slot(mask.trailing_zeros() as u8);
        mask &= mask.checked_sub(1)?;
        Some(lowest)
    })
}

impl BitAnd<u64> for Cards {
    type Output = Self;

    fn bitand(self, faces: u64) -> Self {
        Self([self.0[0] & faces, self.0[1] & faces])
    }
}

impl BitXorAssign for Cards {
    /// Adds cards that are absent, or removes cards that are present.
    fn bitxor_assign(&mut self, other: Self) {
        self.0 = [self.0[0] ^ other.0[0], self.0[1] ^ other.0[1]];
    }
}
