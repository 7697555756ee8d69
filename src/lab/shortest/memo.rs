//! Positions known to be hopeless, in a table of bounded size.

use super::cards::Kinds;

const FIRST_SIZE: usize = 1 << 10;
/// 2 MB. A larger table loses more to cache misses than it saves.
const LARGEST_SIZE: usize = 1 << 17;

/// For each position's 64-bit key, the cards that lead nowhere if they are the next one played.
/// A new entry takes the place of an old one, which costs time but never changes an answer.
pub struct Memo {
    entries: Vec<(u64, Kinds)>,
    writes: usize,
}

impl Memo {
    /// It starts small, as most deals need no more.
    pub fn new() -> Self {
        Self {
            entries: vec![(0, 0); FIRST_SIZE],
            writes: 0,
        }
    }

    pub fn hopeless(&self, key: u64) -> Kinds {
        match self.entries[self.slot(key)] {
            (found, kinds) if found == key => kinds,
            _ => 0,
        }
    }

    pub fn add(&mut self, key: u64, kinds: Kinds) {
        let slot = self.slot(key);
        self.entries[slot] = (key, kinds | self.hopeless(key));
        self.writes += 1;
        if self.writes == self.entries.len() && self.writes < LARGEST_SIZE {
            // One more bit of the key picks the slot, so each entry is right in one half.
            self.entries.extend_from_within(..);
        }
    }

    fn slot(&self, key: u64) -> usize {
        (key >> 32) as usize & (self.entries.len() - 1)
    }
}

/// Spreads `number` over all 64 bits.
pub fn scramble(number: u64) -> u64 {
    let product = u128::from(number ^ 0xa076_1d64_78bd_642f) * 0x9e37_79b9_7f4a_7c15;
    ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
