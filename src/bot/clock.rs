//! The bot's one source of the time.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::Timestamp;

/// The system's clock, which tests move forward instead of waiting.
#[derive(Clone, Default)]
pub struct Clock {
    millis_ahead: Arc<AtomicU64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        Timestamp::now() + Duration::from_millis(self.millis_ahead.load(Ordering::Relaxed))
    }

    pub fn advance(&self, by: Duration) {
        self.millis_ahead
            .fetch_add(by.as_millis() as u64, Ordering::Relaxed);
    }
}
