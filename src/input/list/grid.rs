//! A table from any source. Only its filled cells are kept.

use std::borrow::Cow;

use super::number::{Decimals, is_numeric};
use super::problem::{Place, Problem};
use super::{MOST_ENTRIES, contact, marker, trim};

pub const MOST_COLUMNS: usize = 1000;
const MOST_CELLS: usize = 3_000_000;

/// Leaves room for rows that are no entries.
pub const MOST_ROWS: usize = 3 * MOST_ENTRIES;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Workbook,
    Markdown,
    SplitAt(char),
}

pub struct Grid<'a> {
    pub source: Source,
    /// None of them is empty.
    pub rows: Vec<Row<'a>>,
    pub width: usize,
    /// The number of a row that its source marks as the header.
    pub header_line: Option<usize>,
    pub has_text_around: bool,
    cells: usize,
}

pub struct Row<'a> {
    /// Counted from 1.
    pub number: usize,
    /// With its empty cells.
    pub width: usize,
    cells: Vec<(usize, Cow<'a, str>)>,
}

impl<'a> Grid<'a> {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            rows: Vec::new(),
            width: 0,
            header_line: None,
            has_text_around: false,
            cells: 0,
        }
    }

    /// Adds a trimmed cell. Cells come in reading order.
    pub fn push(
        &mut self,
        number: usize,
        column: usize,
        text: Cow<'a, str>,
    ) -> Result<(), Problem> {
        if !text.is_empty() && self.rows.last().is_none_or(|row| row.number != number) {
            if let Some(complete) = self.rows.last_mut() {
                complete.drop_spare_room();
            }
            self.rows.push(Row {
                number,
                width: 0,
                cells: Vec::with_capacity(2),
            });
        }
        let Some(row) = self.rows.last_mut().filter(|row| row.number == number) else {
            return Ok(());
        };
        row.width = row.width.max(column + 1);
        if !text.is_empty() {
            row.cells.push((column, text));
            self.width = self.width.max(column + 1);
            self.cells += 1;
        }
        // A workbook can fill one cell many times over.
        let width = self.width.max(row.cells.len());
        if self.rows.len() > MOST_ROWS {
            Err(Problem::TooManyEntries)
        } else if width > MOST_COLUMNS || self.cells > MOST_CELLS {
            Err(Problem::TooManyCells {
                columns: MOST_COLUMNS,
                cells: MOST_CELLS,
            })
        } else {
            Ok(())
        }
    }

    pub fn place(&self, row: &Row) -> Place {
        match self.source {
            Source::Workbook => Place::Row(row.number),
            Source::Markdown | Source::SplitAt(_) => Place::Line(row.number),
        }
    }

    /// How the numbers in `column` of these `rows` mark their decimals.
    pub fn decimals(&self, rows: &[Row], column: usize) -> Decimals {
        match self.source {
            Source::SplitAt(',') => Decimals::Point,
            Source::SplitAt(';') => Decimals::LikelyComma,
            _ if rows.iter().any(|row| row.cell(column).contains(',')) => Decimals::LikelyComma,
            _ => Decimals::PointOrComma,
        }
    }
}

impl Row<'_> {
    /// Moves the cells, since an allocator that is asked to shrink a block may keep it as it is.
    fn drop_spare_room(&mut self) {
        let mut exact = Vec::with_capacity(self.cells.len());
        exact.append(&mut self.cells);
        self.cells = exact;
    }

    pub fn cell(&self, column: usize) -> &str {
        let cell = self.filled().find(|&(at, _)| at == column);
        cell.map_or("", |(_, text)| text)
    }

    /// The cells that hold something, with their columns.
    pub fn filled(&self) -> impl ExactSizeIterator<Item = (usize, &str)> {
        self.cells
            .iter()
            .map(|(column, text)| (*column, text.as_ref()))
    }

    pub fn repeats(&self, other: &Row) -> bool {
        self.cells == other.cells
    }
}

/// What a cell, or most of a column, holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Numbers,
    /// E-mail addresses, dates and the like, which are names only if someone says so.
    Data,
    Text,
}

impl Content {
    pub fn of(cell: &str) -> Self {
        // Every cell of a table comes here, and most are words.
        if cell.starts_with(char::is_alphabetic)
            && cell.ends_with(char::is_alphabetic)
            && !cell.contains(['@', '/', '-', ':'])
        {
            return Self::Text;
        }
        let is_marker = || {
            marker::split(cell)
                .is_some_and(|(_, rest)| rest.is_empty() && !cell.starts_with(char::is_uppercase))
        };
        let is_stamp = || {
            cell.bytes().filter(u8::is_ascii_digit).count() > cell.len() / 2
                && cell.contains(['/', '-', ':'])
        };
        if is_numeric(trim(cell)) {
            Self::Numbers
        } else if contact::is_address(cell) || is_stamp() || contact::is_phone(cell) || is_marker()
        {
            Self::Data
        } else {
            Self::Text
        }
    }

    /// The content of each column, or None for an empty one.
    pub fn of_columns(rows: &[Row], width: usize) -> Vec<Option<Self>> {
        let mut tallies = vec![[0_usize; 3]; width];
        for (column, cell) in rows.iter().flat_map(Row::filled) {
            tallies[column][Self::of(cell) as usize] += 1;
        }
        // A tie goes to the last, so one mistyped weight of two is still seen as a weight.
        let commonest = |tally: [usize; 3]| {
            let kinds = [Self::Text, Self::Data, Self::Numbers].into_iter();
            kinds
                .filter(|&kind| tally[kind as usize] > 0)
                .max_by_key(|&kind| tally[kind as usize])
        };
        tallies.into_iter().map(commonest).collect()
    }
}
