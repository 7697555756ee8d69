//! Plain lists: one name a line, each perhaps followed by its weight.

use super::answer::ReadAs;
use super::grid::MOST_ROWS;
use super::marker::{self, Marker};
use super::note::{Note, Passed, Tally};
use super::one_line::{self, SEPARATORS};
use super::problem::{Place, Problem, Quote};
use super::roster::Roster;
use super::{List, Options, headings, number, suffix, trim};

/// The most lines that a title above a lone header is taken to have.
pub const LONGEST_TITLE: usize = 3;

pub struct Line<'a> {
    pub place: Place,
    pub text: &'a str,
    /// What was taken off its start.
    pub marker: Option<Marker>,
}

/// The lines that are not blank, with their numbers.
pub fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines().map(trim))
        .filter(|(_, line)| !line.is_empty())
}

pub fn read(text: &str, options: &Options) -> Result<List, Problem> {
    if !options.unweighted() && !options.says(ReadAs::Lines) {
        refuse_text_and_numbers(text)?;
    }
    let mut roster = Roster::default();
    let mut lines = filled(text);
    if let (Some((number, line)), None) = (lines.next(), lines.next()) {
        one_line::add(&mut roster, Place::Line(number), line, options)?;
    } else {
        let lines = filled(text).map(|(number, line)| (Place::Line(number), line));
        add_column(&mut roster, lines, Origin::Text, options)?;
    }
    roster.finish(options)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Text,
    Table,
    /// The rows below a header, or the names on one line.
    NamesOnly,
}

/// Adds names that stand one below another, without their markers and headings.
pub fn add_column<'a>(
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

/// `Ann,3` on every line, but perhaps for a header, may be a table or a list of labels.
fn refuse_text_and_numbers(text: &str) -> Result<(), Problem> {
    let fits = |line: &str| {
        line.rsplit_once(';')
            .or(line.rsplit_once(','))
            .is_some_and(|(name, number)| {
                number::is_numeric(trim(number)) && name.contains(char::is_alphabetic)
            })
    };
    let mut lines = filled(text).peekable();
    let is_alone = filled(text).nth(1).is_none();
    if is_alone && text.matches(SEPARATORS).count() > 1 {
        return Ok(());
    }
    if filled(text).nth(2).is_some() {
        lines.next_if(|(_, line)| line.contains([',', ';']) && !fits(line));
    }
    match lines.peek().copied() {
        // A line such as `Ann *1,5` gets the better message of its own.
        Some((_, line)) if suffix::is_weighted(line) => Ok(()),
        Some((number, line)) if lines.all(|(_, line)| fits(line)) => {
            Err(Problem::TextAndNumber(Place::Line(number), Quote::of(line)))
        }
        _ => Ok(()),
    }
}
