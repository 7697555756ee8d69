//! Whether text is a table, and its cells if so.
//!
//! Pasted cells are not strict CSV, so a quote that does not enclose a whole cell stays in it:
//! the `csv` crate would drop those of `"Ace" Lee`, and let an unclosed one swallow the rest.

use std::borrow::Cow;

use super::grid::{Grid, MOST_COLUMNS, Source};
use super::number::is_numeric;
use super::problem::Problem;
use super::{Options, contact, filled_lines, header, marker, trim, vocabulary};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    /// A CSV or TSV file, whichever mark it really uses.
    Table,
}

/// In order of trust: a comma is the likeliest to stand within a cell.
const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The table that `text` is, or None if it is a plain list.
pub fn grid<'a>(
    text: &'a str,
    format: Format,
    options: &Options,
) -> Result<Option<Grid<'a>>, Problem> {
    if let Some(delimiter) = declared_delimiter(text) {
        let mut grid = split(text, delimiter)?;
        grid.rows.retain(|row| row.number > 1);
        return Ok(Some(grid));
    }
    let delimiter = delimiter(text, format, options);
    delimiter
        .map(|delimiter| split(text, delimiter))
        .transpose()
}

/// Excel's `sep=;` on the first line.
fn declared_delimiter(text: &str) -> Option<char> {
    let mut declared = text.lines().next()?.strip_prefix("sep=")?.chars();
    declared.next().filter(|_| declared.next().is_none())
}

fn delimiter(text: &str, format: Format, options: &Options) -> Option<char> {
    let is_chosen = options.chosen_columns().next().is_some();
    let is_table = format == Format::Table || is_chosen;
    // Word puts a tab after each number or bullet of a list.
    let is_tabbed = |line: &str| {
        line.contains('\t') && marker::split(line).is_none_or(|(_, rest)| rest.contains('\t'))
    };
    let has_tabs = filled_lines(text).any(|(_, line)| is_tabbed(line));
    let (_, first_line) = filled_lines(text).next()?;
    if filled_lines(text).nth(1).is_none() && !has_tabs && !is_chosen {
        let is_row = |&delimiter: &char| is_table && is_lone_row(first_line, delimiter);
        return DELIMITERS.into_iter().find(is_row);
    }
    let starts = ['\t', ';', ',', '|'].map(|delimiter| (delimiter, start(text, delimiter)));
    let is_headed =
        |start: &Grid| header::by_words(start, options).is_some_and(|at| start.rows[at].width > 1);
    if let Some((delimiter, _)) = starts.iter().find(|(_, start)| is_headed(start)) {
        return Some(*delimiter);
    }
    if !is_table {
        let listed = starts.iter().find(|(_, start)| lists_contacts(start));
        return has_tabs
            .then_some('\t')
            .or(listed.map(|(delimiter, _)| *delimiter));
    }
    if vocabulary::heads_names(first_line) && !has_tabs {
        // A lone column, whose commas belong to its names.
        return Some('\t');
    }
    let split_rows = |start: &Grid| start.rows.iter().filter(|row| row.width > 1).count();
    let usual = starts
        .iter()
        .filter(|(delimiter, _)| DELIMITERS.contains(delimiter));
    let best = usual.rev().max_by_key(|(_, start)| split_rows(start));
    Some(best.map_or(',', |(delimiter, _)| *delimiter))
}

/// Whether each row is a name and a phone number, which is neither a weight nor part of the name.
fn lists_contacts(start: &Grid) -> bool {
    start.rows.iter().all(|row| {
        let is_named = row.cell(0).contains(char::is_alphabetic);
        row.filled().len() == 2 && is_named && contact::is_phone(row.cell(1))
    }) && !start.rows.is_empty()
}

/// Whether a CSV file's only line is a header or a weighted entry, and not a line of names.
fn is_lone_row(line: &str, delimiter: char) -> bool {
    let cells = || Cells::new(line, std::slice::from_ref(&delimiter)).map(|cell| cell.text);
    cells()
        .take(MOST_COLUMNS)
        .any(|cell| vocabulary::heads_names(&cell))
        || cells().map(|cell| is_numeric(&cell)).eq([false, true])
}

fn split(text: &str, delimiter: char) -> Result<Grid<'_>, Problem> {
    let mut grid = Grid::new(Source::SplitAt(delimiter));
    Cells::new(text, &[delimiter])
        .try_for_each(|cell| grid.push(cell.line, cell.column, cell.text))?;
    Ok(grid)
}

/// The rows in which a header could stand, as far as they keep to the limits.
fn start(text: &str, delimiter: char) -> Grid<'_> {
    let mut grid = Grid::new(Source::SplitAt(delimiter));
    for cell in Cells::new(text, &[delimiter]) {
        let is_complete = cell.column == 0 && grid.rows.len() == header::LOWEST_ROW;
        if is_complete || grid.push(cell.line, cell.column, cell.text).is_err() {
            break;
        }
    }
    grid
}

pub struct Cell<'a> {
    /// The line on which its row starts.
    line: usize,
    column: usize,
    /// Unquoted and trimmed.
    pub text: Cow<'a, str>,
    pub is_quoted: bool,
}

pub struct Cells<'a, 'd> {
    rest: Option<&'a str>,
    delimiters: &'d [char],
    line: usize,
    row_line: usize,
    column: usize,
}

impl<'a, 'd> Cells<'a, 'd> {
    pub fn new(text: &'a str, delimiters: &'d [char]) -> Self {
        Self {
            rest: Some(text),
            delimiters,
            line: 1,
            row_line: 1,
            column: 0,
        }
    }

    fn ends_cell(&self, c: char) -> bool {
        c == '\n' || self.delimiters.contains(&c)
    }

    /// What is between the quotes of a quoted cell, and what follows it.
    fn quoted(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        // A mark that splits cells does not also pad or quote them, or each would scan the rest.
        let pads = |c| c == ' ' && !self.ends_cell(c);
        let quotes = |c| c == '"' && !self.ends_cell(c);
        let inside = text.trim_start_matches(pads).strip_prefix(quotes)?;
        let mut end = inside.find('"')?;
        while inside[end + 1..].starts_with('"') {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let after = inside[end + 1..].trim_start_matches(pads);
        let is_whole = after.chars().next().is_none_or(|c| self.ends_cell(c));
        is_whole.then_some((&inside[..end], after))
    }
}

impl<'a> Iterator for Cells<'a, '_> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        let rest = self.rest?;
        let quoted = self.quoted(rest);
        let (text, after) = if let Some((inside, after)) = quoted {
            self.line += inside.matches('\n').count();
            (trim(inside).replace("\"\"", "\"").into(), after)
        } else {
            let (text, after) =
                rest.split_at(rest.find(|c| self.ends_cell(c)).unwrap_or(rest.len()));
            (trim(text).into(), after)
        };
        let cell = Cell {
            line: self.row_line,
            column: self.column,
            text,
            is_quoted: quoted.is_some(),
        };
        let mut after = after.chars();
        let end = after.next();
        self.rest = end.map(|_| after.as_str());
        self.column += 1;
        if end == Some('\n') {
            self.line += 1;
            (self.row_line, self.column) = (self.line, 0);
        }
        Some(cell)
    }
}
