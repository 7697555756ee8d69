//! How much a record may hold, so that a small file cannot cost much to check.
//!
//! Each limit is above what the largest true record needs. `docs/fairness.md` lists them.

use crate::text::thousands;

/// In bytes, also once unpacked. It leaves room for a record that was saved again with escapes.
pub const LARGEST_FILE: u64 = 256 << 20;
/// A packer ends a block of gzip after some kilobytes at the soonest.
pub const MOST_BLOCKS: usize = 200_000;
/// In bytes of canonical text, over all strings and keys.
pub const MOST_TEXT: usize = 136 << 20;
/// In bytes of canonical text.
pub const LONGEST_STRING: usize = 8 << 10;
pub const MOST_VALUES: usize = 2_500_000;
pub const MOST_PERSONS: usize = 400_000;
pub const MOST_ITEMS: usize = 200_000;
pub const MOST_FIELDS: usize = 100;
pub const MOST_ROUNDS: usize = 10_000;
pub const MOST_PLAYERS: usize = 100;
pub const MOST_EDITS: usize = 100;
/// A raffle's replacements times the bytes of its longest name.
pub const MOST_QUOTED: usize = 16 << 20;

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Excess {
    #[error("it is larger than {} MiB", LARGEST_FILE >> 20)]
    File,
    #[error(
        "its gzip data has more than the limit of {} blocks",
        thousands(MOST_BLOCKS)
    )]
    Blocks,
    #[error("it holds more than the limit of {} MiB of text", MOST_TEXT >> 20)]
    Text,
    #[error("a value in it, or the space before one, is longer than the limit of {} KiB", LONGEST_STRING >> 10)]
    String,
    #[error("it holds more than the limit of {} values", thousands(MOST_VALUES))]
    Values,
    #[error("it holds more than the limit of {} persons", thousands(MOST_PERSONS))]
    Persons,
    #[error(
        "a list in it has more than the limit of {} items",
        thousands(MOST_ITEMS)
    )]
    Items,
    #[error("an object in it has more than the limit of {MOST_FIELDS} fields")]
    Fields,
    #[error(
        "it has more than the limit of {} earlier rounds",
        thousands(MOST_ROUNDS)
    )]
    Rounds,
    #[error("its match has more than the limit of {MOST_PLAYERS} players")]
    Players,
    #[error("a change in it makes more than the limit of {MOST_EDITS} edits")]
    Edits,
    #[error(
        "its replacements of winners could quote more than the limit of {} MiB of names",
        MOST_QUOTED >> 20
    )]
    Quoted,
}

impl From<Excess> for String {
    fn from(excess: Excess) -> Self {
        excess.to_string()
    }
}
