//! A moment in the next year, as people type it: `90s`, `tomorrow 18:00`, `5 Jan 2027 6pm`.

mod calendar;
mod length;
#[cfg(test)]
mod tests;
pub mod translated;
mod zones;

use jiff::tz::TimeZone;
use jiff::{RoundMode, Timestamp, TimestampRound, ToSpan, Unit};

pub use self::length::Length;
pub use self::zones::{UnknownZone, zone};

/// Why text is no time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadTime {
    Unreadable,
    BareNumber,
    PartOfAMonth,
    AmbiguousDate,
    AmbiguousWeekday,
    NoSuchDate,
    WrongWeekday,
    NoSuchTime,
    /// The clocks go forward over it.
    Skipped,
    /// The clocks go back, and these offsets tell its two comings apart.
    Repeated {
        first: String,
        second: String,
    },
    Past,
    TooFar,
    NoLength,
    TooLong,
}

/// The whole second that `typed` names, after `now` and at most a year ahead.
///
/// A date is read in `zone` unless it names its own, and keeps the present time of day unless
/// it gives one. A day in a length of time is 24 hours.
pub fn parse(typed: &str, now: Timestamp, zone: &TimeZone) -> Result<Timestamp, BadTime> {
    let text = typed.trim().trim_matches('`').to_lowercase();
    let now = now.to_zoned_datetime(zone.clone());
    let moment = discord_timestamp(&text)
        .or_else(|| text.parse().ok().map(Ok))
        .or_else(|| length::after(&text, &now))
        .unwrap_or_else(|| calendar::moment(&text, &now))?;
    let latest = now.checked_add(1.year()).or(Err(BadTime::TooFar))?;
    if moment <= now.timestamp() {
        return Err(BadTime::Past);
    }
    if moment > latest.timestamp() {
        return Err(BadTime::TooFar);
    }
    let up = TimestampRound::new()
        .smallest(Unit::Second)
        .mode(RoundMode::Ceil);
    moment.round(up).or(Err(BadTime::TooFar))
}

/// `<t:1799172000>`, perhaps with a style such as `:R`.
fn discord_timestamp(text: &str) -> Option<Result<Timestamp, BadTime>> {
    let inner = text.strip_prefix("<t:")?.strip_suffix('>')?;
    let seconds: i64 = inner.split(':').next()?.parse().ok()?;
    Some(Timestamp::from_second(seconds.max(0)).or(Err(BadTime::TooFar)))
}
