//! What several answers say alike: who sits at the table, how long turns take, and intervals.

use crate::engine::uno::{Deck, Rules, Strategy};
use crate::lab::RULES_TO_STUDY;
use crate::text;
use crate::words::{Words, say};

/// A brisk table of people. Every length in minutes says so.
const SECONDS_PER_TURN: u32 = 10;

/// The names of the rules that make a difference to a computer, if there are any.
pub fn house_rules(words: Words, rules: Rules) -> Option<String> {
    let rules = Rules::from_iter(rules.iter().filter(|it| RULES_TO_STUDY.contains(it)));
    (rules != Rules::CLASSIC).then(|| words.rule_names(rules))
}

pub fn title(words: Words, (players, cards): (usize, u32), deck: Deck, rules: Rules) -> String {
    let mut parts = vec![say!(words, study_table, players = players, cards = cards)];
    parts.extend((deck == Deck::Endless).then(|| say!(words, study_endless)));
    parts.extend(house_rules(words, rules));
    parts.join(" · ")
}

/// "about 10 minutes at 10 seconds a turn".
pub fn at_pace(words: Words, turns: f64) -> String {
    let minutes = (turns * f64::from(SECONDS_PER_TURN) / 60.0)
        .round()
        .max(1.0) as u64;
    let length = match minutes {
        ..180 => say!(words, study_minutes, count = minutes),
        _ => say!(words, study_hours, count = (minutes + 30) / 60),
    };
    say!(
        words,
        study_pace,
        length = length,
        seconds = SECONDS_PER_TURN
    )
}

pub fn fair_share(words: Words, players: usize) -> String {
    words.percent(1.0 / players as f64, usize::from(100 % players != 0))
}

/// A fair share, as a chart marks it.
pub fn fair_mark(words: Words, players: usize) -> (f64, String) {
    let name = say!(words, chart_fair_share, share = fair_share(words, players));
    (1.0 / players as f64, name)
}

/// "62.81% ± 0.24".
pub fn rate(words: Words, rate: f64, margin: f64) -> String {
    format!(
        "{} ± {}",
        words.percent(rate, 2),
        words.decimal((100.0 * margin).max(0.01), 2)
    )
}

/// "50.11 ± 0.03", or the value alone where there is no interval.
pub fn estimate(words: Words, value: f64, margin: Option<f64>, places: usize) -> String {
    let least = 0.1_f64.powi(places as i32);
    let margin = margin.map(|it| format!(" ± {}", words.decimal(it.max(least), places)));
    words.decimal(value, places) + &margin.unwrap_or_default()
}

/// With its sign, unless it rounds to nothing.
pub fn change(words: Words, value: f64, places: usize) -> String {
    let size = words.decimal(value.abs(), places);
    match value {
        _ if size == words.decimal(0.0, places) => size,
        ..0.0 => format!("−{size}"),
        _ => format!("+{size}"),
    }
}

/// Figures side by side. A comma would not do, since many languages have it in their numbers.
pub fn row(figures: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(figures).join(" / ")
}

/// Each strategy at the table, with the numbers of its players, from 1.
pub fn by_strategy(strategies: &[Strategy]) -> Vec<(Strategy, Vec<usize>)> {
    let mut groups: Vec<(_, Vec<_>)> = Vec::new();
    for (&strategy, number) in strategies.iter().zip(1..) {
        match groups.iter_mut().find(|it| it.0 == strategy) {
            Some((_, numbers)) => numbers.push(number),
            None => groups.push((strategy, vec![number])),
        }
    }
    groups
}

/// Each player's strategy as advice, with those who share one on one line. None for random play.
pub fn lineup(words: Words, strategies: &[Strategy]) -> Option<(String, Vec<String>)> {
    let line = |(strategy, numbers): (_, Vec<_>)| {
        let (count, advice) = (numbers.len(), words.advice(strategy).join(" · "));
        say!(
            words,
            study_lineup_line,
            count = count,
            players = words.list(numbers),
            advice = advice
        )
    };
    let lines = by_strategy(strategies).into_iter().map(line).collect();
    let has_a_strategy = strategies.iter().any(|&it| it != Strategy::RANDOM);
    has_a_strategy.then(|| (say!(words, study_lineup), lines))
}

pub fn rounds(words: Words, rounds: u64, unfinished: u64) -> String {
    say!(
        words,
        study_rounds,
        rounds = rounds,
        unfinished = unfinished
    )
}

/// The codes that repeat the table, and the limits of the model.
pub fn method(words: Words, deck: Deck, strategies: &[Strategy]) -> [String; 3] {
    let codes = text::list(strategies.iter().map(|it| it.code()));
    [
        say!(words, study_codes, codes = codes),
        say!(words, study_model, deck = deck.to_string()),
        say!(words, study_intervals),
    ]
}

pub fn paper(words: Words, figures: String) -> String {
    say!(words, study_paper, figures = figures)
}

pub fn seat(words: Words, index: usize) -> String {
    say!(words, study_seat, number = index + 1)
}
