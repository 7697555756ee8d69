//! What a raffle tells its channel: its post, and a notice of each change and of its winners.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::{Event, Notice, Raffle, RaffleId, Winners};
use crate::casino::columns::Millis;
use crate::casino::{Act, Casino, Result};
use crate::ids::{ChannelId, GuildId, MessageId};
use crate::record::Posting;
use crate::record::raffle::{Change, What};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Post {
    /// Counted from 1; a repost is the next.
    pub number: i32,
    pub channel: ChannelId,
    pub message: MessageId,
}

/// An announcement that can still go out of date.
#[derive(sqlx::FromRow)]
pub struct PostedAnnouncement {
    pub id: i64,
    #[sqlx(json)]
    pub winners: Winners,
    #[sqlx(json)]
    pub posting: Posting,
    /// The fingerprint of what it shows, if that is known.
    pub shown: Option<i64>,
}

#[derive(sqlx::FromRow)]
pub struct UnpostedNotice {
    pub id: i64,
    #[sqlx(try_from = "Millis")]
    pub at: Timestamp,
    #[sqlx(json)]
    pub notice: Notice,
}

impl Raffle {
    pub(super) async fn queue_notice(
        &self,
        db: &mut PgConnection,
        now: Timestamp,
        notice: Notice,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO raffle_notices (guild_id, raffle_id, at, notice) VALUES ($1, $2, $3, $4)",
        );
        query
            .bind(self.guild_id)
            .bind(self.id)
            .bind(Millis(now))
            .bind(Json(notice))
            .execute(db)
            .await?;
        Ok(())
    }

    async fn note_message(
        &self,
        db: impl PgExecutor<'_>,
        notice: i64,
        posting: Option<Posting>,
        shown: Option<i64>,
    ) -> Result<()> {
        sqlx::query(
            "UPDATE raffle_notices SET posted = true, posting = $4, shown = $5 WHERE guild_id = $1 AND raffle_id = $2 AND id = $3",
        )
        .bind(self.guild_id)
        .bind(self.id)
        .bind(notice)
        .bind(posting.map(Json))
        .bind(shown)
        .execute(db)
        .await?;
        Ok(())
    }

    /// Notes a host's change, for the channel and for the frozen list.
    pub(super) async fn log(
        &self,
        db: &mut PgConnection,
        act: &Act,
        why: &str,
        what: What,
    ) -> Result<()> {
        self.queue_notice(
            db,
            act.now,
            Notice::Changed(Change::new(act.now, Some(act.person()), why, what)),
        )
        .await
    }
}

impl Casino {
    pub(super) async fn changes(&self, guild: GuildId, id: RaffleId) -> Result<Vec<Change>> {
        let query = sqlx::query_scalar(
            "SELECT notice -> 'changed' FROM raffle_notices WHERE guild_id = $1 AND raffle_id = $2 AND notice ? 'changed' ORDER BY id",
        );
        let changes: Vec<Json<Change>> = query.bind(guild).bind(id).fetch_all(&self.pool).await?;
        Ok(changes.into_iter().map(|change| change.0).collect())
    }

    /// The notices that are still to be posted, oldest first.
    pub async fn unposted_notices(
        &self,
        guild: GuildId,
        id: RaffleId,
    ) -> Result<Vec<UnpostedNotice>> {
        let query = sqlx::query_as(
            "SELECT id, at, notice FROM raffle_notices WHERE guild_id = $1 AND raffle_id = $2 AND NOT posted ORDER BY id",
        );
        Ok(query.bind(guild).bind(id).fetch_all(&self.pool).await?)
    }

    /// Notes that a notice is posted, or need not be.
    pub async fn notice_done(&self, raffle: &Raffle, notice: i64) -> Result<()> {
        raffle.note_message(&self.pool, notice, None, None).await
    }

    /// Notes where an announcement is, which starts its winners' time to claim.
    pub async fn announcement_posted(
        &self,
        raffle: &Raffle,
        it: &PostedAnnouncement,
        now: Timestamp,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        let mut raffle = Raffle::lock(&mut tx, raffle.guild_id, raffle.id).await?;
        raffle
            .note_message(&mut *tx, it.id, Some(it.posting), it.shown)
            .await?;
        raffle
            .advance(&mut tx, Event::Told(it.winners.clone()), now)
            .await?;
        Ok(tx.commit().await?)
    }

    pub async fn posted_announcements(&self, raffle: &Raffle) -> Result<Vec<PostedAnnouncement>> {
        let query = sqlx::query_as(
            "SELECT id, notice -> 'winners' AS winners, posting, shown FROM raffle_notices
             WHERE guild_id = $1 AND raffle_id = $2 AND posting IS NOT NULL ORDER BY id",
        );
        Ok(query
            .bind(raffle.guild_id)
            .bind(raffle.id)
            .fetch_all(&self.pool)
            .await?)
    }

    pub async fn announcement_redrawn(
        &self,
        raffle: &Raffle,
        it: &PostedAnnouncement,
    ) -> Result<()> {
        raffle
            .note_message(&self.pool, it.id, Some(it.posting), it.shown)
            .await
    }

    /// Has the channel told that entries are open. False if that was asked for before.
    pub async fn announce_opening(&self, raffle: &Raffle, now: Timestamp) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO raffle_notices (guild_id, raffle_id, at, notice) SELECT $1, $2, $3, $4
             WHERE NOT EXISTS (SELECT FROM raffle_notices WHERE (guild_id, raffle_id, notice) = ($1, $2, $4))",
        );
        let query = query
            .bind(raffle.guild_id)
            .bind(raffle.id)
            .bind(Millis(now));
        Ok(query
            .bind(Json(Notice::Opened))
            .execute(&self.pool)
            .await?
            .rows_affected()
            > 0)
    }

    pub async fn raffle_posted(&self, guild: GuildId, id: RaffleId, post: Post) -> Result<()> {
        let query = sqlx::query("UPDATE raffles SET post = $3 WHERE guild_id = $1 AND id = $2");
        query
            .bind(guild)
            .bind(id)
            .bind(Json(post))
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}
