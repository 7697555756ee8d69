//! A day, a time of day or both, in any order: `tomorrow 18:00`, `6pm on Jan 5th`.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{Timestamp, ToSpan, ZonedDateTime};

use super::{BadTime, zones};

pub const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
pub const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// What the words have said so far. Each thing may be said once.
#[derive(Default)]
struct Said {
    year: Option<i16>,
    month: Option<i8>,
    day: Option<i8>,
    /// Monday is 1.
    weekday: Option<i8>,
    days_ahead: Option<i8>,
    time: Option<Time>,
    /// The word “midnight” means the end of the day that is named.
    ends_the_day: bool,
    zone: Option<TimeZone>,
}

pub fn moment(text: &str, now: &ZonedDateTime) -> Result<Timestamp, BadTime> {
    let mut said = Said::default();
    for word in words(text) {
        said.hear(&word)?;
    }
    let zone = said.zone.as_ref().unwrap_or(now.time_zone());
    let local = said.local_time(zone.to_datetime(now.timestamp()))?;
    let moment = zone.to_ambiguous_timestamp(local);
    match moment.offset() {
        AmbiguousOffset::Gap { .. } => Err(BadTime::Skipped),
        AmbiguousOffset::Fold { before, after } => Err(BadTime::Repeated {
            first: format!("UTC{before}"),
            second: format!("UTC{after}"),
        }),
        AmbiguousOffset::Unambiguous { .. } => moment.unambiguous().or(Err(BadTime::TooFar)),
    }
}

/// The words, with `6 pm` as one and `2027-01-05t18:00` as two.
fn words(text: &str) -> Vec<String> {
    let text = text
        .replace(',', " ")
        .replace("a.m", "am")
        .replace("p.m", "pm");
    let mut words: Vec<String> = Vec::new();
    for word in text
        .split_whitespace()
        .map(|word| word.trim_end_matches('.'))
    {
        match (words.last_mut(), word.split_once('t')) {
            (Some(hour), _) if matches!(word, "am" | "pm") => hour.push_str(word),
            (_, Some((date, time))) if time.contains(':') && date.starts_with(char::is_numeric) => {
                words.extend([date.into(), time.into()]);
            }
            _ => words.push(word.into()),
        }
    }
    words
}

impl Said {
    fn hear(&mut self, word: &str) -> Result<(), BadTime> {
        match word {
            "at" | "@" | "on" | "the" | "of" | "this" | "-" => Ok(()),
            "next" => Err(BadTime::AmbiguousWeekday),
            "today" => once(&mut self.days_ahead, 0),
            "tomorrow" | "tmrw" => once(&mut self.days_ahead, 1),
            "day-after-tomorrow" => once(&mut self.days_ahead, 2),
            "noon" | "midday" => once(&mut self.time, Time::constant(12, 0, 0, 0)),
            "midnight" => {
                self.ends_the_day = true;
                once(&mut self.time, Time::midnight())
            }
            _ if word.starts_with(char::is_numeric) => self.hear_digits(word),
            _ => match (named(&MONTHS, word), named(&WEEKDAYS, word)) {
                (Some(month), _) => once(&mut self.month, month),
                (_, Some(weekday)) => once(&mut self.weekday, weekday),
                _ => once(
                    &mut self.zone,
                    zones::beside_a_time(word).ok_or(BadTime::Unreadable)?,
                ),
            },
        }
    }

    fn hear_digits(&mut self, word: &str) -> Result<(), BadTime> {
        if word.contains(':') || word.ends_with("am") || word.ends_with("pm") {
            return once(&mut self.time, time_of_day(word)?);
        }
        let ordinal = ["st", "nd", "rd", "th"]
            .iter()
            .find_map(|end| word.strip_suffix(end));
        let parts: Vec<_> = ordinal.unwrap_or(word).split(['-', '/', '.']).collect();
        match parts[..] {
            [year] if year.len() == 4 => once(&mut self.year, number(year)?),
            [day] => once(&mut self.day, number(day)?),
            [year, month, day] if year.len() == 4 => {
                once(&mut self.year, number(year)?)?;
                once(&mut self.month, number(month)?)?;
                once(&mut self.day, number(day)?)
            }
            [first, second, year] if year.len() == 4 => {
                once(&mut self.year, number(year)?)?;
                self.hear_day_and_month(number(first)?, number(second)?)
            }
            // With a dot, this is as likely to be a time of day.
            [first, second] if !word.contains('.') => {
                self.hear_day_and_month(number(first)?, number(second)?)
            }
            [_, _, _] => Err(BadTime::AmbiguousDate),
            _ => Err(BadTime::Unreadable),
        }
    }

