//! All 48 strategies against each other.
//!
//! The rounds are played in passes. Each pass gives every pairing a few, and then gives many more
//! to the leaders' closest pairings, so a stop at any time leaves a whole, rougher tournament.

mod finding;
mod leaders;
pub(super) mod names;
mod scores;
mod traits;

#[cfg(test)]
mod paper;
#[cfg(test)]
mod tests;

use std::sync::Mutex;

use super::{Control, Finding, Impossible, Simulation, Study, jobs, simulate};
use crate::engine::uno::{Setup, Strategy};
use leaders::Leaders;
use scores::{Pairing, Scores};

const MAX_ROUNDS: u64 = 100_000_000;
/// The passes double from the first to the longest, so that even an early stop has results.
const FIRST_PASS: u64 = 8;
const LONGEST_PASS: u64 = 200;
/// How often in a pass the leaders are found anew and their closest pairings played.
const HEATS_PER_PASS: u64 = 3;
const MATCHES_PER_HEAT: usize = 8;
const CLOSEST_PAIRINGS: usize = 4;
/// A heat's match is this many times longer. With over two players, heats are half the work.
const HEAT_FACTOR: u64 = 94;

/// Every strategy, alone against a table of each other one, with 7 cards from the real deck.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub players: usize,
    /// For every pairing. The leaders play many more.
    pub rounds: u64,
    pub seed: u64,
}

impl Default for Tournament {
    fn default() -> Self {
        Self {
            players: 4,
            rounds: 4_000,
            seed: 0,
        }
    }
}

impl Study for Tournament {
    fn check(&self) -> Result<(), Impossible> {
        Setup::new(self.players).check()?;
        let (rounds, nearest) = (self.rounds, self.rounds.clamp(1, MAX_ROUNDS));
        if rounds != nearest {
            return Err(Impossible::Because(format!(
                "A tournament plays 1 to {MAX_ROUNDS} rounds a pairing, not {rounds}. \
                 Try {nearest}."
            )));
        }
        Ok(())
    }

    fn work(&self) -> u64 {
        let pairings = Scores::new(self.players).pairings().len() as u64;
        let heats = HEATS_PER_PASS * MATCHES_PER_HEAT as u64 * HEAT_FACTOR;
        self.rounds.saturating_mul(pairings + heats)
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        let scores = self.play(threads, control)?;
        finding::of(self, &scores)
    }
}

impl Tournament {
    fn play(&self, threads: usize, control: &Control) -> Result<Scores, Impossible> {
        let mut hall = Hall {
            scores: Scores::new(self.players),
            // Neighboring seeds start far apart, so they share no matches.
            next_seed: self.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15),
            threads,
            control,
        };
        let (mut left, mut pass) = (self.rounds, FIRST_PASS);
        while left > 0 && !control.is_stopped() {
            // A multiple of the players gives each of them every seat equally often.
            let rounds = left.min(pass.next_multiple_of(self.players as u64));
            hall.play_pass(rounds)?;
            left -= rounds;
            pass = LONGEST_PASS.min(2 * pass);
        }
        Ok(hall.scores)
    }
}

/// A tournament under way.
struct Hall<'a> {
    scores: Scores,
    next_seed: u64,
    threads: usize,
    control: &'a Control,
}

impl Hall<'_> {
    fn play_pass(&mut self, rounds: u64) -> Result<(), Impossible> {
        self.play(&self.scores.pairings(), rounds);
        for heat in 0..HEATS_PER_PASS {
            if self.control.is_stopped() {
                break;
            }
            self.play(&self.heat(heat)?, rounds * HEAT_FACTOR);
        }
        Ok(())
    }

    /// The leaders' closest pairings, and one against `random`, since people quote that figure:
    /// the leader's, or the best so far, which may owe its place to luck.
    fn heat(&self, number: u64) -> Result<Vec<Pairing>, Impossible> {
        let leaders = Leaders::of(&self.scores)?;
        let quoted = match number {
            0 => leaders.first(),
            _ => self.scores.ranking_against(Strategy::RANDOM)[0].0,
        };
        let against_random =
            (quoted != Strategy::RANDOM).then(|| Pairing::new(quoted, Strategy::RANDOM));
        let closest = leaders.closest_pairings(&self.scores);
        let closest = closest.into_iter().take(CLOSEST_PAIRINGS).cycle();
        let matches = against_random.into_iter().chain(closest);
        Ok(matches.take(MATCHES_PER_HEAT).collect())
    }

    fn play(&mut self, pairings: &[Pairing], rounds: u64) {
        let (players, first_seed) = (self.scores.players(), self.next_seed);
        let (matches, control) = (pairings.len() as u64, self.control);
        let scores = Mutex::new(&mut self.scores);
        jobs::share(matches, self.threads, control, |number| {
            let pairing = pairings[number as usize];
            let simulation = Simulation {
                players,
                rounds,
                seed: first_seed.wrapping_add(number),
                strategies: pairing.lineup(players),
                ..Simulation::default()
            };
            let summary = simulate(&simulation, 1, control).expect("the study was checked");
            scores.lock().unwrap().add(pairing, &summary);
        });
        self.next_seed = first_seed.wrapping_add(matches);
    }
}
