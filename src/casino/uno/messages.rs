//! Where a table's messages are and what they show: the table itself, the private hands, and the ping.
//!
//! A press and the worker can both write a message, and Discord may take the two in either order.
//! Each notes its write afterwards. Whoever finds that another was noted since they began marks
//! the message as unknown, and it is drawn again.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::{Saved, TableId};
use crate::casino::columns::Millis;
use crate::casino::jobs::{Job, Shortcut, Spot};
use crate::casino::{Act, Casino, Result};
use crate::ids::{GuildId, MemberId, MessageId};

/// How long the worker leaves a message to the press that is being answered in it.
const ANSWERING: Duration = Duration::from_secs(2);
/// A player who is told later than this is shown a later deadline.
const TOLD_LATE: Duration = Duration::from_secs(3);

/// Stored before it is sent, so that a ping of unknown fate can be found, and removed in its turn.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Ping {
    pub turn: u32,
    pub since: Timestamp,
    pub message: Option<MessageId>,
    /// The deadline that it shows.
    #[serde(default)]
    pub until: Option<Timestamp>,
}

/// A message that follows the game.
#[derive(Debug, sqlx::FromRow)]
pub struct Tracked {
    message_id: i64,
    /// None for the table's own message.
    pub member_id: Option<MemberId>,
    pub language: String,
    #[sqlx(json(nullable))]
    pub shortcut: Option<Shortcut>,
    pub fingerprint: Option<i64>,
    writes: i64,
    #[sqlx(try_from = "Millis")]
    pub written_at: Timestamp,
    #[sqlx(try_from = "Millis")]
    pub answering_until: Timestamp,
}

/// What an interaction's answer has put into a message.
pub struct Answer<'a> {
    pub spot: Spot,
    pub is_hand: bool,
    pub language: &'a str,
    pub fingerprint: i64,
    /// What [`Casino::begin_answer`] gave.
    pub writes_before: Option<i64>,
}

impl Tracked {
    /// Only its token reaches a private message.
    pub fn spot(&self, saved: &Saved) -> Spot {
        let message = MessageId(self.message_id as u64);
        Spot {
            channel: saved.channel_id,
            message: self.member_id.is_none().then_some(message),
            shortcut: self.shortcut.clone(),
        }
    }

    /// When its token ends.
    pub fn token_ends(&self) -> Timestamp {
        self.shortcut
            .as_ref()
            .map_or(Timestamp::UNIX_EPOCH, |it| it.until)
    }
}

impl Saved {
    /// Since when the player on turn has been able to see that, if they have.
    pub fn told_since(&self) -> Option<Timestamp> {
        (self.told_turn == i64::from(self.table.turn)).then_some(self.told_at)
    }

    /// Whether the cards have just been dealt, and nobody has been told of a turn.
    pub fn is_fresh(&self) -> bool {
        self.told_turn == 0 && self.table.turn as usize <= self.table.players.len()
    }
}

