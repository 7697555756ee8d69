//! Why a study cannot be run.

use crate::engine::uno::{BadSetup, Card, Rules, Setup, Strategy};

/// Each cause carries what it takes to name the nearest study that works.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Impossible {
    Setup(BadSetup),
    /// As [`BadSetup::DeckTooSmall`], in a study that cannot use the endless deck.
    RealDeckTooSmall {
        cards: u32,
        most: u32,
    },
    Rounds {
        asked: u64,
        most: u64,
    },
    Deals {
        asked: u64,
        most: u64,
    },
    /// `nearest` has one for each player.
    Strategies {
        given: usize,
        nearest: Vec<Strategy>,
    },
    /// With the chosen rules, which the model plays by anyway.
    NothingToCompare(Rules),
    NoEquilibrium,
    TooManyCopies {
        card: Card,
        held: usize,
    },
}

impl From<BadSetup> for Impossible {
    fn from(cause: BadSetup) -> Self {
        Self::Setup(cause)
    }
}

impl Impossible {
    pub(super) fn check_rounds(asked: u64, most: u64) -> Result<(), Self> {
        let is_possible = (1..=most).contains(&asked);
        is_possible
            .then_some(())
            .ok_or(Self::Rounds { asked, most })
    }

    pub(super) fn check_real_deck(setup: Setup) -> Result<(), Self> {
        setup.check().map_err(|cause| match cause {
            BadSetup::DeckTooSmall { cards, most } => Self::RealDeckTooSmall { cards, most },
            cause => cause.into(),
        })
    }
}
