//! The 54 kinds of card, and sets of them.

use std::{fmt, str::FromStr};

use super::text::{ParseError, serde_as_text};

/// One of the four colors, written `R`, `Y`, `G` and `B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Color {
    Red,
    Yellow,
    Green,
    Blue,
}

impl Color {
    /// The colors in the deck's order.
    pub const ALL: [Self; 4] = [Self::Red, Self::Yellow, Self::Green, Self::Blue];
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["R", "Y", "G", "B"][*self as usize])
    }
}

/// What a card shows, apart from its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    /// 0 to 9.
    Number(u8),
    /// The next player loses the turn.
    Skip,
    /// Play turns round. With two players it is a Skip.
    Reverse,
    /// The next player draws two and loses the turn.
    DrawTwo,
    /// Its player names the color.
    Wild,
    /// A Wild that makes the next player draw four and lose the turn.
    WildFour,
}

/// A card, written `R0` to `B9`, `GS` (Skip), `GR` (Reverse), `GD` (Draw Two), `W` or `W4`.
///
/// Cards sort by color and then by rank, wilds last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

const RANKS_PER_COLOR: u8 = 13;
const SKIP: u8 = 10;
const REVERSE: u8 = 11;
const DRAW_TWO: u8 = 12;

impl Card {
    /// The Wild.
    pub const WILD: Self = Self(52);
    /// The Wild Draw Four.
    pub const WILD_FOUR: Self = Self(53);

    pub(super) const KINDS: usize = 54;

    /// All 108 cards, in order.
    pub(super) const DECK: [Self; 108] = {
        let mut deck = [Self(0); 108];
        let (mut kind, mut at) = (0, 0);
        while at < deck.len() {
            let end = at + Self(kind).copies();
            while at < end {
                deck[at] = Self(kind);
                at += 1;
            }
            kind += 1;
        }
        deck
    };

    /// One card of each kind, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::KINDS as u8).map(Self)
    }

    /// The card's color. Wilds have none.
    pub fn color(self) -> Option<Color> {
        Color::ALL
            .get(usize::from(self.0 / RANKS_PER_COLOR))
            .copied()
    }

    /// The card's rank.
    pub fn rank(self) -> Rank {
        match (self, self.0 % RANKS_PER_COLOR) {
            (Self::WILD, _) => Rank::Wild,
            (Self::WILD_FOUR, _) => Rank::WildFour,
            (_, SKIP) => Rank::Skip,
            (_, REVERSE) => Rank::Reverse,
            (_, DRAW_TWO) => Rank::DrawTwo,
            (_, number) => Rank::Number(number),
        }
    }

    /// What the card scores when it is left in a loser's hand.
    pub fn points(self) -> u32 {
        match self.rank() {
            Rank::Number(number) => number.into(),
            Rank::Skip | Rank::Reverse | Rank::DrawTwo => 20,
            Rank::Wild | Rank::WildFour => 50,
        }
    }

    /// How many cards it makes the next player draw.
    pub(super) fn penalty(self) -> u32 {
        match self.rank() {
            Rank::DrawTwo => 2,
            Rank::WildFour => 4,
            _ => 0,
        }
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    /// How many of it the deck has.
    pub(crate) const fn copies(self) -> usize {
        match self.0 {
            kind if kind >= Self::WILD.0 => 4,
            kind if kind % RANKS_PER_COLOR == 0 => 1,
            _ => 2,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(color) = self.color() {
            write!(f, "{color}")?;
        }
        match self.rank() {
            Rank::Number(number) => write!(f, "{number}"),
            Rank::Skip => f.write_str("S"),
            Rank::Reverse => f.write_str("R"),
            Rank::DrawTwo => f.write_str("D"),
            Rank::Wild => f.write_str("W"),
            Rank::WildFour => f.write_str("W4"),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::all()
            .find(|card| card.to_string() == text)
            .ok_or_else(|| ParseError::new(text, "a card, such as R5, GS or W4"))
    }
}

serde_as_text!(Card);

/// A set of kinds of card, one bit each. It iterates in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Kinds(u64);

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Card::KINDS) - 1);
    pub const SKIPS: Self = Self::of_rank(Card(SKIP));
    pub const REVERSES: Self = Self::of_rank(Card(REVERSE));
    pub const WILDS: Self = Self::only(Card::WILD).or(Self::only(Card::WILD_FOUR));
    pub const DRAW_TWOS: Self = Self::of_rank(Card(DRAW_TWO));
    pub const DRAW_CARDS: Self = Self::DRAW_TWOS.or(Self::only(Card::WILD_FOUR));

    pub const fn only(card: Card) -> Self {
        Self(1 << card.0)
    }

    pub const fn of_color(color: Color) -> Self {
        Self(((1 << RANKS_PER_COLOR) - 1) << (color as u8 * RANKS_PER_COLOR))
    }

    /// The kinds that share the rank of `card`.
    pub const fn of_rank(card: Card) -> Self {
        const ZEROS: u64 = 1 | 1 << 13 | 1 << 26 | 1 << 39;
        if card.0 >= Card::WILD.0 {
            Self::only(card)
        } else {
            Self(ZEROS << (card.0 % RANKS_PER_COLOR))
        }
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub const fn without(self, card: Card) -> Self {
        Self(self.0 & !Self::only(card).0)
    }

    pub const fn has(self, card: Card) -> bool {
        !self.and(Self::only(card)).is_empty()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// The first kind from the `start`th on, going round to the beginning if need be.
    pub fn first_from(self, start: u32) -> Option<Card> {
        let ahead = self.0.rotate_right(start).trailing_zeros();
        (!self.is_empty()).then_some(Card(((start + ahead) % u64::BITS) as u8))
    }

    pub fn iter(mut self) -> impl Iterator<Item = Card> {
        std::iter::from_fn(move || {
            let first = Card(self.0.trailing_zeros() as u8);
            self.0 &= self.0.checked_sub(1)?;
            Some(first)
        })
    }
}
