//! After the draw: passing over, announcing and rerolling winners.
//!
//! A successor is always the next in the order that the draw fixed.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Draw, Effect, Raffle, Refusal, Stage};
use crate::casino::raffle::Notice;
use crate::ids::MemberId;
use crate::record::raffle::{Cause, Change, Replacement, What};

/// Discord's limit is 100 pings a message, and 60 mentions leave room for the prize.
const PINGS_A_MESSAGE: usize = 60;

/// Who is passed over, and the reason that is given.
const PASSED_OVER: [(Fitness, Cause); 2] = [
    (Fitness::Left, Cause::LeftServer),
    (Fitness::LostRole, Cause::LostRole),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prizewinner {
    /// In the draw's order, counted from 1.
    pub place: usize,
    pub member: MemberId,
    pub name: String,
    /// Found to be in the server still, with any required role.
    pub checked: bool,
    pub announced: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fitness {
    Fit,
    Left,
    LostRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reroll {
    One(MemberId),
    /// Every winner, as they were when this many places had been used.
    All(usize),
}

/// A winner, and their successor if there is one.
type Swap = (Prizewinner, Option<Prizewinner>);

impl Draw {
    pub fn unchecked(&self) -> impl Iterator<Item = &Prizewinner> {
        self.winners.iter().filter(|winner| !winner.checked)
    }

    /// Passes over the unchecked winners who are unfit, and any such successors in their turn.
    pub(super) fn note_fitness(
        &mut self,
        found: &[(usize, Fitness)],
        upcoming: Vec<Prizewinner>,
        now: Timestamp,
    ) -> Vec<Effect> {
        let is = |winner: &Prizewinner, fitness| found.contains(&(winner.place, fitness));
        let is_unfit = |winner: &Prizewinner| PASSED_OVER.iter().any(|it| is(winner, it.0));
        let (mut upcoming, mut effects) = (upcoming.into_iter(), Vec::new());
        while self.unchecked().any(is_unfit) {
            for (fitness, why) in PASSED_OVER {
                let goes = |winner: &Prizewinner| !winner.checked && is(winner, fitness);
                let mut swaps = Vec::new();
                while self.winners.iter().any(goes) {
                    swaps.extend(self.swap_out(goes, &mut upcoming));
                }
                if !swaps.is_empty() {
                    let change =
                        |swaps| Change::new(now, None, why.code(), What::PassedOver(swaps));
                    effects.push(self.amendment(&swaps, change));
                }
            }
        }
        for winner in &mut self.winners {
            winner.checked |= is(winner, Fitness::Fit);
        }
        effects
    }

    /// Tells the channel each checked winner who has not been announced, once.
    pub(super) fn announce(&mut self, rerolled: bool) -> Vec<Effect> {
        let mut members = Vec::new();
        for winner in self
            .winners
            .iter_mut()
            .filter(|it| it.checked && !it.announced)
        {
            winner.announced = true;
            members.push(winner.member);
        }
        let mut messages: Vec<_> = members.chunks(PINGS_A_MESSAGE).collect();
        // Even a raffle without winners gets its one message.
        if messages.is_empty() && !rerolled {
            messages.push(&[]);
        }
        let notify = |(part, members): (usize, &[MemberId])| {
            Effect::Notify(Notice::Winners {
                members: members.to_vec(),
                opens: part == 0,
                rerolled,
            })
        };
        messages.into_iter().enumerate().map(notify).collect()
    }

    fn swap_out(
        &mut self,
        goes: impl Fn(&Prizewinner) -> bool,
        upcoming: &mut impl Iterator<Item = Prizewinner>,
    ) -> Vec<Swap> {
        let mut swaps = Vec::new();
        for old in std::mem::take(&mut self.winners) {
            if goes(&old) {
                let new = upcoming.next();
                self.places_used += usize::from(new.is_some());
                self.winners.extend(new.clone());
                swaps.push((old, new));
            } else {
                self.winners.push(old);
            }
        }
        swaps
    }

    fn amendment(&self, swaps: &[Swap], change: impl FnOnce(Vec<Replacement>) -> Change) -> Effect {
        let by_place = |(old, new): &Swap| Replacement {
            old: old.place,
            new: new.as_ref().map(|new| new.place),
        };
        let by_member = |(old, new): &Swap| (old.member, new.as_ref().map(|new| new.member));
        Effect::Amend {
            record: self.record,
            change: change(swaps.iter().map(by_place).collect()),
            swaps: swaps.iter().map(by_member).collect(),
        }
    }
}

impl Raffle {
    /// The places that `reroll` would replace.
    pub fn to_reroll(&self, reroll: Reroll) -> Result<Vec<usize>, Refusal> {
        let draw = self.stage.announced().ok_or(Refusal::NotAnnounced)?;
        let places: Vec<_> = match reroll {
            // Erased winners share one id, and go one at a time.
            Reroll::One(member) => {
                let winner = draw.winners.iter().find(|it| it.member == member);
                winner.map(|it| it.place).into_iter().collect()
            }
            Reroll::All(used) if used == draw.places_used => {
                draw.winners.iter().map(|it| it.place).collect()
            }
            Reroll::All(_) => Vec::new(),
        };
        let never_drawn = usize::try_from(self.entrants)
            .unwrap_or(0)
            .saturating_sub(draw.places_used);
        if places.is_empty() {
            Err(Refusal::NotAWinner)
        } else if never_drawn < places.len() {
            Err(Refusal::TooFewLeft(never_drawn))
        } else {
            Ok(places)
        }
    }

    /// Gives the prizes at `places` to the `upcoming` entrants.
    pub(in crate::casino::raffle) fn reroll(
        &mut self,
        places: &[usize],
        upcoming: Vec<Prizewinner>,
        change: impl FnOnce(What) -> Change,
    ) -> Result<Effect, Refusal> {
        let Stage::Announced(draw) = &mut self.stage else {
            return Err(Refusal::NotAnnounced);
        };
        let swaps = draw.swap_out(|it| places.contains(&it.place), &mut upcoming.into_iter());
        Ok(draw.amendment(&swaps, |swaps| change(What::Rerolled(swaps))))
    }
}
