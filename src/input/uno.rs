//! Reading Uno's cards, house rules and strategies, as codes or in words.

use super::phrases::{Phrases, SEPARATORS};
use crate::engine::uno::{Card, Color, Rank, Rule, Rules, Strategy};
use crate::text;

/// Each cause quotes what was typed.
#[derive(Debug, PartialEq, Eq)]
pub enum BadWords {
    NoCards,
    NoCard(String),
    NoColor(String),
    NoRank(String),
    NoRule(String),
    NoStrategy(String),
    /// Its parts contradict each other.
    Clash(String),
}

/// A word or phrase in a hand.
#[derive(Clone, Copy, PartialEq)]
pub enum CardPart {
    Whole(Card),
    Color(Color),
    Rank(Rank),
    /// Such as "and".
    Filler,
}

/// A word or phrase in a strategy.
#[derive(Clone, Copy)]
pub enum StrategyPart {
    Is(Strategy),
    /// The normal computer's, which depends on the size of the table.
    Usual,
    Filler,
}

fn quote(typed: &str) -> String {
    text::shorten(typed.trim(), 60)
}

/// A card's color may stand before its rank or after it.
pub fn hand(typed: &str, known: &Phrases<CardPart>) -> Result<Vec<Card>, BadWords> {
    let mut cards = Vec::new();
    for item in typed.split(SEPARATORS) {
        let parts = known.read(item).map_err(|it| BadWords::NoCard(quote(it)))?;
        let mut parts = parts.into_iter().filter(|it| it.0 != CardPart::Filler);
        while let Some((part, text)) = parts.next() {
            let (color, rank) = match part {
                CardPart::Whole(card) => (card.color(), card.rank()),
                CardPart::Color(color) => match parts.next() {
                    Some((CardPart::Rank(rank), _)) => (Some(color), rank),
                    _ => return Err(BadWords::NoRank(quote(text))),
                },
                CardPart::Rank(rank) => match parts.next() {
                    Some((CardPart::Color(color), _)) => (Some(color), rank),
                    _ => return Err(BadWords::NoColor(quote(text))),
                },
                CardPart::Filler => continue,
            };
            cards.extend(Card::all().find(|it| (it.color(), it.rank()) == (color, rank)));
        }
    }
    match cards.is_empty() {
        true => Err(BadWords::NoCards),
        false => Ok(cards),
    }
}

/// A phrase that means `None` adds no rule.
pub fn rules(typed: &str, known: &Phrases<Option<Rule>>) -> Result<Rules, BadWords> {
    let found = known
        .read(typed)
        .map_err(|it| BadWords::NoRule(quote(it)))?;
    Ok(found.into_iter().filter_map(|(rule, _)| rule).collect())
}

/// One for each item of the list, made of all the traits in it.
pub fn strategies(
    typed: &str,
    players: usize,
    known: &Phrases<StrategyPart>,
) -> Result<Vec<Strategy>, BadWords> {
    let read = |item: &str| {
        let parts = known
            .read(item)
            .map_err(|it| BadWords::NoStrategy(quote(it)))?;
        let codes = Vec::from_iter(parts.into_iter().filter_map(|(part, _)| match part {
            StrategyPart::Is(strategy) => Some(strategy.to_string()),
            StrategyPart::Usual => Some(Strategy::usual(players).to_string()),
            StrategyPart::Filler => None,
        }));
        codes.join("+").parse().map_err(|_| match codes.is_empty() {
            true => BadWords::NoStrategy(quote(item)),
            false => BadWords::Clash(quote(item)),
        })
    };
    let items = typed.split(SEPARATORS).filter(|it| !it.trim().is_empty());
    items.map(read).collect()
}
