//! Raffles: hosting, entering, managing and the draw.
//!
//! `life` holds the rules of how a raffle moves through its stages. The rest stores what they say.

mod bookkeeping;
mod claims;
mod draw;
mod entries;
mod hosting;
mod life;
mod managing;
mod notices;
mod overview;
mod payment;
mod plan;
mod removals;
mod rhythm;
mod secrets;
mod series;
mod store;

use jiff::Timestamp;

pub(super) use self::bookkeeping::BOOKKEEPING;
pub use self::claims::{Claimed, Replaced};
pub use self::entries::{Entered, Entrant};
pub use self::life::{
    Claim, Draw, Event, Fitness, List, Notice, Payment, Prizewinner, Reroll, Run, Setback, Stage,
    Step, Task, Trouble, WheelPlan, WheelShow, Winners,
};
pub use self::managing::Amended;
pub use self::notices::{Post, PostedAnnouncement, UnpostedNotice};
pub use self::overview::Sight;
pub use self::plan::{Extras, Picture, Plan, Repeat, check_times};
pub use self::secrets::Secret;
pub use self::series::{Series, Stopped};
use self::store::StageColumns;
use super::columns::Millis;
pub use super::row_ids::{RaffleId, SeriesId};
use super::{Act, Error, Result};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{ChannelId, GuildId, RoleId};
use crate::record::Person;
use crate::record::raffle::{Change, Opening, Terms};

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
    TooNew {
        days: u32,
        from: Option<Timestamp>,
    },
    Removed,
    Full(usize),
    NotEntered,
    NotAnEntrant,
    ListIsPublic,
    NotAnnounced,
    NotAWinner,
    TooFewLeft(usize),
    Unchanged,
    NotRemoved,
    /// The bot lacks these permissions in the channel that the raffle is to move to.
    NoAccessThere(ChannelId, Vec<&'static str>),
    /// Coins are made for each winner, so only a manager may add a winner.
    CoinsNeedAManager,
    PrizesDiffer {
        winners: usize,
        prizes: usize,
    },
    NoPrizeForYou,
    Replaced(Box<Change>),
    NoSuchPrize {
        rank: usize,
        prizes: usize,
    },
    SecretWasSeen(usize),
    /// A former winner has seen what was given for this prize.
    SecretIsSpent(usize),
    TooManySeries(usize),
    NotRepeating,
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
    #[sqlx(json)]
    pub extras: Extras,
    #[sqlx(json(nullable))]
    pub series: Option<Series>,
    pub has_secrets: bool,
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

    /// Whether its winners have a button to press.
    pub fn is_claimed_by_press(&self) -> bool {
        self.terms.claim_within.is_some() || self.has_secrets
    }

    pub fn require_host(&self, act: &Act) -> Result<(), Refusal> {
        (act.manages_events || act.may_manage(self.host.id()))
            .then_some(())
            .ok_or(Refusal::NotItsHost)
    }
}
