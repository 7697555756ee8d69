//! Counting rounds, and the figures that come of it.

use serde::Serialize;

use super::Simulation;
use crate::engine::uno::{Deck, Rules, Seat, Strategy};

/// Standard errors to either side of a 95% interval.
const Z_95: f64 = 1.96;

/// A simulation's result. Lengths and rates cover the finished rounds, and are 0 if there are none.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    pub seat_win_rates: Vec<f64>,
    pub player_win_rates: Vec<f64>,
}

impl Summary {
    /// The rounds that somebody won by going out.
    pub fn finished(&self) -> u64 {
        self.rounds - self.unfinished
    }
}

/// Whole numbers only, so that the order of merging cannot change a digit.
pub(super) struct Tally {
    finished: u64,
    unfinished: u64,
    turns: u128,
    squared_turns: u128,
    min_turns: u32,
    max_turns: u32,
    seat_wins: Vec<u64>,
    player_wins: Vec<u64>,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        Self {
            finished: 0,
            unfinished: 0,
            turns: 0,
            squared_turns: 0,
            min_turns: u32::MAX,
            max_turns: 0,
            seat_wins: vec![0; players],
            player_wins: vec![0; players],
        }
    }

    pub fn rounds(&self) -> u64 {
        self.finished + self.unfinished
    }

    pub fn add_finished(&mut self, turns: u32, winning_seat: Seat, winning_player: usize) {
        self.finished += 1;
        self.turns += u128::from(turns);
        self.squared_turns += u128::from(turns).pow(2);
        self.min_turns = self.min_turns.min(turns);
        self.max_turns = self.max_turns.max(turns);
        self.seat_wins[winning_seat.index()] += 1;
        self.player_wins[winning_player] += 1;
    }

    pub fn add_unfinished(&mut self) {
        self.unfinished += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        self.finished += other.finished;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        self.squared_turns += other.squared_turns;
        self.min_turns = self.min_turns.min(other.min_turns);
        self.max_turns = self.max_turns.max(other.max_turns);
        for at in 0..self.seat_wins.len() {
            self.seat_wins[at] += other.seat_wins[at];
            self.player_wins[at] += other.player_wins[at];
        }
    }

    pub fn summarize(&self, simulation: &Simulation) -> Summary {
        let count = self.finished.max(1) as f64;
        let mean_turns = self.turns as f64 / count;
        let squared_deviations = self.squared_turns as f64 - mean_turns * self.turns as f64;
        let std_dev = (squared_deviations.max(0.0) / (count - 1.0).max(1.0)).sqrt();
        let rates = |wins: &[u64]| wins.iter().map(|&wins| wins as f64 / count).collect();
        Summary {
            players: simulation.players,
            cards: simulation.cards,
            deck: simulation.deck,
            rules: simulation.rules,
            strategies: simulation.lineup().collect(),
            seed: simulation.seed,
            rounds: self.rounds(),
            stopped: self.rounds() < simulation.rounds,
            unfinished: self.unfinished,
            mean_turns,
            mean_margin: Z_95 * std_dev / count.sqrt(),
            std_dev,
            min_turns: self.min_turns.min(self.max_turns),
            max_turns: self.max_turns,
            seat_win_rates: rates(&self.seat_wins),
            player_win_rates: rates(&self.player_wins),
        }
    }
}
