//! Where a table's title ends, and whether a header follows.

use super::Options;
use super::grid::{Content, Grid, Row};
use super::lines::LONGEST_TITLE;
use super::vocabulary::{self, Heading};

/// A header is looked for in this many filled rows.
pub const LOWEST_ROW: usize = 30;

pub struct Parts<'t> {
    pub has_title: bool,
    pub header: Option<&'t Row<'t>>,
    pub body: &'t [Row<'t>],
}

pub fn parts<'t>(grid: &'t Grid<'t>, options: &Options) -> Parts<'t> {
    let rows = &grid.rows[..];
    let header = by_words(grid, options).or_else(|| by_contrast(grid));
    let title = header.unwrap_or_else(|| title_set_apart(rows));
    Parts {
        has_title: title > 0,
        header: header.map(|at| &rows[at]),
        body: &rows[title + usize::from(header.is_some())..],
    }
}

/// The first of the rows with the most headers that are known or were chosen.
pub fn by_words(grid: &Grid, options: &Options) -> Option<usize> {
    let rows = &grid.rows[..grid.rows.len().min(LOWEST_ROW)];
    let is_narrow = rows.iter().all(|row| row.filled().len() == 1);
    let score = |at: usize| {
        let is_chosen = |cell: &str| options.chosen_columns().any(|choice| names(choice, cell));
        let is_known = |cell: &str| match is_narrow {
            true => vocabulary::heads_names(cell),
            false => vocabulary::known(cell).is_some(),
        };
        let cells = rows[at].filled();
        let found: Vec<_> = cells
            .filter(|(_, cell)| is_chosen(cell) || is_known(cell))
            .collect();
        match found[..] {
            [(column, cell)] if !is_chosen(cell) && !is_enough(rows, at, column) => 0,
            _ => found.len(),
        }
    };
    let scores = (0..rows.len()).rev().map(|at| (at, score(at)));
    let best = scores
        .filter(|&(_, score)| score > 0)
        .max_by_key(|&(_, score)| score);
    best.map(|(at, _)| at)
}

/// Whether a choice of column quotes `cell`. A letter or number could be anyone's cell.
fn names(choice: &str, cell: &str) -> bool {
    let is_position = choice.trim().len() == 1
        || Content::of(choice.trim().trim_start_matches('#')) == Content::Numbers;
    !is_position && vocabulary::matches(cell, choice)
}

/// Whether one known word makes its row a header. `Student` may also be what Ann is.
fn is_enough(rows: &[Row], at: usize, column: usize) -> bool {
    let (above, row) = (&rows[..at], &rows[at]);
    let word = row.cell(column);
    let is_titled = above
        .iter()
        .all(|title| title.filled().len() < row.filled().len())
        || title_set_apart(rows) == at;
    if vocabulary::is_just_name(word) {
        return is_titled || (at <= LONGEST_TITLE && row.filled().len() == 1);
    }
    let recurs = |other: &Row| other.cell(column) == word && !other.repeats(row);
    let is_weak = !matches!(
        vocabulary::known(word),
        Some(Heading::Names | Heading::Weights)
    );
    let is_on_top = at == title_set_apart(rows);
    is_titled && is_all_text(row) && !rows.iter().any(recurs) && (is_on_top || !is_weak)
}

/// A first row of words above a column of numbers, addresses or dates.
fn by_contrast(grid: &Grid) -> Option<usize> {
    let apart = title_set_apart(&grid.rows);
    let mut rows = grid.rows.iter().enumerate().take(LOWEST_ROW).skip(apart);
    let (at, row) = rows.find(|(_, row)| row.filled().len() > 1)?;
    let below = Content::of_columns(&grid.rows[at + 1..], grid.width);
    let stands_out = |(column, cell): (usize, &str)| {
        below[column].is_some_and(|content| content != Content::Text) || cell.ends_with('?')
    };
    (at - apart <= LONGEST_TITLE && is_all_text(row) && row.filled().any(stands_out)).then_some(at)
}

fn is_all_text(row: &Row) -> bool {
    row.filled()
        .all(|(_, cell)| Content::of(cell) == Content::Text)
}

/// How many rows of one cell stand above a blank row and then a wider one.
fn title_set_apart(rows: &[Row]) -> usize {
    let lone = rows
        .iter()
        .take_while(|row| row.filled().len() == 1)
        .count();
    let is_apart = |at: usize| rows[at].number > rows[at - 1].number + 1;
    if (1..rows.len()).contains(&lone) && lone <= LONGEST_TITLE && is_apart(lone) {
        lone
    } else {
        0
    }
}
