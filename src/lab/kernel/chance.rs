//! The kernel's generator, and a stock that is shuffled only as far as it is drawn.

use super::cards::{Cards, Slot};
use crate::engine::uno::{Chance, FastRng};

/// Wang Yi's wyrand, which takes one multiplication a number.
#[derive(Clone, Copy, Default)]
pub struct Dice(u64);

impl Dice {
    /// One of a seed's many unrelated streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut seeder = FastRng::new(seed, stream);
        let mut half = || u64::from(seeder.below(u32::MAX));
        Self(half() << 32 | half())
    }

    /// Scales instead of rejecting: the bias is below `n` in 2⁶⁴.
    pub fn below(&mut self, n: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        let random = (product >> 64) as u64 ^ product as u64;
        ((u128::from(random) * u128::from(n)) >> 64) as u32
    }
}

/// Cards in no order. The room is a power of two, so that a mask replaces each bounds check.
#[derive(Clone, Copy)]
pub struct Stock {
    len: u32,
    cards: [Slot; Self::ROOM],
}

impl Stock {
    const ROOM: usize = 128;

    pub fn of(cards: Cards) -> Self {
        let mut stock = Self {
            len: 0,
            cards: [Slot::default(); Self::ROOM],
        };
        cards.iter().for_each(|card| stock.put(card));
        stock
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn cards(&self) -> &[Slot] {
        &self.cards[..self.len as usize]
    }

    pub fn put(&mut self, card: Slot) {
        self.cards[self.len as usize] = card;
        self.len += 1;
    }

    /// Removes a random card. There must be one.
    pub fn take(&mut self, dice: &mut Dice) -> Slot {
        let at = dice.below(self.len) as usize % Self::ROOM;
        self.len -= 1;
        let last = self.cards[self.len as usize % Self::ROOM];
        std::mem::replace(&mut self.cards[at], last)
    }
}
