//! What stands under every result: its number, its chances, its record's hash, and the way to check it.

use serde::{Deserialize, Serialize};

use super::clicks::{Clicks, Guard};
use crate::casino::records::Stored;
use crate::discord::{Button, Choice, File, Menu, markdown};
use crate::engine::fair::Digest;
use crate::ids::{ChannelId, GuildId};
use crate::record::{self, Chances, Numbering, Person, Sealed};
use crate::text;
use crate::words::{Words, say};

#[derive(Clone, Serialize, Deserialize)]
pub struct Verify(pub Digest);

impl Clicks for Verify {
    const FEATURE: &str = "verify";

    fn guard(&self) -> Guard {
        Guard::Never
    }
}

/// A menu whose values are records' hashes.
#[derive(Serialize, Deserialize)]
pub struct VerifyChosen;

impl Clicks for VerifyChosen {
    const FEATURE: &str = "verify_chosen";

    fn guard(&self) -> Guard {
        Guard::Never
    }
}

pub fn button(words: Words, record: Digest) -> Button {
    Button::new(say!(words, verify), Verify(record))
}

/// Each choice's value is a record's hash.
pub fn menu(words: Words, results: Vec<Choice>) -> Menu {
    Menu::of(say!(words, verify_menu), VerifyChosen, results)
}

/// The small print under a result.
pub fn record_line(words: Words, record: Digest) -> String {
    markdown::small(say!(words, verify_record, hash = record.to_string()))
}

/// A draw's number, and how often its host had drawn before.
pub fn number_line(
    words: Words,
    (channel, number): (ChannelId, u32),
    host: &str,
    earlier: u32,
) -> String {
    let (channel, host) = (
        markdown::channel(channel),
        markdown::escape(&words.name(host)),
    );
    say!(
        words,
        draw_number,
        number = number,
        channel = channel,
        host = host,
        earlier = earlier
    )
}

pub fn number_of(words: Words, draw: Numbering, host: Option<&Person>) -> String {
    let host = host.map_or(Person::ERASED, Person::name);
    number_line(words, (draw.channel, draw.number), host, draw.host_draws)
}

/// The small print of a result that was numbered, sealed, or both.
pub fn origin_lines(
    words: Words,
    guild: GuildId,
    (draw, host): (Option<Numbering>, Option<&Person>),
    seal: Option<&Sealed>,
) -> String {
    let number = draw.map(|draw| number_of(words, draw, host));
    let sealed = seal.map(|it| say!(words, seal_decided, url = it.posting().link(guild)));
    Vec::from_iter(number.into_iter().chain(sealed).map(markdown::small)).join("\n")
}

/// None if everyone had the same chance. Of several `picks`, the figures are for the first.
pub fn unequal_line(words: Words, chances: &Chances<'_>, picks: usize) -> Option<String> {
    let [best, worst] = chances.extremes()?;
    let [most, least] =
        [best, worst].map(|it| words.figure(text::percent(chances.at_first_pick(it))));
    let name = markdown::escape(&text::shorten(&words.name(best.who), 60));
    Some(say!(
        words,
        draw_unequal,
        picks = picks,
        name = name,
        most = most,
        least = least
    ))
}

pub fn file(stored: Stored) -> File {
    let stem = format!("{}-{}", stored.kind, record::short_id(stored.hash));
    let (name, bytes) = record::pack(&stem, stored.file);
    File::new(name, bytes)
}
