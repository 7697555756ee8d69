//! Small pieces that several of the wheel's messages share.

use crate::casino::wheel::Spun;
use crate::discord::markdown;
use crate::text;
use crate::words::{Words, say};

pub fn words_of(spun: &Spun) -> Words {
    Words::of(&spun.setup.language)
}

pub fn spin_title(words: Words, title: Option<&str>) -> String {
    let title = title.map_or_else(|| say!(words, spin_untitled), markdown::escape);
    format!("🎡 {title}")
}

pub fn teams_title(words: Words, title: Option<&str>) -> String {
    title.map_or_else(|| say!(words, teams_untitled), markdown::escape)
}

pub fn paragraphs(lines: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty())).join("\n")
}

/// A name as a message shows it among others.
pub fn brief(name: &str) -> String {
    markdown::escape(&text::shorten(name, 60))
}
