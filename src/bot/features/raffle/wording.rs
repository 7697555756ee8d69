//! Small pieces that several of a raffle's messages share.

use crate::casino::raffle::Raffle;
use crate::discord::markdown;
use crate::ids::MemberId;
use crate::input::time::Length;
use crate::record::Person;
use crate::words::{Words, say};

/// The language of its public messages.
pub fn public(raffle: &Raffle) -> Words {
    raffle
        .extras
        .language
        .as_deref()
        .map_or_else(Words::english, Words::of)
}

pub fn title(raffle: &Raffle) -> String {
    format!("🎟️ {}", markdown::with_emoji(&raffle.terms.prize))
}

pub fn entrants(words: Words, raffle: &Raffle) -> String {
    say!(words, verify_entrants, count = raffle.entrants)
}

/// By name too, since a mention that pings nobody can show as a bare id.
pub fn named(words: Words, member: MemberId, name: Option<&str>) -> String {
    let mention = markdown::member(member);
    match name {
        _ if member == MemberId::NOBODY => say!(words, name_erased),
        Some(name) => format!("**{}** {mention}", markdown::escape(name)),
        None => mention,
    }
}

pub fn person(words: Words, person: &Person) -> String {
    named(
        words,
        person.id().unwrap_or(MemberId::NOBODY),
        Some(person.name()),
    )
}

/// "1 day 12 hours".
pub fn length(words: Words, Length { months, seconds }: Length) -> String {
    let parts = [
        ("month", months),
        ("day", seconds / Length::DAY),
        ("hour", seconds / 3600 % 24),
        ("minute", seconds / 60 % 60),
        ("second", seconds % 60),
    ];
    let given = parts.into_iter().filter(|&(_, count)| count > 0);
    Vec::from_iter(
        given.map(|(unit, count)| say!(words, raffle_length, unit = unit, count = count)),
    )
    .join(" ")
}

pub fn seconds(words: Words, seconds: u32) -> String {
    length(words, Length { months: 0, seconds })
}

/// One to a line, without those that are missing or empty.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    Vec::from_iter(lines.into_iter().flatten().filter(|it| !it.is_empty())).join("\n")
}
