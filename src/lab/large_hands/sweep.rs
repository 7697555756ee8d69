//! Rounds at each size of hand, under each rule.

use std::{collections::BTreeMap, sync::Mutex};

use serde::{Deserialize, Serialize};

use super::{
    LargeHands,
    play::{Deal, WildFour},
    theory::Limit,
};
use crate::lab::{Control, jobs};

/// About evenly spaced on a log axis, and including the paper's three.
const SIZES: [u32; 9] = [7, 20, 60, 250, 1_000, 4_000, 16_000, 64_000, 250_000];
/// Above this size the rounds thin out, so that each size costs about the same.
const FULL_ROUNDS_UP_TO: u32 = 1_000;
const FEWEST_ROUNDS: u64 = 3;
/// Every size gets its share of each pass, so a stop leaves a whole curve.
const ROUNDS_PER_PASS: u64 = 20;

/// Each deal to play, smallest first, with its number of rounds.
fn plan(study: &LargeHands) -> Vec<(Deal, u64)> {
    let (players, rounds) = (study.players, study.rounds);
    let smaller = SIZES.into_iter().filter(|&cards| cards < study.max_cards);
    let both_rules = |cards: u32| {
        let thinned = (rounds * u64::from(FULL_ROUNDS_UP_TO)).div_ceil(cards.into());
        let deal = move |rule| Deal {
            players,
            cards,
            rule,
        };
        WildFour::BOTH.map(|rule| (deal(rule), thinned.max(FEWEST_ROUNDS).min(rounds)))
    };
    let sizes = smaller.chain([study.max_cards]);
    sizes.flat_map(both_rules).collect()
}

pub fn work(study: &LargeHands) -> u64 {
    let cards = |(deal, rounds): (Deal, u64)| deal.cards_dealt() * rounds;
    plan(study).into_iter().map(cards).sum()
}

pub fn run(study: &LargeHands, threads: usize, control: &Control) -> Sweep {
    let plan = plan(study);
    let lengths: Vec<_> = plan.iter().map(|_| Mutex::<Lengths>::default()).collect();
    let (deals, passes) = (plan.len() as u64, study.rounds.div_ceil(ROUNDS_PER_PASS));
    jobs::share(passes * deals, threads, control, |job| {
        let (pass, at) = (job / deals, (job % deals) as usize);
        let (deal, rounds) = plan[at];
        let start_of = |pass: u64| (rounds * pass).div_ceil(passes);
        for number in start_of(pass)..start_of(pass + 1) {
            let round = deal.play(study.seed, number, control, |_| ());
            if round.outcome().is_none() {
                return;
            }
            lengths[at].lock().unwrap().add(round.table().turns);
        }
    });
    let (mut points, mut stopped) = (Vec::new(), false);
    for ((deal, rounds), lengths) in plan.into_iter().zip(lengths) {
        let lengths = lengths.into_inner().unwrap();
        stopped |= lengths.rounds < rounds;
        points.extend(lengths.per_card(deal));
    }
    Sweep {
        players: study.players,
        max_cards: study.max_cards,
        rounds: study.rounds,
        seed: study.seed,
        stopped,
        limits: WildFour::BOTH
            .map(|rule| (rule, Limit::of(rule, study.players)))
            .into(),
        points,
    }
}

/// Whole numbers only, so that the order of the rounds cannot change a digit.
#[derive(Default)]
struct Lengths {
    rounds: u64,
    turns: u128,
    squared_turns: u128,
    range: Option<(u32, u32)>,
}

impl Lengths {
    fn add(&mut self, turns: u32) {
        self.rounds += 1;
        self.turns += u128::from(turns);
        self.squared_turns += u128::from(turns).pow(2);
        let (lowest, highest) = self.range.unwrap_or((turns, turns));
        self.range = Some((lowest.min(turns), highest.max(turns)));
    }

    fn per_card(&self, deal: Deal) -> Option<Point> {
        let (lowest, highest) = self.range?;
        let (rounds, cards) = (self.rounds as f64, deal.cards_dealt() as f64);
        let spread = u128::from(self.rounds) * self.squared_turns - self.turns.pow(2);
        let error = || (spread as f64 / (rounds - 1.0)).sqrt() / rounds;
        Some(Point {
            rule: deal.rule,
            cards: deal.cards,
            rounds: self.rounds,
            turns_per_card: self.turns as f64 / rounds / cards,
            margin: student_95(self.rounds - 1).map(|errors| errors * error() / cards),
            lowest: f64::from(lowest) / cards,
            highest: f64::from(highest) / cards,
        })
    }
}

/// Standard errors to either side of a 95% interval, since the largest hands play few rounds.
fn student_95(freedom: u64) -> Option<f64> {
    let inverse = 1.0 / freedom as f64;
    match freedom {
        0 => None,
        1..=4 => Some([12.706, 4.303, 3.182, 2.776][freedom as usize - 1]),
        _ => Some(1.96 + 2.37 * inverse + 3.4 * inverse * inverse),
    }
}

/// Turns per dealt card, at one size under one rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Point {
    pub rule: WildFour,
    pub cards: u32,
    pub rounds: u64,
    pub turns_per_card: f64,
    /// Half the width of the 95% interval: none from a single round.
    pub margin: Option<f64>,
    pub lowest: f64,
    pub highest: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sweep {
    pub players: usize,
    pub max_cards: u32,
    pub rounds: u64,
    pub seed: u64,
    pub stopped: bool,
    pub limits: BTreeMap<WildFour, Limit>,
    /// Smallest hands first.
    pub points: Vec<Point>,
}

impl Sweep {
    pub fn under(&self, rule: WildFour) -> impl DoubleEndedIterator<Item = &Point> {
        self.points.iter().filter(move |point| point.rule == rule)
    }

    /// The largest hand that was played under both rules.
    pub fn largest(&self) -> Option<[&Point; 2]> {
        self.under(WildFour::Official).rev().find_map(|official| {
            let mut free = self.under(WildFour::Free);
            Some([official, free.find(|free| free.cards == official.cards)?])
        })
    }
}
