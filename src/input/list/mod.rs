//! Lists of names, as people type, paste and save them. `docs/lists.md` gives the rules.
//!
//! A file becomes text or a table. Text is either plain lines or, once split, a table too.
//! Where two readings are plausible, the list is refused with an answer that chooses each.
//! The words for notes and problems are in `words::lists`.

mod answer;
mod archive;
mod chat;
mod column;
mod contact;
mod delimited;
mod encoding;
mod evidence;
mod export;
mod file;
mod grid;
mod header;
mod headings;
mod layout;
mod lexicon;
mod lines;
mod markdown;
mod marker;
mod metered;
mod note;
mod number;
mod one_line;
mod problem;
mod report;
mod roster;
mod rows;
mod sections;
mod suffix;
mod survey;
#[cfg(test)]
mod tests;
mod vocabulary;
mod workbook;

use serde::{Deserialize, Serialize};

pub use self::answer::{Answer, ReadAs, Reading, Sample};
use self::delimited::Format;
pub use self::export::{to_csv, to_text};
use self::file::Contents;
pub use self::file::is_zip;
pub use self::layout::letters;
pub use self::note::{Note, Passed, Tally};
pub use self::number::Flaw;
pub use self::problem::{BadList, Place, Problem, Quote};
use crate::engine::wheel::Weight;

/// In bytes.
pub const LARGEST_FILE: usize = 10 << 20;
pub const MOST_ENTRIES: usize = 100_000;
/// In characters.
pub const LONGEST_LABEL: usize = 200;

/// The most bytes that a workbook may unpack to.
const LARGEST_WORKBOOK: usize = 100 << 20;

/// A list in doubt is read again for each answer only up to this size in bytes, or as many cells.
const LARGEST_SAMPLED: usize = 256 << 10;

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
    /// To the doubts about this list. A column that is named above outranks them.
    pub answers: Vec<Answer>,
}

impl Options {
    /// With the columns that the answers choose.
    fn settled(mut self) -> Self {
        let numbered = |column: usize| format!("#{}", column.saturating_add(1));
        for answer in self.answers.iter().rev() {
            match *answer {
                Answer::NameColumn(column) => self.column.get_or_insert(numbered(column)),
                Answer::WeightColumn(column) => self.weight_column.get_or_insert(numbered(column)),
                Answer::NoWeights => self.weight_column.get_or_insert("none".into()),
                Answer::As(_) => continue,
            };
        }
        self
    }

    fn says(&self, way: ReadAs) -> bool {
        self.answers.contains(&Answer::As(way))
    }

    /// Whether the first of two readings was chosen, if one was.
    fn either(&self, first: ReadAs, second: ReadAs) -> Option<bool> {
        (self.says(first) || self.says(second)).then(|| self.says(first))
    }

    fn marks_thousands(&self) -> Option<bool> {
        self.either(ReadAs::Thousands, ReadAs::Decimals)
    }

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
    pub notes: Vec<Note>,
    pub columns: Columns,
}

impl List {
    pub fn is_weighted(&self) -> bool {
        self.items.iter().any(|item| item.weight != Weight::ONE)
    }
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
    let size = match &contents {
        Contents::Text(text, _) => text.len(),
        Contents::Sheet(grid) => grid.rows.len() * grid.width,
    };
    let mut list = or_ask(size, options, |options| match &contents {
        Contents::Text(text, format) => read(text, *format, options),
        Contents::Sheet(grid) => rows::read(grid, options),
    })?;
    list.notes.extend(note);
    Ok(list)
}

/// Reads typed or pasted text.
pub fn read_text(text: &str, options: &Options) -> Result<List, BadList> {
    if text.len() > LARGEST_FILE {
        return Err(Problem::TooLarge.into());
    }
    or_ask(text.len(), options, |options| {
        read(text, Format::Text, options)
    })
}

/// Reads a list. One in doubt is read again with each answer, to show what that would make of it.
fn or_ask(
    size: usize,
    options: &Options,
    read: impl Fn(&Options) -> Result<List, BadList>,
) -> Result<List, BadList> {
    read(&options.clone().settled()).map_err(|mut bad| {
        let answers = bad.problem.answers();
        let outcome = |&answer: &Answer| {
            if size > LARGEST_SAMPLED {
                return Some((answer, None));
            }
            let mut answered = options.clone();
            answered.answers.push(answer);
            match read(&answered.settled()) {
                Ok(list) => Some((answer, Some(list.items))),
                Err(next) => {
                    let next = next.problem.answers();
                    (!next.is_empty() && next != answers).then_some((answer, None))
                }
            }
        };
        bad.readings = answer::sampled(answers.iter().filter_map(outcome).collect());
        bad
    })
}

fn read(text: &str, format: Format, options: &Options) -> Result<List, BadList> {
    let text = encoding::with_plain_line_ends(text)?;
    let text = markdown::unfenced(&text);
    if let Some(grid) = markdown::table(text)? {
        return rows::read(&grid, options);
    }
    let grid = delimited::grid(text, format, options)?;
    let is_headed = |grid| header::by_words(grid, options).is_some();
    if !grid.as_ref().is_some_and(is_headed)
        && options.chosen_columns().next().is_none()
        && let Some(senders) = chat::read(text, options)?
    {
        return Ok(senders);
    }
    match grid.filter(|_| !options.says(ReadAs::Lines)) {
        Some(grid) => rows::read(&grid, options),
        None => Ok(lines::read(text, options)?),
    }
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

/// The lines that are not blank, with their numbers.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines().map(trim))
        .filter(|(_, line)| !line.is_empty())
}
