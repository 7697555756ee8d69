//! The records of a raffle: its frozen list, its draw, and the amendments that follow.

mod sealing;

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::sealing::SealedDraw;
use super::spin::{check_winners, wheel_of};
use super::{Beacon, Entry, Game, Person, Record, Verdict, Winner, canonical};
use crate::engine::fair::{Digest, Seed};
use crate::engine::wheel::{MOST_WINNERS, Mode};
use crate::ids::{ChannelId, GuildId, MemberId, MessageId, RoleId};
use crate::text;

/// What the host promised, and who may enter.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub prize: String,
    pub description: Option<String>,
    pub winners: usize,
    pub starts: Timestamp,
    pub ends: Timestamp,
    pub role: Option<RoleId>,
    pub bonus: Option<Bonus>,
    pub min_days: u32,
    pub beacon: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    pub role: RoleId,
    pub entries: u32,
}

/// Something done to a raffle after it was made.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    pub time: Timestamp,
    /// None when the bot did it by rule.
    pub by: Option<Person>,
    pub why: String,
    pub what: What,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum What {
    Edited(Vec<Edit>),
    EndedEarly,
    Cancelled,
    Removed(Person),
    Rerolled(Vec<Replacement>),
    PassedOver(Vec<Replacement>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Edit {
    pub term: String,
    pub from: String,
    pub to: String,
}

/// One winner for another, each by their place in the draw's order, counted from 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Replacement {
    pub old: usize,
    /// None when the order has nobody left.
    pub new: Option<usize>,
}

/// Everything that is fixed at the close, before the beacon's round exists.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FrozenList {
    pub terms: Terms,
    pub host: Person,
    pub commitment: Digest,
    pub changes: Vec<Change>,
    /// In the order of the members' ids, so that nobody chooses it.
    pub entries: Vec<Entry>,
}

/// The message that published the frozen list.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posting {
    pub channel: ChannelId,
    pub message: MessageId,
}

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

/// A change after the draw, chained to the unchanged record.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Amendment {
    pub hash: Digest,
    /// The hash of the amendment before, or of the record.
    pub previous: Digest,
    pub change: Change,
}

impl Amendment {
    pub fn seal(previous: Digest, change: Change) -> Self {
        let mut amendment = Self {
            hash: previous,
            previous,
            change,
        };
        amendment.hash = canonical::hash_of_sealed(&canonical::to_object(&amendment));
        amendment
    }
}

impl Posting {
    pub fn link(self, server: GuildId) -> String {
        format!(
            "https://discord.com/channels/{server}/{}/{}",
            self.channel, self.message
        )
    }
}

impl Change {
    pub fn new(time: Timestamp, by: Option<Person>, why: impl Into<String>, what: What) -> Self {
        Self {
            time: super::whole_seconds(time),
            by,
            why: why.into(),
            what,
        }
    }

    /// One line on it. `name_at` names the entrant at a place in the order.
    fn describe(&self, name_at: impl Fn(usize) -> String) -> String {
        let swap = |swap: &Replacement| {
            format!(
                "{} → {}",
                name_at(swap.old),
                swap.new.map_or("nobody".into(), &name_at)
            )
        };
        let what = match &self.what {
            What::Edited(edits) => format!("edited {}", text::list(edits)),
            What::EndedEarly => "ended it early".into(),
            What::Cancelled => "cancelled it".into(),
            What::Removed(entrant) => format!("removed {entrant}"),
            What::Rerolled(swaps) => format!("rerolled {}", text::list(swaps.iter().map(swap))),
            What::PassedOver(swaps) => {
                format!("passed over {}", text::list(swaps.iter().map(swap)))
            }
        };
        format!(
            "{}: {} {what} (why: {})",
            self.time.strftime(super::TIME_IN_WORDS),
            self.by.as_ref().map_or("the bot", Person::name),
            self.why
        )
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} from “{}” to “{}”", self.term, self.from, self.to)
    }
}

