//! How often one hand wins, and how it ranks among the hands that are dealt.

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Control, Finding, Impossible, Simulation, Study, Summary, jobs, simulate};
use crate::engine::uno::{Card, FastRng, Round, Rules, Seat, Setup, Strategy};

/// The ranking never plays fewer rounds, which would tell hands apart too poorly.
const FEWEST_RANKING_ROUNDS: u64 = 10_000;
const FEWEST_HANDS: u64 = 100;
/// An expert's hand is ranked as its stand-in plays it, for as many rounds as this many dealt hands.
const STAND_IN_WEIGHT: u64 = 20;
/// A rate with a wider margin says too little about a hand to rank it by.
const WIDEST_RANKED_MARGIN: f64 = 0.1;

/// A simulation whose first player always starts with [`Simulation::held`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    pub simulation: Simulation,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RatedHand {
    pub hand: Vec<Card>,
    pub players: usize,
    pub rules: Rules,
    /// The first is the holder's.
    pub strategies: Vec<Strategy>,
    pub seed: u64,
    pub stopped: bool,
    /// Unfinished ones included.
    pub rounds: u64,
    pub unfinished: u64,
    pub win_rate: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
    pub fair_share: f64,
    /// The share of dealt hands that win less often. None after too few rounds.
    pub better_than: Option<f64>,
    /// Weakest first.
    pub dealt_hands: Vec<DealtHand>,
}

impl RatedHand {
    pub fn has_a_rate(&self) -> bool {
        self.rounds > self.unfinished
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealtHand {
    pub hand: Vec<Card>,
    /// Drawn toward the mean of them all by as much as sampling has spread them.
    pub win_rate: f64,
}

impl Odds {
    /// Everyone is dealt as many cards as `table` holds, for `rounds` or else the usual number.
    pub fn new(mut table: Simulation, rounds: Option<u64>) -> Self {
        table.held.sort_unstable();
        table.cards = table.held.len().try_into().unwrap_or(u32::MAX);
        let mut simulation = table.with_rounds(None);
        // The ranking needs time too, but an expert plays few rounds as it is.
        let share = if simulation.experts() == 0 { 4 } else { 1 };
        simulation.rounds = rounds.unwrap_or(simulation.rounds.div_ceil(share));
        Self { simulation }
    }

    /// The table at which one dealt hand is tried, and how many hands are.
    fn ranking(&self) -> (Simulation, u64) {
        let asked = &self.simulation;
        // `expert` is far too slow for hundreds of hands.
        let quick = |it| match it {
            Strategy::EXPERT => Strategy::usual(asked.players),
            other => other,
        };
        let mut table = Simulation {
            strategies: asked.lineup().map(quick).collect(),
            ..asked.clone()
        };
        let usual = table.usual_rounds();
        let as_long = asked.rounds.saturating_mul(usual) / asked.usual_rounds();
        let rounds = as_long.min(usual / 4).max(FEWEST_RANKING_ROUNDS);
        let hands = (rounds / 4).isqrt().max(FEWEST_HANDS);
        table.rounds = (rounds / hands).next_multiple_of(asked.players as u64);
        (table, hands)
    }

    fn stand_in_weight(&self) -> u64 {
        STAND_IN_WEIGHT * self.simulation.experts().min(1)
    }

    /// The rate of an expert's stand-in, and the dealt hands, weakest first. None if it is stopped.
    fn try_hands(&self, threads: usize, control: &Control) -> Option<(f64, Vec<DealtHand>)> {
        let (table, count) = self.ranking();
        let tried = Vec::from_iter((0..=count).map(|_| OnceLock::new()));
        jobs::share(count + 1, threads, control, |number| {
            let seed = table.seed.wrapping_add((number + 1) << 32);
            let (held, rounds) = match number {
                0 => (table.held.clone(), table.rounds * self.stand_in_weight()),
                _ => (dealt_hand(table.setup(), seed), table.rounds),
            };
            let trial = Simulation {
                held,
                rounds,
                seed,
                ..table.clone()
            };
            let summary = Summary::new(&trial, &trial.tally(0..rounds, 1, control));
            if !summary.stopped {
                tried[number as usize].get_or_init(|| DealtHand {
                    hand: trial.held,
                    win_rate: summary.player_win_rates[0],
                });
            }
        });
        let mut hands: Vec<_> = tried
            .into_iter()
            .map(OnceLock::into_inner)
            .collect::<Option<_>>()?;
        let asked = hands.swap_remove(0).win_rate;
        remove_noise(&mut hands, table.rounds);
        hands.sort_by(|a, b| a.win_rate.total_cmp(&b.win_rate));
        Some((asked, hands))
    }
}

fn dealt_hand(setup: Setup, seed: u64) -> Vec<Card> {
    let round = Round::deal(setup, &mut FastRng::new(seed, u64::MAX));
    // Seat 0 may have drawn for the first card.
    round
        .expect("the study was checked")
        .view(Seat(1))
        .hand()
        .cards()
        .collect()
}

/// Rates from a few `rounds` each lie further apart than the hands do. This takes that part out.
fn remove_noise(hands: &mut [DealtHand], rounds: u64) {
    let mean_of = |term: &dyn Fn(f64) -> f64| {
        hands.iter().map(|it| term(it.win_rate)).sum::<f64>() / hands.len() as f64
    };
    let mean = mean_of(&|rate| rate);
    let variance = mean_of(&|rate| (rate - mean) * (rate - mean));
    let noise = mean_of(&|rate| rate * (1.0 - rate)) / (rounds - 1) as f64;
    let real_part = (1.0 - noise / variance).max(0.0).sqrt();
    for hand in hands {
        hand.win_rate = mean + real_part * (hand.win_rate - mean);
    }
}

impl Study for Odds {
    fn check(&self) -> Result<(), Impossible> {
        for copies in self.simulation.held.chunk_by(Card::eq) {
            let (card, held) = (copies[0], copies.len());
            if held > card.copies() {
                return Err(Impossible::TooManyCopies { card, held });
            }
        }
        Impossible::check_real_deck(self.simulation.setup())?;
        self.simulation.check()
    }

    fn work(&self) -> u64 {
        let ranking = self.check().map_or(0, |()| {
            let (table, hands) = self.ranking();
            table.rounds * (hands + self.stand_in_weight())
        });
        self.simulation.rounds.saturating_add(ranking)
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        // The ranking takes a second at most, so even a study that is cut short has it.
        let (tried_rate, dealt_hands) = self.try_hands(threads, control).unzip();
        let dealt_hands = dealt_hands.unwrap_or_default();
        let summary = simulate(&self.simulation, threads, control)?;
        let win_rate = summary.player_win_rates[0];
        let margin = summary.rate_margin(win_rate);
        let ranked = tried_rate.and_then(|stand_in| match self.simulation.experts() {
            0 => (margin <= WIDEST_RANKED_MARGIN).then_some(win_rate),
            _ => Some(stand_in),
        });
        let weaker = |rate| dealt_hands.partition_point(|it| it.win_rate < rate) as f64;
        let better_than = ranked.map(|rate| weaker(rate) / dealt_hands.len() as f64);
        Ok(Finding::Hand(RatedHand {
            hand: self.simulation.held.clone(),
            players: summary.players,
            rules: summary.rules,
            seed: summary.seed,
            stopped: summary.stopped,
            rounds: summary.rounds,
            unfinished: summary.unfinished,
            win_rate,
            margin,
            fair_share: 1.0 / summary.players as f64,
            better_than,
            dealt_hands,
            strategies: summary.strategies,
        }))
    }
}
