//! The records of a raffle: its frozen list, its draw, and the amendments that follow.

mod change;
mod list;
mod terms;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::change::{Amendment, Cause, Change, Edit, Replacement, Term, What};
pub use self::list::{FrozenList, Opening};
pub use self::terms::{Bonus, Terms};
use super::limits::{Excess, MOST_EDITS, MOST_QUOTED};
use super::spin::{check_winners, wheel_of};
use super::{Beacon, Flaw, Game, Posting, Record, Verdict, Winner, beacon};
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel::Mode;
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Raffle {
    pub seed: Seed,
    /// A raffle without a beacon is drawn even if its list cannot be posted.
    pub posting: Option<Posting>,
    pub beacon: Option<Beacon>,
    pub winners: Vec<Winner>,
    /// The record of the frozen list, whole.
    pub list: Box<Record>,
}

impl Raffle {
    /// Draws the winners of `list`, and gives the whole order too, as places in the list.
    pub fn draw(
        list: Record,
        seed: Seed,
        posting: Option<Posting>,
        beacon: Option<Beacon>,
    ) -> Result<(Self, Vec<usize>), String> {
        let mut raffle = Self {
            seed,
            posting,
            beacon,
            winners: Vec::new(),
            list: Box::new(list),
        };
        let order = raffle.order()?;
        raffle.winners = first_winners(raffle.frozen()?, &order);
        Ok((raffle, order))
    }

    pub fn frozen(&self) -> Result<&FrozenList, String> {
        match &self.list.game {
            Game::FrozenList(list) => Ok(list),
            _ => Err("its list is not the record of a frozen list".into()),
        }
    }

    /// Every entrant's place in the list, in the order in which they are drawn.
    pub fn order(&self) -> Result<Vec<usize>, String> {
        let seed = self.beacon.as_ref().map_or(self.seed, |beacon| {
            let mixed = Digest::of([self.seed.to_bytes(), beacon.randomness()].concat());
            Seed::from_bytes(mixed.to_bytes())
        });
        Ok(wheel_of(&self.frozen()?.entries).draw(Mode::NoRepeat, usize::MAX, &mut seed.stream()))
    }

    /// How long after the close the list was posted, if that is worth a warning.
    pub fn delay(&self) -> Option<Duration> {
        let posting = self.posting.filter(|_| self.beacon.is_some())?;
        beacon::undue_delay(self.frozen().ok()?.closed(), posting.message)
    }

    /// For each prize, the place in the order that holds it after `amendments`, if any does.
    pub fn places_won(&self, amendments: &[Amendment]) -> Result<Vec<Option<usize>>, String> {
        let mut places: Vec<_> = (1..=self.winners.len()).map(Some).collect();
        let list = self.frozen()?;
        let mut waiting = places.len() + 1..=list.entries.len();
        for (number, amendment) in (1..).zip(amendments) {
            let swaps = amendment.change.what.replacements();
            if swaps.is_empty() {
                return Err(format!(
                    "amendment {number} replaces no winner, so it cannot follow a draw"
                ));
            }
            let change = &amendment.change;
            let is_unclaimed = change.by.is_none() && change.why == Cause::Unclaimed.code();
            if is_unclaimed && list.terms.claim_within.is_none() {
                return Err(format!(
                    "amendment {number} passes on an unclaimed prize, but the terms ask for no claim"
                ));
            }
            for swap in swaps {
                let slot = places.iter().position(|&place| place == Some(swap.old));
                let slot = slot.ok_or_else(|| {
                    let old = swap.old;
                    format!("amendment {number} replaces place {old}, which is not a winner's")
                })?;
                if swap.new != waiting.next() {
                    return Err(format!(
                        "amendment {number} does not take the next in the draw's order"
                    ));
                }
                places[slot] = swap.new;
            }
        }
        Ok(places)
    }

