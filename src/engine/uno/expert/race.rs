//! Sharing a fixed amount of work among the moves that may still be the best.

use std::cmp::Reverse;

use super::{Memory, playout::Playout, sampler::Sampler};
use crate::engine::uno::{Chance, FastRng, Move, View};

/// Samples between two looks at the standings.
const HEAT: u32 = u32::BITS;
/// A move is dropped when it trails by this many standard errors.
const HOPELESS: u32 = 2;

/// The search ends with the heat in which either runs out.
#[derive(Clone, Copy)]
pub struct Budget {
    pub samples: u32,
    /// Turns and cards drawn, over all playouts.
    pub steps: u32,
}

struct Runner {
    step: Move,
    /// A word for each heat, with a bit for each sample that it won.
    heats: Vec<u32>,
}

/// Two moves, played out on the same samples.
pub struct Match {
    pub samples: u32,
    pub wins: [u32; 2],
    /// The samples that only one of them won.
    pub differences: u32,
}

impl Runner {
    fn new(step: Move) -> Self {
        let heats = Vec::new();
        Self { step, heats }
    }

    fn differences(&self, rival: &Self) -> u32 {
        let heats = self.heats.iter().zip(&rival.heats);
        heats.map(|(own, other)| (own ^ other).count_ones()).sum()
    }

    fn wins(&self) -> u32 {
        self.heats.iter().map(|heat| heat.count_ones()).sum()
    }

    /// A sign test: only the samples on which the two differ say anything.
    fn is_hopeless(&self, leader: &Self) -> bool {
        (leader.wins() - self.wins()).pow(2) > HOPELESS.pow(2) * self.differences(leader)
    }
}

/// The move that wins most often. Ties go to the earlier of `moves`, which is not empty.
pub fn winner(
    moves: &[Move],
    budget: Budget,
    view: &View,
    memory: &Memory,
    rng: &mut FastRng,
) -> Move {
    if let [only] = *moves {
        return only;
    }
    let mut runners = Vec::from_iter(moves.iter().copied().map(Runner::new));
    let mut sampler = Sampler::new(view, memory);
    let (mut samples, mut steps) = (0, 0);
    while runners.len() > 1 && samples < budget.samples && steps < budget.steps {
        steps += run_heat(&mut runners, &mut sampler, view, memory, rng);
        samples += HEAT;
        runners.sort_by_cached_key(|runner| Reverse(runner.wins()));
        let mut rivals = runners.split_off(1);
        rivals.retain(|rival| !rival.is_hopeless(&runners[0]));
        runners.append(&mut rivals);
    }
    runners[0].step
}

/// Spends the whole budget on two moves, whatever the standings.
pub fn play_off(
    moves: [Move; 2],
    budget: Budget,
    view: &View,
    memory: &Memory,
    rng: &mut FastRng,
) -> Match {
    let (mut runners, mut sampler) = (moves.map(Runner::new), Sampler::new(view, memory));
    let (mut samples, mut steps) = (0, 0);
    while samples < budget.samples && steps < budget.steps {
        steps += run_heat(&mut runners, &mut sampler, view, memory, rng);
        samples += HEAT;
    }
    Match {
        samples,
        wins: runners.each_ref().map(Runner::wins),
        differences: runners[0].differences(&runners[1]),
    }
}

/// Plays every move out on the same new samples, and says how many steps that took.
fn run_heat(
    runners: &mut [Runner],
    sampler: &mut Sampler,
    view: &View,
    memory: &Memory,
    rng: &mut FastRng,
) -> u32 {
    let (mut steps, mut hands) = (0, Vec::new());
    let mut wins = vec![0; runners.len()];
    for _ in 0..HEAT {
        let sample = sampler.deal(rng);
        let luck = FastRng::new(rng.below(u32::MAX).into(), 0);
        let accusation = view.table().challengeable.zip(memory.covered_color());
        let is_bluff = accusation
            .is_some_and(|(seat, color)| sample.hands[seat.index()].count_color(color) > 0);
        for (runner, wins) in runners.iter().zip(&mut wins) {
            let mut playout = Playout::new(view, sample, &mut hands, luck.clone());
            let won = playout.winner_after(runner.step, is_bluff) == Some(view.seat());
            *wins = *wins << 1 | u32::from(won);
            steps += playout.steps();
        }
    }
    for (runner, wins) in runners.iter_mut().zip(wins) {
        runner.heats.push(wins);
    }
    steps
}
