//! Reading a study's options, and suggesting them in plain words.

use std::iter;

use super::running::Seeding;
use crate::bot::kit::Context;
use crate::bot::kit::options::{Choices, Suggestions, suggestions};
use crate::casino::{Error, Result};
use crate::engine::uno::{Deck, Strategy};
use crate::lab::{RULES_TO_STUDY, Simulation};
use crate::text;
use crate::words::{Words, say};

impl Choices for Deck {
    const ALL: &[Self] = &[Self::Real, Self::Endless];
}

/// A string option, since Discord's integers hold only 53 of a seed's 64 bits.
pub fn read_seed(words: Words, typed: Option<String>) -> Result<Seeding> {
    let seed = typed
        .map(|it| crate::text::in_ascii(it.trim()).parse())
        .transpose();
    let seed = seed.map_err(|_| Error::input(say!(words, study_bad_seed)))?;
    Ok(seed.map_or(Seeding::Any, Seeding::Chosen))
}

pub struct Typed {
    pub rules: Option<String>,
    pub strategies: Option<String>,
}

impl Typed {
    /// `table` with these rules and strategies.
    pub fn at(self, table: Simulation, words: Words) -> Result<Simulation> {
        let [rules, strategies] =
            [self.rules, self.strategies].map(|it| without_meaning(&it.unwrap_or_default()));
        Ok(Simulation {
            rules: words.read_rules(&rules).map_err(Error::input)?,
            strategies: words
                .read_strategies(&strategies, table.players)
                .map_err(Error::input)?,
            ..table
        })
    }
}

/// The names alone. Editing a chosen suggestion makes Discord send its label,
/// which ends in an explanation, perhaps cut short.
fn without_meaning(typed: &str) -> String {
    let mut parts = typed.split('(');
    let first = parts.next().unwrap_or_default();
    let others = parts.filter_map(|part| Some(part.split_once(')')?.1));
    iter::once(first).chain(others).map(str::trim).collect()
}

pub async fn suggest_rules(ctx: Context<'_>, typed: &str) -> Suggestions {
    let words = ctx.data().words();
    let known =
        RULES_TO_STUDY.map(|it| [it.to_string(), words.rule_name(it), words.rule_meaning(it)]);
    suggestions(async { Ok(completions(typed, known)) }).await
}

pub async fn suggest_strategies(ctx: Context<'_>, typed: &str) -> Suggestions {
    let words = ctx.data().words();
    let known = Strategy::named().map(|it| {
        [
            it.code(),
            words.strategy_name(it),
            words.strategy_meaning(it),
        ]
    });
    suggestions(async { Ok(completions(typed, known)) }).await
}

/// Ways to finish the last name in `typed`, as labels and values. Each of `known` is a code, a
/// name and a meaning, and is found by any of them.
fn completions(typed: &str, known: impl IntoIterator<Item = [String; 3]>) -> Vec<(String, String)> {
    let typed = without_meaning(typed);
    let (before, last) = typed.split_at(typed.rfind([',', '+']).map_or(0, |at| at + 1));
    let last = text::letters(last);
    let found = known
        .into_iter()
        .filter(|it| it.iter().any(|it| text::letters(it).contains(&last)));
    let finish = |[code, name, meaning]: [String; 3]| {
        (
            format!("{before}{name} ({meaning})"),
            format!("{before}{code}"),
        )
    };
    found.map(finish).collect()
}
