//! The weight that follows a name, as in `Ann *3`.

use super::answer::ReadAs;
use super::number::{self, Decimals};
use super::problem::{Place, Problem, Quote};
use super::roster::Roster;
use super::{Options, contact, evidence, trim};
use crate::engine::wheel::Weight;

/// Adds entries that carry their own weights.
pub fn add_all<'a>(
    roster: &mut Roster,
    entries: impl Iterator<Item = (Place, &'a str)>,
    options: &Options,
) -> Result<(), Problem> {
    let (mut weighted, mut doubtful) = (false, None);
    let colons_weigh = options.either(ReadAs::Weights, ReadAs::Text);
    for (place, entry) in entries {
        let doubt = || Problem::NumberAfterColon(place, Quote::of(entry));
        let stated = match (of(entry), colons_weigh) {
            _ if options.unweighted() => None,
            (Suffix::Weight(label, number), _)
            | (Suffix::AfterDigit(label, number) | Suffix::LikeId(label, number), Some(true)) => {
                Some((label, number))
            }
            (Suffix::LikeId(..), None) => return Err(doubt()),
            (Suffix::AfterDigit(..), None) => {
                doubtful.get_or_insert_with(doubt);
                None
            }
            _ => None,
        };
        let Some((label, number)) = stated else {
            roster.add(place, entry, Some(Weight::ONE))?;
            continue;
        };
        let weight = number::weight(number, Decimals::Point, options.marks_thousands())
            .map_err(|flaw| Problem::BadSuffix(place, Quote::of(entry), flaw))?;
        roster.add(place, label, weight)?;
        weighted = true;
    }
    doubtful.filter(|_| weighted).map_or(Ok(()), Err)
}

pub fn is_weighted(entry: &str) -> bool {
    matches!(of(entry), Suffix::Weight(..))
}

/// A label, and what may be meant as its weight.
enum Suffix<'a> {
    None,
    Weight(&'a str, &'a str),
    /// As in `Player1:3`: part of the label, unless other entries have weights.
    AfterDigit(&'a str, &'a str),
    /// As in `Ida: 20417`.
    LikeId(&'a str, &'a str),
}

fn of(entry: &str) -> Suffix<'_> {
    let marks = ['*', '＊', '×', 'x', 'ｘ', ':', '：'];
    if let Some((at, mark)) = entry.rmatch_indices(marks).next() {
        let (before, number) = (&entry[..at], entry[at + mark.len()..].trim_start());
        let label = trim(before);
        if !label.is_empty() && number::is_numeric(number) {
            let after_digit = before.ends_with(char::is_numeric);
            let has_letters = label.contains(char::is_alphabetic);
            return match mark {
                "x" | "ｘ" if !before.ends_with(char::is_whitespace) => Suffix::None,
                ":" | "：" if contact::is_phone(number) => Suffix::None,
                ":" | "：" if after_digit && has_letters => Suffix::AfterDigit(label, number),
                ":" | "：" if after_digit => Suffix::None,
                ":" | "：" if evidence::is_like_id(number) => Suffix::LikeId(label, number),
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
