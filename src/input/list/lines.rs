//! Plain lists: one name a line, or one line of names, each perhaps followed by its weight.

use std::borrow::Cow;

use super::number::{self, Decimals, Flaw};
use super::problem::{Place, Problem, Quote};
use super::roster::Roster;
use super::{List, Options, delimited, trim, vocabulary};
use crate::engine::wheel::Weight;

/// Commas and semicolons, with their Chinese, Japanese and Arabic forms.
const SEPARATORS: [char; 7] = [',', ';', '，', '；', '、', '،', '؛'];

/// The most lines that a title above a lone header is taken to have.
pub const LONGEST_TITLE: usize = 3;

/// The lines that are not blank, with their numbers.
pub fn filled(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(text.lines().map(trim))
        .filter(|(_, line)| !line.is_empty())
}

pub fn read(text: &str, options: &Options) -> Result<List, Problem> {
    if !options.unweighted() {
        refuse_text_and_numbers(text)?;
    }
    let mut roster = Roster::default();
    let mut lines = filled(text);
    if let (Some((number, line)), None) = (lines.next(), lines.next()) {
        let place = Place::Line(number);
        if !options.unweighted() {
            refuse_comma_in_weight(place, line)?;
        }
        if line.contains(',') && line.contains(';') {
            roster.note("Both commas and semicolons separate names here. To keep a comma in a name, give one name a line.");
        }
        let names = delimited::Cells::new(line, &SEPARATORS).map(|cell| (place, cell.text));
        add_all(
            &mut roster,
            names.filter(|(_, name)| !name.is_empty()),
            options,
        )?;
    } else {
        let header = header_line(text, &mut roster)?;
        let names = filled(text).skip_while(|&(number, _)| number <= header);
        if names.clone().any(|(_, line)| line.contains(SEPARATORS)) {
            roster.note("Each line is one name, commas included.");
        }
        let names = names.map(|(number, line)| (Place::Line(number), line.into()));
        add_all(&mut roster, names, options)?;
    }
    roster.finish(options)
}

/// The number of the line that heads the names, or 0.
fn header_line(text: &str, roster: &mut Roster) -> Result<usize, Problem> {
    let mut above = 0;
    for (number, line) in filled(text).take(LONGEST_TITLE + 1) {
        if above == 0 && vocabulary::heads_names(line) {
            roster.note(format!("Passed over the header {}.", Quote::of(line)));
            return Ok(number);
        }
        if vocabulary::is_just_name(line) {
            if number == above + 1 {
                return Err(Problem::HeaderOrName(Place::Line(number), Quote::of(line)));
            }
            roster.note(format!(
                "Passed over the header on line {number} and the title above it."
            ));
            return Ok(number);
        }
        above = number;
    }
    Ok(0)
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
        Some((_, line)) if matches!(suffix(line), Suffix::Weight(..)) => Ok(()),
        Some((number, line)) if lines.all(|(_, line)| fits(line)) => {
            Err(Problem::TextAndNumber(Place::Line(number), Quote::of(line)))
        }
        _ => Ok(()),
    }
}

/// On one line, `Ann *1,000` may be a weight of a thousand, or Ann and a name `000`.
fn refuse_comma_in_weight(place: Place, line: &str) -> Result<(), Problem> {
    let pieces = line.split(',');
    for (before, after) in pieces.clone().zip(pieces.skip(1)) {
        let digits = after.split(';').next().unwrap_or_default().trim_end();
        if digits.starts_with(|c: char| c.is_ascii_digit())
            && number::is_numeric(digits)
            && matches!(suffix(before), Suffix::Weight(..))
        {
            let entry = Quote::of(format!("{},{digits}", trim(before)));
            return Err(Problem::BadSuffix(place, entry, Flaw::Ambiguous));
        }
    }
    Ok(())
}

/// Adds entries that carry their own weights.
pub fn add_all<'a>(
    roster: &mut Roster,
    entries: impl Iterator<Item = (Place, Cow<'a, str>)>,
    options: &Options,
) -> Result<(), Problem> {
    let (mut weighted, mut doubtful) = (false, None);
    for (place, entry) in entries {
        let ending = if options.unweighted() {
            Suffix::None
        } else {
            suffix(&entry)
        };
        match ending {
            Suffix::Weight(label, number) => {
                let weight = number::weight(number, Decimals::Point)
                    .map_err(|flaw| Problem::BadSuffix(place, Quote::of(&entry), flaw))?;
                roster.add(place, label, weight)?;
                weighted = true;
                continue;
            }
            Suffix::Doubtful if doubtful.is_none() => {
                doubtful = Some(Problem::ColonAfterDigit(place, Quote::of(&entry)));
            }
            Suffix::Doubtful | Suffix::None => {}
        }
        roster.add(place, &entry, Some(Weight::ONE))?;
    }
    doubtful.filter(|_| weighted).map_or(Ok(()), Err)
}

enum Suffix<'a> {
    None,
    /// A label, and what is meant as its weight.
    Weight(&'a str, &'a str),
    /// As in `Player1:3`: part of the label, unless other entries have weights.
    Doubtful,
}

fn suffix(entry: &str) -> Suffix<'_> {
    if let Some((at, mark)) = entry.rmatch_indices(['*', '×', 'x', ':']).next() {
        let (before, number) = (&entry[..at], entry[at + mark.len()..].trim_start());
        let label = trim(before);
        if !label.is_empty() && number::is_numeric(number) {
            let after_digit = before.ends_with(char::is_numeric);
            return match mark {
                "x" if !before.ends_with(char::is_whitespace) => Suffix::None,
                ":" if after_digit && label.contains(char::is_alphabetic) => Suffix::Doubtful,
                ":" if after_digit => Suffix::None,
                _ => Suffix::Weight(label, number),
            };
        }
    }
    mistyped_weight(entry).unwrap_or(Suffix::None)
}

/// A last word such as `*lots`, but not `*emphasis*`.
fn mistyped_weight(entry: &str) -> Option<Suffix<'_>> {
    let (label, word) = entry.rsplit_once(char::is_whitespace)?;
    let number = word.strip_prefix(['*', '×'])?;
    (!number.is_empty() && !number.contains('*')).then_some(Suffix::Weight(label, number))
}
