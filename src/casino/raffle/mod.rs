//! Raffles: hosting, entering, managing and the draw.
//!
//! `life` holds the rules of how a raffle moves through its stages. The rest stores what they say.

mod bookkeeping;
mod draw;
mod entries;
mod hosting;
mod life;
mod notices;
mod store;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub(super) use self::bookkeeping::BOOKKEEPING;
pub use self::entries::{Entered, Entrant};
pub use self::hosting::{Amended, check_times};
pub use self::life::{
    Draw, Event, Fitness, List, Prizewinner, Reroll, Run, Setback, Stage, Step, Task, Trouble,
    WheelPlan, WheelShow,
};
pub use self::notices::{Notice, Post, UnpostedNotice};
use self::store::StageColumns;
use super::columns::Millis;
use super::{Act, Error, Result};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{ChannelId, GuildId, RoleId};
use crate::record::Person;
use crate::record::raffle::{Opening, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct RaffleId(pub i64);

#[derive(Debug)]
pub enum Refusal {
    NotAHost(Option<RoleId>),
    NotItsHost,
    EndHasPassed,
    EndsBeforeStart,
    NotOpenYet(Timestamp),
    Closed,
    Cancelled,
    NeedsRole(RoleId),
    TooNew { days: u32, from: Option<Timestamp> },
    Removed,
    Full(usize),
    NotEntered,
    NotAnEntrant,
    ListIsPublic,
    NotAnnounced,
    NotAWinner,
    TooFewLeft(usize),
    Unchanged,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        super::OwnRefusal::Raffle(refusal).into()
    }
}

#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Raffle {
    pub guild_id: GuildId,
    pub id: RaffleId,
    #[sqlx(try_from = "Millis")]
    pub made_at: Timestamp,
    #[sqlx(json)]
    pub host: Person,
    #[sqlx(json)]
    pub terms: Terms,
    #[sqlx(json(nullable))]
    pub opening: Option<Opening>,
    seed: Seed,
    pub channels: Vec<ChannelId>,
    pub post_wanted: i32,
    #[sqlx(json(nullable))]
    pub post: Option<Post>,
    #[sqlx(flatten, try_from = "StageColumns")]
    pub stage: Stage,
    pub entrants: i64,
    pub total_weight: i64,
}

impl Raffle {
    pub fn channel(&self) -> ChannelId {
        *self
            .channels
            .last()
            .expect("the schema keeps a raffle from having no channel")
    }

    pub fn commitment(&self) -> Digest {
        self.seed.commitment()
    }

    /// A short text that is this raffle's alone for each `purpose`, and tells nothing of the seed.
    pub fn mark(&self, purpose: &str) -> String {
        format!(
            "{:.10}",
            Digest::of([purpose.as_bytes(), &self.seed.to_bytes()].concat())
        )
    }

    pub fn require_host(&self, act: &Act) -> Result<(), Refusal> {
        (act.manages_events || act.may_manage(self.host.id()))
            .then_some(())
            .ok_or(Refusal::NotItsHost)
    }
}
