//! After the draw: passing over, announcing and rerolling winners.
//!
//! A successor is always the next in the order that the draw fixed.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Prizewinner;
use super::{Draw, Effect, Raffle, Refusal, Stage};
use super::{Notice, Winners};
use crate::ids::MemberId;
use crate::record::raffle::{Cause, Change, Replacement, What};

/// Discord's limit is 100 pings a message, and 40 mentions leave room for the prize and the deadline.
const PINGS_A_MESSAGE: usize = 40;

/// Who is passed over, and the reason that is given.
const PASSED_OVER: [(Fitness, Cause); 2] = [
    (Fitness::Left, Cause::LeftServer),
    (Fitness::LostRole, Cause::LostRole),
];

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
    /// Each winner, with the number of their prize.
    pub fn ranked(&self) -> impl Iterator<Item = (usize, &Prizewinner)> {
        let ranked = (1..).zip(&self.winners);
        ranked.map(|(position, it)| (it.rank.unwrap_or(position), it))
    }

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
        let is_next = |it: &Prizewinner| it.checked && !it.announced;
        let next = self.ranked().filter(|(_, it)| is_next(it));
        let next = Vec::from_iter(next.map(|(rank, it)| (it.member, rank)));
        for winner in &mut self.winners {
            winner.announced |= winner.checked;
        }
        let mut messages: Vec<_> = next.chunks(PINGS_A_MESSAGE).collect();
        // Even a raffle without winners gets its one message.
        if messages.is_empty() && !rerolled {
            messages.push(&[]);
        }
        let notify = |(part, winners): (usize, &[(MemberId, usize)])| {
            let (members, ranks) = winners.iter().copied().unzip();
            Effect::Notify(Notice::Winners(Winners {
                members,
                ranks,
                opens: part == 0,
                rerolled,
            }))
        };
        messages.into_iter().enumerate().map(notify).collect()
    }

    pub(super) fn swap_out(
        &mut self,
        goes: impl Fn(&Prizewinner) -> bool,
        upcoming: &mut impl Iterator<Item = Prizewinner>,
    ) -> Vec<Swap> {
        let mut swaps = Vec::new();
        let ranks = Vec::from_iter(self.ranked().map(|(rank, _)| rank));
        for (rank, old) in ranks.into_iter().zip(std::mem::take(&mut self.winners)) {
            if goes(&old) {
                let new = upcoming.next().map(|new| new.at(rank));
                self.places_used += usize::from(new.is_some());
                self.winners.extend(new.clone());
                swaps.push((old, new));
            } else {
                self.winners.push(old.at(rank));
            }
        }
        swaps
    }

    pub(super) fn amendment(
        &self,
        swaps: &[Swap],
        change: impl FnOnce(Vec<Replacement>) -> Change,
    ) -> Effect {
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
