//! Raffles: hosting, entering, managing and the draw.
//!
//! A raffle moves through its stages in steps. Each step is stored before it is told, and checks
//! the stage that it starts from, so doing it again changes nothing.

mod draw;
mod entries;
mod erasure;
mod hosting;
mod notices;
mod winners;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

pub use self::entries::{Entered, Entrant};
pub(super) use self::erasure::erase_entrant;
pub use self::hosting::{Amended, check_times};
pub use self::notices::{Notice, OwedNotice, Post};
pub use self::winners::{Fitness, Prizewinner, Reroll};
use super::columns::Millis;
use super::jobs::Job;
use super::{Act, Casino, Error, Result};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{ChannelId, GuildId, MessageId, RoleId};
use crate::record::Person;
use crate::record::raffle::{Posting, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct RaffleId(pub i64);

#[derive(Debug)]
pub enum Refusal {
    NotAHost(Option<RoleId>),
    NotItsHost,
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
        super::Refusal::Raffle(refusal).into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Stage {
    /// Taking entries, between its start and its end.
    Open,
    Closed,
    Drawn,
    Announced,
    Cancelled,
}

/// What a raffle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Trouble {
    /// The bot is refused in its channel.
    Channel,
    /// The list was not answered, so it may be public.
    Discord,
    Beacon,
}

/// The message in which the wheel turns, until it has been stopped.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct WheelShow {
    pub channel: ChannelId,
    pub message: MessageId,
    /// The place in the list that it stops on, whoever is rerolled meanwhile.
    pub slice: usize,
    pub stops_at: Timestamp,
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
    seed: Seed,
    pub channels: Vec<ChannelId>,
    pub post_wanted: i32,
    #[sqlx(json(nullable))]
    pub post: Option<Post>,
    pub stage: Stage,
    pub trouble: Option<Trouble>,
    pub list: Option<Digest>,
    #[sqlx(json(nullable))]
    pub posting: Option<Posting>,
    pub record: Option<Digest>,
    #[sqlx(json)]
    pub winners: Vec<Prizewinner>,
    pub places_used: i32,
    #[sqlx(json(nullable))]
    pub wheel: Option<WheelShow>,
    pub entrants: i64,
    pub total_weight: i64,
}

/// Every column but the order of the draw, which can be long.
macro_rules! select_raffles {
    ($rest:literal) => {
        concat!(
            "SELECT guild_id, id, made_at, host, terms, seed, channels, post_wanted, post, stage, trouble,
                    list, posting, record, winners, places_used, wheel, entrants, total_weight
             FROM raffles, LATERAL (
                 SELECT coalesce(sum(entrants), 0) AS entrants, coalesce(sum(weight), 0)::bigint AS total_weight
                 FROM raffle_tallies WHERE raffle_tallies.guild_id = raffles.guild_id AND raffle_id = raffles.id
             ) tally WHERE guild_id = $1 ",
            $rest
        )
    };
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

    pub fn takes_entries(&self, now: Timestamp) -> Result<(), Refusal> {
        self.is_running(now)?;
        if now < self.terms.starts {
            Err(Refusal::NotOpenYet(self.terms.starts))
        } else {
            Ok(())
        }
    }

    /// Whether it has not closed yet. The time decides, however late the worker comes.
    pub fn is_running(&self, now: Timestamp) -> Result<(), Refusal> {
        match self.stage {
            Stage::Cancelled => Err(Refusal::Cancelled),
            Stage::Open if now < self.terms.ends => Ok(()),
            _ => Err(Refusal::Closed),
        }
    }

    pub fn require_host(&self, act: &Act) -> Result<(), Refusal> {
        (act.manager || act.manages_events || self.host.id() == Some(act.member))
            .then_some(())
            .ok_or(Refusal::NotItsHost)
    }

    async fn load(db: impl PgExecutor<'_>, guild: GuildId, id: RaffleId) -> Result<Self> {
        let found = sqlx::query_as(select_raffles!("AND id = $2"))
            .bind(guild)
            .bind(id)
            .fetch_optional(db)
            .await?;
        Ok(found.ok_or(super::Refusal::Unknown)?)
    }

    /// Waits for the entries in progress, and keeps everyone else out until the transaction ends.
    async fn lock(db: &mut PgConnection, guild: GuildId, id: RaffleId) -> Result<Self> {
        sqlx::query("SELECT pg_advisory_xact_lock($1)")
            .bind(id)
            .execute(&mut *db)
            .await?;
        Self::load(db, guild, id).await
    }

    /// Keeps the raffle as it is, while other entrants do the same. Unlike a shared row lock, an
    /// advisory one is fair, so a stream of entrants cannot hold off the close.
    async fn share(db: &mut PgConnection, guild: GuildId, id: RaffleId) -> Result<Self> {
        sqlx::query("SELECT pg_advisory_xact_lock_shared($1)")
            .bind(id)
            .execute(&mut *db)
            .await?;
        Self::load(db, guild, id).await
    }

    /// Stores a locked raffle's changes, and has its post redrawn.
    async fn save(&self, db: &mut PgConnection, now: Timestamp) -> Result<()> {
        sqlx::query(
            "UPDATE raffles SET terms = $3, channels = $4, post_wanted = $5, stage = $6, trouble = $7, list = $8,
                                posting = $9, record = $10, winners = $11, places_used = $12, wheel = $13
             WHERE guild_id = $1 AND id = $2",
        )
        .bind(self.guild_id)
        .bind(self.id)
        .bind(Json(&self.terms))
        .bind(&self.channels)
        .bind(self.post_wanted)
        .bind(self.stage)
        .bind(self.trouble)
        .bind(self.list)
        .bind(self.posting.map(Json))
        .bind(self.record)
        .bind(Json(&self.winners))
        .bind(self.places_used)
        .bind(self.wheel.map(Json))
        .execute(&mut *db)
        .await?;
        Job::ShowRaffle(self.id)
            .schedule(db, self.guild_id, now)
            .await
    }
}

impl Casino {
    pub async fn raffle(&self, guild: GuildId, id: RaffleId) -> Result<Raffle> {
        Raffle::load(&self.pool, guild, id).await
    }

    /// The server's raffles: those still under way first, and the newest first among them.
    pub async fn raffles(&self, guild: GuildId, skip: usize, most: usize) -> Result<Vec<Raffle>> {
        let query = sqlx::query_as(select_raffles!(
            "ORDER BY stage IN ('announced', 'cancelled'), id DESC OFFSET $2 LIMIT $3"
        ));
        Ok(query
            .bind(guild)
            .bind(i64::try_from(skip).unwrap_or(i64::MAX))
            .bind(most as i64)
            .fetch_all(&self.pool)
            .await?)
    }
}
