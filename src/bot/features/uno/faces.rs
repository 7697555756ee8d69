//! How a reader is shown cards: as the application's emojis, or as text where there are none.

use crate::bot::kit::Bot;
use crate::bot::kit::emojis::Artwork;
use crate::discord::{Emoji, Emojis};
use crate::engine::uno::{Card, Color, Hand};
use crate::picture::cards;
use crate::words::Words;

/// A hand of up to this many cards shows each by itself.
const FEW_CARDS: u32 = 10;

pub struct Faces {
    pub words: Words,
    emojis: Emojis,
}

pub fn emojis() -> Vec<Artwork> {
    let artwork = |card| Artwork {
        name: emoji_name(card),
        draw: Box::new(move || cards::face(card)),
    };
    Card::all().map(artwork).collect()
}

/// A screen reader says this, so it is the card's name: `red_skip_v1`.
fn emoji_name(card: Card) -> String {
    let rank = format!("{:?}", card.rank());
    let rank = rank.trim_start_matches("Number(").trim_end_matches(')');
    let color = card.color().map(|color| format!("{color:?}_"));
    format!("{}{rank}_v{}", color.unwrap_or_default(), cards::VERSION).to_lowercase()
}

pub fn square(color: Option<Color>) -> char {
    color.map_or('🌈', |color| ['🟥', '🟨', '🟩', '🟦'][color as usize])
}

impl Faces {
    pub fn new(bot: &Bot, words: Words) -> Self {
        let emojis = bot.emojis();
        Self { words, emojis }
    }

    pub fn emoji(&self, card: Card) -> Emoji {
        let own = self.emojis.get(&emoji_name(card)).cloned();
        own.unwrap_or_else(|| square(card.color()).into())
    }

    /// A card within a sentence.
    pub fn card(&self, card: Card) -> String {
        format!("{} {}", self.emoji(card), self.words.card(card))
    }

    /// A color within a sentence.
    pub fn color(&self, color: Color) -> String {
        format!("{} {}", square(Some(color)), self.words.color(color))
    }

    /// A player's own cards. Discord draws the emojis of a heading larger.
    pub fn hand(&self, hand: &Hand) -> String {
        if self.emojis.is_empty() {
            return self.by_color(hand).join("\n");
        }
        let held = |card| match (self.emoji(card).to_string(), hand.count(card)) {
            (_, 0) => Vec::new(),
            (emoji, copies) if copies == 1 || hand.len() <= FEW_CARDS => {
                vec![emoji; copies as usize]
            }
            (emoji, copies) => vec![format!("{emoji}×{copies}")],
        };
        format!(
            "## {}",
            Vec::from_iter(Card::all().flat_map(held)).join(" ")
        )
    }

    /// In words, with a part for each color. A large hand names each color once.
    pub fn by_color(&self, hand: &Hand) -> Vec<String> {
        let cards = Vec::from_iter(hand.cards());
        let name = |(at, &card): (usize, &Card)| match at == 0 || hand.len() <= FEW_CARDS {
            true => self.words.card(card),
            false => self.words.rank(card.rank()),
        };
        let suit = |cards: &[Card]| {
            let names = self.words.series(cards.iter().enumerate().map(name));
            format!("{} {names}", square(cards[0].color()))
        };
        let suits = cards.chunk_by(|a, b| a.color() == b.color());
        suits.map(suit).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_emoji_is_named_after_its_card_and_version() {
        let names = ["R0", "GS", "W", "W4"].map(|it| emoji_name(it.parse().unwrap()));
        assert_eq!(
            names,
            ["red_0_v1", "green_skip_v1", "wild_v1", "wildfour_v1"]
        );
    }
}
