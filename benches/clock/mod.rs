//! The time that this process has worked, which other programs do not disturb.

use std::time::Duration;

#[cfg(unix)]
pub fn clock() -> Duration {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_SELF).expect("a process may read its own usage");
    let time = usage.user_time() + usage.system_time();
    Duration::from_micros(time.num_microseconds().unsigned_abs())
}

/// Elapsed time stands in for CPU time.
#[cfg(not(unix))]
pub fn clock() -> Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
