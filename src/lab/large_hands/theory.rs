//! What the paper proves or computes for hands that grow without bound.

use serde::{Deserialize, Serialize};

use super::play::WildFour;

/// Under the official rule, a hand of M cards comes to hoard M / 23 Wild Draw Fours.
pub const CARDS_PER_HOARDED: f64 = 23.0;

/// What turns per dealt card tend to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Limit {
    pub value: f64,
    /// None where there is no closed form, and the value is the paper's numerical one.
    pub fraction: Option<String>,
}

impl Limit {
    pub fn of(rule: WildFour, players: usize) -> Self {
        let exact = |turns: u8, cards: u8| Self {
            value: f64::from(turns) / f64::from(cards),
            fraction: Some(format!("{turns}/{cards}")),
        };
        let published = |value| Self {
            value,
            fraction: None,
        };
        match (rule, players) {
            (WildFour::Free, _) => exact(27, 19),
            (_, 3) => published(1.1735),
            (_, 5) => published(1.1657),
            (_, 7) => published(1.1604),
            (_, 9) => published(1.1582),
            _ => exact(53, 46),
        }
    }
}
