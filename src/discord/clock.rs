//! What time it is at Discord, whatever this machine's clock says.
//!
//! An id holds the time at which Discord made it, so when one arrives it is at least that late
//! there. The estimate goes by the id that was quickest to arrive.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use parking_lot::{Mutex, MutexGuard};
use reqwest::header::HeaderMap;

/// A moment here, and the earliest that it can have been at Discord.
#[derive(Default)]
pub struct DiscordClock(Mutex<Option<(Instant, Timestamp)>>);

impl DiscordClock {
    fn reading(&self) -> MutexGuard<'_, Option<(Instant, Timestamp)>> {
        self.0.lock()
    }

    /// How old something is, at least, that Discord `made` then and that has just arrived.
    pub fn age_of(&self, made: Timestamp) -> Duration {
        let mut reading = self.reading();
        let age = reading.and_then(|(here, there)| {
            Duration::try_from(made.duration_until(there + here.elapsed())).ok()
        });
        if age.is_none() {
            *reading = Some((Instant::now(), made));
        }
        age.unwrap_or_default()
    }

    /// Corrects an estimate that has run ahead: what was `made` then has proved to be fresh.
    pub fn reset_to(&self, made: Timestamp) {
        *self.reading() = Some((Instant::now(), made));
    }

    /// Gives the first interaction something to be compared with.
    pub(super) fn note_date(&self, headers: &HeaderMap) {
        let date = super::limits::header::<String>(headers, "date");
        if let Some(date) = date.and_then(|date| jiff::fmt::rfc2822::parse(&date).ok()) {
            self.age_of(date.timestamp());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn age_goes_by_the_quickest_arrival_and_not_by_this_machines_date() {
        let (clock, at) = (DiscordClock::default(), |s| {
            Timestamp::from_second(s).unwrap()
        });
        assert_eq!(clock.age_of(at(100)), Duration::ZERO);
        assert_eq!(clock.age_of(at(200)), Duration::ZERO);
        assert!(clock.age_of(at(196)) >= Duration::from_secs(4));
        clock.reset_to(at(50));
        assert_eq!(clock.age_of(at(150)), Duration::ZERO);

        let mut headers = HeaderMap::new();
        headers.insert("date", "Thu, 01 Jan 1970 00:10:00 GMT".parse().unwrap());
        clock.note_date(&headers);
        assert!(clock.age_of(at(590)) >= Duration::from_secs(10));
    }
}
