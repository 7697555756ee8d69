//! The generator of studies and computer players. Real tables never shuffle with it.

use super::Chance;

/// SplitMix64: fast, predictable, and the same on every processor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FastRng(u64);

impl FastRng {
    /// One of a seed's many unrelated streams. A study gives each round its own.
    pub fn new(seed: u64, stream: u64) -> Self {
        let key = Self(seed).next_u64();
        Self(Self(key ^ stream).next_u64())
    }

    fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }
}

impl Chance for FastRng {
    /// Scales instead of rejecting: the bias, below `n` in 2⁶⁴, is beyond any study's reach.
    fn below(&mut self, n: u32) -> u32 {
        ((u128::from(self.next_u64()) * u128::from(n)) >> 64) as u32
    }
}
