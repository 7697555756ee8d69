//! The search's result in words, figures and a chart.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Line, Shortest, Tally};
use crate::{
    engine::uno::{FastRng, Phase, Report, Round, Seat},
    lab::{
        Chart, Finding,
        chart::{Axis, Guide, Mark, Panel, Plot, Scale, Series},
    },
    text::{count, list, percent, thousands},
};

const CAVEAT: &str = "Every hand and the stock's order are known, all players work together, \
    anyone may win, drawing by choice is allowed, and the stock is never reshuffled. \
    Real rounds are far longer.";

const CARD_KEY: &str = "R, Y, G and B are the colors. After a color, S is Skip, R Reverse and D Draw Two. \
    W is a Wild, and W4 a Wild Draw Four.";

/// The figures of a tally. Each is `None` until there are deals enough to give it.
pub(super) struct Figures {
    pub solved: u64,
    pub unsolved: u64,
    /// Of the solved deals.
    pub mean: Option<f64>,
    /// Half the width of the mean's 95% interval.
    pub margin: Option<f64>,
    /// The mean of all deals, if each unsolved one were as short as it could still be.
    pub mean_at_least: Option<f64>,
    /// The share of all deals that are known to meet the lower bound.
    pub at_bound: Option<f64>,
}

impl Figures {
    pub fn new(tally: &Tally, bound: usize) -> Self {
        let solved: u64 = tally.solved.values().sum();
        let unsolved: u64 = tally.unsolved.values().sum();
        let per = |sum: f64, deals: u64| (deals > 0).then(|| sum / deals as f64);
        let turns = sum(&tally.solved, |turns| turns);
        let mean = per(turns, solved);
        let variance = mean.and_then(|mean| {
            let squares = sum(&tally.solved, |turns| (turns - mean) * (turns - mean));
            per(squares, solved - 1)
        });
        let unsolved_turns = sum(&tally.unsolved, |turns| turns.max(bound as f64));
        let at_bound = tally.solved.get(&bound).copied().unwrap_or(0);
        Self {
            solved,
            unsolved,
            mean,
            margin: variance.map(|variance| 1.96 * (variance / solved as f64).sqrt()),
            mean_at_least: per(turns + unsolved_turns, solved + unsolved),
            at_bound: per(at_bound as f64, solved + unsolved),
        }
    }

    fn deals(&self) -> u64 {
        self.solved + self.unsolved
    }
}

/// The sum of `term` over the length of every deal.
fn sum(deals: &BTreeMap<usize, u64>, term: impl Fn(f64) -> f64) -> f64 {
    let all = |(&turns, &deals): (&usize, &u64)| term(turns as f64) * deals as f64;
    deals.iter().map(all).sum()
}

impl Shortest {
    pub(super) fn finding(&self, tally: &Tally) -> Finding {
        let figures = Figures::new(tally, self.lower_bound());
        let stopped = figures.deals() < self.deals;
        let appendix = tally.best.as_ref().map(|line| self.narrate(line));
        Finding {
            title: format!(
                "Shortest rounds: {} players, {}",
                self.players,
                count(self.cards, "card")
            ),
            answer: self.answer(&figures),
            details: self.details(tally, &figures),
            appendix: appendix.unwrap_or_default(),
            caveat: caveat(&figures),
            seed: self.seed,
            stopped,
            chart: (figures.solved > 0).then(|| self.chart(tally, &figures)),
            json: self.json(tally, &figures, stopped),
        }
    }

    fn answer(&self, figures: &Figures) -> String {
        let bound = count(self.lower_bound(), "turn");
        match (figures.mean, figures.unsolved) {
            (None, 0) => "The search was stopped before it had solved a deal.".into(),
            (None, unsolved) => format!(
                "The search gave up on {} and solved none, but no round can take under {bound}.",
                count(unsolved, "deal")
            ),
            (Some(mean), unsolved) => format!(
                "With every card known and everyone helping, {} can end in {mean:.2} turns \
                 on average, and none in under {bound}.",
                if unsolved == 0 {
                    "a deal"
                } else {
                    "a solved deal"
                }
            ),
        }
    }

    fn details(&self, tally: &Tally, figures: &Figures) -> Vec<(String, String)> {
        let turns = |turns: &usize| count(turns, "turn");
        let mean = figures.mean.map(|mean| match figures.margin {
            Some(margin) => format!("{mean:.2} ± {margin:.2} turns (95%)"),
            None => format!("{mean:.2} turns"),
        });
        let at_least = figures.mean_at_least.filter(|_| figures.unsolved > 0);
        let at_least = at_least.map(|mean| format!("at least {mean:.2} turns"));
        let at_bound = figures
            .at_bound
            .map(|it| format!("{} of deals", percent(it)));
        let details = [
            ("Mean", mean),
            ("Lower bound", Some(turns(&self.lower_bound()))),
            ("At the bound", at_bound),
            ("Best deal", tally.solved.keys().next().map(turns)),
            ("Worst solved deal", tally.solved.keys().last().map(turns)),
            ("Deals", Some(thousands(figures.deals()))),
            ("Unsolved", Some(thousands(figures.unsolved))),
            ("Mean with the unsolved", at_least),
        ];
        let known = |(label, value): (&str, _)| Some((label.to_owned(), value?));
        details.into_iter().filter_map(known).collect()
    }

