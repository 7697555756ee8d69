//! A hand that keeps the tallies which the networks read, and is cheap to copy.

use crate::engine::uno::{Card, Color, Rank, card::Kinds};

/// What a card does when there are two players.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Number,
    /// A Skip or a Reverse.
    Skip,
    DrawTwo,
    Wild,
    WildFour,
}

impl Role {
    pub const COUNT: u8 = 5;

    pub fn of(card: Card) -> Self {
        match card.rank() {
            Rank::Number(_) => Self::Number,
            Rank::Skip | Rank::Reverse => Self::Skip,
            Rank::DrawTwo => Self::DrawTwo,
            Rank::Wild => Self::Wild,
            Rank::WildFour => Self::WildFour,
        }
    }
}

pub const ACTIONS: Kinds = Kinds::SKIPS.or(Kinds::REVERSES).or(Kinds::DRAW_TWOS);
pub const RANKS: usize = Kinds::of_color(Color::Red).count() as usize;

#[derive(Clone, Copy)]
pub struct Holding {
    pub kinds: Kinds,
    pub len: u8,
    copies: [u8; Card::KINDS],
    /// The wilds come fifth.
    by_color: [u8; 5],
    by_role: [u8; Role::COUNT as usize],
}

impl Holding {
    pub const EMPTY: Self = Self {
        kinds: Kinds::NONE,
        len: 0,
        copies: [0; Card::KINDS],
        by_color: [0; 5],
        by_role: [0; Role::COUNT as usize],
    };

    pub fn of(cards: impl IntoIterator<Item = Card>) -> Self {
        let mut holding = Self::EMPTY;
        cards.into_iter().for_each(|card| holding.add(card));
        holding
    }

    pub fn copies(&self, card: Card) -> u8 {
        self.copies[card.index()]
    }

    pub fn in_color(&self, color: Color) -> u8 {
        self.by_color[color as usize]
    }

    pub fn in_role(&self, role: Role) -> u8 {
        self.by_role[role as usize]
    }

    /// Sums `count` over the colors, given how many cards of each are held.
    pub fn over_colors(&self, count: impl Fn(Color, u8) -> u8) -> u8 {
        let colors = Color::ALL.into_iter();
        colors.map(|color| count(color, self.in_color(color))).sum()
    }

    pub fn colors(&self) -> u8 {
        self.over_colors(|_, held| held.min(1))
    }

    pub fn longest_color(&self) -> u8 {
        let colors = Color::ALL.into_iter();
        colors.fold(0, |most, color| most.max(self.in_color(color)))
    }

    /// The kinds held that share their rank with another color, and so lead from one to the other.
    pub fn bridges(&self) -> Kinds {
        let mates = |card| Kinds::of_rank(card).without(card);
        let cards = self.kinds.iter();
        let reached = cards.fold(Kinds::NONE, |reached, card| reached.or(mates(card)));
        reached.and(self.kinds)
    }

    pub fn add(&mut self, card: Card) {
        self.copies[card.index()] += 1;
        self.by_color[card.index() / RANKS] += 1;
        self.by_role[Role::of(card) as usize] += 1;
        self.len += 1;
        self.kinds = self.kinds.or(Kinds::only(card));
    }

    pub fn remove(&mut self, card: Card) {
        self.copies[card.index()] -= 1;
        self.by_color[card.index() / RANKS] -= 1;
        self.by_role[Role::of(card) as usize] -= 1;
        self.len -= 1;
        if self.copies(card) == 0 {
            self.kinds = self.kinds.without(card);
        }
    }
}