impl Casino {
    /// Makes `message` the table's own, and has it redrawn in case the game has moved on.
    /// Returns the message that is left over: the earlier one, or `message` itself if a newer one
    /// has taken the place since `saved` was read. Whoever posted that may have deleted this one.
    pub async fn table_posted(
        &self,
        saved: &Saved,
        message: MessageId,
        fingerprint: i64,
        now: Timestamp,
    ) -> Result<Option<MessageId>> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_as(
            "SELECT version, message_id FROM uno_tables WHERE guild_id = $1 AND id = $2 FOR NO KEY UPDATE",
        );
        let (version, earlier): (i64, Option<MessageId>) = query
            .bind(saved.guild_id)
            .bind(saved.id)
            .fetch_one(&mut *tx)
            .await?;
        if earlier != saved.message_id && earlier > Some(message) {
            tx.commit().await?;
            return Ok(Some(message));
        }
        sqlx::query(
            "WITH moved AS (
                 UPDATE uno_tables SET message_id = $3 WHERE guild_id = $1 AND id = $2
             ), replaced AS (
                 DELETE FROM uno_messages WHERE guild_id = $1 AND table_id = $2 AND member_id IS NULL AND (message_id <> $3 OR NOT $5)
             )
             INSERT INTO uno_messages (guild_id, table_id, message_id, fingerprint) SELECT $1, $2, $3, $4 WHERE $5
             ON CONFLICT DO NOTHING",
        )
        .bind(saved.guild_id)
        .bind(saved.id)
        .bind(message)
        .bind(fingerprint)
        .bind(saved.table.is_live())
        .execute(&mut *tx)
        .await?;
        if version != saved.version {
            Job::ShowTable(saved.id)
                .schedule(&mut *tx, saved.guild_id, now)
                .await?;
        }
        tx.commit().await?;
        Ok(earlier.filter(|&earlier| earlier != message))
    }

    pub async fn set_ping(&self, saved: &Saved, ping: Option<Ping>) -> Result<()> {
        let query = sqlx::query("UPDATE uno_tables SET ping = $3 WHERE guild_id = $1 AND id = $2");
        query
            .bind(saved.guild_id)
            .bind(saved.id)
            .bind(ping.map(Json))
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// Notes that the player on turn can see so from `now` on, unless they could before.
    pub async fn turn_told(&self, saved: &Saved, now: Timestamp) -> Result<()> {
        if saved.told_since().is_some() {
            return Ok(());
        }
        let mut tx = self.pool.begin().await?;
        sqlx::query("UPDATE uno_tables SET told_turn = $3, told_at = $4 WHERE guild_id = $1 AND id = $2 AND told_turn < $3")
            .bind(saved.guild_id)
            .bind(saved.id)
            .bind(i64::from(saved.table.turn))
            .bind(Millis(now))
            .execute(&mut *tx)
            .await?;
        if now > saved.table.waiting_since() + TOLD_LATE {
            Job::PlayUno(saved.id)
                .schedule(&mut *tx, saved.guild_id, now)
                .await?;
        }
        Ok(tx.commit().await?)
    }

    /// The one that was pressed last comes first.
    pub async fn tracked(&self, guild: GuildId, id: TableId) -> Result<Vec<Tracked>> {
        let query = sqlx::query_as(
            "SELECT * FROM uno_messages WHERE guild_id = $1 AND table_id = $2 ORDER BY press_id DESC",
        );
        Ok(query.bind(guild).bind(id).fetch_all(&self.pool).await?)
    }

    /// Keeps the worker off a message for a moment. Gives its count of writes, if it is tracked.
    pub async fn begin_answer(
        &self,
        act: &Act,
        id: TableId,
        message: MessageId,
    ) -> Result<Option<i64>> {
        // A hand whose id was not kept is taken to be the one that its member presses.
        let query = sqlx::query_scalar(
            "WITH nameless AS (
                 DELETE FROM uno_messages WHERE guild_id = $1 AND table_id = $2 AND message_id = -$5
                 AND NOT EXISTS (SELECT FROM uno_messages WHERE guild_id = $1 AND table_id = $2 AND message_id = $3)
             )
             UPDATE uno_messages SET answering_until = $4 WHERE guild_id = $1 AND table_id = $2 AND message_id = $3 RETURNING writes",
        );
        Ok(query
            .bind(act.guild)
            .bind(id)
            .bind(message)
            .bind(Millis(act.now + ANSWERING))
            .bind(act.member)
            .fetch_optional(&self.pool)
            .await?)
    }

    /// Notes an answer that showed `saved`. True if the worker has to follow it up: because the
    /// game has moved on, another write crossed it, or it takes an older hand's place.
    pub async fn answered(
        &self,
        act: &Act,
        saved: &Saved,
        answer: Answer<'_>,
        now: Timestamp,
    ) -> Result<bool> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_scalar(
            "INSERT INTO uno_messages AS it (guild_id, table_id, message_id, member_id, language, press_id, shortcut, fingerprint, writes, written_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1, $9)
             ON CONFLICT (guild_id, table_id, message_id) DO UPDATE
             SET language = $5, press_id = $6, shortcut = $7, fingerprint = CASE WHEN it.writes = $10 THEN $8 END,
                 writes = it.writes + 1, written_at = $9, answering_until = 0
             RETURNING fingerprint IS NULL OR writes = 1
                 OR (SELECT version <> $11 OR NOT live FROM uno_tables WHERE guild_id = $1 AND id = $2)
                 OR EXISTS (SELECT FROM uno_messages WHERE guild_id = $1 AND table_id = $2 AND member_id = $4 AND message_id <> $3)",
        );
        let needs_worker = query
            .bind(saved.guild_id)
            .bind(saved.id)
            .bind(answer.spot.message)
            .bind(answer.is_hand.then_some(act.member))
            .bind(answer.language)
            .bind(act.id)
            .bind(answer.spot.shortcut.map(Json))
            .bind(answer.fingerprint)
            .bind(Millis(now))
            .bind(answer.writes_before)
            .bind(saved.version)
            .fetch_one(&mut *tx)
            .await?;
        if needs_worker {
            let job = match answer.is_hand {
                true => Job::ShowHands(saved.id),
                false => Job::ShowTable(saved.id),
            };
            job.schedule(&mut *tx, saved.guild_id, now).await?;
        }
        tx.commit().await?;
        Ok(needs_worker)
    }

    /// Notes the worker's write. False if the message has to be drawn again, as after a write
    /// whose `fingerprint` is None because its fate is unknown.
    pub async fn redrawn(
        &self,
        saved: &Saved,
        message: &Tracked,
        fingerprint: Option<i64>,
        now: Timestamp,
    ) -> Result<bool> {
        let query = sqlx::query_scalar(
            "UPDATE uno_messages SET fingerprint = CASE WHEN writes = $4 THEN $5 END, writes = writes + 1, written_at = $6
             WHERE guild_id = $1 AND table_id = $2 AND message_id = $3 RETURNING fingerprint IS NOT NULL",
        );
        let is_known = query
            .bind(saved.guild_id)
            .bind(saved.id)
            .bind(message.message_id)
            .bind(message.writes)
            .bind(fingerprint)
            .bind(Millis(now))
            .fetch_optional(&self.pool);
        Ok(is_known.await?.unwrap_or(true))
    }

    /// Forgets a message that cannot or need not be edited again, unless it has been pressed since.
    pub async fn untrack(&self, saved: &Saved, message: &Tracked) -> Result<()> {
        sqlx::query(
            "DELETE FROM uno_messages WHERE guild_id = $1 AND table_id = $2 AND message_id = $3
             AND shortcut IS NOT DISTINCT FROM $4 AND answering_until = $5",
        )
        .bind(saved.guild_id)
        .bind(saved.id)
        .bind(message.message_id)
        .bind(message.shortcut.as_ref().map(Json))
        .bind(Millis(message.answering_until))
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}
