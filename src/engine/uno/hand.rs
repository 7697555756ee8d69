//! A player's cards.

use std::{cmp::Reverse, fmt, iter};

use super::card::{Card, Color, Kinds};

/// A hand, kept as a count of each kind of card: a turn costs the same at any size.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hand {
    counts: [u32; Card::KINDS],
    by_color: [u32; 4],
    kinds: Kinds,
    len: u32,
}

impl Hand {
    pub(super) const EMPTY: Self = Self {
        counts: [0; Card::KINDS],
        by_color: [0; 4],
        kinds: Kinds::NONE,
        len: 0,
    };

    /// The number of cards.
    pub fn len(&self) -> u32 {
        self.len
    }

    /// Whether no card is left.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of copies of `card`.
    pub fn count(&self, card: Card) -> u32 {
        self.counts[card.index()]
    }

    /// Every card in order, copies included.
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        let copies = |card| iter::repeat_n(card, self.count(card) as usize);
        self.kinds.iter().flat_map(copies)
    }

    /// What the hand scores for the winner.
    pub fn points(&self) -> u64 {
        let points = |card| u64::from(self.count(card)) * u64::from(card.points());
        self.kinds.iter().map(points).sum()
    }

    pub(super) fn kinds(&self) -> Kinds {
        self.kinds
    }

    pub(super) fn count_color(&self, color: Color) -> u32 {
        self.by_color[color as usize]
    }

    /// Ties go to the first color in the deck's order.
    pub(super) fn most_held_color(&self) -> Color {
        let mut colors = Color::ALL;
        colors.sort_by_key(|&color| Reverse(self.count_color(color)));
        colors[0]
    }

    pub(super) fn add(&mut self, card: Card) {
        self.counts[card.index()] += 1;
        self.kinds = self.kinds.or(Kinds::only(card));
        self.len += 1;
        if let Some(color) = card.color() {
            self.by_color[color as usize] += 1;
        }
    }

    pub(super) fn remove(&mut self, card: Card) {
        self.counts[card.index()] -= 1;
        if self.count(card) == 0 {
            self.kinds = self.kinds.without(card);
        }
        self.len -= 1;
        if let Some(color) = card.color() {
            self.by_color[color as usize] -= 1;
        }
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counts = self.kinds.iter().map(|card| (card, self.count(card)));
        f.debug_map().entries(counts).finish()
    }
}
