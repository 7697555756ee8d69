//! What house rules do to the length of a round, and to each seat's chances.

use std::iter;

use serde::Serialize;
use serde_json::json;

use super::{
    Chart, Control, Finding, Impossible, Simulation, Study, Summary,
    chart::{Axis, Bar, Bars, Mark, Panel, Scale, Series},
    lengths::{columns, decimals, detail, is_contest, lengths_panel, mean, rounds},
    tally::Tally,
};
use crate::{
    engine::uno::{Rule, Rules},
    text::{list, percent, thousands},
};

/// The two sides take turns, this many batches a thread, so that a stop leaves some of each.
const BATCHES_PER_TURN: u64 = 16;
/// With fewer rounds on a side, an interval cannot be trusted to settle the question.
const FEWEST_FOR_VERDICT: u64 = 30;

/// A simulation with its house rules and without them, for `rounds` rounds each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub simulation: Simulation,
}

impl Default for Comparison {
    fn default() -> Self {
        let mut simulation = Simulation {
            rules: Rules::CLASSIC.with(Rule::Stacking),
            ..Simulation::default()
        };
        simulation.rounds = simulation.usual_rounds();
        Self { simulation }
    }
}

impl Study for Comparison {
    fn check(&self) -> Result<(), Impossible> {
        self.simulation.check()?;
        if self.simulation.house_rules().next().is_some() {
            return Ok(());
        }
        let reason = match self.simulation.rules {
            Rules::CLASSIC => "A comparison needs a house rule.".into(),
            rules => format!(
                "Computer players always play by {}, so there is nothing to compare.",
                list(rules.iter())
            ),
        };
        let every_rule = Simulation {
            rules: Rule::ALL.into_iter().collect(),
            ..Simulation::default()
        };
        let choices = list(every_rule.house_rules());
        Err(Impossible::Because(format!(
            "{reason} Try one of {choices}."
        )))
    }

    fn work(&self) -> u64 {
        self.simulation.rounds.saturating_mul(2)
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        let [with, without] = self.play(threads, control);
        let rules = list(self.simulation.house_rules());
        let effect = Effect::between(&with, &without);
        let (seed, stopped) = (with.seed, with.stopped || without.stopped);
        let played = format!("{} with, {} without", rounds(&with), rounds(&without));
        let mut details = vec![detail("Rounds", played)];
        details.extend(effect.iter().flat_map(Effect::details));
        let answer = match &effect {
            Some(effect) => effect.answer(&rules),
            None => "Too few rounds finished to compare.".into(),
        };
        Ok(Finding {
            title: self.simulation.title(),
            answer,
            details,
            appendix: Vec::new(),
            caveat: self.simulation.caveat(),
            seed,
            stopped,
            chart: effect.as_ref().map(Effect::chart),
            json: json!({
                "rules": with.rules, "seed": seed, "stopped": stopped,
                "with": with, "without": without, "difference": effect,
            }),
        })
    }
}

impl Comparison {
    /// With the rules, and without.
    fn play(&self, threads: usize, control: &Control) -> [Summary; 2] {
        let with = &self.simulation;
        // The margins take the two samples to be independent, so they must not share their deals.
        let without = &Simulation {
            rules: Rules::CLASSIC,
            seed: with.seed.wrapping_add(1),
            ..with.clone()
        };
        let mut sides = [with, without].map(|side| (side, Tally::new(side.players)));
        let step = (with.batch() * BATCHES_PER_TURN).saturating_mul(threads.max(1) as u64);
        let mut first = 0;
        while first < with.rounds && !control.is_stopped() {
            let end = with.rounds.min(first.saturating_add(step));
            for (side, tally) in &mut sides {
                tally.merge(&side.tally(first..end, threads, control));
            }
            first = end;
        }
        sides.map(|(side, tally)| Summary::new(side, &tally))
    }
}

/// A figure with the rules, less the same figure without.
#[derive(Clone, Copy, Serialize)]
struct Difference {
    value: f64,
    /// Half the width of its 95% interval.
    margin: f64,
}

impl Difference {
    /// Of two independent estimates, each with its margin.
    fn of((with, a): (f64, f64), (without, b): (f64, f64)) -> Self {
        Self {
            value: with - without,
            margin: (a * a + b * b).sqrt(),
        }
    }

