//! A time in another language, put into the English that the other readers take. A language gives
//! only its words: `demain à 18h30` and `明日の午後6時半` both come out as `tomorrow 18:30`.

use super::calendar::{MONTHS, WEEKDAYS};
use crate::input::phrases::Phrases;
use crate::text;

const UNITS: [&str; 7] = ["second", "minute", "hour", "day", "week", "month", "year"];
const DATE_UNITS: [&str; 3] = ["day", "month", "year"];
const AMOUNTS: [&str; 5] = ["one", "half", "one-and-a-half", "half-an-hour", "ago"];
const DAYS_AHEAD: [&str; 3] = ["today", "tomorrow", "day-after-tomorrow"];
const OF_THE_CALENDAR: [&str; 8] = [
    "next", "noon", "midnight", "am", "pm", "night", "at", "oclock",
];
const FILLER: &str = "filler";
/// Thai years count from 543 BC.
const BUDDHIST_ERA: u16 = 543;

/// In bytes. No time takes more, so nothing longer is looked up in every language.
pub const LONGEST: usize = 400;

/// The meanings for which a language has spellings.
pub fn meanings() -> impl Iterator<Item = &'static str> {
    let of_a_length = UNITS.into_iter().chain(AMOUNTS);
    of_a_length.chain(of_the_calendar()).chain([FILLER])
}

fn of_the_calendar() -> impl Iterator<Item = &'static str> {
    DAYS_AHEAD
        .into_iter()
        .chain(OF_THE_CALENDAR)
        .chain(WEEKDAYS)
        .chain(MONTHS)
}

/// `known` gives each phrase one of [`meanings`], or a digit. Other words stay as they are.
pub fn in_english(typed: &str, known: &Phrases<&'static str>) -> String {
    // A word in a zone's name, as in America/La_Paz, belongs to no language.
    let is_a_zone = |it: &&str| it.contains('/') && it.starts_with(char::is_alphabetic);
    let (zones, rest): (Vec<_>, Vec<_>) = typed.split_whitespace().partition(is_a_zone);
    let rest = text::in_ascii(&rest.join(" ")).into_owned();
    // No phrase runs into brackets: `4(月)` is a Monday, and `4月` is April.
    let replaced = Vec::from_iter(rest.split(['(', '（']).map(|it| known.replace(it)));
    let words = replaced.iter().flat_map(|it| it.split_whitespace());
    let words =
        words.map(|it| it.trim_matches(|c: char| !c.is_alphanumeric() && !"+-".contains(c)));
    let words = Vec::from_iter(words.filter(|it| !["", "-", FILLER].contains(it)));
    let is_a_moment =
        |word: &&str| word.contains([':', '/']) || of_the_calendar().any(|it| it == *word);
    let mut english = match words.iter().any(is_a_moment) {
        true => moment(&words),
        false => length(&words),
    };
    english.extend(zones.into_iter().map(String::from));
    english.join(" ")
}

fn length(mut words: &[&str]) -> Vec<String> {
    let mut english = Vec::new();
    loop {
        let is_unit = |word: &str| UNITS.contains(&word);
        let (said, rest) = match words {
            [] => return english,
            ["one", rest @ ..] if matches!(rest, ["half" | "half-an-hour", ..]) => {
                (String::new(), rest)
            }
            ["half-an-hour", rest @ ..] => ("30 minute".into(), rest),
            ["half", unit, rest @ ..] if is_unit(unit) => (format!("0.5 {unit}"), rest),
            ["one-and-a-half", unit, rest @ ..] => (format!("1.5 {unit}"), rest),
            [unit, "half"] if is_unit(unit) => (format!("1.5 {unit}"), &[][..]),
            [unit, rest @ ..] if is_unit(unit) && english.is_empty() => (format!("1 {unit}"), rest),
            [count, unit, "half"] | [count, unit, "one", "half"] | [count, "half", unit]
                if is_unit(unit) =>
            {
                (format!("{count} {unit} 0.5 {unit}"), &[][..])
            }
            [count, unit, rest @ ..] if is_unit(unit) => {
                (format!("{} {unit}", with_a_point(count)), rest)
            }
            [other, rest @ ..] => ((*other).into(), rest),
        };
        english.extend((!said.is_empty()).then_some(said));
        words = rest;
    }
}

/// `1,5` as `1.5`. Before three digits, the comma may as well set off thousands.
fn with_a_point(count: &str) -> String {
    match count.split_once(',') {
        Some((whole, part)) if part.len() < 3 => format!("{whole}.{part}"),
        _ => count.into(),
    }
}

