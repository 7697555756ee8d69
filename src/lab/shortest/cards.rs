//! Cards as bits: a 16-bit lane for each color, and a place in the lane for each rank.

use std::iter;

use crate::engine::uno::{Card, Color, Rank};

/// A set of kinds of card. A wild, having no color, is its place in all four lanes.
pub type Kinds = u64;

/// The lowest bit of each lane.
const LANES: Kinds = 0x0001_0001_0001_0001;
const LANE: Kinds = 0xffff;

pub const NUMBERS: Kinds = LANES * 0x3ff;
pub const SKIPS: Kinds = LANES << 10;
pub const REVERSES: Kinds = LANES << 11;
pub const DRAW_TWOS: Kinds = LANES << 12;
pub const WILDS: Kinds = LANES << 13;
pub const WILD_FOURS: Kinds = LANES << 14;
pub const COLORED: Kinds = NUMBERS | SKIPS | REVERSES | DRAW_TWOS;
/// No card: in a set of cards that fit, it marks each color that may be the current one.
const CURRENT: Kinds = LANES << 15;

pub fn kind(card: Card) -> Kinds {
    let rank = match card.rank() {
        Rank::Number(number) => LANES << number,
        Rank::Skip => SKIPS,
        Rank::Reverse => REVERSES,
        Rank::DrawTwo => DRAW_TWOS,
        Rank::Wild => WILDS,
        Rank::WildFour => WILD_FOURS,
    };
    let lane = |color: Color| LANE << (16 * color as u32);
    rank & card.color().map_or(!0, lane)
}

/// The kinds in a set, one by one.
pub fn each(mut kinds: Kinds) -> impl Iterator<Item = Kinds> {
    iter::from_fn(move || {
        let kind = match lowest(kinds) {
            0 => return None,
            bit if bit & WILDS != 0 => WILDS,
            bit if bit & WILD_FOURS != 0 => WILD_FOURS,
            bit => bit,
        };
        kinds &= !kind;
        Some(kind)
    })
}

/// What fits on at least one of `tops`. On a wild everything does, since its player can name
/// whichever color is wanted next. The Wild Draw Four is left to [`allowed`].
pub fn fitting(tops: Kinds) -> Kinds {
    let halves = tops | tops.rotate_left(32);
    let ranks = halves | halves.rotate_left(16);
    let colors = (colors(tops) >> 15) * LANE;
    (ranks | colors | WILDS) & !WILD_FOURS
}

/// `fits`, and the Wild Draw Four unless `held` has every color that may be the current one.
pub fn allowed(fits: Kinds, held: Kinds) -> Kinds {
    let honest = fits & CURRENT & !colors(held & COLORED) != 0;
    if honest { fits | WILD_FOURS } else { fits }
}

/// How many cards `kind` makes the next player draw.
pub fn penalty(kind: Kinds) -> u8 {
    2 * u8::from(kind & DRAW_TWOS != 0) + 4 * u8::from(kind & WILD_FOURS != 0)
}

/// The top bit of each lane that has a card.
fn colors(kinds: Kinds) -> Kinds {
    (kinds + !CURRENT) & CURRENT
}

fn lowest(kinds: Kinds) -> Kinds {
    kinds & kinds.wrapping_neg()
}

/// A hand from the real deck. Each wild in it takes one lane.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cards {
    pub kinds: Kinds,
    pub twice: Kinds,
    /// Number cards that may have been played already.
    pub doubtful: Kinds,
}

impl Cards {
    pub fn add(&mut self, kind: Kinds) {
        match kind & !self.kinds {
            0 => self.twice |= kind,
            free => self.kinds |= lowest(free),
        }
    }

    pub fn remove(&mut self, kind: Kinds) {
        match kind & self.twice {
            0 => self.kinds ^= lowest(kind & self.kinds),
            _ => self.twice ^= kind,
        }
    }

    /// The kinds that are certainly still held.
    pub fn certain(&self) -> Kinds {
        self.kinds & !self.doubtful
    }
}
