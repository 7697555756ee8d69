//! What is settled before the deal.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Card, Rules,
    text::{ParseError, serde_as_text},
};

/// Where cards come from, written `real` or `endless`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Deck {
    /// The 108 cards.
    #[default]
    Real,
    /// Each card is drawn independently, in the real deck's proportions.
    Endless,
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Real => "real",
            Self::Endless => "endless",
        })
    }
}

impl FromStr for Deck {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        [Self::Real, Self::Endless]
            .into_iter()
            .find(|deck| deck.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| ParseError::new(text, "a deck; choose real or endless"))
    }
}

serde_as_text!(Deck);

/// The terms of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// From 2 to 10.
    pub players: usize,
    /// The cards dealt to each.
    pub cards: u32,
    /// Where cards come from.
    pub deck: Deck,
    /// The house rules.
    pub rules: Rules,
    /// After this many turns the lowest hand wins, since some rounds loop for ever.
    pub turn_limit: u32,
}

pub(crate) const MAX_PLAYERS: usize = 10;
const MIN_PLAYERS: usize = 2;
const MAX_ENDLESS_CARDS: u32 = 1_000_000;
/// One card must be left to turn up.
const MAX_DEALT: u32 = Card::DECK.len() as u32 - 1;

impl Setup {
    /// A classic round: 7 cards each from the real deck, and 2,000 turns at most.
    pub fn new(players: usize) -> Self {
        Self {
            players,
            cards: 7,
            deck: Deck::Real,
            rules: Rules::CLASSIC,
            turn_limit: 2_000,
        }
    }

    /// Whether this round can be dealt.
    pub fn check(&self) -> Result<(), BadSetup> {
        let Self { players, cards, .. } = *self;
        let nearest = players.clamp(MIN_PLAYERS, MAX_PLAYERS);
        if players != nearest {
            return Err(BadSetup::Players { players, nearest });
        }
        let most = MAX_DEALT / players as u32;
        match self.deck {
            _ if cards == 0 => Err(BadSetup::NoCards),
            Deck::Real if cards > most => Err(BadSetup::DeckTooSmall { cards, most }),
            Deck::Endless if cards > MAX_ENDLESS_CARDS => Err(BadSetup::HandTooLarge { cards }),
            _ => Ok(()),
        }
    }
}

/// Why a round cannot be dealt. The message gives the nearest thing that can.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum BadSetup {
    #[error("Uno takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}. Try {nearest}.")]
    Players { players: usize, nearest: usize },
    #[error("Nobody can start with no cards. Try 1 each.")]
    NoCards,
    #[error(
        "The real deck deals {MAX_DEALT} cards at most, too few for {cards} each. \
         Try {most} each, or simulate with the endless deck."
    )]
    DeckTooSmall { cards: u32, most: u32 },
    #[error("A hand of {cards} cards is too large. Try {MAX_ENDLESS_CARDS}, the largest.")]
    HandTooLarge { cards: u32 },
}
