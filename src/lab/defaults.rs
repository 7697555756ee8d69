//! What a study takes when its asker leaves an option out.

use super::{Shortest, Simulation};

/// A seed of 32 bits, which is short to retype and survives JSON readers that use floats.
pub fn fresh_seed() -> u64 {
    rand::random::<u32>().into()
}

impl Simulation {
    /// This simulation with `rounds`, or else with as many as take a second or two.
    pub fn with_rounds(self, rounds: Option<u64>) -> Self {
        // An impossible table has no usual size, and `check` refuses it with any.
        let usual = || self.setup().check().map_or(1, |()| self.usual_rounds());
        Self {
            rounds: rounds.unwrap_or_else(usual),
            ..self
        }
    }
}

impl Shortest {
    /// As many deals as take a second or two. Each player past the fourth multiplies a deal's cost.
    pub fn usual_deals(players: usize) -> u64 {
        match players {
            ..=2 => 4000,
            3 => 2000,
            4 => Self::default().deals,
            5 => 25,
            _ => 5,
        }
    }
}
