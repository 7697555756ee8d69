//! What a raffle tells its channel: its post, and a notice of each change and of its winners.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::{Raffle, RaffleId};
use crate::casino::columns::Millis;
use crate::casino::{Act, Casino, Result};
use crate::engine::fair::Digest;
use crate::ids::{ChannelId, GuildId, MemberId, MessageId};
use crate::record::raffle::{Change, What};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Post {
    /// Counted from 1; a repost is the next.
    pub number: i32,
    pub channel: ChannelId,
    pub message: MessageId,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// A change before the draw.
    Changed(Change),
    /// A change after it, with each old winner and their successor.
    Amended {
        change: Change,
        hash: Digest,
        swaps: Vec<(MemberId, Option<MemberId>)>,
    },
    /// One message's worth of winners to ping. The first of the draw's own says how it went.
    Winners {
        members: Vec<MemberId>,
        opens: bool,
        rerolled: bool,
    },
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

    pub async fn notice_posted(&self, guild: GuildId, id: RaffleId, notice: i64) -> Result<()> {
        let query = sqlx::query(
            "UPDATE raffle_notices SET posted = true WHERE guild_id = $1 AND raffle_id = $2 AND id = $3",
        );
        query
            .bind(guild)
            .bind(id)
            .bind(notice)
            .execute(&self.pool)
            .await?;
        Ok(())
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
