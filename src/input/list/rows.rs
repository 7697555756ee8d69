//! A table's rows as entries.

use super::column::{self, Origin};
use super::grid::{Content, Grid};
use super::header::{self, Parts};
use super::layout::Layout;
use super::note::{Note, Passed};
use super::problem::{BadList, Problem, Quote};
use super::roster::Roster;
use super::sections::{self, Section};
use super::{List, Options, number};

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
    let names = layout.choose(options)?;
    let (header, weight) = (parts.header, layout.columns.weight);
    let mut roster = Roster::default();
    roster.note(Note::Columns {
        names: names.clone(),
        weights: weight,
    });
    let has_numbers = (layout.holding(Content::Numbers).iter()).any(|it| !names.contains(it));
    if has_numbers && weight.is_none() && !options.unweighted() {
        roster.note(Note::UnusedNumbers);
    }
    if header.is_none() && grid.width > 1 {
        roster.note(Note::NoHeader);
    }
    roster.pass_over(grid.has_text_around.then_some(Passed::AroundTable));
    roster.pass_over(parts.title.first().map(|_| Passed::Title));
    roster.pass_over(header.map(|row| Passed::Header(grid.place(row))));
    let section = Section {
        header,
        names,
        weight,
    };
    let entries = sections::entries(grid, parts, section, &mut roster)?;
    let labels = entries.iter().map(|entry| (entry.place, &*entry.label));
    if let Some(column) = weight {
        let decimals = grid.decimals(parts.body, column);
        for ((place, label), entry) in labels.zip(&entries) {
            let cell = entry.weight.filter(|cell| !cell.is_empty());
            let cell = cell.ok_or_else(|| Problem::NoWeight(place, Quote::of(label)))?;
            let weight = number::weight(cell, decimals, options.marks_thousands())
                .map_err(|flaw| Problem::BadWeight(place, Quote::of(cell), flaw))?;
            roster.add(place, label, weight)?;
        }
    } else if (0..grid.width)
        .filter(|&column| layout.is_filled(column))
        .count()
        == 1
        && header.is_none_or(|row| row.filled().len() == 1)
    {
        let origin = header.map_or(Origin::Table, |_| Origin::NamesOnly);
        column::add(&mut roster, labels, origin, options)?;
    } else {
        roster.add_unweighted(labels)?;
    }
    roster.finish(options)
}
