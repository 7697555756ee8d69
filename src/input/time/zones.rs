//! Time zones by name.

use jiff::tz::{self, Offset, TimeZone};

#[derive(Debug)]
pub struct UnknownZone {
    pub near: Vec<String>,
}

/// The zone with this IANA name, in any case. It always has an `iana_name()`.
pub fn zone(typed: &str) -> Result<TimeZone, UnknownZone> {
    let name = typed.trim().to_lowercase().replace(' ', "_");
    by_name(&name).ok_or_else(|| UnknownZone { near: near(&name) })
}

/// Abbreviations are left out: `EST` is in the database, but has no summer time.
fn by_name(name: &str) -> Option<TimeZone> {
    match name {
        "utc" | "gmt" | "z" => Some(TimeZone::UTC),
        _ if name.contains('/') => TimeZone::get(name)
            .ok()
            .filter(|zone| zone.iana_name().is_some()),
        _ => None,
    }
}

/// A zone's name, or an offset such as `+01:00` or `utc-5`.
pub fn beside_a_time(word: &str) -> Option<TimeZone> {
    by_name(word).or_else(|| offset(word).map(TimeZone::fixed))
}

fn offset(word: &str) -> Option<Offset> {
    let signed = word
        .strip_prefix("utc")
        .or(word.strip_prefix("gmt"))
        .unwrap_or(word);
    let digits = signed.strip_prefix(['+', '-'])?;
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() == 4 => digits.split_at_checked(2)?,
        None => (digits, "0"),
    };
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    let seconds = i32::from(hours) * 3600 + i32::from(minutes) * 60;
    let sign = if signed.starts_with('-') { -1 } else { 1 };
    Offset::from_seconds(sign * seconds)
        .ok()
        .filter(|_| hours <= 14 && minutes < 60)
}

/// Up to three zones whose city is spelled most like the one in `typed`.
fn near(typed: &str) -> Vec<String> {
    let city = |name: &str| name.rsplit('/').next().unwrap_or(name).to_lowercase();
    let wanted = city(typed);
    // An abbreviation such as EST looks like a city that has nothing to do with it.
    if wanted.len() <= 3 {
        return Vec::new();
    }
    let likeness = |name: String| {
        let likeness = likeness(&wanted, &city(&name));
        (name.contains('/') && !name.starts_with("Etc/") && likeness >= 55)
            .then_some((100 - likeness, name))
    };
    let mut near: Vec<_> = tz::db()
        .available()
        .map(|name| name.to_string())
        .filter_map(likeness)
        .collect();
    near.sort();
    near.into_iter().take(3).map(|(_, name)| name).collect()
}

/// The percentage of pairs of neighboring letters that two words share.
fn likeness(a: &str, b: &str) -> usize {
    let pairs = |word: &str| -> std::collections::HashSet<_> {
        let letters = || word.chars().take(40);
        [' ']
            .into_iter()
            .chain(letters())
            .zip(letters().chain([' ']))
            .collect()
    };
    let (a, b) = (pairs(a), pairs(b));
    200 * a.intersection(&b).count() / (a.len() + b.len())
}
