//! How long a round lasts when hands are enormous.

use super::{Answer, Told, table};
use crate::engine::uno::{Deck, Rule, Rules};
use crate::lab::large_hands::{Limit, Point, Sweep, WildFour};
use crate::picture::chart::{Axis, Chart, Guide, Mark, Panel, Plot, Scale, Series};
use crate::words::{Words, say};

/// The paper plays whole rounds at no larger table.
const MOST_PLAYERS_PUBLISHED: usize = 5;

fn name(words: Words, rule: WildFour) -> String {
    match rule {
        WildFour::Official => words.rule_names(Rules::CLASSIC),
        WildFour::Free => words.rule_name(Rule::FreeWildFour),
    }
}

fn limit(words: Words, limit: &Limit) -> String {
    let value = words.decimal(limit.value, 4);
    limit
        .fraction
        .as_ref()
        .map_or(value.clone(), |it| format!("{it} = {value}"))
}

fn measured(words: Words, point: &Point) -> String {
    say!(
        words,
        large_point,
        rule = name(words, point.rule),
        cards = point.cards,
        turns = table::estimate(words, point.turns_per_card, point.margin, 4),
        rounds = point.rounds
    )
}

impl Told for Sweep {
    fn answer(&self, words: Words) -> Answer {
        let lead = self.largest().map(|[official, free]| {
            let turns = |it: &Point| it.turns_per_card * f64::from(it.cards) * self.players as f64;
            say!(
                words,
                large_lead,
                cards = official.cards,
                turns = turns(official).round() as u64,
                pace = table::at_pace(words, turns(official)),
                official = words.decimal(official.turns_per_card, 2),
                free = words.decimal(free.turns_per_card, 2)
            )
        });
        let mut details = Vec::from_iter(
            self.largest()
                .into_iter()
                .flatten()
                .map(|it| measured(words, it)),
        );
        let [official, free] = WildFour::BOTH.map(|rule| limit(words, &self.limits[&rule]));
        details.push(table::paper(
            words,
            say!(words, large_limits, official = official, free = free),
        ));
        details
            .extend((self.players > MOST_PLAYERS_PUBLISHED).then(|| say!(words, large_untested)));
        details.extend([
            say!(words, study_model, deck = Deck::Endless.to_string()),
            say!(words, study_intervals),
        ]);
        Answer {
            title: say!(
                words,
                large_title,
                players = self.players,
                cards = self.max_cards
            ),
            lead: lead.unwrap_or_else(|| say!(words, study_nothing_yet)),
            sections: Vec::new(),
            details,
            appendix: self.points.iter().map(|it| measured(words, it)).collect(),
        }
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        self.points.first()?;
        let series = WildFour::BOTH.map(|rule| Series {
            name: name(words, rule),
            mark: Mark::Points,
            points: self
                .under(rule)
                .map(|it| (it.cards.into(), it.turns_per_card))
                .collect(),
        });
        let guide = |it: &Limit| {
            Guide::AtY(
                it.value,
                say!(words, large_chart_limit, turns = words.decimal(it.value, 2)),
            )
        };
        Some(Chart {
            title: say!(words, large_chart),
            panel: Panel::Plot(Plot {
                x: Axis::new(say!(words, large_chart_cards), Scale::Log),
                y: Axis::default(),
                series: series
                    .into_iter()
                    .filter(|it| !it.points.is_empty())
                    .collect(),
                guides: self.limits.values().map(guide).collect(),
            }),
        })
    }
}
