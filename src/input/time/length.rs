//! A length of time from now: `90s`, `in 2 hours`, `1h30m`, `1.5h`, `1 month`.

use jiff::{SignedDuration, Span, Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};

use super::BadTime;
use crate::text;

const MILLION: u128 = 1_000_000;

#[derive(Clone, Copy)]
enum Unit {
    Seconds(u128),
    Months(u128),
}

/// A length of time with no start. Its months and days are the calendar's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Length {
    pub months: u32,
    pub seconds: u32,
}

impl Length {
    pub const DAY: u32 = 86_400;
    const LONGEST: u32 = 366 * Self::DAY;

    /// Reads `90s`, `1 day 12 hours`, `week` or `daily`, up to a year.
    pub fn parse(typed: &str) -> Result<Self, BadTime> {
        let text = typed.trim().to_lowercase().replace(", ", " ");
        let text = match text.strip_prefix("every ").unwrap_or(&text) {
            "daily" => "1 day".into(),
            text => match text.trim_end_matches("ly") {
                alone if unit(alone).is_some() => format!("1 {alone}"),
                _ => text.replace("half an ", "0.5 ").replace("half a ", "0.5 "),
            },
        };
        let (months, micros) =
            total(&parts(&text).ok_or(BadTime::NoLength)?).map_err(|bad| match bad {
                BadTime::BareNumber => BadTime::NoLength,
                other => other,
            })?;
        let length = months
            .try_into()
            .ok()
            .zip(micros.div_ceil(MILLION).try_into().ok());
        let length = length.map(|(months, seconds)| Self { months, seconds });
        length
            .filter(|it| it.roughly() <= Self::LONGEST)
            .ok_or(BadTime::TooLong)
    }

    /// In seconds, with a month as 30 days.
    pub fn roughly(self) -> u32 {
        self.months
            .saturating_mul(30 * Self::DAY)
            .saturating_add(self.seconds)
    }
}

/// The moment that long after `now`, or None if `text` is no length of time.
pub fn after(text: &str, now: &ZonedDateTime) -> Option<Result<Timestamp, BadTime>> {
    let text = text
        .replace("half an ", "0.5 ")
        .replace("half a ", "0.5 ")
        .replace(", ", " ");
    let text = text
        .strip_prefix("in ")
        .or(text.strip_prefix('+'))
        .unwrap_or(&text);
    let text = text.strip_suffix(" from now").unwrap_or(text);
    if let Some(backwards) = text.strip_prefix('-').or(text.strip_suffix(" ago")) {
        // Without a unit, "5 ago" is a day in August in Spanish.
        let has_units = |parts: &Vec<(_, Option<_>)>| parts.iter().all(|it| it.1.is_some());
        let length = parts(backwards).filter(has_units);
        return length.map(|_| Err(BadTime::Past));
    }
    Some(add(&parts(text)?, now))
}

/// Each amount, in millionths, with its unit. Only the last can lack one.
fn parts(text: &str) -> Option<Vec<(u128, Option<Unit>)>> {
    let part = |pair: &[&str]| match pair {
        [number, name] => Some((amount(number)?, Some(unit(name)?))),
        _ => Some((amount(pair[0])?, None)),
    };
    let parts: Vec<_> = words(text).chunks(2).map(part).collect::<Option<_>>()?;
    (!parts.is_empty()).then_some(parts)
}

/// Splits at spaces, and wherever a number meets a letter.
fn words(text: &str) -> Vec<&str> {
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let mut words = Vec::new();
    for mut rest in text
        .trim_end_matches('.')
        .split_whitespace()
        .filter(|&word| word != "and")
    {
        while !rest.is_empty() {
            let numeric = rest.starts_with(is_numeric);
            let end = rest
                .find(|c| is_numeric(c) != numeric)
                .unwrap_or(rest.len());
            words.push(&rest[..end]);
            rest = &rest[end..];
        }
    }
    words
}

fn amount(word: &str) -> Option<u128> {
    const SPELLED: [&str; 10] = [
        "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    let word = if matches!(word, "a" | "an") {
        "one"
    } else {
        word
    };
    let spelled = (1..).zip(SPELLED).find(|&(_, name)| name == word);
    spelled
        .map(|(number, _)| number * MILLION)
        .or_else(|| text::decimal(word, 6))
}

fn unit(word: &str) -> Option<Unit> {
    Some(match word {
        "s" | "sec" | "secs" | "second" | "seconds" => Unit::Seconds(1),
        "m" | "min" | "mins" | "minute" | "minutes" => Unit::Seconds(60),
        "h" | "hr" | "hrs" | "hour" | "hours" => Unit::Seconds(3600),
        "d" | "day" | "days" => Unit::Seconds(86_400),
        "w" | "wk" | "wks" | "week" | "weeks" => Unit::Seconds(7 * 86_400),
        "mo" | "mos" | "month" | "months" => Unit::Months(1),
        "y" | "yr" | "yrs" | "year" | "years" => Unit::Months(12),
        _ => return None,
    })
}

/// In months and microseconds.
fn total(parts: &[(u128, Option<Unit>)]) -> Result<(u128, u128), BadTime> {
    let (mut months, mut micros) = (0_u128, 0_u128);
    for &(amount, unit) in parts {
        let (sum, size) = match unit.ok_or(BadTime::BareNumber)? {
            Unit::Seconds(size) => (&mut micros, size),
            Unit::Months(size) => (&mut months, size),
        };
        *sum = amount
            .checked_mul(size)
            .and_then(|part| part.checked_add(*sum))
            .ok_or(BadTime::TooFar)?;
    }
    if !months.is_multiple_of(MILLION) {
        return Err(BadTime::PartOfAMonth);
    }
    Ok((months / MILLION, micros))
}

fn add(parts: &[(u128, Option<Unit>)], now: &ZonedDateTime) -> Result<Timestamp, BadTime> {
    let (months, micros) = total(parts)?;
    let later = || {
        let months = Span::new().try_months(i64::try_from(months).ok()?).ok()?;
        let rest = SignedDuration::from_micros(micros.try_into().ok()?);
        now.checked_add(months)
            .ok()?
            .timestamp()
            .checked_add(rest)
            .ok()
    };
    later().ok_or(BadTime::TooFar)
}
