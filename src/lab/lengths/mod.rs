//! A simulation as a study: how long rounds last and who wins, in words and in a chart.

#[cfg(test)]
mod paper;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde_json::json;

use super::{
    Chart, Control, Finding, Impossible, Simulation, Study, Summary,
    chart::{Axis, Bar, Bars, Guide, Mark, Panel, Plot, Scale, Series},
    simulate,
    tournament::names::{label, name},
};
use crate::{
    engine::uno::Deck,
    text::{count, list, percent, thousands},
};

const MOST_COLUMNS: u32 = 60;

impl Study for Simulation {
    fn check(&self) -> Result<(), Impossible> {
        Simulation::check(self)
    }

    fn work(&self) -> u64 {
        self.rounds
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        let summary = simulate(self, threads, control)?;
        let any_finished = summary.finished() > 0;
        let mut details = vec![detail("Rounds", rounds(&summary))];
        if any_finished {
            details.extend(length_details(&summary));
            details.push(detail(
                "Wins by seat",
                rates(&summary, &summary.seat_win_rates),
            ));
            details.push(detail(
                "Wins by player",
                rates(&summary, &summary.player_win_rates),
            ));
        }
        Ok(Finding {
            title: self.title(),
            answer: answer(&summary),
            details,
            appendix: Vec::new(),
            caveat: self.caveat(),
            seed: self.seed,
            stopped: summary.stopped,
            chart: any_finished.then(|| chart(&summary)),
            json: json!(summary),
        })
    }
}

impl Simulation {
    pub(super) fn title(&self) -> String {
        let mut parts = vec![count(self.players, "player"), count(self.cards, "card")];
        let names: Vec<_> = self.lineup().map(name).collect();
        parts.push(match &names[..] {
            _ if self.is_random() => "random play".into(),
            [first, rest @ ..] if rest.iter().all(|it| it == first) => format!("all {first}"),
            _ if names.concat().len() > 60 => "mixed strategies".into(),
            _ => names.join(" vs "),
        });
        parts.extend((self.deck == Deck::Endless).then(|| "endless deck".into()));
        parts.extend(self.house_rules().map(|rule| rule.to_string()));
        list(parts)
    }

    pub(super) fn caveat(&self) -> String {
        let deck = match self.deck {
            Deck::Real => "The deck is perfectly shuffled",
            Deck::Endless => "The endless deck never runs short of any card",
        };
        let play = if self.is_random() {
            "at random"
        } else {
            "by a computer's strategy"
        };
        format!(
            "{deck}, and everyone plays {play}: nobody draws by choice, bluffs or forgets to call UNO."
        )
    }
}

pub(super) fn detail(label: &str, text: String) -> (String, String) {
    (label.into(), text)
}

/// Whether the players differ, so that who wins matters more than which seat does.
pub(super) fn is_contest(summary: &Summary) -> bool {
    summary.strategies.windows(2).any(|pair| pair[0] != pair[1])
}

fn answer(summary: &Summary) -> String {
    if summary.rounds == 0 {
        return "It was stopped before any round ended.".into();
    }
    if summary.finished() == 0 {
        return "No round finished: play went round in circles.".into();
    }
    let (who, rate) = if is_contest(summary) {
        let players = summary.player_win_rates.iter().enumerate();
        let (best, &rate) = players
            .max_by(|a, b| a.1.total_cmp(b.1))
            .unwrap_or((0, &0.0));
        let strategy = name(summary.strategies[best]);
        (format!("player {} ({strategy})", best + 1), rate)
    } else {
        ("the first seat".into(), summary.seat_win_rates[0])
    };
    format!(
        "A round lasts {} turns on average, and {who} wins {:.1}% of the time, where a fair share is {}.",
        decimals(summary.mean_turns, 1),
        100.0 * rate,
        percent(1.0 / summary.players as f64),
    )
}

/// `1,234.50`.
pub(super) fn decimals(number: f64, places: usize) -> String {
    let text = format!("{number:.places$}");
    match text.split_once('.') {
        Some((whole, part)) => format!("{}.{part}", thousands(whole)),
        None => thousands(text),
    }
}

pub(super) fn rounds(summary: &Summary) -> String {
    let played = thousands(summary.rounds);
    match summary.unfinished {
        0 => played,
        some => format!("{played} ({} unfinished and left out)", thousands(some)),
    }
}

