//! What the paper proves or computes for hands that grow without bound.

use serde::Serialize;

use super::play::WildFour;

/// Under the official rule, a hand of M cards comes to hoard M / 23 Wild Draw Fours.
pub const CARDS_PER_HOARDED: f64 = 23.0;

/// What turns per dealt card tend to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Limit {
    pub value: f64,
    /// None where there is no closed form, and the value is the paper's numerical one.
    pub fraction: Option<&'static str>,
}

impl Limit {
    const FREE: Self = Self {
        value: 27.0 / 19.0,
        fraction: Some("27/19"),
    };
    const EVEN_TABLE: Self = Self {
        value: 53.0 / 46.0,
        fraction: Some("53/46"),
    };

    pub fn of(rule: WildFour, players: usize) -> Self {
        let published = |value| Self {
            value,
            fraction: None,
        };
        match (rule, players) {
            (WildFour::Free, _) => Self::FREE,
            (_, 3) => published(1.1735),
            (_, 5) => published(1.1657),
            (_, 7) => published(1.1604),
            (_, 9) => published(1.1582),
            _ => Self::EVEN_TABLE,
        }
    }

    /// Short enough for a chart.
    pub fn label(self) -> String {
        match self.fraction {
            Some(fraction) => fraction.to_owned(),
            None => format!("{:.4} (published)", self.value),
        }
    }

    pub fn explained(self) -> String {
        match self.fraction {
            Some(fraction) => format!("{fraction} = {:.4}", self.value),
            None => format!("{:.4}, the paper's figure for this odd table", self.value),
        }
    }
}
