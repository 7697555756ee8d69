//! The one guard against a second tap that lands on whatever the first one brought up.
//!
//! It goes by time, since Discord promises no button its place. The times are those in the
//! interactions' ids, so a slow network neither joins two presses nor parts them.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

use crate::ids::MemberId;

pub const DOUBLE_TAP: SignedDuration = SignedDuration::from_millis(700);
/// Older presses are forgotten whenever there are this many.
const TIDY_AT: usize = 4096;

/// When a button ignores a press that comes right after the same member's previous one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// It does no harm, or it is meant for fast play.
    Never,
    /// It spends, forfeits, erases or toggles, and a repeat of the same id only shows the state.
    AfterAnother,
    /// The same, where a repeat would count twice or be refused.
    Always,
    /// It would undo a guarded press, whose second tap may land on it. It follows any other at once.
    AfterGuarded,
    /// Never, and it is no previous press either: the next one is meant to follow at once.
    Aside,
}

/// Each member's latest press, and its button's id and guard.
#[derive(Default)]
pub struct Presses(Mutex<HashMap<MemberId, (Timestamp, String, Guard)>>);

impl Presses {
    /// An ignored press is not noted, so that steady tapping gets through.
    pub fn counts(&self, member: MemberId, at: Timestamp, id: &str, guard: Guard) -> bool {
        let mut latest = self.0.lock();
        let is_recent = |before: &Timestamp| at.duration_since(*before).abs() < DOUBLE_TAP;
        let just_pressed = latest.get(&member).filter(|(before, ..)| is_recent(before));
        match (guard, just_pressed) {
            (Guard::Aside, _) => return true,
            (Guard::Always, Some(_)) => return false,
            (Guard::AfterAnother, Some((_, other, _))) if other != id => return false,
            (Guard::AfterGuarded, Some((.., Guard::Always))) => return false,
            _ => {}
        }
        if latest.len() >= TIDY_AT && latest.len() == latest.capacity() {
            latest.retain(|_, (before, ..)| is_recent(before));
        }
        latest.insert(member, (at, id.into(), guard));
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(millis: i64) -> Timestamp {
        Timestamp::from_millisecond(millis).unwrap()
    }

    #[test]
    fn only_a_guarded_press_soon_after_the_members_own_is_ignored() {
        let presses = Presses::default();
        for (member, millis, id, guard, counts) in [
            (1, 0, "collect", Guard::Never, true),
            (2, 100, "again", Guard::AfterAnother, true),
            (1, 120, "again", Guard::AfterAnother, false),
            (1, 699, "again", Guard::AfterAnother, false),
            (1, 700, "again", Guard::AfterAnother, true),
            (1, 800, "again", Guard::AfterAnother, true),
            (1, 900, "again", Guard::Always, false),
            (1, 950, "cell", Guard::Never, true),
            (1, 5000, "uno", Guard::Aside, true),
            (1, 5100, "card", Guard::AfterAnother, true),
        ] {
            assert_eq!(
                presses.counts(MemberId(member), at(millis), id, guard),
                counts,
                "{millis}"
            );
        }
    }

    #[test]
    fn old_presses_are_forgotten() {
        let presses = Presses::default();
        assert!((0..100_000).all(|it| presses.counts(
            MemberId(it),
            at(it as i64),
            "",
            Guard::Always
        )));
        assert!(presses.0.lock().len() < 4 * TIDY_AT);
    }
}
