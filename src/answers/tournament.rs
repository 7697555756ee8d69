//! Which way of playing is best, told as advice.

use std::iter;

use super::{Answer, Told, lengths::published_rate, table};
use crate::engine::uno::Strategy;
use crate::lab::tournament::{Rated, Results, Standings};
use crate::picture::chart::{Bar, Bars, Chart, Panel};
use crate::words::{Words, say};

/// How many strategies one line of the details names.
const NAMED: usize = 3;

/// The one winner that both the words and the chart tell of, and its rate against random play.
fn winner(standings: &Standings) -> Option<(&Results, &Rated)> {
    let results = standings.results.as_ref()?;
    let best = against_random(results, standings.equilibrium.first()?.strategy)?;
    Some((results, best))
}

fn against_random(results: &Results, strategy: Strategy) -> Option<&Rated> {
    results
        .against_random
        .iter()
        .find(|it| it.strategy == strategy)
}

impl Told for Standings {
    fn answer(&self, words: Words) -> Answer {
        let mut answer = Answer {
            title: say!(words, tournament_title, players = self.players),
            lead: say!(words, study_nothing_yet),
            details: vec![table::rounds(words, self.total_rounds, self.unfinished)],
            ..Answer::default()
        };
        if let Some((results, best)) = winner(self) {
            let kind = match self.equilibrium.len() {
                2.. => "mix",
                _ if self.players > 2 && !results.beaten_by.is_empty() => "beaten",
                _ => "best",
            };
            answer.lead = say!(
                words,
                tournament_lead,
                kind = kind,
                rate = words.percent(best.win_rate, 1),
                fair = table::fair_share(words, self.players)
            );
            answer.sections = vec![(say!(words, tournament_advice), words.advice(best.strategy))];
            answer.details.extend(figures(words, self, results, best));
            answer.appendix = appendix(words, results, best.strategy);
        }
        let method = say!(words, tournament_method, players = self.players);
        answer
            .details
            .extend([method, say!(words, study_intervals)]);
        answer
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        let (results, best) = winner(self)?;
        let bar = |label, rated: &Rated, is_main| Bar {
            label,
            value: rated.win_rate,
            figure: words.percent(rated.win_rate, 1),
            is_main,
        };
        let traits = best.strategy.traits().filter(|&it| it != best.strategy);
        let mut alone = Vec::from_iter(traits.filter_map(|it| against_random(results, it)));
        alone.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));
        let alone = alone
            .into_iter()
            .map(|it| bar(words.strategy_name(it.strategy), it, false));
        let together = bar(say!(words, tournament_chart_together), best, true);
        Some(Chart {
            title: say!(words, tournament_chart),
            panel: Panel::Bars(Bars {
                reference: Some(table::fair_mark(words, self.players)),
                bars: iter::once(together).chain(alone).collect(),
            }),
        })
    }
}

fn with_rate(words: Words, it: &Rated) -> String {
    format!(
        "{}, {}",
        it.strategy.code(),
        table::rate(words, it.win_rate, it.margin)
    )
}

fn figures(words: Words, standings: &Standings, results: &Results, best: &Rated) -> Vec<String> {
    let some_of =
        |strategies: &[Strategy]| words.some_of(strategies.iter().map(|it| it.code()), NAMED);
    let mut lines = vec![say!(
        words,
        tournament_winner,
        strategy = with_rate(words, best)
    )];
    if let [_, _, ..] = standings.equilibrium[..] {
        let parts = standings.equilibrium.iter();
        let parts =
            parts.map(|it| format!("{} {}", it.strategy.code(), words.percent(it.weight, 0)));
        lines.push(say!(
            words,
            tournament_mix,
            parts = words.some_of(parts, NAMED)
        ));
    }
    let rival = results
        .against_leader
        .first()
        .map(|it| with_rate(words, it));
    lines.extend(rival.map(|it| say!(words, tournament_rival, strategy = it)));
    if !results.near_ties.is_empty() {
        lines.push(say!(
            words,
            tournament_ties,
            strategies = some_of(&results.near_ties)
        ));
    }
    if !results.beaten_by.is_empty() {
        lines.push(say!(
            words,
            tournament_beaten_by,
            strategies = some_of(&results.beaten_by)
        ));
    }
    let other = results
        .against_random
        .first()
        .filter(|it| it.strategy != best.strategy);
    lines.extend(other.map(|it| {
        say!(
            words,
            tournament_against_random,
            strategy = with_rate(words, it)
        )
    }));
    let published = published_rate(words, standings.players, Strategy::usual(standings.players));
    lines.extend(published.map(|it| table::paper(words, it)));
    lines
}

fn appendix(words: Words, results: &Results, best: Strategy) -> Vec<String> {
    let mut lines = vec![say!(words, tournament_traits)];
    lines.extend(results.traits.iter().map(|it| {
        let [without, with] = [it.without, it.with].map(|rate| words.percent(rate, 1));
        format!(
            "{} ({}): {without} → {with}",
            words.strategy_name(it.name),
            it.name
        )
    }));
    for (field, ranking) in [
        (Strategy::RANDOM, &results.against_random),
        (best, &results.against_leader),
    ] {
        lines.extend([
            String::new(),
            say!(words, tournament_ranking, strategy = field.code()),
        ]);
        let line = |(it, place): (_, u8)| format!("{place}. {}", with_rate(words, it));
        lines.extend(ranking.iter().zip(1..).map(line));
    }
    lines
}
