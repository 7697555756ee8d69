//! Play money, in whole coins and exact billionths.

use std::fmt;
use std::ops::{Add, Neg, Sub};

use serde::{Deserialize, Serialize};

use crate::text;

const BILLION: i128 = 1_000_000_000;

/// A whole number of coins. It is negative only as a change or a net result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Coins(pub i64);

impl Coins {
    /// The smallest bet. A balance below it can be refilled.
    pub const SMALLEST_BET: Self = Self(10);
    /// The largest bet, unless a server lowers it.
    pub const LARGEST_BET: Self = Self(1_000_000_000);
    /// The balance of a new player, and after a refill.
    pub const GRANT: Self = Self(1000);

    pub(crate) const LARGEST_BALANCE: Self = Self(i64::MAX);
}

impl fmt::Display for Coins {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::count(self.0, "coin"))
    }
}

impl Add for Coins {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Coins {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Coins {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// Less than one coin, in billionths. A player carries it from round to round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i32", into = "i32")]
pub struct Fraction(i32);

impl TryFrom<i32> for Fraction {
    type Error = &'static str;

    fn try_from(billionths: i32) -> Result<Self, Self::Error> {
        let fits = (0..BILLION).contains(&billionths.into());
        fits.then_some(Self(billionths))
            .ok_or("a fraction is 0 to 999,999,999 billionths of a coin")
    }
}

impl From<Fraction> for i32 {
    fn from(fraction: Fraction) -> Self {
        fraction.0
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Amount(self.0.into()).fmt(f)
    }
}

/// Coins to the billionth. A precision, as in `{:.2}`, cuts decimals off and never rounds up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount(i128);

impl Amount {
    /// `coins × times / over`, rounded down to a billionth.
    pub(crate) fn ratio(coins: Coins, times: u32, over: u32) -> Self {
        Self(i128::from(coins.0) * BILLION * i128::from(times) / i128::from(over))
    }

    /// Adds the `carried` fraction, and splits the sum into coins to pay and the rest to keep.
    pub fn settle(self, carried: Fraction) -> (Coins, Fraction) {
        let sum = self.0 + i128::from(carried.0);
        (
            Coins((sum / BILLION) as i64),
            Fraction((sum % BILLION) as i32),
        )
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = format!("{:09}", self.0 % BILLION);
        let shown = decimals[..f.precision().unwrap_or(9).min(9)].trim_end_matches('0');
        let point = if shown.is_empty() { "" } else { "." };
        write!(f, "{}{point}{shown}", text::thousands(self.0 / BILLION))
    }
}

/// A bet as a player asks for it.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bet {
    Exactly(Coins),
    Half,
    All,
}

impl Bet {
    #[doc(hidden)]
    pub fn of(self, balance: Coins) -> Coins {
        match self {
            Self::Exactly(coins) => coins,
            Self::Half => Coins(balance.0 / 2),
            Self::All => balance,
        }
    }
}
