//! Where a table's title ends, and whether a header follows.

use super::Options;
use super::grid::{Content, Grid, Row};
use super::vocabulary::{self, Heading};

/// A header is looked for in this many filled rows.
pub const LOWEST_ROW: usize = 30;
/// The most lines that a title above a lone header is taken to have.
pub const LONGEST_TITLE: usize = 3;

pub struct Parts<'t> {
    /// All that stands above the header or the entries, which may be a report's summary.
    pub title: &'t [Row<'t>],
    pub header: Option<&'t Row<'t>>,
    pub body: &'t [Row<'t>],
}

pub fn parts<'t>(grid: &'t Grid<'t>, options: &Options) -> Parts<'t> {
    let rows = &grid.rows[..];
    let marked = grid
        .header_line
        .and_then(|line| rows.iter().position(|row| row.number == line));
    let header = marked
        .or_else(|| by_words(grid, options))
        .or_else(|| by_contrast(grid));
    let title = header.unwrap_or_else(|| title_set_apart(rows));
    Parts {
        title: &rows[..title],
        header: header.map(|at| &rows[at]),
        body: &rows[title + usize::from(header.is_some())..],
    }
}

/// The first of the rows with the most headers that are known or were chosen, unless that is a
/// report's summary or the header of a later section.
pub fn by_words(grid: &Grid, options: &Options) -> Option<usize> {
    let rows = &grid.rows[..grid.rows.len().min(LOWEST_ROW)];
    let is_narrow = rows.iter().all(|row| row.filled().len() == 1);
    let heads_numbers = |at: usize| {
        let is_number = |row: &Row| {
            row.filled()
                .all(|(_, it)| Content::of(it) == Content::Numbers)
        };
        let below = &rows[at + 1..];
        at <= LONGEST_TITLE
            && below.len() > 1
            && 2 * below.iter().filter(|row| is_number(row)).count() > below.len()
            && rows[at]
                .filled()
                .all(|(_, cell)| vocabulary::known(cell).is_some())
    };
    let score = |at: usize| {
        if is_narrow && heads_numbers(at) {
            return 1;
        }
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
    let scores = Vec::from_iter((0..rows.len()).map(score));
    let name_headers = |at: usize| {
        let cells = rows[at].filled().map(|(_, cell)| cell);
        Vec::from_iter(cells.filter(|cell| scores[at] > 0 && vocabulary::is_about_names(cell)))
    };
    let name_headers = Vec::from_iter((0..rows.len()).map(name_headers));
    let heads_people = |at: usize| {
        !name_headers[at].is_empty() && rows[at].filled().len() > 1 && is_all_text(&rows[at])
    };
    let are_akin = |one: usize, other: usize| {
        (name_headers[one].iter()).any(|header| name_headers[other].contains(header))
    };
    // A summary is a header and one row, above the header of the people.
    let is_summary =
        |at: usize| at + 2 < rows.len() && heads_people(at + 2) && !are_akin(at, at + 2);
    let found = (0..rows.len()).filter(|&at| scores[at] > 0 && !is_summary(at));
    let rank = |&at: &usize| (heads_people(at) && scores[at] > 1, scores[at]);
    let best = found.clone().rev().max_by_key(rank)?;
    let heads_earlier_section = |&at: &usize| {
        heads_people(at) && are_akin(at, best) && (scores[at] > 1 || rows[at].filled().len() > 2)
    };
    Some(
        found
            .take_while(|&at| at < best)
            .find(heads_earlier_section)
            .unwrap_or(best),
    )
}

/// Whether a blank row stands above this one.
fn is_apart(rows: &[Row], at: usize) -> bool {
    at > 0 && rows[at].number > rows[at - 1].number + 1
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
    if vocabulary::is_also_a_name(word) {
        return false;
    }
    if vocabulary::is_just_name(word) {
        return is_titled
            || is_apart(rows, at) && is_all_text(row)
            || (at <= LONGEST_TITLE && row.filled().len() == 1);
    }
    let recurs = |other: &Row| other.cell(column) == word && !other.repeats(row);
    let is_weak =
        !vocabulary::known(word).is_some_and(|it| it.is_of_people() || it == Heading::Weights);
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

pub fn is_all_text(row: &Row) -> bool {
    row.filled()
        .all(|(_, cell)| Content::of(cell) == Content::Text)
}

/// How many rows of one cell stand above a wider one, set apart by a blank row or as `# remarks`.
fn title_set_apart(rows: &[Row]) -> usize {
    let lone = rows
        .iter()
        .take_while(|row| row.filled().len() == 1)
        .count();
    let are_remarks = || rows[..lone].iter().all(|row| row.cell(0).starts_with("# "));
    if (1..rows.len()).contains(&lone)
        && (lone <= LONGEST_TITLE && is_apart(rows, lone) || are_remarks())
    {
        lone
    } else {
        0
    }
}
