//! How short a round can be.

use super::{Answer, Told, deeds, table};
use crate::engine::uno::{Deck, Phase, Round, Rules, Seat};
use crate::lab::Replay;
use crate::lab::shortest::ShortestRounds;
use crate::picture::chart::{Axis, Chart, Guide, Mark, Panel, Plot, Scale, Series};
use crate::words::{Words, say};

/// The paper's mean with 7 cards, by players.
const PUBLISHED: [(usize, f64); 3] = [(2, 11.47), (3, 14.95), (4, 17.59)];

impl Told for ShortestRounds {
    fn answer(&self, words: Words) -> Answer {
        let (bound, line) = (self.lower_bound, self.best_line());
        let lead = match (self.mean_turns, self.unsolved) {
            (None, 0) => say!(words, study_nothing_yet),
            (None, _) => say!(words, shortest_none_solved, bound = bound),
            (Some(mean), _) => {
                let (turns, pace) = (mean.round() as u64, table::at_pace(words, mean));
                say!(
                    words,
                    shortest_lead,
                    turns = turns,
                    pace = pace,
                    bound = bound
                )
            }
        };
        let table = table::title(
            words,
            (self.players, self.cards),
            Deck::Real,
            Rules::CLASSIC,
        );
        Answer {
            title: say!(words, shortest_title, table = table),
            lead,
            sections: Vec::new(),
            details: details(words, self),
            appendix: line.map(|it| narrate(words, &it)).unwrap_or_default(),
        }
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        self.mean_turns?;
        let lengths = self.distribution.iter();
        let least = say!(words, shortest_chart_least, turns = self.lower_bound);
        Some(Chart {
            title: say!(words, shortest_chart),
            panel: Panel::Plot(Plot {
                x: Axis::new(say!(words, shortest_chart_turns), Scale::Count),
                y: Axis::new(say!(words, shortest_chart_share), Scale::Percent),
                series: vec![Series {
                    name: String::new(),
                    mark: Mark::Columns(1.0),
                    points: lengths
                        .map(|it| (it.turns as f64, it.deals as f64 / self.deals as f64))
                        .collect(),
                }],
                guides: vec![Guide::AtX(self.lower_bound as f64, least)],
            }),
        })
    }
}

fn details(words: Words, found: &ShortestRounds) -> Vec<String> {
    let mean = found
        .mean_turns
        .map(|it| table::estimate(words, it, found.mean_margin, 2));
    let extremes = found.distribution.first().zip(found.distribution.last());
    let at_least = found.mean_at_least.filter(|_| found.unsolved > 0);
    let published = PUBLISHED
        .iter()
        .find(|it| (it.0, 7) == (found.players, found.cards));
    let lines = [
        Some(say!(words, shortest_deals, deals = found.deals)),
        mean.zip(extremes).map(|(mean, (best, worst))| {
            say!(
                words,
                shortest_mean,
                mean = mean,
                least = best.turns,
                most = worst.turns
            )
        }),
        found
            .at_bound
            .map(|it| say!(words, shortest_at_bound, share = words.percent(it, 2))),
        at_least.map(|it| {
            say!(
                words,
                shortest_unsolved,
                deals = found.unsolved,
                mean = words.decimal(it, 2)
            )
        }),
        published.map(|it| {
            table::paper(
                words,
                say!(words, shortest_published, mean = words.decimal(it.1, 2)),
            )
        }),
        Some(say!(words, shortest_method)),
        Some(say!(words, study_intervals)),
    ];
    lines.into_iter().flatten().collect()
}

/// The hands as dealt, and then each turn.
fn narrate(words: Words, line: &Replay) -> Vec<String> {
    let seats = line.dealt.table().seated.iter();
    let names = Vec::from_iter(seats.clone().map(|it| table::seat(words, it.index())));
    let holds = |round: &Round, seat: Seat| {
        let cards = words.list(round.view(seat).hand().cards().map(|it| words.card(it)));
        say!(
            words,
            shortest_holds,
            name = &names[seat.index()],
            cards = cards
        )
    };
    let (turns, top) = (
        line.latest().table().turns,
        words.card(line.dealt.table().top),
    );
    let mut lines = vec![say!(words, shortest_line, turns = turns, card = top)];
    lines.extend(seats.map(|seat| holds(&line.dealt, seat)));
    let mut sentences = Vec::new();
    for (at, step) in line.steps.iter().enumerate() {
        sentences.push(deeds::tell(words, line, at, &names));
        let table = step.after.table();
        if table.turns > 0 && matches!(table.phase, Phase::Play | Phase::Over) {
            lines.push(format!(
                "{}. {}",
                table.turns,
                std::mem::take(&mut sentences).join(" ")
            ));
        }
    }
    lines
}
