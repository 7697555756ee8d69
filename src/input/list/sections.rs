//! The rows of a table that name someone, through all its sections.

use std::borrow::Cow;

use super::export::as_written;
use super::grid::{Grid, Row, Source};
use super::header::{self, Parts};
use super::note::{Note, Passed, Tally};
use super::problem::{Place, Problem, Quote};
use super::report::{self, Attendees, Signs};
use super::roster::Roster;
use super::{number, vocabulary};

const FORMULA_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!"];

pub struct Entry<'t> {
    pub place: Place,
    pub label: Cow<'t, str>,
    /// Its cell in the column of weights, if there is one.
    pub weight: Option<&'t str>,
}

/// A header, and where it has the columns in use.
pub struct Section<'t> {
    pub header: Option<&'t Row<'t>>,
    pub names: Vec<usize>,
    pub weight: Option<usize>,
}

impl<'t> Section<'t> {
    /// The section that `row` heads, if it has this one's headers.
    fn headed_by(&self, row: &'t Row<'t>) -> Option<Self> {
        let header = self.header?;
        if header.repeats(row) {
            return Some(Self {
                names: self.names.clone(),
                ..*self
            });
        }
        let moved = |&column: &usize| {
            let found = row.filled().find(|&(_, cell)| cell == header.cell(column));
            found.map(|(column, _)| column)
        };
        let names = self.names.iter().map(moved).collect::<Option<Vec<_>>>()?;
        let weight = match self.weight {
            Some(column) => Some(moved(&column)?),
            None => None,
        };
        let is_header = row.filled().len() > 1
            && header::is_all_text(row)
            && vocabulary::is_about_names(row.cell(names[0]));
        is_header.then_some(Self {
            header: Some(row),
            names,
            weight,
        })
    }

    fn label(&self, row: &'t Row<'t>) -> Cow<'t, str> {
        let parts = self
            .names
            .iter()
            .map(|&column| as_written(row.cell(column)));
        let parts = parts.filter(|part| !part.is_empty()).map(Cow::from);
        parts
            .reduce(|first, last| format!("{first} {last}").into())
            .unwrap_or_default()
    }

    fn refuse_flawed(&self, grid: &Grid<'_>, row: &Row<'_>) -> Result<(), Problem> {
        let mut names = self.names.iter().map(|&column| row.cell(column));
        if let Some(error) = names.find(|name| FORMULA_ERRORS.contains(name)) {
            return Err(Problem::FormulaError(grid.place(row), Quote::of(error)));
        }
        // An unquoted comma shifts every cell after it.
        let header =
            (self.header).filter(|_| matches!(grid.source, Source::SplitAt(',' | ';' | '|')));
        match header.and_then(|header| row.filled().find(|&(column, _)| column >= header.width)) {
            Some((_, cell)) => Err(Problem::ExtraCell(grid.place(row), Quote::of(cell))),
            None => Ok(()),
        }
    }
}

/// The rows that name someone. The roster gets a note on all the others.
pub fn entries<'t>(
    grid: &Grid<'_>,
    parts: &Parts<'t>,
    mut section: Section<'t>,
    roster: &mut Roster,
) -> Result<Vec<Entry<'t>>, Problem> {
    let mut body = parts.body;
    if let Some((last, above)) = body
        .split_last()
        .filter(|(last, _)| is_total(&section, last))
    {
        roster.pass_over(Some(Passed::Total(grid.place(last))));
        body = above;
    }
    let mut attendees = report::is_attendance(parts).then(Attendees::default);
    let mut signs = section.header.map(Signs::of).unwrap_or_default();
    let (mut headings, mut unnamed, mut no_people, mut absent) = (None, None, None, None);
    let (mut entries, mut rejoined, mut is_between) = (Vec::new(), 0, false);
    for (at, row) in body.iter().enumerate() {
        let place = grid.place(row);
        if let Some(next) = section.headed_by(row) {
            (section, signs, is_between) = (next, Signs::of(row), false);
            Tally::add(&mut headings, place);
            continue;
        }
        let is_lone = grid.width > 1 && row.filled().len() == 1;
        let is_apart = at > 0 && row.number > body[at - 1].number + 1;
        let next = body
            .get(at + 1)
            .filter(|_| is_lone && (is_apart || attendees.is_some()));
        // In a report, a title also ends the people if what follows it is about something else.
        is_between |= next.is_some_and(|next| {
            section.headed_by(next).is_some() || is_apart && attendees.is_some()
        });
        let label = section.label(row);
        if is_between {
            Tally::add(&mut no_people, place);
            continue;
        }
        section.refuse_flawed(grid, row)?;
        if label.is_empty() {
            Tally::add(&mut unnamed, place);
        } else if section.header.is_some() && signs.is_no_person(&label, row) {
            Tally::add(&mut no_people, place);
        } else if attendees.is_some() && signs.is_absent(row) {
            Tally::add(&mut absent, place);
        } else if attendees
            .as_mut()
            .is_some_and(|seen| !seen.is_new(&label, row))
        {
            rejoined += 1;
        } else {
            let weight = section.weight.map(|column| row.cell(column));
            entries.push(Entry {
                place,
                label,
                weight,
            });
        }
    }
    roster.pass_over(headings.map(Passed::Headings));
    roster.pass_over(unnamed.map(Passed::Unnamed));
    roster.pass_over(no_people.map(Passed::NoPeople));
    roster.pass_over(absent.map(Passed::Absent));
    if rejoined > 0 {
        roster.note(Note::Rejoined(rejoined));
    }
    Ok(entries)
}

fn is_total<'t>(section: &Section<'t>, row: &'t Row<'t>) -> bool {
    vocabulary::is_total(&section.label(row)) && row.filled().any(|(_, it)| number::is_numeric(it))
}
