//! Sharing numbered jobs among threads.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use super::Control;

const MAX_THREADS: u64 = 256;

/// Does jobs 0 to `count - 1`, begun in order, on `threads` threads with this one, until stopped.
pub(super) fn share(count: u64, threads: usize, control: &Control, job: impl Fn(u64) + Sync) {
    let next = AtomicU64::new(0);
    let work = || {
        while !control.is_stopped() {
            match next.fetch_add(1, Relaxed) {
                number if number < count => job(number),
                _ => break,
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..count.min(threads as u64).min(MAX_THREADS) {
            // If the system refuses a thread, the others take its share.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}
