//! Spending Discord's 1,000 logins a day, after the last of which it resets the token.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep_until};

use super::Fatal;

/// Discord takes one login in this time.
const SPACING: Duration = Duration::from_secs(5);
const HOUR: Duration = Duration::from_secs(3600);
/// Past this many for each shard the process ends, so that its next start goes by the budget.
const MOST_AN_HOUR: usize = 30;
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

/// This process's logins. One that Discord refuses counts as much as one that it accepts.
pub(super) struct Logins {
    most_an_hour: usize,
    next_turn: Mutex<Instant>,
    recent: Mutex<VecDeque<Instant>>,
    count: AtomicU64,
}

impl Logins {
    pub fn new(shards: u32) -> Self {
        Self {
            most_an_hour: MOST_AN_HOUR * shards as usize,
            next_turn: Mutex::new(Instant::now()),
            recent: Mutex::default(),
            count: AtomicU64::default(),
        }
    }

    pub fn count(&self) -> u64 {
        self.count.load(Ordering::Relaxed)
    }

    /// Waits until a shard may connect in order to log in.
    pub async fn turn(&self) {
        let mut next_turn = self.next_turn.lock().await;
        sleep_until(*next_turn).await;
        *next_turn = Instant::now() + SPACING;
    }

    /// Counts a login that is about to be sent, unless it is one too many.
    pub async fn spend(&self, now: Instant) -> Result<(), Fatal> {
        let mut recent = self.recent.lock().await;
        recent.retain(|&earlier| now < earlier + HOUR);
        if recent.len() >= self.most_an_hour {
            return Err(Fatal::TooManyLogins);
        }
        recent.push_back(now);
        self.count.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn each_shard_has_thirty_logins_in_any_hour() {
        let (logins, start) = (Logins::new(2), Instant::now());
        for second in 0..60 {
            assert_eq!(
                logins.spend(start + Duration::from_secs(second)).await,
                Ok(())
            );
        }
        assert_eq!(
            logins.spend(start + HOUR / 2).await,
            Err(Fatal::TooManyLogins)
        );
        assert_eq!(logins.spend(start + HOUR).await, Ok(()));
        assert_eq!(logins.count(), 61);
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
