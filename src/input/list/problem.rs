//! Why a list is refused, and the readings to choose from instead.

use std::fmt;

use super::Columns;
use super::answer::{Answer, ReadAs, Reading};
use super::number::Flaw;
use crate::text;

/// As many as fit in a row of buttons.
const MOST_ANSWERS: usize = 5;

/// A refused list. It may quote any cell, so it is for the sender alone.
#[derive(Clone, Debug)]
pub struct BadList {
    pub problem: Box<Problem>,
    /// Those to choose from, if the input is a table.
    pub columns: Columns,
    /// Empty unless the list is in doubt.
    pub readings: Vec<Reading>,
}

impl BadList {
    /// Whether choosing a column, or no weight column, is a way out.
    pub fn suggests_columns(&self) -> bool {
        use Problem::*;
        matches!(
            *self.problem,
            BadWeight(..) | NoWeight(..) | TextAndNumber(..) | WhichNames(..) | WhichWeights(_)
        )
    }

    pub(super) fn in_table(problem: Problem, columns: Columns) -> Self {
        Self {
            problem: Box::new(problem),
            columns,
            readings: Vec::new(),
        }
    }
}

impl From<Problem> for BadList {
    fn from(problem: Problem) -> Self {
        Self::in_table(problem, Columns::default())
    }
}

/// A size in bytes, or a count, is the limit that was passed. Columns count from 0.
#[derive(Clone, Debug)]
pub enum Problem {
    TooLarge,
    WorkbookTooLarge(usize),
    TooMuchXml(usize),
    TooManyStrings(usize),
    TooManyStyles(usize),
    LongCell(u64),
    DeepXml(usize),
    TooManyEntries,
    TooManyCells {
        columns: usize,
        cells: usize,
    },
    LongLabel(Place, Quote),
    Empty,
    Weightless,

    /// The usual ending of such a file's name.
    WrongKind(&'static str),
    Binary,
    NestedZip,
    Damaged,
    NotOneFile(usize),
    DamagedText(Place),

    BadWeight(Place, Quote, Flaw),
    BadSuffix(Place, Quote, Flaw),
    NoWeight(Place, Quote),
    ExtraCell(Place, Quote),
    FormulaError(Place, Quote),

    CommaInWeight(Place, Quote),
    NumberAfterColon(Place, Quote),
    TextAndNumber(Place, Quote),
    HeadingOrName(Place, Quote),
    NumberingOrName(Place, Quote),
    CommaInName(Quote),
    Conjunction(Quote),
    ChatLog(Place, Quote),

    /// The filled columns, and the likeliest answers.
    WhichNames(Vec<usize>, Vec<Answer>),
    WhichWeights(Vec<usize>),
    PerhapsWeights(usize),
    NoSuchColumn(Quote, Vec<usize>),
    SharedHeader(Quote, usize),
    SameColumn,
    /// The header of the names has nothing below it.
    NoNames(Quote),
}

impl Problem {
    /// The answers that may settle it.
    pub(super) fn answers(&self) -> Vec<Answer> {
        use ReadAs::*;
        let read_as = |ways: &[ReadAs]| ways.iter().copied().map(Answer::As).collect();
        let weights = |columns: &[usize]| {
            let columns = columns.iter().take(MOST_ANSWERS - 1).copied();
            let answers = columns.map(Answer::WeightColumn);
            answers.chain([Answer::NoWeights]).collect()
        };
        match self {
            Self::BadWeight(.., Flaw::Ambiguous | Flaw::Comma)
            | Self::BadSuffix(.., Flaw::Ambiguous | Flaw::Comma) => read_as(&[Thousands, Decimals]),
            Self::CommaInWeight(..) => read_as(&[Thousands, Decimals, Commas]),
            Self::NumberAfterColon(..) => vec![Answer::As(Weights), Answer::As(Text)],
            Self::TextAndNumber(..) => weights(&[1]),
            Self::HeadingOrName(..) => read_as(&[Headings, Names]),
            Self::NumberingOrName(..) => read_as(&[Numbering, Text]),
            Self::CommaInName(_) => read_as(&[Semicolons, Commas]),
            Self::Conjunction(_) => read_as(&[Split, Whole]),
            Self::ChatLog(..) => read_as(&[Senders, Lines]),
            Self::WhichNames(_, answers) => answers.iter().take(MOST_ANSWERS).copied().collect(),
            Self::WhichWeights(columns) => weights(columns),
            Self::PerhapsWeights(column) => weights(&[*column]),
            _ => Vec::new(),
        }
    }
}

/// Where something stands, as its editor counts: from 1, with blank lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Line(usize),
    Row(usize),
}

impl Place {
    pub(super) fn number(self) -> usize {
        let (Self::Line(number) | Self::Row(number)) = self;
        number
    }
}

/// Someone's text, made short and printable for a message.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Quote(pub String);

impl Quote {
    pub fn of(value: impl fmt::Display) -> Self {
        Self(excerpt(&value.to_string(), 50))
    }
}

pub fn excerpt(value: &str, limit: usize) -> String {
    text::printable(&text::shorten(value, limit))
}