pub(super) fn mean(summary: &Summary) -> String {
    let mean = decimals(summary.mean_turns, 2);
    match summary.finished() {
        1 => format!("{mean} turns, from one round"),
        _ => format!(
            "{mean} ± {} turns",
            decimals(summary.mean_margin.max(0.01), 2)
        ),
    }
}

fn length_details(summary: &Summary) -> Vec<(String, String)> {
    let at = |percent| thousands(summary.percentiles[&percent]);
    let spread = format!(
        "median {}, standard deviation {}",
        at(50),
        decimals(summary.std_dev, 2)
    );
    let percentiles = list([5, 25, 75, 95, 99].map(|it| format!("{it}%: {}", at(it))));
    let extremes = format!(
        "{} and {} (theory: at least {}, and no maximum)",
        thousands(summary.min_turns),
        thousands(summary.max_turns),
        thousands(summary.lower_bound),
    );
    let tail = summary
        .tail
        .map_or("too few long rounds to tell".into(), |tail| {
            format!(
                "past {}, {} of the rounds left end each turn (decay {:.3})",
                count(tail.after_turns, "turn"),
                percent(tail.ending_chance),
                tail.decay,
            )
        });
    vec![
        detail("Mean (95% interval)", mean(summary)),
        detail("Spread", spread),
        detail("Percentiles", percentiles),
        detail("Shortest and longest", extremes),
        detail("Tail", tail),
    ]
}

fn rates(summary: &Summary, rates: &[f64]) -> String {
    let margins = rates.iter().map(|&rate| summary.rate_margin(rate));
    let widest = margins.fold(0.0, f64::max);
    let rates = list(rates.iter().map(|&rate| percent(rate)));
    format!("{rates} (± {})", percent(widest))
}

fn chart(summary: &Summary) -> Chart {
    let shown = summary.min_turns..=summary.percentiles[&99];
    let (width, points) = columns(summary, shown);
    let mean = format!("mean {}", decimals(summary.mean_turns, 1));
    let mut guides = vec![Guide::AtX(summary.mean_turns, mean)];
    // With large hands the bound is so far off that it would squeeze the columns into a line.
    if summary.min_turns - summary.lower_bound <= summary.max_turns - summary.min_turns {
        guides.push(Guide::AtX(
            summary.lower_bound.into(),
            format!("minimum {}", thousands(summary.lower_bound)),
        ));
    }
    let series = Series {
        name: "Rounds".into(),
        mark: Mark::Columns(width),
        points,
    };
    Chart {
        title: format!("Length of a round, {}", count(summary.players, "player")),
        panels: vec![lengths_panel(vec![series], guides), wins_panel(summary)],
    }
}

pub(super) fn lengths_panel(series: Vec<Series>, guides: Vec<Guide>) -> Panel {
    Panel::Plot(Plot {
        x: Axis::new("Turns (longest 1% not shown)", Scale::Linear),
        y: Axis::new("Share of rounds", Scale::Percent),
        series,
        guides,
    })
}

/// The width of equal columns that cover `turns`, and each one's middle and share of the rounds.
pub(super) fn columns(summary: &Summary, turns: RangeInclusive<u32>) -> (f64, Vec<(f64, f64)>) {
    let width = (turns.end() - turns.start() + 1).div_ceil(MOST_COLUMNS);
    let column = |first| {
        let share = summary.share_shorter_than(first + width) - summary.share_shorter_than(first);
        (f64::from(first) + f64::from(width - 1) / 2.0, share)
    };
    (
        width.into(),
        turns.step_by(width as usize).map(column).collect(),
    )
}

fn wins_panel(summary: &Summary) -> Panel {
    let by_player = is_contest(summary);
    let rates = if by_player {
        &summary.player_win_rates
    } else {
        &summary.seat_win_rates
    };
    let bar = |(at, &value): (usize, _)| Bar {
        label: match by_player {
            true => format!("{}. {}", at + 1, label(summary.strategies[at])),
            false => format!("Seat {}", at + 1),
        },
        value,
        margin: summary.rate_margin(value),
    };
    Panel::Bars(Bars {
        axis: Axis::new("Win rate, against a fair share", Scale::Percent),
        baseline: 1.0 / summary.players as f64,
        bars: rates.iter().enumerate().map(bar).collect(),
    })
}
