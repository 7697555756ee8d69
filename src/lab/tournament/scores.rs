//! Who has beaten whom.

use std::collections::HashMap;

use serde::Serialize;

use crate::{engine::uno::Strategy, lab::Summary};

/// Standard errors to either side of a 95% interval.
const Z_95: f64 = 1.96;

/// One player of `lone`, with `field` in every other seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pairing {
    pub lone: Strategy,
    pub field: Strategy,
}

impl Pairing {
    pub fn new(lone: Strategy, field: Strategy) -> Self {
        Self { lone, field }
    }

    pub fn lineup(self, players: usize) -> Vec<Strategy> {
        let mut lineup = vec![self.field; players];
        lineup[0] = self.lone;
        lineup
    }
}

/// A win rate, or a difference between two.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub rate: f64,
    /// Half the width of the 95% interval.
    pub margin: f64,
}

impl Estimate {
    /// The weighted sum of independent estimates.
    pub fn blend(parts: impl IntoIterator<Item = (Self, f64)>) -> Self {
        let (mut rate, mut squared_margin) = (0.0, 0.0);
        for (part, weight) in parts {
            rate += weight * part.rate;
            squared_margin += (weight * part.margin) * (weight * part.margin);
        }
        let margin = f64::sqrt(squared_margin);
        Self { rate, margin }
    }
}

/// The lone player's record in a pairing.
#[derive(Clone, Copy, Debug, Default)]
struct Record {
    wins: u64,
    rounds: u64,
}

#[derive(Debug)]
pub struct Scores {
    players: usize,
    records: HashMap<Pairing, Record>,
    /// Unfinished ones included.
    pub rounds: u64,
    pub unfinished: u64,
}

impl Scores {
    pub fn new(players: usize) -> Self {
        Self {
            players,
            records: HashMap::new(),
            rounds: 0,
            unfinished: 0,
        }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn is_duel(&self) -> bool {
        self.players == 2
    }

    /// What a player wins at a table of equals.
    pub fn fair_share(&self) -> f64 {
        1.0 / self.players as f64
    }

    /// What there is to play. With two players, a pairing is its own mirror image.
    pub fn pairings(&self) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (at, field) in Strategy::all().enumerate() {
            let rivals = Strategy::all().skip(if self.is_duel() { at } else { 0 });
            let rivals = rivals.filter(|&lone| lone != field);
            pairings.extend(rivals.map(|lone| Pairing::new(lone, field)));
        }
        pairings
    }

    pub fn add(&mut self, pairing: Pairing, summary: &Summary) {
        let wins = summary.player_win_rates[0] * summary.finished() as f64;
        self.record(pairing, wins.round() as u64, summary.finished());
        self.rounds += summary.rounds;
        self.unfinished += summary.unfinished;
    }

    pub fn record(&mut self, pairing: Pairing, wins: u64, rounds: u64) {
        let mirror = (Pairing::new(pairing.field, pairing.lone), rounds - wins);
        let mirror = self.is_duel().then_some(mirror);
        for (pairing, wins) in mirror.into_iter().chain([(pairing, wins)]) {
            let record = self.records.entry(pairing).or_default();
            record.wins += wins;
            record.rounds += rounds;
        }
    }

    /// The finished rounds of a pairing.
    pub fn rounds_of(&self, pairing: Pairing) -> u64 {
        self.records.get(&pairing).map_or(0, |record| record.rounds)
    }

    pub fn is_complete(&self) -> bool {
        self.pairings().into_iter().all(|it| self.rounds_of(it) > 0)
    }

    /// How often `lone` wins against `field`. Against itself that is a fair share, by symmetry.
    pub fn of(&self, lone: Strategy, field: Strategy) -> Estimate {
        let (rate, margin) = match self.records.get(&Pairing::new(lone, field)) {
            _ if lone == field => (self.fair_share(), 0.0),
            Some(&Record { wins, rounds }) if rounds > 0 => {
                // Agresti and Coull's padding keeps the interval wide after a few rounds.
                let padded = (wins + 2) as f64 / (rounds + 4) as f64;
                let error = (padded * (1.0 - padded) / rounds as f64).sqrt();
                (wins as f64 / rounds as f64, Z_95 * error)
            }
            _ => (self.fair_share(), 1.0),
        };
        Estimate { rate, margin }
    }

    /// Strongest first: by what each wins against all the others, less what they win against it.
    pub fn standings(&self) -> Vec<Strategy> {
        let lead = |one, other| self.of(one, other).rate - self.of(other, one).rate;
        let total = |one| Strategy::all().map(|other| lead(one, other)).sum();
        let mut totals: Vec<(_, f64)> = Strategy::all().map(|it| (it, total(it))).collect();
        totals.sort_by(|a, b| b.1.total_cmp(&a.1));
        totals.into_iter().map(|(strategy, _)| strategy).collect()
    }

    /// Every strategy's rate against `field`, best first.
    pub fn ranking_against(&self, field: Strategy) -> Vec<(Strategy, Estimate)> {
        let mut ranking: Vec<_> = Strategy::all().map(|it| (it, self.of(it, field))).collect();
        ranking.sort_by(|a, b| b.1.rate.total_cmp(&a.1.rate));
        ranking
    }
}
