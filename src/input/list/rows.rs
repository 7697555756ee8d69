//! A table's rows as entries.

use super::export::as_written;
use super::grid::{Content, Grid, Row, Source};
use super::header::{self, Parts};
use super::layout::{Layout, letters};
use super::problem::{BadList, Problem, Quote};
use super::roster::Roster;
use super::{List, Options, lines, number, vocabulary};
use crate::engine::wheel::Weight;
use crate::text;

const FORMULA_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"];

pub fn read(grid: &Grid, options: &Options) -> Result<List, BadList> {
    let parts = header::parts(grid, options);
    let mut layout = Layout::new(&parts, grid.width);
    match entries(grid, &parts, &mut layout, options) {
        Ok(list) => Ok(List {
            columns: layout.columns,
            ..list
        }),
        Err(problem) => Err(BadList::in_table(problem, layout.columns)),
    }
}

fn entries(
    grid: &Grid,
    parts: &Parts,
    layout: &mut Layout,
    options: &Options,
) -> Result<List, Problem> {
    if parts.body.is_empty() {
        return Err(Problem::Empty);
    }
    let name = layout.choose(options)?;
    let mut roster = Roster::default();
    roster.note(columns_note(layout, name, options));
    let rows = named_rows(grid, parts, name, &mut roster)?;
    let label_of = |row| as_written(Row::cell(row, name));
    if let Some(column) = layout.columns.weight {
        let decimals = grid.decimals(parts.body, column);
        for row in rows {
            let (place, label, cell) = (grid.place(row), label_of(row), row.cell(column));
            if cell.is_empty() {
                return Err(Problem::NoWeight(place, Quote::of(label)));
            }
            let weight = number::weight(cell, decimals)
                .map_err(|flaw| Problem::BadWeight(place, Quote::of(cell), flaw))?;
            roster.add(place, label, weight)?;
        }
    } else if grid.width == 1 {
        let entries = rows
            .iter()
            .map(|&row| (grid.place(row), label_of(row).into()));
        lines::add_all(&mut roster, entries, options)?;
    } else {
        for row in rows {
            roster.add(grid.place(row), label_of(row), Some(Weight::ONE))?;
        }
    }
    roster.finish(options)
}

/// Columns go by letter, since what was taken for a header may be someone's row.
fn columns_note(layout: &Layout, name: usize, options: &Options) -> String {
    let names = format!("Names are from column {}", letters(name));
    let has_numbers = layout
        .holding(Content::Numbers)
        .iter()
        .any(|&column| column != name);
    match layout.columns.weight {
        Some(weight) => format!("{names}, weights from column {}.", letters(weight)),
        None if has_numbers && !options.unweighted() => {
            format!("{names}. No column is used for weights; set the weight column to use one.")
        }
        None => format!("{names}."),
    }
}

/// The rows that name someone. The roster gets a note on all the others.
fn named_rows<'t>(
    grid: &Grid,
    parts: &Parts<'t>,
    name: usize,
    roster: &mut Roster,
) -> Result<Vec<&'t Row<'t>>, Problem> {
    let mut passed = Vec::new();
    passed.extend(parts.has_title.then(|| "the title".to_owned()));
    passed.extend(
        parts
            .header
            .map(|row| format!("the header on {}", grid.place(row))),
    );
    let mut body = parts.body;
    if let Some((last, above)) = body.split_last().filter(|(last, _)| is_total(last, name)) {
        passed.push(format!("the total on {}", grid.place(last)));
        body = above;
    }
    let repeats_header = |row: &Row| parts.header.is_some_and(|header| header.repeats(row));
    let (named, unnamed): (Vec<_>, Vec<_>) = body
        .iter()
        .partition(|row| !row.cell(name).is_empty() && !repeats_header(row));
    if let Some(first) = unnamed.first() {
        let rows = text::count(unnamed.len(), "row");
        passed.push(format!(
            "{rows} with no name, the first on {}",
            grid.place(first)
        ));
    }
    if parts.header.is_none() && grid.width > 1 {
        roster.note("No header was found, so the first row is an entry too.");
    }
    if !passed.is_empty() {
        roster.note(format!("Passed over {}.", passed.join(" and ")));
    }
    for row in body {
        refuse_flawed(grid, parts.header, row, name)?;
    }
    Ok(named)
}

fn is_total(row: &Row, name: usize) -> bool {
    vocabulary::is_total(row.cell(name)) && row.filled().any(|(_, cell)| number::is_numeric(cell))
}

fn refuse_flawed(grid: &Grid, header: Option<&Row>, row: &Row, name: usize) -> Result<(), Problem> {
    if FORMULA_ERRORS.contains(&row.cell(name)) {
        return Err(Problem::FormulaError(
            grid.place(row),
            Quote::of(row.cell(name)),
        ));
    }
    // An unquoted comma shifts every cell after it.
    let header = header.filter(|_| matches!(grid.source, Source::SplitAt(',' | ';' | '|')));
    match header.and_then(|header| row.filled().find(|&(column, _)| column >= header.width)) {
        Some((_, cell)) => Err(Problem::ExtraCell(grid.place(row), Quote::of(cell))),
        None => Ok(()),
    }
}
