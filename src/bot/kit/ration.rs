//! Turns at the global limit for edits that can wait, so that no crowd of them holds up the rest.
//!
//! An edit books a time and comes back then. It holds nothing meanwhile, and shows the latest state.

use std::collections::HashMap;
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;

use crate::ids::MessageId;

/// A booking that nobody came back for is forgotten after this.
const KEPT: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Ration(Mutex<Bookings>);

#[derive(Default)]
struct Bookings {
    next_free: Timestamp,
    by_message: HashMap<MessageId, Timestamp>,
}

impl Ration {
    /// When to come back, or None if `message` may be edited now. These edits get three in four
    /// of the requests that the limit allows at `spacing`.
    pub fn book(&self, message: MessageId, now: Timestamp, spacing: Duration) -> Option<Timestamp> {
        let Bookings {
            next_free,
            by_message,
        } = &mut *self.0.lock();
        if by_message.len() == by_message.capacity() {
            by_message.retain(|_, at| *at + KEPT > now);
        }
        let at = *by_message.entry(message).or_insert_with(|| {
            let at = now.max(*next_free);
            *next_free = at + spacing * 4 / 3;
            at
        });
        // A job's time is stored in whole milliseconds.
        if at.as_millisecond() > now.as_millisecond() {
            return Some(at);
        }
        by_message.remove(&message);
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_is_spread_out_and_asking_again_keeps_ones_place() {
        let ration = Ration::default();
        let book = |message, millis| {
            let now = Timestamp::from_millisecond(millis).unwrap();
            let at = ration.book(MessageId(message), now, Duration::from_millis(30));
            at.map(Timestamp::as_millisecond)
        };
        assert_eq!([1, 2, 3].map(|it| book(it, 0)), [None, Some(40), Some(80)]);
        assert_eq!(
            [3, 2, 1].map(|it| book(it, 40)),
            [Some(80), None, Some(120)]
        );
        assert_eq!(book(4, 1000), None);
    }
}