    fn hear_day_and_month(&mut self, first: i8, second: i8) -> Result<(), BadTime> {
        let (month, day) = (first.min(second), first.max(second));
        if day <= 12 && day != month {
            return Err(BadTime::AmbiguousDate);
        }
        once(&mut self.month, month)?;
        once(&mut self.day, day)
    }

    fn local_time(&self, now: DateTime) -> Result<DateTime, BadTime> {
        let time = self.time.unwrap_or(now.time());
        let date = self.date(now.date(), self.ends_the_day || time > now.time())?;
        if !self.fits_weekday(date) {
            return Err(BadTime::WrongWeekday);
        }
        Ok(date
            .saturating_add(i8::from(self.ends_the_day).days())
            .to_datetime(time))
    }

    /// What was left unsaid is filled in with the soonest that fits.
    fn date(&self, today: Date, today_will_do: bool) -> Result<Date, BadTime> {
        match (self.days_ahead, self.year, self.month, self.day) {
            (Some(days), None, None, None) => Ok(today.saturating_add(days.days())),
            (None, year, Some(month), Some(day)) => {
                let has_passed = (month, day) < (today.month(), today.day());
                let year = year.unwrap_or(today.year() + i16::from(has_passed));
                Date::new(year, month, day).or(Err(BadTime::NoSuchDate))
            }
            (None, None, None, None) if self.time.is_some() || self.weekday.is_some() => {
                let mut days = today.series(1.day()).skip(usize::from(!today_will_do));
                days.find(|&date| self.fits_weekday(date))
                    .ok_or(BadTime::TooFar)
            }
            _ => Err(BadTime::Unreadable),
        }
    }

    fn fits_weekday(&self, date: Date) -> bool {
        self.weekday
            .is_none_or(|weekday| weekday == date.weekday().to_monday_one_offset())
    }
}

/// `18:00`, `18:00:30`, `6pm`, `6.30pm`.
fn time_of_day(word: &str) -> Result<Time, BadTime> {
    let digits = word.strip_suffix("am").or(word.strip_suffix("pm"));
    let parts: Vec<_> = digits.unwrap_or(word).split([':', '.']).collect();
    if parts.len() > 3 || parts[1..].iter().any(|part| part.len() != 2) {
        return Err(BadTime::Unreadable);
    }
    let part = |at: usize| parts.get(at).map_or(Ok(0), |part| number::<i8>(part));
    let hour = match (part(0)?, digits) {
        (hour, None) => hour,
        (hour @ 1..=12, _) => hour % 12 + if word.ends_with("pm") { 12 } else { 0 },
        _ => return Err(BadTime::NoSuchTime),
    };
    Time::new(hour, part(1)?, part(2)?, 0).or(Err(BadTime::NoSuchTime))
}

/// The number, from 1, of the name that starts with `word`.
fn named(names: &[&str], word: &str) -> Option<i8> {
    let mut numbered = (1..).zip(names);
    numbered
        .find_map(|(number, name)| (word.len() >= 3 && name.starts_with(word)).then_some(number))
}

fn number<T: std::str::FromStr>(digits: &str) -> Result<T, BadTime> {
    digits.parse().or(Err(BadTime::Unreadable))
}

fn once<T>(slot: &mut Option<T>, value: T) -> Result<(), BadTime> {
    slot.replace(value)
        .map_or(Ok(()), |_| Err(BadTime::Unreadable))
}
