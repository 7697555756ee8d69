//! Since when the bot has been able to take every click, so that its outages cost nobody a turn.

use std::sync::{Mutex, PoisonError};

use jiff::Timestamp;

pub struct Hearing(Mutex<Timestamp>);

impl Hearing {
    pub fn new(now: Timestamp) -> Self {
        Self(Mutex::new(now))
    }

    pub fn since(&self) -> Timestamp {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that the gateway or the database was out of reach until `now`.
    pub fn was_deaf(&self, now: Timestamp) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = now;
    }
}
