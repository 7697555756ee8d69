//! The figures that come of the search.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Line, Shortest, Tally};
use crate::{
    engine::uno::{Card, FastRng, Move},
    lab::Replay,
};

/// Each figure is `None` until there are deals enough to give it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShortestRounds {
    pub players: usize,
    pub cards: u32,
    /// Unsolved ones included.
    pub deals: u64,
    pub seed: u64,
    pub stopped: bool,
    /// Of the solved deals.
    pub mean_turns: Option<f64>,
    /// Half the width of the mean's 95% interval.
    pub mean_margin: Option<f64>,
    /// The mean of all deals, if each unsolved one were as short as it could still be.
    pub mean_at_least: Option<f64>,
    pub lower_bound: usize,
    /// The share of all deals that are known to meet it.
    pub at_bound: Option<f64>,
    pub unsolved: u64,
    /// The solved deals by their length, shortest first.
    pub distribution: Vec<Length>,
    pub best: Option<BestDeal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Length {
    pub turns: usize,
    pub deals: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BestDeal {
    pub deal: u64,
    pub turns: usize,
    hands: Vec<Vec<Card>>,
    top: Card,
    stock: Vec<Card>,
    moves: Vec<Move>,
}

/// The sum of `term` over the length of every deal.
fn sum(deals: &BTreeMap<usize, u64>, term: impl Fn(f64) -> f64) -> f64 {
    let all = |(&turns, &deals): (&usize, &u64)| term(turns as f64) * deals as f64;
    deals.iter().map(all).sum()
}

impl Shortest {
    pub(super) fn finding(&self, tally: &Tally) -> ShortestRounds {
        let lower_bound = self.lower_bound();
        let solved: u64 = tally.solved.values().sum();
        let unsolved: u64 = tally.unsolved.values().sum();
        let deals = solved + unsolved;
        let per = |sum: f64, deals: u64| (deals > 0).then(|| sum / deals as f64);
        let turns = sum(&tally.solved, |turns| turns);
        let mean_turns = per(turns, solved);
        let variance = mean_turns.and_then(|mean| {
            let squares = sum(&tally.solved, |turns| (turns - mean) * (turns - mean));
            per(squares, solved - 1)
        });
        let unsolved_turns = sum(&tally.unsolved, |turns| turns.max(lower_bound as f64));
        let at_bound = tally.solved.get(&lower_bound).copied().unwrap_or(0);
        let length = |(&turns, &deals)| Length { turns, deals };
        ShortestRounds {
            players: self.players,
            cards: self.cards,
            deals,
            seed: self.seed,
            stopped: deals < self.deals,
            mean_turns,
            mean_margin: variance.map(|variance| 1.96 * (variance / solved as f64).sqrt()),
            mean_at_least: per(turns + unsolved_turns, deals),
            lower_bound,
            at_bound: per(at_bound as f64, deals),
            unsolved,
            distribution: tally.solved.iter().map(length).collect(),
            best: tally.best.as_ref().map(|line| self.best_deal(line)),
        }
    }

    fn best_deal(&self, line: &Line) -> BestDeal {
        let round = self.deal(line.deal);
        let seats = round.table().seated.iter();
        BestDeal {
            deal: line.deal,
            turns: line.turns,
            hands: seats
                .map(|seat| round.view(seat).hand().cards().collect())
                .collect(),
            top: round.table().top,
            stock: round.stock().collect(),
            moves: line.moves.clone(),
        }
    }
}

impl ShortestRounds {
    /// The shortest line of play that was found.
    pub fn best_line(&self) -> Option<Replay> {
        let best = self.best.as_ref()?;
        let study = Shortest {
            players: self.players,
            cards: self.cards,
            deals: self.deals,
            seed: self.seed,
        };
        let mut replay = Replay::of_deal(study.deal(best.deal));
        for &action in &best.moves {
            let seat = replay.latest().table().turn;
            // No line outruns the stock, so none uses chance.
            replay.play(seat, action, &mut FastRng::new(0, 0)).ok()?;
        }
        Some(replay)
    }
}