    pub(super) fn check(
        &self,
        record: &Record,
        amendments: &[Amendment],
        verdict: &mut Verdict,
    ) -> Result<(), String> {
        let list = self.frozen()?;
        list.check(verdict);
        verdict.fact(format!(
            "Frozen list's hash, to compare with the posted one: {}",
            self.list.hash
        ));
        verdict.compare(
            Flaw::Form,
            "the frozen list's format",
            self.list.format,
            record.format,
        );
        if self.list.server != record.server {
            verdict.problem(Flaw::Form, "the frozen list is another server's");
        }
        if self.posting.is_some() && record.server.is_none() {
            verdict.problem(Flaw::Form, "the list was posted, but in no server");
        }
        verdict.fact(match self.posting.zip(record.server) {
            Some((posting, server)) => format!("The list was posted at {}", posting.link(server)),
            None => "The list was not posted before the draw".into(),
        });
        verdict.check_commitment(list.commitment, self.seed);
        self.check_beacon(list, verdict);
        let order = self.order()?;
        let drawn = first_winners(list, &order);
        check_winners(&self.winners, &drawn, verdict);
        if amendments.is_empty() || self.winners.len() != drawn.len() {
            return Ok(());
        }
        let name_at = |place: usize| {
            let entry = order.get(place.wrapping_sub(1));
            entry.map_or("nobody".into(), |&at| list.entries[at].who.to_string())
        };
        let latest = check_chain(record.hash, amendments, name_at, verdict);
        let with_prize = |(rank, place): (usize, Option<usize>)| match list.terms.prizes {
            Some(_) => Some(format!(
                "{} (“{}”)",
                name_at(place?),
                list.terms.prize_at(rank)
            )),
            None => place.map(name_at),
        };
        let winners = (1..)
            .zip(self.places_won(amendments)?)
            .filter_map(with_prize);
        verdict.fact(format!("The winners now: {}", text::list(winners)));
        verdict.fact(format!(
            "Latest amendment's hash, to compare with the posted one: {latest}"
        ));
        Ok(())
    }

    fn check_beacon(&self, list: &FrozenList, verdict: &mut Verdict) {
        let is_called_for = list.terms.beacon && !list.entries.is_empty();
        match (is_called_for, &self.beacon, self.posting) {
            (false, None, _) => {
                verdict.fact("No beacon was mixed in: the seed's hash is the only commitment");
            }
            (false, Some(_), _) => {
                verdict.problem(
                    Flaw::Beacon,
                    "a beacon was mixed in, which the frozen list does not call for",
                );
            }
            (true, Some(beacon), Some(posting)) => {
                verdict.check_beacon(beacon, Beacon::round_after(posting.message));
            }
            (true, ..) => verdict.problem(
                Flaw::Beacon,
                "the frozen list calls for a beacon, but the beacon or the list's message is missing",
            ),
        }
        if let Some(delay) = self.delay() {
            verdict.warn_of_delay("frozen list", delay, "the close");
        }
    }
}

fn first_winners(list: &FrozenList, order: &[usize]) -> Vec<Winner> {
    let first = order.iter().take(list.terms.winners);
    first.map(|&at| Winner::at(at, &list.entries)).collect()
}

/// Gives the hash of the latest amendment.
fn check_chain(
    mut previous: Digest,
    amendments: &[Amendment],
    name_at: impl Fn(usize) -> String + Copy,
    verdict: &mut Verdict,
) -> Digest {
    for (number, amendment) in (1..).zip(amendments) {
        verdict.compare(
            Flaw::Chain,
            &format!("what amendment {number} follows"),
            amendment.previous,
            previous,
        );
        verdict.fact(format!(
            "Amendment {number} ({}), {}",
            super::short_id(amendment.hash),
            amendment.change.describe(name_at)
        ));
        previous = amendment.hash;
    }
    previous
}

/// Holds a raffle's changes to what can be put into words, since a few bytes can quote a long name.
pub(super) fn limit_changes(list: &FrozenList, amendments: &[Amendment]) -> Result<(), Excess> {
    let later = amendments.iter().map(|amendment| &amendment.change);
    let mut replacements = 0_usize;
    for change in list.changes.iter().chain(later) {
        if matches!(&change.what, What::Edited(edits) if edits.len() > MOST_EDITS) {
            return Err(Excess::Edits);
        }
        replacements += change.what.replacements().len();
    }
    let names = list.entries.iter().map(|entry| entry.who.name().len());
    match replacements.saturating_mul(names.max().unwrap_or(0)) {
        ..=MOST_QUOTED => Ok(()),
        _ => Err(Excess::Quoted),
    }
}
