//! An entry's weight, held exactly.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text;

const MILLION: u64 = 1_000_000;

/// A weight above zero and up to a billion, with six decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Weight(u64);

/// Text that is no [`Weight`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a weight is a number above 0 and up to a billion, with at most six decimals")]
pub struct NotAWeight;

impl Weight {
    /// The weight of an entry that names none.
    pub const ONE: Self = Self(MILLION);

    /// The weight of this many millionths.
    pub fn from_millionths(millionths: u128) -> Result<Self, NotAWeight> {
        match u64::try_from(millionths) {
            Ok(millionths @ 1..=1_000_000_000_000_000) => Ok(Self(millionths)),
            _ => Err(NotAWeight),
        }
    }

    /// The weight in millionths, wide enough to be summed over any list.
    pub fn millionths(self) -> u128 {
        self.0.into()
    }
}

impl FromStr for Weight {
    type Err = NotAWeight;

    fn from_str(text: &str) -> Result<Self, NotAWeight> {
        Self::from_millionths(text::decimal(text, 6).ok_or(NotAWeight)?)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / MILLION, self.0 % MILLION) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, part) => write!(f, "{whole}.{}", format!("{part:06}").trim_end_matches('0')),
        }
    }
}

impl TryFrom<String> for Weight {
    type Error = NotAWeight;

    fn try_from(text: String) -> Result<Self, NotAWeight> {
        text.parse()
    }
}

impl From<Weight> for String {
    fn from(weight: Weight) -> Self {
        weight.to_string()
    }
}
