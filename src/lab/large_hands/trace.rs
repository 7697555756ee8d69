//! One round's hoards of Wild Draw Fours, which the official rule keeps in a large hand until a
//! color runs out.

use serde::{Deserialize, Serialize};

use super::{LargeHands, theory::CARDS_PER_HOARDED};
use crate::{
    engine::uno::{Card, Round, Seat},
    lab::Control,
};

/// When there are this many samples, every other one is dropped.
const MAX_SAMPLES: usize = 600;

pub fn run(study: &LargeHands, control: &Control) -> Trace {
    let mut trace = Trace {
        players: study.players,
        max_cards: study.max_cards,
        seed: study.seed,
        stopped: false,
        turns: 0,
        winner: None,
        predicted_hoard: f64::from(study.max_cards) / CARDS_PER_HOARDED,
        hoards: vec![Hoard::default(); study.players],
        samples: Vec::new(),
        turns_per_sample: 1,
    };
    let deal = study.largest_deal();
    let round = deal.play(study.seed, 0, control, |round| trace.watch(round));
    trace.finish(&round);
    trace
}

/// The table at one turn, by seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub turn: u32,
    pub hoards: Vec<u32>,
    pub hands: Vec<u32>,
}

/// The course of one seat's hoard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Hoard {
    pub dealt: u32,
    pub peak: u32,
    /// The last turn on which it stood at its peak.
    pub peak_turn: u32,
    pub left: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    pub players: usize,
    pub max_cards: u32,
    pub seed: u64,
    pub stopped: bool,
    pub turns: u32,
    pub winner: Option<usize>,
    pub predicted_hoard: f64,
    pub hoards: Vec<Hoard>,
    pub samples: Vec<Sample>,
    turns_per_sample: u32,
}

fn hoard_at(round: &Round, seat: Seat) -> u32 {
    round.view(seat).hand().count(Card::WILD_FOUR)
}

impl Trace {
    fn watch(&mut self, round: &Round) {
        self.turns = round.table().turns;
        for (seat, hoard) in (0..).map(Seat).zip(&mut self.hoards) {
            hoard.left = hoard_at(round, seat);
            if self.samples.is_empty() {
                hoard.dealt = hoard.left;
            }
            if hoard.left >= hoard.peak {
                (hoard.peak, hoard.peak_turn) = (hoard.left, self.turns);
            }
        }
        let due = |last: &Sample| self.turns >= last.turn + self.turns_per_sample;
        if self.samples.last().is_none_or(due) {
            self.sample(round);
        }
    }

    fn sample(&mut self, round: &Round) {
        if self.samples.len() == MAX_SAMPLES {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.turns_per_sample *= 2;
        }
        let seats = || round.table().seated.iter();
        self.samples.push(Sample {
            turn: self.turns,
            hoards: seats().map(|seat| hoard_at(round, seat)).collect(),
            hands: seats().map(|seat| round.view(seat).hand().len()).collect(),
        });
    }

    fn finish(&mut self, round: &Round) {
        self.samples.pop_if(|last| last.turn == self.turns);
        self.sample(round);
        let winner = round.outcome().and_then(|it| it.winners.iter().next());
        self.winner = winner.map(Seat::index);
        self.stopped = winner.is_none();
    }
}
