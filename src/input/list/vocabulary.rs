//! What the headers that people and their programs give to columns mean.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

use super::lexicon::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    FullName,
    Name,
    FirstName,
    Surname,
    /// A surname that comes before the first name.
    LeadingSurname,
    People,
    Username,
    /// Holds the names unless another column is surer to.
    PerhapsNames,
    Weights,
    PerhapsWeights,
    /// Shows that its row is a header, and holds neither.
    Other,
}

impl Heading {
    fn says_name(self) -> bool {
        use Heading::*;
        matches!(
            self,
            FullName | Name | FirstName | Surname | LeadingSurname | Username
        )
    }

    pub fn is_of_people(self) -> bool {
        self.says_name() || self == Self::People
    }
}

/// Longer than any header that is worth matching, in bytes.
const LONGEST_HEADER: usize = 200;

/// More than any known header has, even with its accents as characters of their own.
const MOST_LETTERS: usize = 28;

fn parts_words(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            '_' | '-'
                | '–'
                | '.'
                | ','
                | '/'
                | ':'
                | '：'
                | '?'
                | '？'
                | '¿'
                | '*'
                | '('
                | ')'
                | '\''
                | '’'
                | '#'
        )
}

/// `cell` as lower-case words, so that `Full_Name:` matches `full name`.
fn words(cell: &str) -> String {
    if cell.len() > LONGEST_HEADER {
        return String::new();
    }
    let lower = match cell.is_ascii() {
        true => cell.to_ascii_lowercase(),
        // Turkish İ becomes an i and a second dot.
        false => cell
            .nfc()
            .flat_map(char::to_lowercase)
            .filter(|&c| c != '\u{307}')
            .collect(),
    };
    Vec::from_iter(lower.split(parts_words).filter(|word| !word.is_empty())).join(" ")
}

/// The words of a cell that is short enough to be known as a whole. Most cells are not.
fn phrase(cell: &str) -> Option<String> {
    let mut letters = cell.chars().filter(|&c| !parts_words(c)).zip(0..);
    let fits = letters.all(|(c, at)| at < MOST_LETTERS && !c.is_ascii_digit());
    fits.then(|| words(cell))
}

fn is_among(known: &str, cell: &str) -> bool {
    phrase(cell).is_some_and(|phrase| known.split('|').any(|known| known == phrase))
}

