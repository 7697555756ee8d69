//! Timers and owed messages, written in the transaction of the action that owes them.
//!
//! A job names one thing to look after. Asking twice makes one job, and only the holder of its
//! lease runs it, so each message has one writer however many processes there are.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;

use super::columns::Millis;
use super::row_ids::{DrawId, RaffleId, SeriesId, TableId, WheelId};
use super::{Casino, Result};
use crate::ids::{ChannelId, GuildId, InteractionId, MemberId, MessageId, Shards};

/// How long a dead process keeps its jobs from the others.
pub const LEASE: Duration = Duration::from_secs(8);
/// Stands for the server of a job that is the whole application's.
const NO_SERVER: GuildId = GuildId(0);

/// Stored, so a name here is never changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    RevealSpin(WheelId),
    ShowTeams(DrawId),
    DropDraft(InteractionId),
    DrawRaffle(RaffleId),
    ShowRaffle(RaffleId),
    WatchClaims(RaffleId),
    RepeatRaffle(SeriesId),
    PlayUno(TableId),
    ShowTable(TableId),
    ShowHands(TableId),
    /// Of the player at this place, whom the timer removed at this time.
    TellRemoval(TableId, usize, Timestamp),
    UploadEmojis,
    /// From the records made up to this time.
    EraseFromRecords(MemberId, Timestamp),
    EraseServer,
}

/// For how many more jobs a worker has room in each lane, in the order of the database's `lane_of`.
pub type Room = [i32; 3];

/// Where a message is, as far as is known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spot {
    pub channel: ChannelId,
    pub message: Option<MessageId>,
    /// A way to edit the message that needs no access to its channel.
    pub shortcut: Option<Shortcut>,
}

/// The route of an interaction's reply. It holds a token, so it is kept out of logs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Shortcut {
    pub route: String,
    pub until: Timestamp,
}

impl std::fmt::Debug for Shortcut {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Shortcut(until {})", self.until)
    }
}

impl Spot {
    pub fn new(channel: ChannelId, message: Option<MessageId>) -> Self {
        Self {
            channel,
            message,
            shortcut: None,
        }
    }
}

#[derive(Debug, sqlx::FromRow)]
pub struct Lease {
    pub guild_id: GuildId,
    /// 1, unless earlier runs failed or were cut off, and so may have done part of the work.
    pub attempts: i32,
    lane: i64,
    intent: String,
    lease: i64,
}

impl Lease {
    /// Its place in a [`Room`].
    pub fn lane(&self) -> usize {
        self.lane as usize - 1
    }

    /// None for a job that a later version wrote.
    pub fn job(&self) -> Option<Job> {
        serde_json::from_str(&self.intent).ok()
    }

    /// The job in words for the log, which must not name a member who is being erased.
    pub fn label(&self) -> &str {
        match self.job() {
            Some(Job::EraseFromRecords(..)) => "erase_from_records",
            _ => &self.intent,
        }
    }
}

impl Job {
    /// Has the job run at `due`, or sooner if it was due sooner already.
    pub(super) async fn schedule(
        self,
        db: impl PgExecutor<'_>,
        guild: GuildId,
        due: Timestamp,
    ) -> Result<()> {
        self.upsert(db, guild, due, false).await
    }

    /// Has the job run at `due`, whenever it was due before.
    pub(super) async fn postpone(
        self,
        db: impl PgExecutor<'_>,
        guild: GuildId,
        due: Timestamp,
    ) -> Result<()> {
        self.upsert(db, guild, due, true).await
    }

    /// Like [`schedule`](Self::schedule), for after a commit. It takes no lock if the job is
    /// due by then already, so any number of callers can ask at once.
    pub(super) async fn nudge(
        self,
        pool: &sqlx::PgPool,
        guild: GuildId,
        due: Timestamp,
    ) -> Result<()> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM jobs WHERE guild_id = $1 AND intent = $2 AND due_at <= $3)",
        );
        let is_due = query
            .bind(guild)
            .bind(self.intent())
            .bind(Millis(due))
            .fetch_one(pool)
            .await?;
        if is_due {
            Ok(())
        } else {
            self.schedule(pool, guild, due).await
        }
    }

    pub(super) async fn cancel(self, db: impl PgExecutor<'_>, guild: GuildId) -> Result<()> {
        let query = sqlx::query("DELETE FROM jobs WHERE guild_id = $1 AND intent = $2");
        query.bind(guild).bind(self.intent()).execute(db).await?;
        Ok(())
    }

    fn intent(self) -> String {
        serde_json::to_string(&self).expect("a job is plain data")
    }

    async fn upsert(
        self,
        db: impl PgExecutor<'_>,
        guild: GuildId,
        due: Timestamp,
        even_if_later: bool,
    ) -> Result<()> {
        sqlx::query(
            "INSERT INTO jobs (guild_id, intent, due_at) VALUES ($1, $2, $3)
             ON CONFLICT (guild_id, intent) DO UPDATE SET due_at = $3
             WHERE $4 OR jobs.due_at IS NULL OR jobs.due_at > $3",
        )
        .bind(guild)
        .bind(self.intent())
        .bind(Millis(due))
        .bind(even_if_later)
        .execute(db)
        .await?;
        Ok(())
    }
}

