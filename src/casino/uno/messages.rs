//! Where a table's messages are: the table itself, the turn's ping, and the private hands.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;

use super::{Saved, TableId};
use crate::casino::jobs::{Job, Shortcut};
use crate::casino::{Casino, Result};
use crate::engine::fair::Digest;
use crate::ids::{GuildId, MemberId, MessageId};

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

#[derive(Debug, sqlx::FromRow)]
pub struct OpenHand {
    pub member_id: MemberId,
    #[sqlx(json)]
    pub shortcut: Shortcut,
    pub version: i64,
    pub picture: Option<Digest>,
}

impl Casino {
    /// Makes `message` the table's own, and has it redrawn in case the game has moved on.
    /// Returns the message that it replaces.
    pub async fn table_posted(
        &self,
        saved: &Saved,
        message: MessageId,
        now: Timestamp,
    ) -> Result<Option<MessageId>> {
        let mut tx = self.pool.begin().await?;
        let query = sqlx::query_as(
            "UPDATE uno_tables SET message_id = $3
             FROM (SELECT message_id FROM uno_tables WHERE guild_id = $1 AND id = $2 FOR NO KEY UPDATE) earlier
             WHERE guild_id = $1 AND id = $2 RETURNING version, earlier.message_id",
        );
        let (version, earlier): (i64, Option<MessageId>) = query
            .bind(saved.guild_id)
            .bind(saved.id)
            .bind(message)
            .fetch_one(&mut *tx)
            .await?;
        if version != saved.version {
            Job::ShowTable(saved.id)
                .schedule(&mut *tx, saved.guild_id, now)
                .await?;
        }
        tx.commit().await?;
        Ok(earlier.filter(|&earlier| earlier != message))
    }

    pub async fn redraw_table(&self, saved: &Saved, now: Timestamp) -> Result<()> {
        Job::ShowTable(saved.id)
            .schedule(&self.pool, saved.guild_id, now)
            .await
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

    /// Makes this the hand that is kept up to date for its member.
    pub async fn hand_opened(&self, saved: &Saved, hand: &OpenHand, now: Timestamp) -> Result<()> {
        sqlx::query(
            "INSERT INTO uno_hands VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (guild_id, table_id, member_id) DO UPDATE SET shortcut = $4, version = $5, picture = $6",
        )
        .bind(saved.guild_id)
        .bind(saved.id)
        .bind(hand.member_id)
        .bind(Json(&hand.shortcut))
        .bind(hand.version)
        .bind(hand.picture)
        .execute(&self.pool)
        .await?;
        Job::ShowHands(saved.id)
            .schedule(&self.pool, saved.guild_id, now)
            .await
    }

    pub async fn open_hands(&self, guild: GuildId, id: TableId) -> Result<Vec<OpenHand>> {
        let query = sqlx::query_as("SELECT * FROM uno_hands WHERE guild_id = $1 AND table_id = $2");
        Ok(query.bind(guild).bind(id).fetch_all(&self.pool).await?)
    }

    /// Notes what the worker has drawn. A click may have redrawn the same message meanwhile, and
    /// then nobody knows which came last, so the hand is marked as out of date.
    pub async fn hand_redrawn(&self, saved: &Saved, hand: &OpenHand) -> Result<()> {
        sqlx::query(
            "UPDATE uno_hands SET version = CASE WHEN shortcut = $4 THEN $5 ELSE 0 END, picture = CASE WHEN shortcut = $4 THEN $6 END
             WHERE guild_id = $1 AND table_id = $2 AND member_id = $3",
        )
        .bind(saved.guild_id)
        .bind(saved.id)
        .bind(hand.member_id)
        .bind(Json(&hand.shortcut))
        .bind(hand.version)
        .bind(hand.picture)
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Forgets a hand that can no longer be edited, or no longer needs to be.
    pub async fn hand_closed(&self, saved: &Saved, hand: &OpenHand) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM uno_hands WHERE guild_id = $1 AND table_id = $2 AND member_id = $3 AND shortcut = $4",
        );
        query
            .bind(saved.guild_id)
            .bind(saved.id)
            .bind(hand.member_id)
            .bind(Json(&hand.shortcut))
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}
