//! What house rules do to the length of a round, and to each seat's chances.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Control, Finding, Impossible, Simulation, Study, Summary, tally::Tally};
use crate::engine::uno::Rules;

/// The two sides take turns, this many batches a thread, so that a stop leaves some of each.
const BATCHES_PER_TURN: u64 = 16;
/// With fewer rounds on a side, an interval cannot be trusted to settle the question.
const FEWEST_FOR_VERDICT: u64 = 30;

/// A simulation with its house rules and without them, for `rounds` rounds each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    pub simulation: Simulation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Compared {
    pub rules: Rules,
    pub seed: u64,
    pub stopped: bool,
    pub with: Summary,
    pub without: Summary,
    /// None unless both sides have the two rounds that a spread needs.
    pub difference: Option<Effect>,
}

impl Study for Comparison {
    fn check(&self) -> Result<(), Impossible> {
        self.simulation.check()?;
        match self.simulation.house_rules().next() {
            Some(_) => Ok(()),
            None => Err(Impossible::NothingToCompare(self.simulation.rules)),
        }
    }

    fn work(&self) -> u64 {
        self.simulation.rounds.saturating_mul(2)
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        let [with, without] = self.play(threads, control);
        Ok(Finding::Compared(Box::new(Compared {
            rules: with.rules,
            seed: with.seed,
            stopped: with.stopped || without.stopped,
            difference: Effect::between(&with, &without),
            with,
            without,
        })))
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

impl Compared {
    /// Whether the rules clearly change the length of a round.
    pub fn is_clear(&self) -> bool {
        let change = self.difference.as_ref().map(|it| it.mean_turns);
        self.with.finished().min(self.without.finished()) >= FEWEST_FOR_VERDICT
            && change.is_some_and(|it| it.value.abs() > it.margin)
    }
}

/// A figure with the rules, less the same figure without.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub value: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

impl Difference {
    /// Of two independent estimates, each with its margin.
    fn of((with, a): (f64, f64), (without, b): (f64, f64)) -> Self {
        Self {
            value: with - without,
            margin: (a * a + b * b).sqrt(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    pub mean_turns: Difference,
    pub seat_win_rates: Vec<Difference>,
    pub player_win_rates: Vec<Difference>,
}

impl Effect {
    fn between(with: &Summary, without: &Summary) -> Option<Self> {
        let mean = |side: &Summary| (side.mean_turns, side.mean_margin);
        let rates = |of: fn(&Summary) -> &[f64]| {
            let estimates = |side| of(side).iter().map(|&rate| (rate, side.rate_margin(rate)));
            let pairs = iter::zip(estimates(with), estimates(without));
            pairs.map(|(a, b)| Difference::of(a, b)).collect()
        };
        (with.finished().min(without.finished()) >= 2).then(|| Self {
            mean_turns: Difference::of(mean(with), mean(without)),
            seat_win_rates: rates(|side| &side.seat_win_rates),
            player_win_rates: rates(|side| &side.player_win_rates),
        })
    }
}