fn set_of(lists: &[&'static str]) -> HashSet<&'static str> {
    lists.iter().flat_map(|list| list.split('|')).collect()
}

fn mentions(known: &str, cell: &str) -> bool {
    use Script::*;
    let words = format!(" {} ", words(cell));
    let is_unspaced = |c: char| matches!(c.script(), Han | Hiragana | Katakana | Hangul | Thai);
    known
        .split('|')
        .any(|known| match known.starts_with(is_unspaced) {
            true => words.contains(known),
            false => words.contains(&format!(" {known} ")),
        })
}

/// What a cell says if it is, as a whole, a known header.
pub fn known(cell: &str) -> Option<Heading> {
    static HEADINGS: LazyLock<HashMap<&str, Heading>> = LazyLock::new(|| {
        let kinds = [
            (NAME, Heading::Name),
            (FULL_NAME, Heading::FullName),
            (FIRST_NAME, Heading::FirstName),
            (SURNAME, Heading::Surname),
            (LEADING_SURNAME, Heading::LeadingSurname),
            (PEOPLE, Heading::People),
            (USERNAME, Heading::Username),
            (THINGS, Heading::PerhapsNames),
            (WEIGHTS, Heading::Weights),
            (OTHER, Heading::Other),
            (JOINING, Heading::Other),
            (DURATIONS, Heading::Other),
        ];
        let each = |(known, heading): (&'static str, _)| {
            known.split('|').map(move |words| (words, heading))
        };
        kinds.into_iter().rev().flat_map(each).collect()
    });
    let exact = |words: &str| HEADINGS.get(words).copied();
    let of_names = |words: &str| exact(words).filter(|heading| heading.says_name());
    // As in Zoom's `Name (Original Name)`.
    let remarked = || {
        let (header, remark) = cell.strip_suffix([')', '）'])?.split_once(['(', '（'])?;
        of_names(&phrase(header)?).filter(|_| !remark.contains([')', '）']))
    };
    remarked().or_else(|| {
        let words = phrase(cell)?;
        exact(&words).or_else(|| {
            let (owner, rest) = words.split_once(' ')?;
            let is_owner = owner == "your" || exact(owner) == Some(Heading::People);
            of_names(rest.strip_prefix("s ").unwrap_or(rest)).filter(|_| is_owner)
        })
    })
}

/// What a cell of the header says, which may be a form's question: `What is your name?`
pub fn meaning(cell: &str) -> Option<Heading> {
    let before_unit = cell.split_once(['(', '（']).map(|(header, _)| header);
    let has_unit = || before_unit.and_then(known) == Some(Heading::Weights);
    match known(cell) {
        Some(Heading::Weights) if cell.ends_with(['?', '？']) => Some(Heading::PerhapsWeights),
        Some(heading) => Some(heading),
        None if mentions("your first name", cell) => Some(Heading::FirstName),
        None if mentions("your last name|your surname", cell) => Some(Heading::Surname),
        None if mentions("your name|your full name", cell) => Some(Heading::Name),
        None if mentions(WEIGHT_WORDS, cell) || has_unit() => Some(Heading::PerhapsWeights),
        None if [NAME, FULL_NAME, USERNAME]
            .iter()
            .any(|known| mentions(known, cell)) =>
        {
            Some(Heading::PerhapsNames)
        }
        None => None,
    }
}

/// Whether `cell`, at the top of a lone column, is its header.
pub fn heads_names(cell: &str) -> bool {
    known(cell).is_some_and(Heading::is_of_people) && !is_also_a_name(cell) || is_among(LONE, cell)
}

/// Such a word is a header only beside other headers.
pub fn is_also_a_name(cell: &str) -> bool {
    is_among(
        "first|last|ad|adi|jina|nimi|no|nr|名|성|họ|roll|seat|mobile",
        cell,
    )
}

/// Whether `cell` is the word “name”, which hardly anyone or anything is called.
pub fn is_just_name(cell: &str) -> bool {
    matches!(known(cell), Some(Heading::Name | Heading::FullName)) && !is_also_a_name(cell)
}

/// As the title `Names for Friday` does.
pub fn mentions_names(line: &str) -> bool {
    mentions(NAME, line)
}

/// Whether `cell` is a header such as `Name` or `Surname`, which no cell below one would be.
pub fn is_about_names(cell: &str) -> bool {
    known(cell).is_some_and(Heading::says_name)
}

pub fn heads_group(line: &str) -> bool {
    static KNOWN: LazyLock<HashSet<&str>> = LazyLock::new(|| set_of(&[GROUPS]));
    phrase(line).is_some_and(|words| KNOWN.contains(&*words))
}

pub fn is_yes_or_no(cell: &str) -> bool {
    is_among(YES_OR_NO, cell)
}

pub fn is_total(cell: &str) -> bool {
    is_among(TOTALS, cell)
}

pub fn is_no_pupil(name: &str, may_be_statistic: impl Fn() -> bool) -> bool {
    static SURELY: LazyLock<HashSet<&str>> = LazyLock::new(|| set_of(&[NO_PUPILS]));
    static PERHAPS: LazyLock<HashSet<&str>> = LazyLock::new(|| set_of(&[STATISTICS, TOTALS]));
    phrase(name)
        .is_some_and(|it| SURELY.contains(&*it) || PERHAPS.contains(&*it) && may_be_statistic())
}

pub fn is_about_joining(cell: &str) -> bool {
    is_among(JOINING, cell)
}

pub fn mentions_duration(cell: &str) -> bool {
    mentions(DURATIONS, cell)
}

pub fn mentions_email(cell: &str) -> bool {
    mentions(EMAIL, cell)
}

pub fn is_conjunction(word: &str) -> bool {
    CONJUNCTIONS.split('|').any(|known| known == word)
}

/// Whether a header is the one that someone typed.
pub fn matches(cell: &str, typed: &str) -> bool {
    let typed = typed.trim();
    cell.len() <= 4 * typed.len() && cell.to_lowercase().nfc().eq(typed.to_lowercase().nfc())
}
