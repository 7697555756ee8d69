//! A moment in the next year, as people type it: `90s`, `tomorrow 18:00`, `5 Jan 2027 6pm`.

mod calendar;
mod length;
#[cfg(test)]
mod tests;
mod zones;

use jiff::tz::TimeZone;
use jiff::{RoundMode, Timestamp, TimestampRound, ToSpan, Unit};

pub use self::length::Length;
pub use self::zones::zone;

const EXAMPLES: &str = "Try 30m, 1 day 12 hours, tomorrow 18:00 or 5 Jan 6pm.";

/// Why text is no time or time zone. No message repeats what was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadTime {
    #[error("That cannot be read as a time. {EXAMPLES}")]
    Unreadable,
    #[error("A number needs a unit, such as m for minutes or h for hours. {EXAMPLES}")]
    BareNumber,
    #[error("Months and years differ in length, so they must be whole. Try 45 days or 6 weeks.")]
    PartOfAMonth,
    #[error(
        "That date can be read in two ways. Name the month, as in 5 Jan 18:00, or write year-month-day."
    )]
    AmbiguousDate,
    #[error(
        "People mean different days by “next”. Give the weekday alone, as in Friday 18:00, or the date."
    )]
    AmbiguousWeekday,
    #[error("The calendar has no such date. {EXAMPLES}")]
    NoSuchDate,
    #[error("That date does not fall on that weekday. Give only one of them, as in Friday 18:00.")]
    WrongWeekday,
    #[error("A day has no such time. Try 18:00 or 6pm.")]
    NoSuchTime,
    #[error("The clocks go forward over that time, so it never comes. Pick a time an hour later.")]
    Skipped,
    #[error(
        "The clocks go back then, so that time comes twice. Add {first} to it for the first, or {second} for the second."
    )]
    Repeated { first: String, second: String },
    #[error("That time is not in the future. {EXAMPLES}")]
    Past,
    #[error("That is more than a year ahead, which is the limit. {EXAMPLES}")]
    TooFar,
    #[error("That cannot be read as a length of time. Try 30m, 12 hours, 1 day or 1 week.")]
    NoLength,
    #[error("That is longer than a year, which is the limit.")]
    TooLong,
    #[error("There is no such time zone. {}", zones::advice(near))]
    UnknownZone { near: Vec<String> },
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