    fn chart(&self, tally: &Tally, figures: &Figures) -> Chart {
        let share = |(&turns, &deals)| (turns as f64, deals as f64 / figures.deals() as f64);
        let bound = self.lower_bound();
        let plot = Plot {
            x: Axis::new("Fewest turns that a deal allows", Scale::Linear),
            y: Axis::new("Share of deals", Scale::Percent),
            series: vec![Series {
                name: "Solved deals".into(),
                mark: Mark::Columns(1.0),
                points: tally.solved.iter().map(share).collect(),
            }],
            guides: vec![Guide::AtX(bound as f64, format!("minimum {bound}"))],
        };
        Chart {
            title: format!("Shortest possible round, {} players", self.players),
            panels: vec![Panel::Plot(plot)],
        }
    }

    fn json(&self, tally: &Tally, figures: &Figures, stopped: bool) -> Value {
        let column = |(turns, deals)| json!({ "turns": turns, "deals": deals });
        let best = tally.best.as_ref().map(|line| {
            let round = self.deal(line.deal);
            let seats = round.table().seated.iter();
            let hand = |seat| round.view(seat).hand().cards().collect::<Vec<_>>();
            json!({
                "deal": line.deal,
                "turns": line.turns,
                "hands": seats.map(hand).collect::<Vec<_>>(),
                "top": round.table().top,
                "stock": round.stock().collect::<Vec<_>>(),
                "moves": line.moves,
            })
        });
        json!({
            "players": self.players,
            "cards": self.cards,
            "deals": figures.deals(),
            "seed": self.seed,
            "stopped": stopped,
            "mean_turns": figures.mean,
            "mean_margin": figures.margin,
            "mean_at_least": figures.mean_at_least,
            "lower_bound": self.lower_bound(),
            "at_bound": figures.at_bound,
            "unsolved": figures.unsolved,
            "distribution": tally.solved.iter().map(column).collect::<Vec<_>>(),
            "best": best,
        })
    }

    /// The hands as dealt, then each turn with the hand that it leaves.
    fn narrate(&self, line: &Line) -> Vec<String> {
        let mut round = self.deal(line.deal);
        let mut lines = vec![
            CARD_KEY.to_owned(),
            format!(
                "The best line found takes {}. The first card is {}.",
                count(line.turns, "turn"),
                round.table().top
            ),
        ];
        let seats = round.table().seated.iter();
        lines.extend(seats.map(|seat| format!("{} holds {}", name(seat), hand(&round, seat))));

        let mut deeds = Vec::new();
        for &action in &line.moves {
            let (before, seat) = (round.clone(), round.table().turn);
            let report = round.play(seat, action, &mut FastRng::new(0, 0));
            deeds.extend(tell(&report.expect("the engine made the line"), &before));
            let table = round.table();
            if table.turns > 0 && matches!(table.phase, Phase::Play | Phase::Over) {
                let (turn, deeds) = (table.turns, list(deeds.drain(..)));
                let left = hand(&round, seat);
                lines.push(format!("{turn}. {} {deeds}. Left: {left}", name(seat)));
            }
        }
        lines
    }
}

fn caveat(figures: &Figures) -> String {
    match figures.unsolved {
        0 => CAVEAT.into(),
        _ => format!(
            "{CAVEAT} The mean leaves out the unsolved deals. They tend to be the longest, \
             so it is likely too low."
        ),
    }
}

/// What one move did to the round that stood `before` it.
fn tell(report: &Report, before: &Round) -> impl Iterator<Item = String> {
    let drawn = report.drew.and(before.stock().next());
    let victim = match (report.penalty, report.skipped) {
        (Some(drew), _) => Some(format!("makes {} draw {}", name(drew.seat), drew.cards)),
        (None, skipped) => skipped.map(|seat| format!("skips {}", name(seat))),
    };
    let deeds = [
        drawn.map(|card| format!("draws {card}")),
        report.played.map(|card| format!("plays {card}")),
        report
            .named
            .map(|it| format!("names {it:?}").to_lowercase()),
        report.reversed.then(|| "turns play round".into()),
        victim,
    ];
    deeds.into_iter().flatten()
}

fn name(seat: Seat) -> String {
    format!("Seat {}", seat.0 + 1)
}

fn hand(round: &Round, seat: Seat) -> String {
    match round.view(seat).hand() {
        hand if hand.is_empty() => "nothing".into(),
        hand => list(hand.cards()),
    }
}
