//! Waiting for a round of drand, as a raffle and a sealed draw do.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::fair::Digest;
use crate::ids::MessageId;
use crate::record::Beacon;

/// A relay needs a moment to get a round, which is no trouble worth a word.
const RELAYS_DELAY: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// drand takes about this long to publish a round that is due.
const PUBLISHING: Duration = Duration::from_secs(1);

/// A round that is due. No other will do.
#[derive(Clone, Copy, Debug)]
pub struct AwaitedRound {
    pub number: u64,
    overdue: Duration,
}

/// A seal that is stored, on its way to its draw.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PendingSeal {
    pub hash: Digest,
    pub made_at: Timestamp,
    /// Set once, since it picks the round.
    pub message: Option<MessageId>,
    pub hitch: Option<Hitch>,
}

/// What a seal is held up by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hitch {
    Channel,
    Drand,
}

pub enum SealStep {
    Post,
    WaitUntil(Timestamp),
    Fetch(MessageId, AwaitedRound),
}

impl AwaitedRound {
    /// The error is when the round will be due.
    pub fn at(number: u64, now: Timestamp) -> Result<Self, Timestamp> {
        let due = Beacon::due(number);
        let overdue = now.duration_since(due).try_into().or(Err(due))?;
        Ok(Self { number, overdue })
    }

    pub fn is_late(self) -> bool {
        self.overdue >= RELAYS_DELAY
    }

    /// How long to leave the relays alone, after none had it.
    pub fn pause(self) -> Duration {
        (self.overdue / 10).clamp(RELAYS_DELAY, LONGEST_PAUSE)
    }
}

impl PendingSeal {
    pub fn new(hash: Digest, made_at: Timestamp) -> Self {
        Self {
            hash,
            made_at,
            message: None,
            hitch: None,
        }
    }

    pub fn next_step(&self, now: Timestamp) -> SealStep {
        let Some(message) = self.message else {
            return SealStep::Post;
        };
        match AwaitedRound::at(Beacon::round_after_seal(message), now) {
            Ok(round) => SealStep::Fetch(message, round),
            Err(due) => SealStep::WaitUntil(due + PUBLISHING),
        }
    }

    /// Takes in what a run has learned, but never a second message.
    pub fn note(&mut self, later: Self) {
        if self.hash == later.hash {
            (self.message, self.hitch) = (self.message.or(later.message), later.hitch);
        }
    }
}
