//! All 48 strategies against each other.

mod duplicate;
mod finding;
mod leaders;
mod schedule;
mod scores;
mod traits;

#[cfg(test)]
mod paper;
#[cfg(test)]
mod precision_tests;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::finding::{Rated, Results, Standings};
use super::{Control, Finding, Impossible, Study};
use crate::engine::uno::Setup;

const MAX_ROUNDS: u64 = 100_000_000;

/// Every strategy, alone against a table of each other one, with 7 cards from the real deck.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub players: usize,
    /// The precision: each strategy plays `random` at least this often. Close pairings play many
    /// more rounds, and those that decide nothing play fewer.
    pub rounds: u64,
    pub seed: u64,
}

impl Default for Tournament {
    fn default() -> Self {
        Self {
            players: 4,
            rounds: 4_000,
            seed: 0,
        }
    }
}

impl Study for Tournament {
    fn check(&self) -> Result<(), Impossible> {
        Setup::new(self.players).check()?;
        Impossible::check_rounds(self.rounds, MAX_ROUNDS)
    }

    fn work(&self) -> u64 {
        schedule::work(self)
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        let scores = schedule::play(self, threads, control)?;
        finding::of(self, &scores).map(Finding::Standings)
    }
}
