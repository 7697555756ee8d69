//! Counting towards a limit of so many in so long.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(super) struct Limit {
    pub most: u32,
    pub per: Duration,
}

/// A stretch of time that opens with its first use, as Discord's do.
#[derive(Default)]
pub(super) struct Window {
    ends: Option<Instant>,
    used: u32,
}

/// Where a window stands after a use.
#[derive(Clone, Copy)]
pub(super) struct Quota {
    pub most: u32,
    pub used: u32,
    pub reset_after: Duration,
}

impl Window {
    pub fn spend(&mut self, limit: Limit, now: Instant) -> Quota {
        if !self.is_open(now) {
            *self = Self::default();
        }
        self.used += 1;
        Quota {
            most: limit.most,
            used: self.used,
            reset_after: *self.ends.get_or_insert(now + limit.per) - now,
        }
    }

    pub fn is_open(&self, now: Instant) -> bool {
        self.ends.is_some_and(|ends| now < ends)
    }
}

impl Quota {
    pub fn exceeded(self) -> bool {
        self.used > self.most
    }
}
