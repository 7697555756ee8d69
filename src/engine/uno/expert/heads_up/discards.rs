//! Counting the cards played: the more of a color or a rank are gone, the harder it is to follow.

use super::holding::RANKS;
use crate::engine::uno::{Card, Color, Rank};

/// The top card is among them.
#[derive(Clone, Copy, Default)]
pub struct Discards {
    by_color: [u16; 4],
    by_rank: [u8; RANKS],
    wilds: u8,
}

impl Discards {
    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        let mut discards = Self::default();
        cards.into_iter().for_each(|card| discards.add(card));
        discards
    }

    pub fn add(&mut self, card: Card) {
        match card.color() {
            Some(color) => {
                self.by_color[color as usize] += 1;
                self.by_rank[card.index() % RANKS] += 1;
            }
            None => self.wilds += 1,
        }
    }

    pub fn wilds(&self) -> u8 {
        self.wilds
    }

    /// From 0 to 8, where 4 is a color that has been played as often as the others.
    pub fn scarcity_of_color(&self, color: Color) -> u8 {
        let all: u16 = self.by_color.iter().sum();
        let excess = (4 * self.by_color[color as usize] + 22).saturating_sub(all);
        (excess / 5).min(8) as u8
    }

    /// How many of the usual eight cards of this rank are gone. The deck has only four zeros.
    pub fn scarcity_of_rank(&self, card: Card) -> u8 {
        match card.rank() {
            Rank::Wild | Rank::WildFour => 0,
            Rank::Number(0) => 4 + self.by_rank[0],
            _ => self.by_rank[card.index() % RANKS],
        }
    }
}
