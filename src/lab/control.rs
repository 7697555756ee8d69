//! Following and stopping a study from another thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// Shared between one study and whoever waits for it.
#[derive(Debug, Default)]
pub struct Control {
    stopped: AtomicBool,
    done: AtomicU64,
}

impl Control {
    /// Makes the study return soon, with the rounds that it has.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    /// The rounds played so far.
    pub fn done(&self) -> u64 {
        self.done.load(Relaxed)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }

    pub(super) fn advance(&self, rounds: u64) {
        self.done.fetch_add(rounds, Relaxed);
    }
}
