//! A limit on how fast one member can act, which people never meet and scripts do.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use crate::ids::MemberId;

/// Ten actions a second for ever, which is twice what a fast thumb does.
const SPACING: SignedDuration = SignedDuration::from_millis(100);
/// And this many at once.
const BURST: i32 = 100;
/// Members with no backlog are forgotten whenever there are this many.
const TIDY_AT: usize = 4096;

/// For each member, when their actions so far would be over if they were evenly spaced.
#[derive(Default)]
pub struct Throttle(Mutex<HashMap<MemberId, Timestamp>>);

impl Throttle {
    pub fn allows(&self, member: MemberId, now: Timestamp) -> bool {
        let mut backlogs = self.0.lock();
        if backlogs.len() >= TIDY_AT && backlogs.len() == backlogs.capacity() {
            backlogs.retain(|_, until| *until > now);
        }
        let until = backlogs.entry(member).or_insert(now);
        let with_this = (*until).max(now) + SPACING;
        let allowed = with_this <= now + SPACING * BURST;
        if allowed {
            *until = with_this;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(millis: i64) -> Timestamp {
        Timestamp::from_millisecond(millis).unwrap()
    }

    #[test]
    fn fast_play_passes_and_a_flood_does_not() {
        let throttle = Throttle::default();
        assert!((0..10_000).all(|tap| throttle.allows(MemberId(1), at(150 * tap))));
        assert_eq!(
            (0..1000)
                .filter(|_| throttle.allows(MemberId(2), at(0)))
                .count(),
            100
        );
        assert!(throttle.allows(MemberId(3), at(0)) && throttle.allows(MemberId(2), at(100)));
    }

    #[test]
    fn members_who_have_stopped_are_forgotten() {
        let throttle = Throttle::default();
        assert!((0..100_000).all(|member| throttle.allows(MemberId(member), at(member as i64))));
        assert!(throttle.0.lock().len() < 4 * TIDY_AT);
    }
}
