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

    /// Waits until `time` has passed on this clock, counted from the first poll.
    pub(crate) async fn sleep(&self, time: Duration) {
        let (end, mut moves) = (self.now() + time, self.moves());
        while let Ok(left) = Duration::try_from(self.now().duration_until(end)) {
            tokio::time::timeout(left + Duration::from_millis(1), moves.changed())
                .await
                .ok();
        }
    }

    pub(crate) fn moves(&self) -> watch::Receiver<Duration> {
        self.ahead.subscribe()
    }
}
