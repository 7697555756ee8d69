//! Weights, as people and spreadsheets write numbers.

use crate::engine::wheel::Weight;
use crate::text;

/// Which marks can start a number's decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decimals {
    Point,
    PointOrComma,
    /// As above, but from a place where `1.000` may be a thousand.
    LikelyComma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotANumber,
    /// Its mark may set off thousands or decimals.
    Ambiguous,
    Comma,
    TooFine,
    TooLarge,
}

const SIGNS: [char; 3] = ['+', '-', '−'];
const GROUP_MARKS: [char; 8] = [',', '.', ' ', '\u{A0}', '\u{202F}', '\u{2009}', '\'', '’'];

/// Whether `text` is meant as a number, be it a usable weight or not.
pub fn is_numeric(text: &str) -> bool {
    if !text.ends_with(char::is_numeric) {
        return false;
    }
    let text = &*text::in_ascii(text);
    let (digits, _) = split_exponent(text.strip_prefix(SIGNS).unwrap_or(text));
    digits.ends_with(|c: char| c.is_ascii_digit())
        && digits
            .chars()
            .all(|c| c.is_ascii_digit() || GROUP_MARKS.contains(&c))
}

/// The weight that `text` states, or None for zero or less. `marks_thousands` settles `1,000`.
pub fn weight(
    text: &str,
    decimals: Decimals,
    marks_thousands: Option<bool>,
) -> Result<Option<Weight>, Flaw> {
    if !is_numeric(text) {
        return Err(Flaw::NotANumber);
    }
    let text = &*text::in_ascii(text);
    let (digits, exponent) = split_exponent(text.trim_start_matches(SIGNS));
    let plain = plain(digits, decimals, marks_thousands)?;
    if text.starts_with(['-', '−']) {
        return Ok(None);
    }
    let places = 6_usize.checked_add_signed(exponent.into());
    match places
        .and_then(|places| text::decimal(&plain, places))
        .ok_or(Flaw::TooFine)?
    {
        0 => Ok(None),
        millionths => Weight::from_millionths(millionths)
            .map(Some)
            .or(Err(Flaw::TooLarge)),
    }
}

/// A spreadsheet's `1.5E+03`, which always signs its exponent.
fn split_exponent(text: &str) -> (&str, i8) {
    let split = text
        .split_once(['e', 'E'])
        .filter(|(_, exponent)| exponent.starts_with(['+', '-']));
    split
        .and_then(|(digits, exponent)| Some((digits, exponent.parse().ok()?)))
        .unwrap_or((text, 0))
}

/// `digits` with a decimal point and no grouping.
fn plain(digits: &str, decimals: Decimals, marks_thousands: Option<bool>) -> Result<String, Flaw> {
    let last_mark = digits.rmatch_indices([',', '.']).next();
    let (whole, part) = match last_mark.filter(|&(at, mark)| !digits[..at].contains(mark)) {
        Some(_) if marks_thousands == Some(true) && is_grouped(digits) => (digits, ""),
        Some((at, _)) if marks_thousands == Some(false) => (&digits[..at], &digits[at + 1..]),
        Some((_, ",")) if is_grouped(digits) => return Err(Flaw::Ambiguous),
        Some((_, ",")) if decimals == Decimals::Point => return Err(Flaw::Comma),
        Some(_) if decimals == Decimals::LikelyComma && is_grouped(digits) => {
            return Err(Flaw::Ambiguous);
        }
        Some((at, _)) => (&digits[..at], &digits[at + 1..]),
        None => (digits, ""),
    };
    if part.contains(GROUP_MARKS) || whole.contains(GROUP_MARKS) && !is_grouped(whole) {
        return Err(Flaw::NotANumber);
    }
    Ok(format!("{}.{part}", whole.replace(GROUP_MARKS, "")))
}

/// Whether one kind of mark sets `digits` apart in thousands.
fn is_grouped(digits: &str) -> bool {
    let Some(mark) = digits.matches(GROUP_MARKS).next() else {
        return false;
    };
    let mut groups = digits.split(mark);
    let leads = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    groups.next().is_some_and(leads)
        && groups.all(|group| group.len() == 3 && !group.contains(GROUP_MARKS))
}
