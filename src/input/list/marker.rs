//! The numbers and bullets before a list's items.

use super::answer::ReadAs;
use super::problem::{Place, Problem, Quote};
use super::{Options, number, trim};

/// The last three are Word's, in its Symbol and Wingdings fonts.
const BULLETS: &str = "•◦▪▫‣⁃●○■□☐☑☒・·➢➤►\u{F0B7}\u{F0A7}\u{F0D8}";
/// Bullets only if a space follows.
const DASHES: [char; 5] = ['-', '*', '+', '–', '—'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Marker {
    Bullet,
    Number(usize),
    /// An `A.` may be an initial, and a bare `1` an amount.
    PerhapsNumber(usize),
}

pub struct Line<'a> {
    pub place: Place,
    pub text: &'a str,
    /// What was taken off its start.
    pub marker: Option<Marker>,
}

impl Marker {
    fn number(self) -> Option<usize> {
        match self {
            Self::Bullet => None,
            Self::Number(number) | Self::PerhapsNumber(number) => Some(number),
        }
    }
}

/// What may be a marker at the start of `line`, and the rest.
pub fn split(line: &str) -> Option<(Marker, &str)> {
    let (marker, rest) = bullet(line)
        .or_else(|| number(line))
        .or_else(|| letter(line))?;
    let unticked = ["[ ]", "[x]", "[X]"].map(|it| trim(rest).strip_prefix(it));
    Some((
        marker,
        trim(unticked.into_iter().flatten().next().unwrap_or(rest)),
    ))
}

fn is_set_apart(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(char::is_whitespace)
}

fn bullet(line: &str) -> Option<(Marker, &str)> {
    let dashed = || line.strip_prefix(DASHES).filter(|rest| is_set_apart(rest));
    let rest = line.strip_prefix(|c| BULLETS.contains(c)).or_else(dashed);
    // Word's second level is a letter o.
    let rest = rest.or_else(|| line.strip_prefix("o\t"))?;
    Some((Marker::Bullet, rest.trim_start_matches('\u{FE0F}')))
}

fn number(line: &str) -> Option<(Marker, &str)> {
    if let Some(circled @ '①'..='⑳') = line.chars().next() {
        let number = circled as usize - '①' as usize + 1;
        return Some((Marker::Number(number), &line[circled.len_utf8()..]));
    }
    let line = line.strip_prefix(['(', '（', '[', '#']).unwrap_or(line);
    let (digits, rest) = line.split_at(line.find(|c: char| !c.is_numeric())?);
    let number = crate::text::in_ascii(digits)
        .parse()
        .ok()
        .filter(|&it| it < 1_000_000)?;
    let marks = [
        ".-",
        ".)",
        ".",
        ")",
        "]",
        "）",
        "．",
        "、",
        "।",
        "-",
        ":",
        "\u{FE0F}\u{20E3}",
    ];
    let spaced = rest.trim_start_matches(' ');
    let marked = marks
        .into_iter()
        .find_map(|mark| Some((mark, spaced.strip_prefix(mark)?)));
    match marked.or_else(|| Some(("–", spaced.strip_prefix('–')?))) {
        // A time, a decimal number or a range.
        Some((_, name)) if name.starts_with(char::is_numeric) => None,
        Some(("-" | ":" | "–", name)) if !is_set_apart(name) || number::is_numeric(trim(name)) => {
            name.starts_with(char::is_alphabetic)
                .then_some((Marker::PerhapsNumber(number), name))
        }
        Some((_, name)) => Some((Marker::Number(number), name)),
        None => (rest.starts_with(' ') && spaced.starts_with(char::is_alphabetic))
            .then_some((Marker::PerhapsNumber(number), rest)),
    }
}

fn letter(line: &str) -> Option<(Marker, &str)> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let (word, rest) = line.split_at(line.find(|c: char| !c.is_ascii_alphabetic())?);
    let name = rest
        .strip_prefix(['.', ')'])
        .filter(|it| is_set_apart(it))?;
    let number = match (roman(word), word.as_bytes()) {
        (Some(number), [_, _, ..]) | (Some(number @ 1), _) => number,
        (_, [letter]) => usize::from(letter.to_ascii_lowercase() - b'a') + 1,
        _ => return None,
    };
    let is_initial = word.len() == 1 && word != word.to_lowercase() && rest.starts_with(". ");
    Some((
        if is_initial {
            Marker::PerhapsNumber(number)
        } else {
            Marker::Number(number)
        },
        name,
    ))
}

/// Up to 39, as Word counts in `i.` or `I.`.
fn roman(word: &str) -> Option<usize> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let units = word.trim_start_matches(['x', 'X']);
    let tens = word.len() - units.len();
    let units = UNITS.iter().position(|it| it.eq_ignore_ascii_case(units))?;
    Some(10 * tens + units).filter(|number| (1..40).contains(number))
}

/// Takes the markers off `lines`, if they are a list's. `1. FC Köln` among other clubs has none.
pub fn strip(lines: &mut [Line<'_>], options: &Options) -> Result<(), Problem> {
    let found = Vec::from_iter(lines.iter().map(|line| split(line.text)));
    let markers = || found.iter().flatten().map(|&(marker, _)| marker);
    let sure = Vec::from_iter(markers().filter_map(|marker| match marker {
        Marker::Number(number) => Some(number),
        _ => None,
    }));
    let is_whole = sure.len() > 1 && sure.len() == lines.len();
    let counts_up = sure.windows(2).any(|pair| pair[0] + 1 == pair[1]);
    let mut is_numbered = counts_up || is_whole && sure.is_sorted_by(|a, b| a < b);
    let is_bulleted = markers().filter(|&it| it == Marker::Bullet).count() > 1;
    let numbers = Vec::from_iter(markers().filter_map(Marker::number));
    let counts_all = numbers.len() > 2 && numbers.iter().copied().eq(1..=lines.len());
    if !is_numbered && (is_whole || counts_all) {
        let doubt = || Problem::NumberingOrName(lines[0].place, Quote::of(lines[0].text));
        is_numbered = options
            .either(ReadAs::Numbering, ReadAs::Text)
            .ok_or_else(doubt)?;
    }
    let mut last = 0;
    for (line, found) in lines.iter_mut().zip(found) {
        let Some((marker, rest)) = found else {
            continue;
        };
        let is_marked = match marker {
            Marker::Bullet => is_bulleted,
            Marker::Number(_) => is_numbered,
            // In a list typed by many hands, some forget the dot.
            Marker::PerhapsNumber(number) => is_numbered && number == last + 1,
        };
        if is_marked {
            last = marker.number().unwrap_or(last);
            (line.marker, line.text) = (Some(marker), rest);
        }
    }
    Ok(())
}
