//! The figures that come of a simulation.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Simulation, tally::Tally};
use crate::engine::uno::{Deck, Rules, Strategy};

/// Standard errors to either side of a 95% interval.
const Z_95: f64 = 1.96;
const PERCENTILES: [u8; 9] = [1, 5, 10, 25, 50, 75, 90, 95, 99];
/// Where the tail starts: by here its decay has nearly settled.
const TAIL_PERCENTILE: u8 = 95;
const FEWEST_IN_TAIL: u64 = 100;

/// A simulation's result. Lengths and rates cover the finished rounds, and are 0 if there are none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub players: usize,
    pub cards: u32,
    pub deck: Deck,
    pub rules: Rules,
    /// One a player.
    pub strategies: Vec<Strategy>,
    pub seed: u64,
    /// The rounds played, unfinished ones included.
    pub rounds: u64,
    /// Whether it was stopped short of the rounds asked for.
    pub stopped: bool,
    /// The rounds that made no progress.
    pub unfinished: u64,
    pub mean_turns: f64,
    /// Half the width of the mean's 95% interval.
    pub mean_margin: f64,
    pub std_dev: f64,
    pub min_turns: u32,
    pub max_turns: u32,
    /// No round can be shorter. None is too long to happen.
    pub lower_bound: u32,
    pub median_turns: u32,
    /// The length that each percentage of the rounds does not pass.
    pub percentiles: BTreeMap<u8, u32>,
    /// `None` when too few rounds are long to tell.
    pub tail: Option<Tail>,
    pub seat_win_rates: Vec<f64>,
    pub player_win_rates: Vec<f64>,
    /// Each length that was seen, in order, and how many rounds had it.
    pub histogram: Vec<(u32, u64)>,
}

/// A geometric fit to the longest rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tail {
    /// The fit covers the rounds of more turns than this.
    pub after_turns: u32,
    /// The chance that such a round ends in any one turn.
    pub ending_chance: f64,
    /// The share of rounds still going falls by a factor of e to this power each turn.
    pub decay: f64,
}

impl Summary {
    pub(super) fn new(simulation: &Simulation, tally: &Tally) -> Self {
        let histogram = tally.histogram();
        let (finished, mean_turns, std_dev) = moments(&histogram);
        let count = finished.max(1) as f64;
        let rates = |wins: &[u64]| wins.iter().map(|&wins| wins as f64 / count).collect();
        let percentile = |percent| percentile(&histogram, finished, percent);
        let rounds = finished + tally.unfinished;
        Self {
            players: simulation.players,
            cards: simulation.cards,
            deck: simulation.deck,
            rules: simulation.rules,
            strategies: simulation.lineup().collect(),
            seed: simulation.seed,
            rounds,
            stopped: rounds < simulation.rounds,
            unfinished: tally.unfinished,
            mean_turns,
            mean_margin: Z_95 * std_dev / count.sqrt(),
            std_dev,
            min_turns: percentile(0),
            max_turns: percentile(100),
            lower_bound: simulation.fewest_turns(),
            median_turns: percentile(50),
            percentiles: PERCENTILES.map(|it| (it, percentile(it))).into(),
            tail: Tail::fit(&histogram, percentile(TAIL_PERCENTILE)),
            seat_win_rates: rates(&tally.seat_wins),
            player_win_rates: rates(&tally.player_wins),
            histogram,
        }
    }

    /// The rounds that somebody won by going out.
    pub fn finished(&self) -> u64 {
        self.rounds - self.unfinished
    }

    /// Whether the players differ, so that who wins matters more than which seat does.
    pub fn is_contest(&self) -> bool {
        self.strategies.windows(2).any(|pair| pair[0] != pair[1])
    }

    /// The share of the finished rounds that took fewer than `turns` turns.
    pub fn share_shorter_than(&self, turns: u32) -> f64 {
        let shorter = self
            .histogram
            .iter()
            .take_while(|(length, _)| *length < turns);
        shorter.map(|(_, rounds)| rounds).sum::<u64>() as f64 / self.finished().max(1) as f64
    }

    /// Half the width of the 95% interval of a win rate. It is Agresti and Coull's, which does not
    /// vanish when a few rounds are all won or all lost.
    pub fn rate_margin(&self, rate: f64) -> f64 {
        let rounds = self.finished() as f64;
        let rate = (rate * rounds + 2.0) / (rounds + 4.0);
        Z_95 * (rate * (1.0 - rate) / (rounds + 4.0)).sqrt()
    }
}

impl Tail {
    fn fit(histogram: &[(u32, u64)], after_turns: u32) -> Option<Self> {
        let start = histogram.partition_point(|&(turns, _)| turns <= after_turns);
        let (rounds, mean, _) = moments(&histogram[start..]);
        let ending_chance = 1.0 / (mean - f64::from(after_turns));
        (rounds >= FEWEST_IN_TAIL && ending_chance < 1.0).then(|| Self {
            after_turns,
            ending_chance,
            // Rounded, since a logarithm's last digit varies between systems.
            decay: (-(-ending_chance).ln_1p() * 1e9).round() / 1e9,
        })
    }
}

/// The number of rounds, their mean length, and its standard deviation.
fn moments(histogram: &[(u32, u64)]) -> (u64, f64, f64) {
    let total = |of: &dyn Fn(f64) -> f64| {
        let terms = histogram
            .iter()
            .map(|&(turns, rounds)| of(turns.into()) * rounds as f64);
        terms.fold(0.0, |sum, term| sum + term)
    };
    let count = total(&|_| 1.0);
    let mean = total(&|turns| turns) / count.max(1.0);
    let variance = total(&|turns| (turns - mean) * (turns - mean)) / (count - 1.0).max(1.0);
    (count as u64, mean, variance.sqrt())
}

fn percentile(histogram: &[(u32, u64)], rounds: u64, percent: u8) -> u32 {
    let mut so_far = 0;
    let reached = histogram.iter().find(|(_, count)| {
        so_far += count;
        100 * so_far >= u64::from(percent) * rounds
    });
    reached.map_or(0, |&(turns, _)| turns)
}
