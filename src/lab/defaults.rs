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
    /// The search of `deals`, or else of the usual number.
    pub fn of(players: usize, cards: u32, deals: Option<u64>) -> Self {
        Self {
            players,
            cards,
            deals: deals.unwrap_or(Self::usual_deals(players, cards)),
            seed: 0,
        }
    }

    /// As many deals as take a second or two, or just two where one can use up its budget.
    fn usual_deals(players: usize, cards: u32) -> u64 {
        // A deal's cost grows about tenfold with every 7 of this, at any size of table.
        match (players as u64)
            .saturating_add(1)
            .saturating_mul(cards.into())
        {
            ..=24 => 4000,
            25..=30 => 2000,
            31..=35 => Self::default().deals,
            36..=38 => 100,
            39..=42 => 25,
            43..=49 => 5,
            50.. => 2,
        }
    }
}
