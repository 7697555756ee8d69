//! The bot's one source of the time.

use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::watch;

/// The system's clock, which tests move forward instead of waiting.
#[derive(Clone, Default)]
pub struct Clock {
    ahead: watch::Sender<Duration>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        Timestamp::now() + *self.ahead.borrow()
    }

    pub fn advance(&self, by: Duration) {
        self.ahead.send_modify(|ahead| *ahead += by);
    }

    pub(super) fn moves(&self) -> watch::Receiver<Duration> {
        self.ahead.subscribe()
    }
}
