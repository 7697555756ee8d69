//! Which of Discord's shards a process serves, and how fast it may log them in.

use std::str::FromStr;
use std::time::Duration;

use serde::Deserialize;

use crate::ids::Shards;

/// Logins that are never spent, so that other processes' logins cannot use up the day's last.
const RESERVE: u32 = 20;

/// Discord allows a bot `total` logins a day, and resets its token after the last.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct LoginBudget {
    total: u32,
    remaining: u32,
    /// In milliseconds.
    reset_after: u64,
}

impl LoginBudget {
    /// How long to wait before logging in `shards` shards. Once half the budget is gone, the rest
    /// is spread over the time until it is renewed, so even an endless crash loop stays within it.
    pub fn pause(self, shards: u32) -> Duration {
        let starts_left = self.remaining.saturating_sub(RESERVE) / shards.max(1);
        if starts_left > 0 && self.remaining > self.total / 2 {
            return Duration::ZERO;
        }
        Duration::from_millis(self.reset_after.min(86_400_000)) / starts_left.max(1)
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "CROUPIER_SHARDS is this process's shards and how many there are, such as 0-3/8 or 2/4; shards count from 0"
)]
pub struct BadShards;

impl FromStr for Shards {
    type Err = BadShards;

    fn from_str(text: &str) -> Result<Self, BadShards> {
        let (own, total) = text.split_once('/').ok_or(BadShards)?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));
        match [first, last, total].map(|number| number.trim().parse::<u16>().map(u32::from)) {
            [Ok(first), Ok(last), Ok(total)] if first <= last && last < total => {
                Ok(Self { first, last, total })
            }
            _ => Err(BadShards),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_are_read_or_refused() {
        assert_eq!(
            "0-3/8".parse::<Shards>().unwrap(),
            Shards {
                first: 0,
                last: 3,
                total: 8
            }
        );
        assert_eq!(
            " 2 / 4".parse::<Shards>().unwrap(),
            Shards {
                first: 2,
                last: 2,
                total: 4
            }
        );
        for refused in [
            "",
            "3",
            "3-1/8",
            "0-8/8",
            "0/0",
            "-1/2",
            "a/b",
            "0/99999999999",
        ] {
            assert!(refused.parse::<Shards>().is_err(), "{refused}");
        }
    }

    #[test]
    fn a_crash_loop_never_uses_up_the_days_logins() {
        for shards in [1, 16] {
            let mut budget = LoginBudget {
                total: 1000,
                remaining: 1000,
                reset_after: 86_400_000,
            };
            assert_eq!(budget.pause(shards), Duration::ZERO);
            while let Some(left) = budget
                .reset_after
                .checked_sub(budget.pause(shards).as_millis() as u64 + 1000)
            {
                (budget.reset_after, budget.remaining) = (left, budget.remaining - shards);
                assert!(budget.remaining >= RESERVE);
            }
            assert!(budget.remaining < 100, "the bot keeps trying");
        }
    }
}
