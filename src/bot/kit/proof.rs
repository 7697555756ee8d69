//! What stands under every result: its record's hash, and the way to check it.

use serde::{Deserialize, Serialize};

use super::clicks::Clicks;
use crate::casino::records::Stored;
use crate::discord::{Button, File};
use crate::engine::fair::Digest;
use crate::record;

#[derive(Clone, Serialize, Deserialize)]
pub struct Verify(pub Digest);

impl Clicks for Verify {
    const FEATURE: &str = "verify";
}

pub fn button(record: Digest) -> Button {
    Button::new("Verify", Verify(record))
}

/// The small print under a result.
pub fn record_line(record: Digest) -> String {
    format!("-# Record: `{record}`")
}

pub fn file(stored: Stored) -> File {
    let stem = format!("{}-{}", stored.kind, record::short_id(stored.hash));
    let (name, bytes) = record::pack(&stem, stored.file);
    File::new(name, bytes)
}
