//! Names on one line, as they are typed into a command.

use std::borrow::Cow;

use super::answer::ReadAs;
use super::column::{self, Origin, SEPARATORS};
use super::delimited::{Cell, Cells};
use super::grid::MOST_ROWS;
use super::note::Note;
use super::problem::{Place, Problem, Quote};
use super::roster::Roster;
use super::{LONGEST_LABEL, Options, contact, number, suffix, trim, vocabulary};

const SEMICOLONS: [char; 3] = [';', '；', '؛'];
const COMMAS: [char; 3] = [',', '，', '،'];

pub fn add(
    roster: &mut Roster,
    place: Place,
    line: &str,
    options: &Options,
) -> Result<(), Problem> {
    let (line, addresses) = contact::without_bracketed_addresses(line);
    roster.addresses += addresses;
    let line = with_plain_weights(place, &line, options)?;
    let mut cells = cells(&line, separators(&line, options)?);
    if line.contains(',') && line.contains(';') && !options.says(ReadAs::Semicolons) {
        roster.note(Note::BothSeparators);
    }
    let last = cells.pop();
    let mut names = Vec::from_iter(cells.iter().map(|cell| &*cell.text));
    if let Some(last) = &last {
        match conjunction(last, names.is_empty(), options)? {
            Some([before, word, after]) => {
                roster.note(Note::Conjunction(Quote::of(word)));
                names.extend([before, after].into_iter().filter(|name| !name.is_empty()));
            }
            None => names.push(&last.text),
        }
    }
    let names = names.into_iter().map(|name| (place, name));
    column::add(roster, names, Origin::NamesOnly, options)
}

/// One too many marks a list that is too long.
fn cells<'a>(line: &'a str, separators: &[char]) -> Vec<Cell<'a>> {
    let cells = Cells::new(line, separators).filter(|cell| !cell.text.is_empty());
    cells.take(MOST_ROWS + 1).collect()
}

/// `Marsh, Ida; Pike, Jon` may be two people or four.
fn separators(line: &str, options: &Options) -> Result<&'static [char], Problem> {
    let pieces = if line.contains(SEMICOLONS) {
        cells(line, &SEMICOLONS)
    } else {
        Vec::new()
    };
    let open = || {
        pieces
            .iter()
            .filter(|cell| !cell.is_quoted)
            .map(|cell| &*cell.text)
    };
    let has_two_parts = |piece: &&str| cells(piece, &COMMAS).len() > 1;
    let could_be_people = pieces.len() > 1 && open().all(|piece| piece.matches(COMMAS).count() < 2)
        || pieces.len() > 1 && open().all(|piece| has_two_parts(&piece));
    let Some(person) = open().find(has_two_parts).filter(|_| could_be_people) else {
        return Ok(&SEPARATORS);
    };
    match options.either(ReadAs::Semicolons, ReadAs::Commas) {
        Some(true) => Ok(&SEMICOLONS),
        Some(false) => Ok(&SEPARATORS),
        None => Err(Problem::CommaInName(Quote::of(person))),
    }
}

/// The last name, split around its "and" or "or". Only right after a comma is that beyond doubt.
fn conjunction<'a>(
    last: &'a Cell<'_>,
    is_alone: bool,
    options: &Options,
) -> Result<Option<[&'a str; 3]>, Problem> {
    let (text, mut at) = (&*last.text, 0);
    if last.is_quoted || text.chars().count() > 2 * LONGEST_LABEL {
        return Ok(None);
    }
    for word in text.split(' ') {
        let (before, after) = (trim(&text[..at]), trim(&text[at + word.len()..]));
        at += word.len() + 1;
        if !vocabulary::is_conjunction(word) || after.is_empty() || is_alone && before.is_empty() {
            continue;
        }
        let is_sure = (before.is_empty() && word.chars().count() > 1).then_some(true);
        let splits = options.either(ReadAs::Split, ReadAs::Whole).or(is_sure);
        let splits = splits.ok_or_else(|| Problem::Conjunction(Quote::of(text)))?;
        return Ok(splits.then_some([before, word, after]));
    }
    Ok(None)
}

/// `Ann *1,000` may be a weight of a thousand or of one, or Ann and a name `000`.
fn with_plain_weights<'a>(
    place: Place,
    line: &'a str,
    options: &Options,
) -> Result<Cow<'a, str>, Problem> {
    if options.unweighted() || options.says(ReadAs::Commas) {
        return Ok(line.into());
    }
    let mut pieces = line.split(',');
    let (mut plain, mut entry) = (String::from(pieces.next().unwrap_or_default()), 0);
    for piece in pieces {
        let digits = piece.split(';').next().unwrap_or_default().trim_end();
        let before = &plain[entry..];
        let goes_on = digits.starts_with(char::is_numeric)
            && number::is_numeric(digits)
            && before.len() <= 8 * LONGEST_LABEL
            && suffix::is_weighted(before);
        match options.marks_thousands() {
            _ if !goes_on => {
                plain.push(',');
                entry = plain.len();
            }
            Some(true) if digits.chars().count() == 3 => {}
            Some(false) => plain.push('.'),
            _ => {
                let entry = Quote::of(format!("{},{digits}", trim(before)));
                return Err(Problem::CommaInWeight(place, entry));
            }
        }
        plain += piece;
    }
    Ok(plain.into())
}
