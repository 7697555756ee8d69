//! Exact chances and returns. Nothing here is a floating-point number.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::engine::coins::{Amount, Coins};

/// The share of the bet that every way of playing returns on average, in hundredths.
const PAYBACK: u32 = 97;

/// A cell's safe chance, as a count of the layouts that are still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The layouts in which the cell is safe.
    pub safe: u32,
    /// All layouts that agree with the open cells.
    pub of: u32,
}

impl Chance {
    /// Whether no possible layout has a hazard here.
    pub fn is_certain(self) -> bool {
        self.safe == self.of
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (2000 * self.safe + self.of).checked_div(2 * self.of) {
            None | Some(0) => write!(f, "0%"),
            Some(1000) => write!(f, "100%"),
            Some(tenths) => write!(f, "{}.{}%", tenths / 10, tenths % 10),
        }
    }
}

/// What a round returns for each coin of the bet.
#[derive(Clone, Copy, Debug)]
pub struct Multiplier {
    pub(super) allowed: u32,
    pub(super) left: u32,
}

impl Multiplier {
    /// What is earned when only one layout is left.
    pub(crate) fn top(hazards: super::Hazards) -> Self {
        Self {
            allowed: hazards.layouts().len() as u32,
            left: 1,
        }
    }

    /// The return on `bet`.
    pub fn on(self, bet: Coins) -> Amount {
        Amount::ratio(bet, PAYBACK * self.allowed, 100 * self.left)
    }

    pub(super) fn exceeds(self, cap: Cap) -> bool {
        PAYBACK * self.allowed > cap.0 * self.left
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2}×", self.on(Coins(1)))
    }
}

/// The largest multiplier that a round may reach, in hundredths: 200 to 100,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub struct Cap(u32);

impl Default for Cap {
    fn default() -> Self {
        Self(100_000)
    }
}

impl TryFrom<u32> for Cap {
    type Error = &'static str;

    fn try_from(hundredths: u32) -> Result<Self, Self::Error> {
        let offered = (200..=100_000).contains(&hundredths);
        offered
            .then_some(Self(hundredths))
            .ok_or("the cap is 2 to 1000 times the bet")
    }
}

impl From<Cap> for u32 {
    fn from(cap: Cap) -> Self {
        cap.0
    }
}

impl fmt::Display for Cap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×", Amount::ratio(Coins(1), self.0, 100))
    }
}
