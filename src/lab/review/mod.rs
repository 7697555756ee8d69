//! The review of a finished round: each player's chance after each move, how much of each change
//! was luck, and where a player could have known better.

mod turning;

#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

pub use self::turning::{Account, Cause, Swing};
use super::{Control, Replay, jobs, replay::Step};
use crate::engine::uno::{
    FastRng, Move, Round, Seat,
    expert::{
        Memory,
        hindsight::{self, Better},
    },
};

/// The turns and draws of all play-outs, which bounds the work however long the round was.
const STEPS: u32 = 150_000_000;
/// The most that one search may take of them.
const STEPS_PER_SEARCH: u32 = 2_500_000;

/// Its fields are both the keys of `--json` and a stored format. It names nobody.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Each seat's chance before the first move.
    pub deal_win_rates: Vec<f64>,
    /// One for each move of the record.
    pub turns: Vec<Reviewed>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    pub seat: Seat,
    #[serde(rename = "move")]
    pub step: Move,
    /// Each seat's chance after the move.
    pub win_rates: Vec<f64>,
    /// The part of each seat's change that came from which cards were drawn.
    pub luck: Vec<f64>,
    pub better: Option<Better>,
    /// Who answers for the rest of the change, and for what, where that is no choice of the mover's.
    pub lapse: Option<(Seat, Lapse)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lapse {
    MissedUno,
    MissedJumpIn,
    TimedOut,
    Left,
}

/// What has to be found out about one move.
struct Task {
    /// What its player knew, if they had a choice.
    memory: Option<Memory>,
    lapse: Option<(Seat, Lapse)>,
    /// Whether a player decided anything, and whether any card was drawn.
    is_decided: bool,
    is_drawn: bool,
}

/// What was found out. A move that neither decides nor draws anything changes no chance.
#[derive(Default)]
struct Found {
    after: Option<Vec<f64>>,
    /// Once the move was decided, and before its cards were drawn.
    before_drawing: Option<Vec<f64>>,
    better: Option<Better>,
}

impl Review {
    /// How much there is to do, in the units of [`Control::done`].
    pub fn work(replay: &Replay) -> u64 {
        replay.steps.len() as u64
    }

    /// It depends on the round alone, and not on the `threads`. None if it is stopped.
    pub fn of(replay: &Replay, threads: usize, control: &Control) -> Option<Self> {
        Self::within(STEPS, replay, threads, control)
    }

    fn within(steps: u32, replay: &Replay, threads: usize, control: &Control) -> Option<Self> {
        let tasks = tasks(replay);
        let searches: u32 = tasks.iter().map(Task::searches).sum();
        let most_steps = STEPS_PER_SEARCH.min(steps / (searches + 1)).max(1);
        let found = Vec::from_iter(tasks.iter().map(|_| OnceLock::new()));
        jobs::share(Self::work(replay), threads, control, |at| {
            let at = at as usize;
            found[at].get_or_init(|| tasks[at].find(replay, at, most_steps));
            control.advance(1);
        });
        let mut review = Self {
            deal_win_rates: hindsight::chances(&replay.dealt, None, most_steps, &mut rng(0)),
            turns: Vec::new(),
        };
        for ((step, task), found) in replay.steps.iter().zip(&tasks).zip(found) {
            let found: Found = found.into_inner()?;
            let before = review.before(review.turns.len());
            let win_rates = found.after.unwrap_or_else(|| before.into());
            let undrawn = match task.is_decided {
                true => found.before_drawing.as_deref().unwrap_or(&win_rates),
                false => before,
            };
            let luck = win_rates.iter().zip(undrawn).map(|(a, b)| a - b).collect();
            review.turns.push(Reviewed {
                seat: step.seat,
                step: step.action,
                win_rates,
                luck,
                better: found.better,
                lapse: task.lapse,
            });
        }
        Some(review)
    }

    /// The chances before the move with index `at`.
    pub fn before(&self, at: usize) -> &[f64] {
        let last = at.checked_sub(1).map(|last| &self.turns[last].win_rates);
        last.unwrap_or(&self.deal_win_rates)
    }
}

/// The generator for the position before the move with index `at`. No card has a part in it.
fn rng(at: usize) -> FastRng {
    FastRng::new(0, at as u64)
}

fn tasks(replay: &Replay) -> Vec<Task> {
    let seats = replay.dealt.table().seated.iter();
    let mut memories = Vec::from_iter(seats.map(|it| (it, Memory::new(&replay.dealt.view(it)))));
    let tasks = replay.steps.iter().enumerate().map(|(at, step)| {
        let (view, report) = (replay.before(at).view(step.seat), &step.report);
        let has_choice = !hindsight::alternatives(&view, step.action).is_empty();
        let lapse = lapse(replay.before(at), step).filter(|_| !has_choice);
        let task = Task {
            memory: has_choice.then(|| memories[step.seat.index()].1.clone()),
            lapse,
            is_decided: has_choice || lapse.is_some() || report.jumped_in,
            is_drawn: report.drew.is_some() || report.penalty.is_some(),
        };
        for (seat, memory) in &mut memories {
            memory.observe(step.seat, step.action, report, &step.after.view(*seat));
        }
        task
    });
    tasks.collect()
}

fn lapse(before: &Round, step: &Step) -> Option<(Seat, Lapse)> {
    match step.action {
        Move::Catch => Some((before.table().catchable?, Lapse::MissedUno)),
        Move::TimeOut => Some((step.seat, Lapse::TimedOut)),
        Move::Leave => Some((step.seat, Lapse::Left)),
        // The chances before it counted on any jump-in that was open.
        Move::Play(_) | Move::Draw if !step.report.jumped_in => {
            let (table, twin) = (before.table(), Move::Play(before.table().top));
            let mut others = table.seated.iter().filter(|&it| it != table.turn);
            let slow = others.find(|&it| before.legal_moves(it).contains(&twin))?;
            Some((slow, Lapse::MissedJumpIn))
        }
        _ => None,
    }
}

impl Task {
    fn searches(&self) -> u32 {
        u32::from(self.is_decided) + u32::from(self.is_drawn) + 2 * u32::from(self.memory.is_some())
    }

    fn find(&self, replay: &Replay, at: usize, most_steps: u32) -> Found {
        let (before, step) = (replay.before(at), &replay.steps[at]);
        let chances = |round, first, at| hindsight::chances(round, first, most_steps, &mut rng(at));
        let has_changed = self.is_decided || self.is_drawn || step.after.outcome().is_some();
        let better = self.memory.as_ref().and_then(|memory| {
            let view = before.view(step.seat);
            hindsight::better_move(&view, memory, step.action, most_steps, &mut rng(at))
        });
        Found {
            after: has_changed.then(|| chances(&step.after, None, at + 1)),
            before_drawing: (self.is_decided && self.is_drawn && step.action != Move::Leave)
                .then(|| chances(before, Some((step.seat, step.action)), at)),
            better,
        }
    }
}