impl FrozenList {
    pub(super) fn check(&self, verdict: &mut Verdict) {
        let Terms { prize, winners, .. } = &self.terms;
        let (entrants, prizes) = (
            text::count(self.entries.len(), "entrant"),
            text::count(winners, "winner"),
        );
        verdict.fact(format!(
            "Raffle of “{prize}” by {}: {entrants}, {prizes}",
            self.host
        ));
        for change in &self.changes {
            if !matches!(
                change.what,
                What::Edited(_) | What::Removed(_) | What::EndedEarly
            ) {
                verdict.problem("a change in the list is of a kind that cannot precede a draw");
            }
            verdict.fact(format!(
                "Before the close, {}",
                change.describe(|place| format!("place {place}"))
            ));
        }
        if !(1..=MOST_WINNERS).contains(winners) {
            verdict.problem(format!("a raffle of {prizes} is outside the rules"));
        }
        let named = self
            .entries
            .iter()
            .filter(|entry| matches!(entry.who, Person::Named { .. }));
        let ids: Option<Vec<_>> = named.map(|entry| entry.who.id()).collect();
        if !ids.is_some_and(|ids| ids.is_sorted_by(|a, b| a < b)) {
            verdict.problem("the list does not hold each member once, in the order of their ids");
        }
    }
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
        raffle.winners = raffle.frozen()?.winners(&order);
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
        let seed = match &self.beacon {
            None => self.seed,
            Some(beacon) => {
                let randomness = beacon.check().map_err(|cause| cause.to_string())?;
                Seed::from_bytes(Digest::of([self.seed.to_bytes(), randomness].concat()).to_bytes())
            }
        };
        Ok(wheel_of(&self.frozen()?.entries).draw(Mode::NoRepeat, usize::MAX, &mut seed.stream()))
    }

    /// A member's own part in the raffle, in a sentence.
    pub fn standing_of(&self, member: MemberId) -> Option<String> {
        let entries = &self.frozen().ok()?.entries;
        let own = entries
            .iter()
            .position(|entry| entry.who.id() == Some(member))?;
        let place = self.order().ok()?.iter().position(|&drawn| drawn == own)?;
        let (entry, place, all) = (
            text::thousands(own + 1),
            text::thousands(place + 1),
            text::thousands(entries.len()),
        );
        Some(format!(
            "You are entry {entry}, with weight {}. The draw put you in place {place} of {all}.",
            entries[own].weight
        ))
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
        verdict.compare("the frozen list's format", self.list.format, record.format);
        if self.list.server != record.server {
            verdict.problem("the frozen list is another server's");
        }
        if self.posting.is_some() && record.server.is_none() {
            verdict.problem("the list was posted, but in no server");
        }
        verdict.fact(match self.posting.zip(record.server) {
            Some((posting, server)) => format!("The list was posted at {}", posting.link(server)),
            None => "The list was not posted before the draw".into(),
        });
        verdict.check_commitment(list.commitment, self.seed);
        self.check_round(list, verdict);
        let order = self.order()?;
        verdict.fact(match &self.beacon {
            Some(beacon) => format!(
                "Mixed with drand quicknet's round {}, whose signature is good",
                beacon.round
            ),
            None => "No beacon was mixed in: the seed's hash is the only commitment".into(),
        });
        check_winners(&self.winners, &list.winners(&order), verdict);
        list.check_amendments(record.hash, &order, amendments, verdict);
        Ok(())
    }

    fn check_round(&self, list: &FrozenList, verdict: &mut Verdict) {
        match (list.terms.beacon && !list.entries.is_empty(), &self.beacon, self.posting) {
            (false, None, _) => {}
            (false, Some(_), _) => verdict.problem("a beacon was mixed in, which the frozen list does not call for"),
            (true, Some(beacon), Some(posting)) => verdict.compare("the beacon's round", beacon.round, Beacon::round_after(posting.message)),
            (true, ..) => verdict.problem("the frozen list calls for a beacon, but the beacon or the list's message is missing"),
        }
    }
}

impl FrozenList {
    fn winners(&self, order: &[usize]) -> Vec<Winner> {
        order
            .iter()
            .take(self.terms.winners)
            .map(|&place| Winner::at(place, &self.entries))
            .collect()
    }

    fn check_amendments(
        &self,
        mut previous: Digest,
        order: &[usize],
        amendments: &[Amendment],
        verdict: &mut Verdict,
    ) {
        let name_at = |place: usize| {
            order
                .get(place.wrapping_sub(1))
                .map_or("nobody".into(), |&at| self.entries[at].who.to_string())
        };
        let mut winners: Vec<_> = (1..=self.terms.winners.min(order.len())).collect();
        let mut waiting = winners.len() + 1..=order.len();
        for (number, amendment) in (1..).zip(amendments) {
            verdict.compare(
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
            let (What::Rerolled(swaps) | What::PassedOver(swaps)) = &amendment.change.what else {
                return verdict.problem(format!(
                    "amendment {number} is of a kind that cannot follow a draw"
                ));
            };
            for swap in swaps {
                let Some(slot) = winners.iter().position(|&place| place == swap.old) else {
                    return verdict.problem(format!(
                        "amendment {number} replaces place {}, which is not a winner's",
                        swap.old
                    ));
                };
                if swap.new != waiting.next() {
                    return verdict.problem(format!(
                        "amendment {number} does not take the next in the draw's order"
                    ));
                }
                winners.splice(slot..=slot, swap.new);
            }
        }
        if !amendments.is_empty() {
            verdict.fact(format!(
                "The winners now: {}",
                text::list(winners.into_iter().map(name_at))
            ));
            verdict.fact(format!(
                "Latest amendment's hash, to compare with the posted one: {previous}"
            ));
        }
    }
}
