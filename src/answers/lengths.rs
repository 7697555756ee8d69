//! How long a round lasts, and who wins it.

use super::{Answer, Told, table};
use crate::engine::uno::{Deck, Strategy};
use crate::lab::Summary;
use crate::picture::chart::{Axis, Bar, Bars, Chart, Guide, Mark, Panel, Plot, Scale, Series};
use crate::words::{Words, say};

const MOST_COLUMNS: u32 = 40;

/// The paper's random play with 7 cards: players, mean turns, and the first seat's share of wins.
const PUBLISHED: [(usize, f64, f64); 5] = [
    (2, 46.69, 0.5041),
    (3, 46.49, 0.3401),
    (4, 50.11, 0.2602),
    (6, 60.84, 0.1781),
    (10, 83.06, 0.1110),
];

/// The paper's best strategy at a table of this size, and how often it beats random play.
fn published_best(players: usize) -> Option<(Strategy, f64)> {
    match players {
        2 => Some((Strategy::DUEL, 0.628)),
        4 => Some((Strategy::TABLE, 0.328)),
        _ => None,
    }
}

impl Told for Summary {
    fn answer(&self, words: Words) -> Answer {
        let mut details = vec![table::rounds(words, self.rounds, self.unfinished)];
        if self.finished() > 0 {
            details.extend(figures(words, self));
        }
        details.extend(published(words, self).map(|it| table::paper(words, it)));
        details.extend(table::method(words, self.deck, &self.strategies));
        Answer {
            title: table::title(words, (self.players, self.cards), self.deck, self.rules),
            lead: lead(words, self),
            sections: Vec::from_iter(table::lineup(words, &self.strategies)),
            details,
            appendix: Vec::new(),
        }
    }

    fn chart(&self, words: Words) -> Option<Chart> {
        (self.finished() > 0).then(|| match self.is_contest() {
            true => wins_chart(words, self),
            false => lengths_chart(words, self),
        })
    }
}

/// The numbers of the players whose strategy clearly wins most, and their mean rate.
fn best_players(summary: &Summary) -> Option<(Vec<usize>, f64)> {
    let with_rate = |(_, numbers): (_, Vec<usize>)| {
        let total: f64 = numbers
            .iter()
            .map(|it| summary.player_win_rates[it - 1])
            .sum();
        let rate = total / numbers.len() as f64;
        (numbers, rate)
    };
    let mut groups = Vec::from_iter(
        table::by_strategy(&summary.strategies)
            .into_iter()
            .map(with_rate),
    );
    groups.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (best, second) = (groups.pop()?, groups.pop()?);
    let noise = summary.rate_margin(best.1) + summary.rate_margin(second.1);
    (best.1 - second.1 > noise).then_some(best)
}

fn lead(words: Words, summary: &Summary) -> String {
    if summary.finished() == 0 {
        return match summary.rounds {
            0 => say!(words, study_nothing_yet),
            _ => say!(words, lengths_none_finished),
        };
    }
    let (players, turns) = (summary.players, summary.mean_turns.round() as u64);
    let (pace, fair) = (
        table::at_pace(words, summary.mean_turns),
        table::fair_share(words, players),
    );
    let length = say!(
        words,
        lengths_lead,
        players = players,
        turns = turns,
        pace = pace
    );
    if !summary.is_contest() {
        let rate = words.percent(summary.seat_win_rates[0], 1);
        return say!(
            words,
            lengths_first_seat,
            length = length,
            rate = rate,
            fair = fair
        );
    }
    let Some((best, rate)) = best_players(summary) else {
        return say!(words, lengths_no_best_player, length = length);
    };
    let (count, rate) = (best.len(), words.percent(rate, 1));
    say!(
        words,
        lengths_best_player,
        count = count,
        players = words.list(best),
        rate = rate,
        fair = fair,
        length = length
    )
}

pub fn mean(words: Words, summary: &Summary) -> String {
    let margin = (summary.finished() > 1).then_some(summary.mean_margin);
    table::estimate(words, summary.mean_turns, margin, 2)
}

