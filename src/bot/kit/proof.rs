//! What stands under every result: its record's hash, and the way to check it.

use serde::{Deserialize, Serialize};

use super::clicks::{Clicks, Guard};
use crate::casino::records::Stored;
use crate::discord::{Button, Choice, File, Menu, markdown};
use crate::engine::fair::Digest;
use crate::record;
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

pub fn file(stored: Stored) -> File {
    let stem = format!("{}-{}", stored.kind, record::short_id(stored.hash));
    let (name, bytes) = record::pack(&stem, stored.file);
    File::new(name, bytes)
}