    fn is_clear(self) -> bool {
        self.value.abs() > self.margin
    }

    fn text(self, scale: f64) -> String {
        let sign = if self.value < 0.0 { '−' } else { '+' };
        let size = decimals(scale * self.value.abs(), 2);
        format!(
            "{sign}{size} ± {}",
            decimals((scale * self.margin).max(0.01), 2)
        )
    }
}

#[derive(Serialize)]
struct Effect<'a> {
    #[serde(skip)]
    with: &'a Summary,
    #[serde(skip)]
    without: &'a Summary,
    mean_turns: Difference,
    seat_win_rates: Vec<Difference>,
    player_win_rates: Vec<Difference>,
}

impl<'a> Effect<'a> {
    /// `None` unless both sides have the two rounds that a spread needs.
    fn between(with: &'a Summary, without: &'a Summary) -> Option<Self> {
        let mean = |side: &Summary| (side.mean_turns, side.mean_margin);
        let rates = |of: fn(&Summary) -> &[f64]| {
            let estimates = |side| of(side).iter().map(|&rate| (rate, side.rate_margin(rate)));
            let pairs = iter::zip(estimates(with), estimates(without));
            pairs.map(|(a, b)| Difference::of(a, b)).collect()
        };
        (with.finished().min(without.finished()) >= 2).then(|| Self {
            with,
            without,
            mean_turns: Difference::of(mean(with), mean(without)),
            seat_win_rates: rates(|side| &side.seat_win_rates),
            player_win_rates: rates(|side| &side.player_win_rates),
        })
    }

    fn answer(&self, rules: &str) -> String {
        let change = self.mean_turns;
        let enough = self.with.finished().min(self.without.finished()) >= FEWEST_FOR_VERDICT;
        let verdict = if enough && change.is_clear() {
            let share = 100.0 * change.value.abs() / self.without.mean_turns;
            let way = if change.value > 0.0 {
                "longer"
            } else {
                "shorter"
            };
            format!("{share:.1}% {way}")
        } else {
            "not clearly longer or shorter".into()
        };
        format!(
            "With {rules}, a round is {verdict}: {} turns on average against {}.",
            decimals(self.with.mean_turns, 1),
            decimals(self.without.mean_turns, 1),
        )
    }

    fn details(&self) -> Vec<(String, String)> {
        let both = |figure: fn(&Summary) -> String| {
            format!(
                "{} with, {} without",
                figure(self.with),
                figure(self.without)
            )
        };
        let points = |changes: &[Difference]| list(changes.iter().map(|it| it.text(100.0)));
        let change = format!("{} turns", self.mean_turns.text(1.0));
        let mut details = vec![
            detail("Mean", both(mean)),
            detail("Difference (95% interval)", change),
            detail("Median", both(|side| thousands(side.median_turns))),
            detail(
                "99% end within",
                both(|side| thousands(side.percentiles[&99])),
            ),
            detail(
                "First seat wins",
                both(|side| percent(side.seat_win_rates[0])),
            ),
            detail("Change by seat, in points", points(&self.seat_win_rates)),
        ];
        if is_contest(self.with) {
            details.push(detail(
                "Change by player, in points",
                points(&self.player_win_rates),
            ));
        }
        details
    }

    fn chart(&self) -> Chart {
        let (with, without) = (self.with, self.without);
        let longest = with.percentiles[&99].max(without.percentiles[&99]);
        let shown = with.min_turns.min(without.min_turns)..=longest;
        let series = [("With", with), ("Without", without)].map(|(name, side)| Series {
            name: name.into(),
            mark: Mark::Line,
            points: columns(side, shown.clone()).1,
        });
        let bar = |(change, seat): (&Difference, u8)| Bar {
            label: format!("Seat {seat}"),
            value: change.value,
            margin: change.margin,
        };
        let seats = Bars {
            axis: Axis::new("Change in win rate, in points", Scale::Percent),
            baseline: 0.0,
            bars: self.seat_win_rates.iter().zip(1..).map(bar).collect(),
        };
        let title = match with.rules.iter().count() {
            1 => format!("With and without {}", with.rules),
            _ => "With and without the house rules".into(),
        };
        Chart {
            title,
            panels: vec![lengths_panel(series.into(), Vec::new()), Panel::Bars(seats)],
        }
    }
}
