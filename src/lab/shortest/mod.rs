//! How short a round can be when every card is known and all players work together.

mod bound;
mod cards;
mod finding;
mod memo;
mod outline;
mod position;
mod search;

#[cfg(test)]
mod paper;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeMap,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

pub use self::finding::ShortestRounds;
use self::{bound::Bound, search::Verdict};
use super::{Control, Finding, Impossible, Study};
use crate::engine::uno::{FastRng, Move, Round, Rule, Rules, Setup};

const MAX_DEALS: u64 = 1_000_000_000;
const MAX_THREADS: usize = 256;
/// The nodes that one deal may take. Nodes, unlike seconds, are the same on every machine.
const BUDGET: u64 = 50_000_000;

/// The exact search for the shortest round of each of many random deals.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shortest {
    pub players: usize,
    pub cards: u32,
    pub deals: u64,
    pub seed: u64,
}

impl Default for Shortest {
    fn default() -> Self {
        Self {
            players: 4,
            cards: 7,
            deals: 250,
            seed: 0,
        }
    }
}

impl Study for Shortest {
    fn check(&self) -> Result<(), Impossible> {
        Impossible::check_real_deck(self.setup())?;
        let (asked, most) = (self.deals, MAX_DEALS);
        Impossible::check_rounds(asked, most).or(Err(Impossible::Deals { asked, most }))
    }

    fn work(&self) -> u64 {
        self.deals
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        Ok(Finding::Shortest(
            self.finding(&self.search(BUDGET, threads, control)),
        ))
    }
}

impl Shortest {
    /// The model's rules, but for `must-play`: drawing by choice is allowed.
    fn setup(&self) -> Setup {
        Setup {
            cards: self.cards,
            rules: Rules::from_iter([Rule::NoChallenge, Rule::AutoUno]),
            ..Setup::new(self.players)
        }
    }

    /// A deal depends on the seed and its number alone, whichever thread searches it.
    fn deal(&self, number: u64) -> Round {
        Round::deal(self.setup(), &mut FastRng::new(self.seed, number))
            .expect("the setup was checked")
    }

    /// With more than two players, someone else takes a turn between any two of the winner's.
    fn lower_bound(&self) -> usize {
        match self.players {
            2 => self.cards as usize,
            _ => 2 * self.cards as usize - 1,
        }
    }

    fn search(&self, budget: u64, threads: usize, control: &Control) -> Tally {
        let bound = Bound::new(self.players);
        let next = AtomicU64::new(0);
        let tally = Mutex::new(Tally::default());
        let work = || {
            loop {
                let number = next.fetch_add(1, Relaxed);
                if number >= self.deals || control.is_stopped() {
                    break;
                }
                let verdict = search::solve(&self.deal(number), &bound, budget, control);
                control.advance(u64::from(verdict != Verdict::Stopped));
                let mut tally = tally.lock();
                tally.add(number, verdict);
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads.min(MAX_THREADS) {
                // If the system refuses a thread, the others take its share.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        tally.into_inner()
    }
}

/// What the deals have shown, in whatever order they were searched.
#[derive(Debug, Default, PartialEq)]
struct Tally {
    /// The deals solved, by their length.
    solved: BTreeMap<usize, u64>,
    /// The others, by the length that they are known to need at least.
    unsolved: BTreeMap<usize, u64>,
    best: Option<Line>,
}

#[derive(Debug, PartialEq)]
struct Line {
    turns: usize,
    deal: u64,
    moves: Vec<Move>,
}

impl Tally {
    fn add(&mut self, deal: u64, verdict: Verdict) {
        match verdict {
            Verdict::Solved { turns, moves } => {
                *self.solved.entry(turns).or_default() += 1;
                let beaten = |best: &Line| (turns, deal) < (best.turns, best.deal);
                if self.best.as_ref().is_none_or(beaten) {
                    self.best = Some(Line { turns, deal, moves });
                }
            }
            Verdict::Unsolved { at_least } => *self.unsolved.entry(at_least).or_default() += 1,
            Verdict::Stopped => {}
        }
    }
}
