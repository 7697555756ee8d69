//! How a round's length grows with the hand, on the endless deck.

mod play;
mod sweep;
mod theory;
mod trace;

#[cfg(test)]
mod paper;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::play::Deal;
pub use self::{
    play::WildFour,
    sweep::{Point, Sweep},
    theory::Limit,
    trace::{Hoard, Trace},
};
use super::{Control, Finding, Impossible, Study};

const MAX_ROUNDS: u64 = 1_000_000_000;

/// Turns per dealt card against the size of the hand, under both Wild Draw Four rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LargeHands {
    pub players: usize,
    pub max_cards: u32,
    /// For each rule and size of up to 1,000 cards. Larger hands play fewer, in proportion.
    pub rounds: u64,
    pub seed: u64,
    /// Instead, follow the hoards of Wild Draw Fours through one round with `max_cards`.
    pub trace: bool,
}

impl Default for LargeHands {
    fn default() -> Self {
        Self {
            players: 4,
            max_cards: 16_000,
            rounds: 400,
            seed: 0,
            trace: false,
        }
    }
}

impl LargeHands {
    fn largest_deal(&self) -> Deal {
        Deal {
            players: self.players,
            cards: self.max_cards,
            rule: WildFour::Official,
        }
    }
}

impl Study for LargeHands {
    fn check(&self) -> Result<(), Impossible> {
        self.largest_deal().setup().check()?;
        Impossible::check_rounds(self.rounds, MAX_ROUNDS)
    }

    /// In dealt cards, so that progress moves within a round.
    fn work(&self) -> u64 {
        match self.check() {
            Err(_) => 0,
            Ok(()) if self.trace => self.largest_deal().cards_dealt(),
            Ok(()) => sweep::work(self),
        }
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        Ok(if self.trace {
            Finding::Trace(trace::run(self, control))
        } else {
            Finding::Sweep(sweep::run(self, threads, control))
        })
    }
}