fn figures(words: Words, summary: &Summary) -> Vec<String> {
    let rates = |rates: &[f64]| {
        let widest = rates
            .iter()
            .map(|&it| summary.rate_margin(it))
            .fold(0.0, f64::max);
        let rates = table::row(rates.iter().map(|&it| words.percent(it, 2)));
        format!("{rates} (± {})", words.decimal(100.0 * widest, 2))
    };
    let percentile = |it: u8| {
        let share = words.percent(f64::from(it) / 100.0, 0);
        format!("{share}: {}", words.figure(summary.percentiles[&it]))
    };
    let tail = summary.tail.map(|tail| {
        let (share, decay) = (
            words.percent(tail.ending_chance, 1),
            words.decimal(tail.decay, 3),
        );
        say!(
            words,
            lengths_tail,
            turn = tail.after_turns,
            share = share,
            decay = decay
        )
    });
    let deviation = words.decimal(summary.std_dev, 2);
    let (least, most, bound) = (summary.min_turns, summary.max_turns, summary.lower_bound);
    let mut lines = vec![
        say!(
            words,
            lengths_mean,
            mean = mean(words, summary),
            deviation = deviation
        ),
        say!(
            words,
            lengths_percentiles,
            figures = table::row([5, 25, 50, 75, 95, 99].map(percentile))
        ),
        say!(
            words,
            lengths_extremes,
            least = least,
            most = most,
            bound = bound
        ),
    ];
    lines.extend(tail);
    lines.push(say!(
        words,
        lengths_by_seat,
        rates = rates(&summary.seat_win_rates)
    ));
    let by_player = || {
        say!(
            words,
            lengths_by_player,
            rates = rates(&summary.player_win_rates)
        )
    };
    lines.extend(summary.is_contest().then(by_player));
    lines
}

/// What the paper found at this very table, if it played it.
fn published(words: Words, summary: &Summary) -> Option<String> {
    let is_classic = table::house_rules(words, summary.rules).is_none();
    if !is_classic || (summary.cards, summary.deck) != (7, Deck::Real) {
        return None;
    }
    let others = summary
        .strategies
        .iter()
        .filter(|&&it| it != Strategy::RANDOM);
    match Vec::from_iter(others)[..] {
        [] => {
            let &(_, mean, first) = PUBLISHED.iter().find(|it| it.0 == summary.players)?;
            let (mean, rate) = (words.decimal(mean, 2), words.percent(first, 2));
            Some(say!(words, lengths_published, mean = mean, rate = rate))
        }
        [&lone] => published_rate(words, summary.players, lone),
        _ => None,
    }
}

pub fn published_rate(words: Words, players: usize, strategy: Strategy) -> Option<String> {
    let (_, rate) = published_best(players).filter(|it| it.0 == strategy)?;
    let rate = words.percent(rate, 1);
    Some(say!(
        words,
        study_published_rate,
        strategy = strategy.code(),
        rate = rate
    ))
}

fn lengths_chart(words: Words, summary: &Summary) -> Chart {
    let turns = summary.min_turns..=summary.percentiles[&99];
    let width = (turns.end() - turns.start() + 1).div_ceil(MOST_COLUMNS);
    let column = |first| {
        let share = summary.share_shorter_than(first + width) - summary.share_shorter_than(first);
        (f64::from(first) + f64::from(width - 1) / 2.0, share)
    };
    let mean = say!(
        words,
        chart_average,
        turns = summary.mean_turns.round() as u64
    );
    Chart {
        title: say!(words, lengths_chart),
        panel: Panel::Plot(Plot {
            x: Axis::new(say!(words, lengths_chart_turns), Scale::Count),
            y: Axis::new(say!(words, lengths_chart_share), Scale::Percent),
            series: vec![Series {
                name: String::new(),
                mark: Mark::Columns(width.into()),
                points: turns.step_by(width as usize).map(column).collect(),
            }],
            guides: vec![Guide::AtX(summary.mean_turns, mean)],
        }),
    }
}

fn wins_chart(words: Words, summary: &Summary) -> Chart {
    let (best, _) = best_players(summary).unwrap_or_default();
    let bar = |(player, &value): (usize, &f64)| Bar {
        label: say!(words, study_player, number = player + 1),
        value,
        figure: words.percent(value, 1),
        is_main: best.contains(&(player + 1)),
    };
    Chart {
        title: say!(words, lengths_chart_wins),
        panel: Panel::Bars(Bars {
            reference: Some(table::fair_mark(words, summary.players)),
            bars: summary
                .player_win_rates
                .iter()
                .enumerate()
                .map(bar)
                .collect(),
        }),
    }
}
