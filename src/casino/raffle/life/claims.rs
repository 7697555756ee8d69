//! Claiming a prize in time, and what a winner is then owed.

use std::time::Duration;

use jiff::Timestamp;

use super::Winners;
use super::{Claim, Payment};
use super::{Draw, Effect, Prizewinner, Raffle, Stage};
use crate::ids::MemberId;
use crate::record::raffle::{Cause, Change, What};

/// An outage is counted from the last look before it, so it is overrated by this share of the time at most.
const LOOKS_A_DEADLINE: u32 = 20;
const LONGEST_PAUSE: u32 = 60;

impl Winners {
    /// Whether they name this holder of the prize at `rank`. Erased winners share one id.
    pub fn include(&self, rank: usize, winner: &Prizewinner) -> bool {
        let is_theirs = |at| self.ranks.get(at).is_none_or(|&it| it == rank);
        let mut named = self.members.iter().enumerate();
        winner.announced && named.any(|(at, &it)| it == winner.member && is_theirs(at))
    }
}

impl Draw {
    pub(super) fn start_clocks(&mut self, told: &Winners, seconds: u32, now: Timestamp) {
        let are_told = Vec::from_iter(self.ranked().map(|(rank, it)| told.include(rank, it)));
        for (winner, is_told) in self.winners.iter_mut().zip(are_told) {
            if is_told && winner.claim == Claim::NotDue {
                let until = now + Duration::from_secs(seconds.into());
                winner.claim = Claim::Due {
                    until,
                    counted_to: now,
                };
            }
        }
    }

    /// Moves each deadline on by the time in which a press may have been lost. True if one moved.
    pub(super) fn make_up_for_outage(&mut self, heard_since: Timestamp, now: Timestamp) -> bool {
        let mut has_moved = false;
        for winner in &mut self.winners {
            if let Claim::Due { until, counted_to } = &mut winner.claim {
                let lost = heard_since.min(now).duration_since(*counted_to);
                if lost.is_positive() {
                    (*until, has_moved) = (*until + lost, true);
                }
                *counted_to = now.max(*counted_to);
            }
        }
        has_moved
    }

    pub(super) fn pass_on_unclaimed(
        &mut self,
        upcoming: Vec<Prizewinner>,
        now: Timestamp,
    ) -> Option<Effect> {
        let is_late = |it: &Prizewinner| it.claim.deadline().is_some_and(|until| until <= now);
        let swaps = self.swap_out(is_late, &mut upcoming.into_iter());
        let change =
            |swaps| Change::new(now, None, Cause::Unclaimed.code(), What::PassedOver(swaps));
        (!swaps.is_empty()).then(|| self.amendment(&swaps, change))
    }
}

impl Raffle {
    pub fn deadlines(&self) -> impl Iterator<Item = Timestamp> {
        self.stage
            .winners()
            .iter()
            .filter_map(|it| it.claim.deadline())
    }

    /// When the deadlines are to be looked at again, if there are any.
    pub fn next_tick(&self, now: Timestamp) -> Option<Timestamp> {
        let pause = (self.terms.claim_within? / LOOKS_A_DEADLINE).clamp(1, LONGEST_PAUSE);
        Some(
            self.deadlines()
                .min()?
                .min(now + Duration::from_secs(pause.into())),
        )
    }

    /// Gives the number of the member's prize, if they have one. A press counts until the prize
    /// has passed on, so whichever of the two comes first decides.
    pub(in crate::casino::raffle) fn claim(
        &mut self,
        member: MemberId,
        now: Timestamp,
    ) -> Option<(usize, Prizewinner)> {
        let Stage::Announced(draw) = &mut self.stage else {
            return None;
        };
        let winner = draw
            .winners
            .iter_mut()
            .find(|it| it.member == member && it.announced)?;
        if !winner.claim.is_made() {
            winner.claim = Claim::Made(now);
        }
        let (rank, winner) = draw.ranked().find(|(_, it)| it.member == member)?;
        Some((rank, winner.clone()))
    }

    /// The winners who are to be paid now, each with the number of their prize.
    pub(in crate::casino::raffle) fn owed_coins(
        &self,
    ) -> impl Iterator<Item = (usize, &Prizewinner)> {
        let draw = self
            .stage
            .announced()
            .filter(|_| self.terms.coins.is_some());
        let has_it = |it: &Prizewinner| {
            it.announced && (self.terms.claim_within.is_none() || it.claim.is_made())
        };
        let ranked = draw.into_iter().flat_map(Draw::ranked);
        ranked.filter(move |(_, it)| has_it(it) && it.payment.is_none())
    }

    pub(in crate::casino::raffle) fn note_payment(&mut self, place: usize, payment: Payment) {
        if let Stage::Announced(draw) = &mut self.stage
            && let Some(winner) = draw.winners.iter_mut().find(|it| it.place == place)
        {
            winner.payment = Some(payment);
        }
    }
}
