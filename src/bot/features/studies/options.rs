//! Reading a study's options, and suggesting them in plain words.

use std::iter;
use std::str::FromStr;

use crate::bot::kit::Context;
use crate::bot::kit::options::{Choices, Chosen, Suggestions, suggestions};
use crate::casino::{Error, Result};
use crate::engine::uno::{Deck, ParseError, Rule};
use crate::lab::{self, Simulation};
use crate::words::Words;

/// The model always has the other three.
pub const RULES_TO_STUDY: [Rule; 6] = [
    Rule::Stacking,
    Rule::StackAny,
    Rule::DrawToMatch,
    Rule::SevenZero,
    Rule::JumpIn,
    Rule::FreeWildFour,
];

const STRATEGIES: [(&str, &str); 10] = [
    ("random", "any card that fits"),
    ("duel", "the paper's best for two players"),
    ("table", "the paper's best for four players"),
    ("expert", "counts cards and looks ahead, slowly"),
    ("hold-wilds", "keeps wilds for last"),
    ("actions-first", "plays action cards early"),
    ("actions-last", "saves action cards"),
    ("best-color", "names its most-held color"),
    ("attack", "hits a player who is nearly out"),
    ("steer", "stays in its longest color"),
];

impl Choices for Deck {
    const ALL: &[Self] = &[Self::Real, Self::Endless];
}

pub fn parsed<T: FromStr<Err = ParseError>>(typed: &str) -> Result<T> {
    typed.parse().map_err(Error::input)
}

/// A string option, since Discord's integers hold only 53 of a seed's 64 bits.
pub fn read_seed(typed: Option<String>) -> Result<u64> {
    let read = |typed: String| {
        typed
            .trim()
            .parse()
            .map_err(|_| Error::input("A seed is a whole number, as shown under an earlier study."))
    };
    typed.map_or(Ok(lab::fresh_seed()), read)
}

pub fn simulation(
    table: Simulation,
    deck: Option<Chosen<Deck>>,
    rules: Option<String>,
    strategies: Option<String>,
    seed: Option<String>,
) -> Result<Simulation> {
    let strategies = without_meaning(&strategies.unwrap_or_default());
    let strategies = strategies.split(',').filter(|name| !name.trim().is_empty());
    Ok(Simulation {
        deck: deck.map_or(table.deck, |choice| choice.0),
        rules: parsed(&without_meaning(&rules.unwrap_or_default()))?,
        strategies: strategies.map(parsed).collect::<Result<_>>()?,
        seed: read_seed(seed)?,
        ..table
    })
}

/// The names alone. Editing a chosen suggestion makes Discord send its label,
/// which ends in an explanation, perhaps cut short.
fn without_meaning(typed: &str) -> String {
    let mut parts = typed.split('(');
    let first = parts.next().unwrap_or_default();
    let others = parts.filter_map(|part| Some(part.split_once(')')?.1));
    iter::once(first).chain(others).map(str::trim).collect()
}

pub async fn suggest_rules(_: Context<'_>, typed: &str) -> Suggestions {
    let known = RULES_TO_STUDY.map(|rule| (rule.to_string(), Words::english().rule_meaning(rule)));
    suggestions(async { Ok(completions(typed, known)) }).await
}

pub async fn suggest_strategies(_: Context<'_>, typed: &str) -> Suggestions {
    let known = STRATEGIES.map(|(name, meaning)| (name.to_owned(), meaning.to_owned()));
    suggestions(async { Ok(completions(typed, known)) }).await
}

/// Ways to finish the last name in `typed`, found by name or by meaning, as labels and values.
fn completions(
    typed: &str,
    known: impl IntoIterator<Item = (String, String)>,
) -> Vec<(String, String)> {
    let typed = without_meaning(typed);
    let (before, last) = typed.split_at(typed.rfind([',', '+']).map_or(0, |at| at + 1));
    let last = last.trim().to_lowercase();
    known
        .into_iter()
        .filter(|(name, meaning)| name.contains(&last) || meaning.to_lowercase().contains(&last))
        .map(|(name, meaning)| {
            (
                format!("{before}{name} ({meaning})"),
                format!("{before}{name}"),
            )
        })
        .collect()
}
