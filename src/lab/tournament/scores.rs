//! Who has beaten whom.

use std::{collections::HashMap, ops::AddAssign};

use serde::Serialize;

use crate::engine::uno::Strategy;

/// Standard errors to either side of a 95% interval.
const Z_95: f64 = 1.96;
/// A few deals can agree by luck, so their spread is padded with this many of independent rounds.
const PADDING_DEALS: f64 = 4.0;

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

/// The lone player's record in a pairing, in whole numbers so that the order of adding cannot
/// change a digit. Deals are independent of each other, but the rounds of one deal are not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    deals: u64,
    rounds: u64,
    wins: u64,
    /// Each deal's wins, squared.
    squared_wins: u64,
}

impl Record {
    pub fn of_deal(wins: u64, rounds: u64) -> Self {
        Self {
            deals: 1,
            rounds,
            wins,
            squared_wins: wins * wins,
        }
    }

    /// The other player's record in a duel.
    fn mirrored(self) -> Self {
        let rounds_per_deal = self.rounds / self.deals.max(1);
        Self {
            wins: self.rounds - self.wins,
            squared_wins: self.squared_wins + rounds_per_deal * self.rounds
                - 2 * rounds_per_deal * self.wins,
            ..self
        }
    }

    fn estimate(self) -> Estimate {
        let [deals, rounds, wins] = [self.deals, self.rounds, self.wins].map(|it| it as f64);
        // Agresti and Coull's rate, which is never 0 or 1.
        let padded = (wins + 2.0) / (rounds + 4.0);
        let padding = PADDING_DEALS * rounds / deals * padded * (1.0 - padded);
        let spread = self.squared_wins as f64 - wins * wins / deals;
        let variance_per_deal = (spread + padding) / (deals - 1.0 + PADDING_DEALS);
        Estimate {
            rate: wins / rounds,
            margin: Z_95 * (deals * variance_per_deal).sqrt() / rounds,
        }
    }
}

impl AddAssign for Record {
    fn add_assign(&mut self, other: Self) {
        self.deals += other.deals;
        self.rounds += other.rounds;
        self.wins += other.wins;
        self.squared_wins += other.squared_wins;
    }
}

#[derive(Debug)]
pub struct Scores {
    players: usize,
    records: HashMap<Pairing, Record>,
    /// Unfinished ones included.
    pub rounds: u64,
    pub unfinished: u64,
    /// With over two players, the strategy against which the rivals are being measured.
    pub favorite: Option<Strategy>,
}

impl Scores {
    pub fn new(players: usize) -> Self {
        Self {
            players,
            records: HashMap::new(),
            rounds: 0,
            unfinished: 0,
            favorite: None,
        }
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

    pub fn add(&mut self, pairing: Pairing, record: Record) {
        *self.records.entry(pairing).or_default() += record;
        if self.is_duel() {
            let mirror = Pairing::new(pairing.field, pairing.lone);
            *self.records.entry(mirror).or_default() += record.mirrored();
        }
    }

    /// Adds rounds that each had a deal of their own.
    #[cfg(test)]
    pub fn record(&mut self, pairing: Pairing, wins: u64, rounds: u64) {
        let record = Record {
            deals: rounds,
            rounds,
            wins,
            squared_wins: wins,
        };
        self.add(pairing, record);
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
        let fair = |margin| Estimate {
            rate: self.fair_share(),
            margin,
        };
        match self.records.get(&Pairing::new(lone, field)) {
            _ if lone == field => fair(0.0),
            Some(record) if record.rounds > 0 => record.estimate(),
            _ => fair(1.0),
        }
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