fn as_array(shards: Shards) -> [i64; 3] {
    [shards.first, shards.last, shards.total].map(i64::from)
}

impl Casino {
    /// Takes as many jobs as there is room for that are due, or whose holder has died.
    pub async fn lease_jobs(
        &self,
        shards: Shards,
        room: Room,
        now: Timestamp,
    ) -> Result<Vec<Lease>> {
        Ok(sqlx::query_as(
            "UPDATE jobs SET due_at = NULL, leased_until = now() + $3, lease = $4, attempts = attempts + 1
             WHERE ctid = ANY (ARRAY(
                 SELECT taken.ctid FROM unnest($2) WITH ORDINALITY AS lanes (room, lane), LATERAL (
                     SELECT * FROM (
                         SELECT ctid FROM jobs WHERE leased_until < now() AND lane_of(intent) = lane AND is_for_shards(guild_id, intent, $5)
                         LIMIT room FOR UPDATE SKIP LOCKED
                     ) abandoned
                     UNION ALL SELECT * FROM (
                         SELECT ctid FROM jobs WHERE leased_until IS NULL AND lane_of(intent) = lane AND due_at <= $1 AND is_for_shards(guild_id, intent, $5)
                         ORDER BY due_at LIMIT room FOR UPDATE SKIP LOCKED
                     ) due
                     LIMIT room
                 ) taken
             ))
             RETURNING guild_id, intent, attempts, lease, lane_of(intent) AS lane",
        )
        .bind(Millis(now))
        .bind(room)
        .bind(LEASE)
        .bind(rand::random::<i64>())
        .bind(as_array(shards))
        .fetch_all(&self.pool)
        .await?)
    }

    /// Asks that one process, whichever, uploads the emojis that the application lacks.
    pub async fn ask_for_emojis(&self, now: Timestamp) -> Result<()> {
        Job::UploadEmojis.schedule(&self.pool, NO_SERVER, now).await
    }

    /// Takes one job whenever it is due, unless someone holds it or it has ended.
    pub async fn lease_job(&self, guild: GuildId, job: Job) -> Result<Option<Lease>> {
        let query = sqlx::query_as(
            "UPDATE jobs SET due_at = NULL, leased_until = now() + $3, lease = $4
             WHERE guild_id = $1 AND intent = $2 AND leased_until IS NULL
             RETURNING guild_id, intent, attempts, lease, lane_of(intent) AS lane",
        );
        Ok(query
            .bind(guild)
            .bind(job.intent())
            .bind(LEASE)
            .bind(rand::random::<i64>())
            .fetch_optional(&self.pool)
            .await?)
    }

    /// Among the lanes that have room.
    pub async fn next_job_due(&self, shards: Shards, room: Room) -> Result<Option<Timestamp>> {
        let query = sqlx::query_scalar(
            "SELECT min((
                 SELECT min(due_at) FROM jobs WHERE leased_until IS NULL AND lane_of(intent) = lane AND is_for_shards(guild_id, intent, $1)
             )) FROM unnest($2) WITH ORDINALITY AS lanes (room, lane) WHERE room > 0",
        );
        let query = query.bind(as_array(shards)).bind(room);
        let due: Option<Millis> = query.fetch_one(&self.pool).await?;
        Ok(due.map(Into::into))
    }

    /// Whether the lease was still ours to extend.
    pub async fn extend_lease(&self, lease: &Lease) -> Result<bool> {
        let extended = sqlx::query("UPDATE jobs SET leased_until = now() + $4 WHERE guild_id = $1 AND intent = $2 AND lease = $3")
            .bind(lease.guild_id)
            .bind(&lease.intent)
            .bind(lease.lease)
            .bind(LEASE)
            .execute(&self.pool)
            .await?;
        Ok(extended.rows_affected() > 0)
    }

    /// Gives the job back, to run `again` then. It ends unless that, or an action meanwhile, asks for more.
    pub async fn release_job(
        &self,
        lease: &Lease,
        again: Option<Timestamp>,
        succeeded: bool,
    ) -> Result<()> {
        if again.is_none() {
            let done = "DELETE FROM jobs WHERE guild_id = $1 AND intent = $2 AND lease = $3 AND due_at IS NULL";
            let ended = sqlx::query(done)
                .bind(lease.guild_id)
                .bind(&lease.intent)
                .bind(lease.lease)
                .execute(&self.pool)
                .await?;
            if ended.rows_affected() > 0 {
                return Ok(());
            }
        }
        sqlx::query(
            "UPDATE jobs SET due_at = least(due_at, $4), leased_until = NULL, lease = NULL,
                             attempts = CASE WHEN $5 THEN 0 ELSE attempts END
             WHERE guild_id = $1 AND intent = $2 AND lease = $3",
        )
        .bind(lease.guild_id)
        .bind(&lease.intent)
        .bind(lease.lease)
        .bind(again.map(Millis))
        .bind(succeeded)
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}
