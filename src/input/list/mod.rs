//! Lists of names, as people type, paste and save them. `docs/lists.md` gives the rules.
//!
//! A file becomes text or a table. Text is either plain lines or, once split, a table too.
//! Where two readings are plausible, the list is refused with the way out.

mod delimited;
mod encoding;
mod export;
mod file;
mod grid;
mod header;
mod layout;
mod lines;
mod metered;
mod number;
mod problem;
mod roster;
mod rows;
mod survey;
#[cfg(test)]
mod tests;
mod vocabulary;
mod workbook;

use serde::{Deserialize, Serialize};

use self::delimited::Format;
pub use self::export::{to_csv, to_text};
use self::file::Contents;
pub use self::file::is_zip;
pub use self::problem::BadList;
use self::problem::Problem;
use crate::engine::wheel::Weight;

/// In bytes.
pub const LARGEST_FILE: usize = 10 << 20;
pub const MOST_ENTRIES: usize = 100_000;
/// In characters.
pub const LONGEST_LABEL: usize = 200;

/// The most bytes that a workbook may unpack to.
const LARGEST_WORKBOOK: usize = 100 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub label: String,
    pub weight: Weight,
}

/// A column is named by its header, its letter or its number from 1. `#N` is always the Nth.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// Keep only the first entry of each name.
    pub dedupe: bool,
    pub column: Option<String>,
    /// `none` reads the list without weights.
    pub weight_column: Option<String>,
}

impl Options {
    fn unweighted(&self) -> bool {
        let none = |choice: &str| choice.trim().eq_ignore_ascii_case("none");
        self.weight_column.as_deref().is_some_and(none)
    }

    fn chosen_weight_column(&self) -> Option<&str> {
        self.weight_column.as_deref().filter(|_| !self.unweighted())
    }

    fn chosen_columns(&self) -> impl Iterator<Item = &str> {
        [self.column.as_deref(), self.chosen_weight_column()]
            .into_iter()
            .flatten()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// At least one, in the order of the input.
    pub items: Vec<Item>,
    /// How the list was read. They may quote its names, but no other cell, so they can be public.
    pub notes: Vec<String>,
    pub columns: Columns,
}

/// A table's columns, and the places from 0 of those in use. Headers may quote any cell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Columns {
    pub headers: Vec<String>,
    pub name: Option<usize>,
    pub weight: Option<usize>,
}

/// Reads a file of any kind. Its `name` only tells a CSV or TSV file from other text.
pub fn read_file(name: &str, bytes: &[u8], options: &Options) -> Result<List, BadList> {
    let (contents, note) = file::open(name, bytes)?;
    let mut list = match contents {
        Contents::Text(text, format) => read(&text, format, options),
        Contents::Sheet(grid) => rows::read(&grid, options),
    }?;
    list.notes.extend(note);
    Ok(list)
}

/// Reads typed or pasted text.
pub fn read_text(text: &str, options: &Options) -> Result<List, BadList> {
    if text.len() > LARGEST_FILE {
        return Err(Problem::TooLarge.into());
    }
    read(text, Format::Text, options)
}

fn read(text: &str, format: Format, options: &Options) -> Result<List, BadList> {
    let text = encoding::with_plain_line_ends(text)?;
    let text = unfenced(&text);
    match delimited::grid(text, format, options)? {
        Some(grid) => rows::read(&grid, options),
        None => Ok(lines::read(text, options)?),
    }
}

/// What is inside a Markdown code block, as copied from a chat. Its lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let inside = text.trim_end().strip_prefix("```").and_then(|rest| {
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
        rest.strip_suffix("```")
            .filter(|rest| rest.starts_with('\n'))
    });
    inside.unwrap_or(text)
}

/// `text` without the spaces and invisible marks that copying leaves around it.
fn trim(text: &str) -> &str {
    let invisible = |c| {
        matches!(
            c,
            '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{2060}' | '\u{FEFF}'
        )
    };
    text.trim_matches(|c: char| c.is_whitespace() || invisible(c))
}