fn moment(words: &[&str]) -> Vec<String> {
    let is_a_half_of_the_day = |it: &&str| matches!(*it, "am" | "pm" | "night");
    let (halves, words): (Vec<_>, Vec<_>) = words.iter().copied().partition(is_a_half_of_the_day);
    let words = Vec::from_iter(words.iter().map(|&it| if it == "one" { "1" } else { it }));
    let is_dated = (DAYS_AHEAD.iter().chain(&MONTHS)).any(|it| words.contains(it));
    let (mut english, mut words, mut half) = (Vec::new(), &words[..], halves.concat());
    while let Some((&word, after)) = words.split_first() {
        // Beside "tomorrow" or a month, 12.10 cannot be a date. Beside a weekday it can.
        let is_due = !half.is_empty() || is_dated && word.contains('.') || fits_no_date(word);
        if let Some((clock, rest)) = time_of_day(words, is_due) {
            english.push(on_the_clock(&clock, &std::mem::take(&mut half)));
            words = rest;
            continue;
        }
        english.extend(match word.parse::<u16>() {
            Ok(year @ 2500..) => Some((year - BUDDHIST_ERA).to_string()),
            _ if word == "at" || labels_a_date(english.last(), word, after) => None,
            _ => Some(word.into()),
        });
        words = after;
    }
    english.extend((!half.is_empty()).then_some(half));
    english
}

/// Whether `word` is two numbers with a dot, such as `18.00`, that are no day and month in either order.
fn fits_no_date(word: &str) -> bool {
    match word
        .split_once('.')
        .map(|(a, b)| (a.parse::<u8>(), b.parse::<u8>()))
    {
        Some((Ok(a), Ok(b))) => !(1..=12).contains(&a.min(b)) || a.max(b) > 31,
        _ => false,
    }
}

/// As in `5日` or `día 5`. Anywhere else a unit has a meaning, as in "in a month at 18:00".
fn labels_a_date(before: Option<&String>, word: &str, after: &[&str]) -> bool {
    let is_a_number = |it: &str| it.parse::<u16>().is_ok();
    let starts_a_date = |it: &&str| match is_a_number(it) {
        true => time_of_day(after, false).is_none(),
        false => [&MONTHS[..], &WEEKDAYS, &DAYS_AHEAD].concat().contains(it),
    };
    DATE_UNITS.contains(&word)
        && (before.is_some_and(|it| is_a_number(it)) || after.first().is_some_and(starts_a_date))
}

/// The `18:30` that `words` start with, and the rest of them.
fn time_of_day<'a>(words: &'a [&'a str], is_due: bool) -> Option<(String, &'a [&'a str])> {
    let (is_announced, words) = match words {
        ["at", "hour", rest @ ..] | ["at" | "hour", rest @ ..] => (true, rest),
        _ => (false, words),
    };
    let (&hour, rest) = words.split_first()?;
    let is_a_date = |rest: &[&str]| {
        let is_a_part = |it: &&str| MONTHS.contains(it) || DATE_UNITS.contains(it);
        rest.first().is_some_and(is_a_part)
    };
    let (is_marked, rest) = match rest {
        ["oclock" | "hour", rest @ ..] => (true, rest),
        _ => (false, rest),
    };
    let is_a_bare_hour = (is_announced || is_due && rest.is_empty()) && !is_a_date(rest);
    if !hour.starts_with(char::is_numeric) || !(is_marked || is_a_bare_hour || hour.contains(':')) {
        return None;
    }
    let is_minutes = |it: &str| it.len() <= 2 && it.parse::<u8>().is_ok();
    Some(match rest {
        _ if hour.contains([':', '.']) => (hour.replace('.', ":"), rest),
        ["half", rest @ ..] => (format!("{hour}:30"), rest),
        [minutes, "minute", rest @ ..] => (format!("{hour}:{minutes:0>2}"), rest),
        [minutes, rest @ ..] if is_marked && is_minutes(minutes) && !is_a_date(rest) => {
            (format!("{hour}:{minutes:0>2}"), rest)
        }
        _ => (format!("{hour}:00"), rest),
    })
}

/// Languages differ on whether 12 in the morning or evening is noon, and on which day a night's
/// small hours belong to, so those are left unreadable.
fn on_the_clock(clock: &str, half: &str) -> String {
    let hour = clock.split(':').next().and_then(|it| it.parse::<u8>().ok());
    match (hour, half) {
        (Some(13..), "pm" | "night") | (_, "") => clock.into(),
        (Some(6..12), "night") => format!("{clock}pm"),
        (Some(12), _) => format!("{clock} {half}?"),
        _ => format!("{clock}{half}"),
    }
}
