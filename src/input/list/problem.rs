//! Why a list is refused, and the way out.

use std::fmt;

use super::grid::{MOST_CELLS, MOST_COLUMNS};
use super::number::Flaw;
use super::survey::{DEEPEST, LARGEST_DEFINITIONS, LONGEST_PIECE, MOST_NODES, MOST_SHARED_STRINGS};
use super::{Columns, LARGEST_FILE, LARGEST_WORKBOOK, LONGEST_LABEL, MOST_ENTRIES};
use crate::text::{self, thousands};

/// A refused list. Its message is plain text that may quote any cell, so it is for the sender.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{problem}")]
pub struct BadList {
    problem: Box<Problem>,
    columns: Columns,
}

impl BadList {
    /// The columns to choose from, if the input is a table.
    pub fn columns(&self) -> Columns {
        self.columns.clone()
    }

    /// Whether choosing a column, or no weight column, is a way out.
    pub fn suggests_columns(&self) -> bool {
        use Problem::*;
        matches!(
            *self.problem,
            BadWeight(..) | NoWeight(..) | TextAndNumber(..) | WhichNames(_) | WhichWeights(_)
        )
    }

    pub(super) fn in_table(problem: Problem, columns: Columns) -> Self {
        Self {
            problem: Box::new(problem),
            columns,
        }
    }
}

impl From<Problem> for BadList {
    fn from(problem: Problem) -> Self {
        Self::in_table(problem, Columns::default())
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Problem {
    #[error("The list is larger than the limit of {} MiB. Keep only the names and weights.", LARGEST_FILE >> 20)]
    TooLarge,
    #[error("The workbook unpacks to more than the limit of {} MiB. Save its sheet of names as CSV.", LARGEST_WORKBOOK >> 20)]
    WorkbookTooLarge,
    #[error(
        "The workbook has more than the limit of {} pieces of XML, such as cells, filled or empty. Save its sheet of names as CSV.",
        thousands(MOST_NODES)
    )]
    TooMuchXml,
    #[error(
        "The workbook has more than the limit of {} shared strings. Save its sheet of names as CSV.",
        thousands(MOST_SHARED_STRINGS)
    )]
    TooManyStrings,
    #[error("The workbook's styles, names and list of sheets take more than the limit of {} MiB. Save its sheet of names as CSV.", LARGEST_DEFINITIONS >> 20)]
    TooManyStyles,
    #[error("A cell or tag of the workbook is longer than the limit of {} MiB. Save its sheet of names as CSV.", LONGEST_PIECE >> 20)]
    LongCell,
    #[error(
        "The workbook's XML is nested deeper than the limit of {DEEPEST} levels. Save its sheet of names as CSV."
    )]
    DeepXml,
    #[error(
        "The list has more than the limit of {} entries. Give a repeated name a weight instead, or split the list.",
        thousands(MOST_ENTRIES)
    )]
    TooManyEntries,
    #[error(
        "The table has more than the limit of {} columns or {} filled cells. Keep only the names and weights, one entry a row.",
        thousands(MOST_COLUMNS),
        thousands(MOST_CELLS)
    )]
    TooManyCells,
    #[error(
        "The name on {0}, {1}, is longer than the limit of {LONGEST_LABEL} characters. Shorten it, or put each name on a line of its own."
    )]
    LongLabel(Place, Quote),
    #[error("There is nobody to draw: the list has no names. Give one name a line.")]
    Empty,
    #[error(
        "There is nobody to draw: every weight is zero or less. Give someone a weight above zero."
    )]
    Weightless,

    #[error(
        "This is {0}, not a list. Save the names as a text, CSV, TSV or xlsx file, or paste them."
    )]
    WrongKind(&'static str),
    #[error(
        "The file is damaged or locked by a password ({0}). Save it again, or paste the names."
    )]
    Damaged(Quote),
    #[error("The zip holds {0} files. Unpack it, and give the one with the names.")]
    NotOneFile(usize),
    #[error("The text on {0} is damaged. Type that line again, and save the list as UTF-8.")]
    DamagedText(Place),

    #[error(
        "The weight on {0}, {1}, {2}. To read the list without weights, set the weight column to none."
    )]
    BadWeight(Place, Quote, Flaw),
    #[error(
        "The entry on {0}, {1}, ends in a weight that {2}. If it is all a name, add *1 after it."
    )]
    BadSuffix(Place, Quote, Flaw),
    #[error(
        "The name on {0}, {1}, has no weight. Give it one (0 leaves it out), or set the weight column to none."
    )]
    NoWeight(Place, Quote),
    #[error(
        "The entry on {0}, {1}, is ambiguous: the number after the colon may be a weight or part of the name. Write a weight with a star, as in Ann *3, or add *1 to keep the name whole."
    )]
    ColonAfterDigit(Place, Quote),
    #[error(
        "The list is ambiguous: on {0}, {1}, the number may be a weight or not. For weights, write Ann *3, add the header name,weight or set the weight column to 2. Otherwise set the weight column to none."
    )]
    TextAndNumber(Place, Quote),
    #[error(
        "The list is ambiguous: {0}, {1}, may be a header below a title, or a name. Delete the lines above a header, or add *1 after a name."
    )]
    HeaderOrName(Place, Quote),
    #[error(
        "There are more cells on {0} than in the header: {1} is left over. Put quotes around a name with a comma in it, and write numbers like 1000 or 1.5."
    )]
    ExtraCell(Place, Quote),
    #[error("The name on {0} is the spreadsheet error {1}. Mend its formula, or delete the row.")]
    FormulaError(Place, Quote),

    #[error("Which column holds the names? Set the column to one of these: {0}.")]
    WhichNames(String),
    #[error(
        "Which column holds the weights? Set the weight column to none, or to one of these: {0}."
    )]
    WhichWeights(String),
    #[error("The table has no column {0}. Its columns are: {1}.")]
    NoSuchColumn(Quote, String),
    #[error("Several columns are headed {0}. Choose one by its number, such as #{1}.")]
    SharedHeader(Quote, usize),
    #[error(
        "One column cannot hold both the names and the weights. Choose another, or set the weight column to none."
    )]
    SameColumn,
}

/// Where something stands, as its editor counts: from 1, with blank lines.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Line(usize),
    Row(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(number) => write!(f, "line {number}"),
            Self::Row(number) => write!(f, "row {number}"),
        }
    }
}

/// Someone's text, made short and printable for a message.
#[derive(Clone, Debug)]
pub struct Quote(String);

impl Quote {
    pub fn of(value: impl fmt::Display) -> Self {
        Self(excerpt(&value.to_string(), 50))
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{}”", self.0)
    }
}

pub fn excerpt(value: &str, limit: usize) -> String {
    text::printable(&text::shorten(value, limit))
}

/// The first few of `items`, and how many more there are.
pub fn some_of(items: impl ExactSizeIterator<Item = impl fmt::Display>, shown: usize) -> String {
    let more = items.len().saturating_sub(shown);
    let first = text::list(items.take(shown));
    match more {
        0 => first,
        _ => format!("{first} and {} more", thousands(more)),
    }
}
