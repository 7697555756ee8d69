//! What a raffle needs next.

use jiff::Timestamp;

use super::{Draw, Event, List, Raffle, Setback, Stage, WheelShow};
use crate::casino::beacon::AwaitedRound;
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::Beacon;

const MOST_LOOK_AHEAD: usize = 256;
/// After this many runs, the winners are announced without the wheel.
const MOST_WHEEL_ATTEMPTS: u32 = 3;

#[derive(Clone, Debug)]
pub struct Step {
    pub task: Task,
    pub entrants: usize,
}

#[derive(Clone, Debug)]
pub enum Task {
    Close,
    Freeze,
    PostList(Digest),
    /// No other round will do.
    FetchBeacon(AwaitedRound),
    Draw(List, Option<Beacon>),
    /// Look up the unchecked winners, and the next `ahead` who could succeed them.
    CheckWinners {
        ahead: usize,
    },
    TurnWheel(WheelPlan),
    Announce,
    /// The coins that winners are owed.
    Pay,
    StopWheel(WheelShow),
    /// This ends the run, as do the tasks below.
    WaitUntil(Timestamp),
    /// A message was not delivered. Try again for as long as that can help.
    RetryMessage,
    /// A member could not be looked up. Try again until they can.
    RetryLookUp,
    Done,
}

#[derive(Clone, Copy, Debug)]
pub struct WheelPlan {
    pub winner: MemberId,
    /// No earlier run can have posted the wheel before this.
    pub since: Timestamp,
    /// Post no wheel. One that arrived after all still has to be found, to be stopped.
    pub only_find: bool,
}

/// What one run of the raffle's job has learned. It is not stored: the next run finds out anew.
#[derive(Debug, Default)]
pub struct Run {
    attempt: u32,
    list_refused: bool,
    beacon: Option<Beacon>,
    look_ahead: usize,
    wheel_skipped: bool,
    ending: Option<Task>,
}

impl Step {
    /// Whether it reads or writes the whole list.
    pub fn is_heavy(&self) -> bool {
        match self.task {
            Task::Freeze | Task::PostList(_) | Task::Draw(..) => true,
            Task::TurnWheel(_) | Task::StopWheel(_) => true,
            Task::Close | Task::FetchBeacon(_) | Task::CheckWinners { .. } => false,
            Task::Announce | Task::Pay => false,
            Task::WaitUntil(_) | Task::RetryMessage | Task::RetryLookUp | Task::Done => false,
        }
    }
}

impl Run {
    /// `attempt` is 1, unless the runs before failed or were cut off.
    pub fn new(attempt: u32) -> Self {
        Self {
            attempt,
            ..Self::default()
        }
    }

    pub fn note(&mut self, raffle: &Raffle, event: &Event, now: Timestamp) {
        match event {
            // A new run, so that this message's failures do not count against the later steps.
            Event::ListPosted(_) => self.ending = Some(Task::WaitUntil(now)),
            Event::WheelShown(wheel) => self.ending = Some(Task::WaitUntil(wheel.stops_at)),
            Event::ListFailed(setback) if !raffle.is_held_up_by(*setback) => {
                self.list_refused = true;
            }
            Event::ListFailed(_) | Event::WheelNotStopped => self.ending = Some(Task::RetryMessage),
            Event::BeaconArrived(beacon) => self.beacon = Some(beacon.clone()),
            Event::BeaconMissing(round) => self.ending = Some(Task::WaitUntil(now + round.pause())),
            Event::Checked { complete, .. } => {
                // Further each time, so that a long row of unfit entrants, as after a role was
                // deleted, makes a few amendments and messages and not one for each.
                self.look_ahead = (4 * self.look_ahead).clamp(2, MOST_LOOK_AHEAD);
                self.ending = (!complete).then_some(Task::RetryLookUp);
            }
            Event::WheelSkipped => self.wheel_skipped = true,
            Event::TimeUp | Event::Frozen(_) | Event::Drawn { .. } => {}
            Event::Announce | Event::WheelStopped | Event::Told(_) | Event::Tick { .. } => {}
        }
    }
}

impl Raffle {
    pub fn next_step(&self, run: &Run, now: Timestamp) -> Step {
        Step {
            task: (run.ending.clone()).unwrap_or_else(|| self.next_task(run, now)),
            entrants: usize::try_from(self.entrants).unwrap_or(0),
        }
    }

    /// Without a beacon the list's message decides nothing, so a refusal need not delay the result.
    pub(super) fn is_held_up_by(&self, setback: Setback) -> bool {
        self.terms.beacon || setback != Setback::Refused
    }

    fn next_task(&self, run: &Run, now: Timestamp) -> Task {
        let is_to_post =
            |list: &List| list.posting.is_none() && self.entrants > 0 && !run.list_refused;
        match &self.stage {
            Stage::Open if now < self.terms.ends => Task::WaitUntil(self.terms.ends),
            Stage::Open => Task::Close,
            Stage::Closed => Task::Freeze,
            Stage::Cancelled(_) => Task::Done,
            Stage::Frozen { list, .. }
            | Stage::Drawn(Draw { list, .. })
            | Stage::Announced(Draw { list, .. })
                if is_to_post(list) =>
            {
                Task::PostList(list.hash)
            }
            Stage::Frozen { list, .. } => self.towards_the_draw(*list, run, now),
            Stage::Drawn(draw) | Stage::Announced(draw) if draw.unchecked().next().is_some() => {
                Task::CheckWinners {
                    ahead: run.look_ahead,
                }
            }
            Stage::Drawn(draw) => self.wheel_first(draw, run, now).unwrap_or(Task::Announce),
            Stage::Announced(draw) if draw.winners.iter().any(|it| !it.announced) => Task::Announce,
            Stage::Announced(_) if self.owed_coins().next().is_some() => Task::Pay,
            Stage::Announced(_) if run.list_refused => Task::RetryMessage,
            Stage::Announced(draw) => draw.wheel.map_or(Task::Done, Task::StopWheel),
        }
    }

    fn towards_the_draw(&self, list: List, run: &Run, now: Timestamp) -> Task {
        let Some(posting) = list.posting.filter(|_| self.terms.beacon) else {
            return Task::Draw(list, None);
        };
        if let Some(beacon) = &run.beacon {
            return Task::Draw(list, Some(beacon.clone()));
        }
        AwaitedRound::at(Beacon::round_after(posting.message), now)
            .map_or_else(Task::WaitUntil, Task::FetchBeacon)
    }

    /// The wheel tells the winners before the announcement does. It is only a show, so no lasting
    /// failure of it holds them up.
    fn wheel_first(&self, draw: &Draw, run: &Run, now: Timestamp) -> Option<Task> {
        if let Some(wheel) = draw.wheel {
            return (now < wheel.stops_at).then_some(Task::WaitUntil(wheel.stops_at));
        }
        let plan = WheelPlan {
            winner: draw.winners.first()?.member,
            since: draw.list.posting?.message.time(),
            only_find: run.attempt > MOST_WHEEL_ATTEMPTS,
        };
        (self.entrants > 1 && !run.wheel_skipped).then_some(Task::TurnWheel(plan))
    }
}
