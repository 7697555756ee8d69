//! When the raffles of a series start and end.

use std::time::Duration;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, Timestamp};
use serde::{Deserialize, Serialize};

use crate::input::time::{self, Length};

/// A raffle keeps its planned end unless it starts later than this share of its length.
const LATE: i32 = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rhythm {
    pub every: Length,
    /// The server's when the series began. Whole days keep their time of day in it.
    pub zone: String,
    /// Those of the first raffle. All others count from them, so that none drifts.
    pub starts: Timestamp,
    pub ends: Timestamp,
}

impl Rhythm {
    /// The start so many steps after the first. None past the end of the calendar.
    fn start(&self, steps: i64) -> Option<Timestamp> {
        let Length { months, seconds } = self.every;
        let (days, seconds) = match self.keeps_time_of_day() {
            true => (seconds / Length::DAY, 0),
            false => (0, seconds),
        };
        let [months, days, seconds] = [months, days, seconds].map(|it| steps * i64::from(it));
        let moved = self.on_the_calendar(self.starts, months, days)?;
        moved.checked_add(SignedDuration::from_secs(seconds)).ok()
    }

    /// The end that goes with a planned `start`. It moves by as many days, since months differ in length.
    fn end(&self, start: Timestamp) -> Option<Timestamp> {
        let (moved, day) = (start.duration_since(self.starts), i64::from(Length::DAY));
        match self.keeps_time_of_day() {
            true => self.on_the_calendar(self.ends, 0, (moved.as_secs() + day / 2) / day),
            false => self.ends.checked_add(moved).ok(),
        }
    }

    fn keeps_time_of_day(&self) -> bool {
        self.every.seconds.is_multiple_of(Length::DAY)
    }

    fn on_the_calendar(&self, time: Timestamp, months: i64, days: i64) -> Option<Timestamp> {
        let span = Span::new().try_months(months).ok()?.try_days(days).ok()?;
        let local = time.to_zoned_datetime(time::zone(&self.zone).unwrap_or(TimeZone::UTC));
        Some(local.checked_add(span).ok()?.timestamp())
    }

    /// The number of the first planned start after `time`.
    fn step_after(&self, time: Timestamp) -> i64 {
        let elapsed = time.duration_since(self.starts).as_secs();
        let is_after = |step| self.start(step).is_none_or(|it| it > time);
        let mut step = (elapsed / i64::from(self.every.roughly().max(1))).max(0);
        while step > 0 && is_after(step - 1) {
            step -= 1;
        }
        (step..).find(|&step| is_after(step)).unwrap_or(step)
    }

    /// The start that follows one at `started`. It is at least half a step later, so that an outage
    /// leads to one late raffle and not to a burst.
    pub fn next_after(&self, started: Timestamp) -> Option<Timestamp> {
        let soonest = started + Duration::from_secs(self.every.roughly().into()) / 2;
        self.start(self.step_after(soonest))
    }

    /// The end of a raffle that starts `now`.
    pub fn end_for(&self, now: Timestamp) -> Timestamp {
        let (step, lasts) = (
            self.step_after(now) - 1,
            self.ends.duration_since(self.starts),
        );
        let on_time = self.start(step).filter(|&it| now <= it + lasts / LATE);
        let planned = on_time.and_then(|it| self.end(it)).filter(|&it| it > now);
        planned.unwrap_or(now + lasts)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn at(time: &str) -> Timestamp {
        time.parse().unwrap()
    }

    fn in_berlin(every: &str, starts: &str, ends: &str) -> Rhythm {
        Rhythm {
            every: Length::parse(every).unwrap(),
            zone: "Europe/Berlin".into(),
            starts: at(starts),
            ends: at(ends),
        }
    }

    fn starts(rhythm: &Rhythm) -> impl Iterator<Item = Timestamp> {
        std::iter::successors(Some(rhythm.starts), |&it| rhythm.next_after(it)).skip(1)
    }

    #[test]
    fn whole_days_keep_their_local_time_when_the_clocks_change() {
        let daily = in_berlin("24h", "2027-03-26T18:00+01", "2027-03-27T17:00+01");
        let expected = ["2027-03-27T18:00+01", "2027-03-28T18:00+02"].map(at);
        assert!(starts(&daily).take(2).eq(expected));
        assert_eq!(daily.end_for(expected[0]), at("2027-03-28T17:00+02"));

        let skipped = in_berlin("1d", "2027-03-27T02:30+01", "2027-03-27T03:10+01");
        let expected = ["2027-03-28T03:30+02", "2027-03-29T02:30+02"].map(at);
        assert!(starts(&skipped).take(2).eq(expected));
        assert_eq!(skipped.end_for(expected[0]), at("2027-03-28T04:10+02"));
    }

    #[test]
    fn a_short_month_does_not_move_the_later_ones() {
        let monthly = in_berlin("1 month", "2027-01-31T12:00+01", "2027-01-31T13:00+01");
        let expected = ["2027-02-28T12:00+01", "2027-03-31T12:00+02"].map(at);
        assert!(starts(&monthly).take(2).eq(expected));
        let long = in_berlin("1 month", "2027-01-28T18:00+01", "2027-01-31T20:00+01");
        assert_eq!(
            long.end_for(at("2027-02-28T18:00+01")),
            at("2027-03-03T20:00+01")
        );
    }

    #[test]
    fn a_late_raffle_gets_its_whole_time() {
        let daily = in_berlin("1d", "2027-01-01T18:00+01", "2027-01-01T20:00+01");
        assert_eq!(
            daily.end_for(at("2027-01-02T18:01+01")),
            at("2027-01-02T20:00+01")
        );
        let late = at("2027-01-05T15:00+01");
        assert_eq!(daily.end_for(late), at("2027-01-05T17:00+01"));
        assert_eq!(daily.next_after(late), Some(at("2027-01-06T18:00+01")));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn whenever_one_starts_the_next_is_about_a_step_away(
            every in prop::sample::select(&["10s", "90m", "1d", "36h", "1w", "1 month"][..]),
            later in 0..400_000_000_u64,
        ) {
            let rhythm = in_berlin(every, "2027-01-31T02:30+01", "2027-01-31T02:31+01");
            let (now, step) = (rhythm.starts + Duration::from_secs(later), rhythm.every.roughly());
            let gap = rhythm.next_after(now).unwrap().duration_since(now).as_secs_f64() / f64::from(step);
            prop_assert!((0.5..1.6).contains(&gap), "{gap}");
            prop_assert!(rhythm.end_for(now) > now);
        }
    }
}
