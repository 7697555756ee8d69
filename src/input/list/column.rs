//! Names that stand one below another, in a text or in a table.

use super::answer::ReadAs;
use super::grid::MOST_ROWS;
use super::marker::{self, Line};
use super::note::{Note, Passed, Tally};
use super::problem::{Place, Problem};
use super::roster::Roster;
use super::{Options, headings, suffix};

/// Commas and semicolons, with their Chinese, Japanese and Arabic forms.
pub const SEPARATORS: [char; 7] = [',', ';', '，', '；', '、', '،', '؛'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Text,
    Table,
    /// The rows below a header, or the names on one line.
    NamesOnly,
}

/// Adds the names, without their markers and headings.
pub fn add<'a>(
    roster: &mut Roster,
    texts: impl Iterator<Item = (Place, &'a str)>,
    origin: Origin,
    options: &Options,
) -> Result<(), Problem> {
    let line = |(place, text)| Line {
        place,
        text,
        marker: None,
    };
    let mut lines = Vec::from_iter(texts.take(MOST_ROWS + 1).map(line));
    if lines.len() > MOST_ROWS {
        return Err(Problem::TooManyEntries);
    }
    marker::strip(&mut lines, options)?;
    if lines.iter().any(|line| line.marker.is_some()) {
        roster.note(Note::Markers);
    }
    let (mut headed, mut unnamed) = (None, None);
    let mut is_heading = match origin {
        Origin::NamesOnly => Vec::new().into_iter(),
        _ => headings::find(&lines, origin == Origin::Table, options)?.into_iter(),
    };
    lines.retain(|line| {
        let tally = match is_heading.next() {
            Some(true) => &mut headed,
            _ if line.text.is_empty() => &mut unnamed,
            _ => return true,
        };
        Tally::add(tally, line.place);
        false
    });
    roster.pass_over(headed.map(Passed::Headings));
    roster.pass_over(unnamed.map(Passed::Unnamed));
    if origin == Origin::Text && lines.iter().any(|line| line.text.contains(SEPARATORS)) {
        roster.note(Note::CommasInNames);
    }
    let entries = lines.iter().map(|line| (line.place, line.text));
    if options.says(ReadAs::Lines) {
        // A number that someone wrote in a chat is no weight.
        return roster.add_unweighted(entries);
    }
    suffix::add_all(roster, entries, options)
}
