//! Counting towards limits of so many in so long.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::Id;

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

#[derive(Default)]
pub struct Limits {
    /// Whether all of Discord's limits hold.
    pub realistic: bool,
    /// Whether, short of that, the writes to a channel share a limit.
    pub channel_writes: bool,
    pub global: Window,
    /// By a bucket's name and owner. Only channels and interactions that exist get one.
    pub windows: HashMap<(&'static str, Id), Window>,
}

impl Limits {
    pub fn forget_expired(&mut self, now: Instant) {
        self.windows.retain(|_, window| window.is_open(now));
    }

    #[cfg(test)]
    pub fn windows_kept(&self) -> usize {
        self.windows.len()
    }
}
