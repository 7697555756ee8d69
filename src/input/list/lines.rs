//! Plain lists: one name a line, each perhaps followed by its weight.

use super::answer::ReadAs;
use super::column::{self, Origin, SEPARATORS};
use super::problem::{Place, Problem, Quote};
use super::roster::Roster;
use super::{List, Options, number, suffix, trim};
use super::{filled_lines, one_line};

pub fn read(text: &str, options: &Options) -> Result<List, Problem> {
    if !options.unweighted() && !options.says(ReadAs::Lines) {
        refuse_text_and_numbers(text)?;
    }
    let mut roster = Roster::default();
    let mut lines = filled_lines(text);
    if let (Some((number, line)), None) = (lines.next(), lines.next()) {
        one_line::add(&mut roster, Place::Line(number), line, options)?;
    } else {
        let lines = filled_lines(text).map(|(number, line)| (Place::Line(number), line));
        column::add(&mut roster, lines, Origin::Text, options)?;
    }
    roster.finish(options)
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
    let mut lines = filled_lines(text).peekable();
    let is_alone = filled_lines(text).nth(1).is_none();
    if is_alone && text.matches(SEPARATORS).count() > 1 {
        return Ok(());
    }
    if filled_lines(text).nth(2).is_some() {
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
