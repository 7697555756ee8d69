//! What can happen to a raffle on its way to the announcement, and what each thing changes.

use jiff::Timestamp;

use super::Effect;
use super::Winners;
use super::{Draw, Fitness, List, Prizewinner, Raffle, Stage, Trouble, WheelShow};
use crate::casino::beacon::AwaitedRound;
use crate::casino::jobs::Job;
use crate::casino::records::Filed;
use crate::ids::MemberId;
use crate::record::Beacon;
use crate::record::Posting;

#[derive(Clone)]
pub enum Event {
    TimeUp,
    Frozen(Filed),
    ListPosted(Posting),
    ListFailed(Setback),
    BeaconArrived(Beacon),
    BeaconMissing(AwaitedRound),
    Drawn {
        record: Filed,
        /// All entrants as they were drawn, with None for one who is erased.
        order: Vec<Option<MemberId>>,
    },
    Checked {
        /// By place in the draw's order.
        found: Vec<(usize, Fitness)>,
        /// What was found before a failure counts too, or 1,000 winners might never all be checked.
        complete: bool,
    },
    WheelShown(WheelShow),
    WheelSkipped,
    Announce,
    WheelStopped,
    WheelNotStopped,
    /// Their announcement is in the channel.
    Told(Winners),
    /// Time has gone by for those who are to claim.
    Tick {
        now: Timestamp,
        /// Since when the bot could have heard every press.
        heard_since: Timestamp,
    },
}

/// Why a message is not known to be in the channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setback {
    Refused,
    Unconfirmed,
}

pub struct Transition {
    pub changed: Changed,
    pub effects: Vec<Effect>,
}

pub enum Changed {
    Nothing,
    /// Only what the raffle's post does not show.
    Unseen,
    Post,
}

impl Raffle {
    /// How many entrants `event` can take from the draw's order, at most.
    pub(in crate::casino::raffle) fn places_needed(&self, event: &Event) -> usize {
        match event {
            Event::Drawn { .. } => self.terms.winners,
            Event::Checked { found, .. } => found.iter().filter(|it| it.1 != Fitness::Fit).count(),
            Event::Tick { now, .. } => self.deadlines().filter(|until| until <= now).count(),
            _ => 0,
        }
    }

    /// `upcoming` holds the next [`places_needed`](Self::places_needed) in the draw's order.
    pub(in crate::casino::raffle) fn apply(
        &mut self,
        event: Event,
        upcoming: Vec<Prizewinner>,
        now: Timestamp,
    ) -> Transition {
        let before = self.stage.clone();
        let mut change = match event {
            Event::WheelStopped => Changed::Unseen,
            _ => Changed::Post,
        };
        let mut effects = Vec::new();
        match (event, &mut self.stage) {
            (Event::TimeUp, Stage::Open) if self.terms.ends <= now => self.stage = Stage::Closed,
            (Event::Frozen(filed), Stage::Closed) => {
                let list = List {
                    hash: filed.hash,
                    posting: None,
                };
                self.stage = Stage::Frozen {
                    list,
                    trouble: None,
                };
                effects.push(Effect::File(filed));
            }
            (Event::ListPosted(posting), stage) => stage.note_posting(posting),
            (Event::ListFailed(setback), _) => self.note_setback(setback),
            (Event::BeaconMissing(round), Stage::Frozen { trouble, .. }) if round.is_late() => {
                *trouble = Some(Trouble::Beacon);
            }
            (Event::Drawn { record, order }, Stage::Frozen { list, .. }) => {
                self.stage = Stage::Drawn(Draw {
                    list: *list,
                    record: record.hash,
                    places_used: upcoming.len(),
                    winners: (1..).zip(upcoming).map(|(rank, it)| it.at(rank)).collect(),
                    wheel: None,
                });
                effects.extend([Effect::File(record), Effect::FixOrder(order)]);
            }
            (Event::Checked { found, .. }, Stage::Drawn(draw) | Stage::Announced(draw)) => {
                effects = draw.note_fitness(&found, upcoming, now);
            }
            (Event::WheelShown(wheel), Stage::Drawn(draw) | Stage::Announced(draw)) => {
                draw.wheel.get_or_insert(wheel);
            }
            (Event::Announce, Stage::Drawn(draw)) => {
                effects = draw.announce(false);
                self.stage = Stage::Announced(draw.clone());
            }
            (Event::Announce, Stage::Announced(draw)) => effects = draw.announce(true),
            (Event::WheelStopped, Stage::Announced(draw)) => draw.wheel = None,
            (Event::Told(told), Stage::Announced(draw)) => {
                if let Some(seconds) = self.terms.claim_within {
                    draw.start_clocks(&told, seconds, now);
                    effects.push(Effect::Run(Job::WatchClaims(self.id)));
                }
            }
            (Event::Tick { now, heard_since }, Stage::Announced(draw)) => {
                let has_moved = draw.make_up_for_outage(heard_since, now);
                if let Some(amendment) = draw.pass_on_unclaimed(upcoming, now) {
                    effects.extend([amendment, Effect::Run(Job::DrawRaffle(self.id))]);
                } else if !has_moved || heard_since > now {
                    // A deadline that is still moving is shown once the outage is over.
                    change = Changed::Unseen;
                }
            }
            _ => {}
        }
        let changed = if self.stage == before {
            Changed::Nothing
        } else {
            change
        };
        Transition { changed, effects }
    }

    fn note_setback(&mut self, setback: Setback) {
        if self.is_held_up_by(setback)
            && let Stage::Frozen { trouble, .. } = &mut self.stage
        {
            *trouble = Some(match setback {
                Setback::Refused => Trouble::Channel,
                Setback::Unconfirmed => Trouble::Discord,
            });
        }
    }
}

impl Stage {
    /// Only the first message counts, since it fixes the beacon's round.
    fn note_posting(&mut self, posting: Posting) {
        match self {
            Self::Frozen { list, trouble } if list.posting.is_none() => {
                (list.posting, *trouble) = (Some(posting), None);
            }
            Self::Drawn(Draw { list, .. })
            | Self::Announced(Draw { list, .. })
            | Self::Cancelled(Some(list)) => {
                list.posting.get_or_insert(posting);
            }
            _ => {}
        }
    }
}
