//! What the Uno lab has worked out, kept so that nobody waits for it twice. None of it names a member.

use std::time::Duration;

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::columns::Millis;
use super::{Act, Casino, Error, Result};
use crate::engine::fair::Digest;
use crate::ids::{GuildId, InteractionId};

/// For each server. Those that were asked for least lately make way.
pub const STUDIES_KEPT: i64 = 500;
/// After this an answer is worked out again, since a later version may do it better.
const REUSED_FOR: Duration = Duration::from_secs(30 * 86_400);

pub struct Kept<Question, Finding> {
    pub id: InteractionId,
    pub question: Question,
    pub finding: Finding,
    pub made_at: Timestamp,
}

type Row = (InteractionId, String, String, i64);

fn written(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(Error::fault)
}

fn read<Q: DeserializeOwned, F: DeserializeOwned>(row: Row) -> Result<Kept<Q, F>> {
    let (id, question, finding, made_at) = row;
    Ok(Kept {
        id,
        question: serde_json::from_str(&question).map_err(Error::fault)?,
        finding: serde_json::from_str(&finding).map_err(Error::fault)?,
        made_at: Timestamp::from_millisecond(made_at).map_err(Error::fault)?,
    })
}

impl Casino {
    /// Keeps it under the id of `act`.
    pub async fn keep_study(
        &self,
        act: &Act,
        (question, finding): (&(impl Serialize + Sync), &(impl Serialize + Sync)),
        is_reusable: bool,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query(
            "INSERT INTO studies VALUES ($1, $2, $3, $4, $5, $6, $6) ON CONFLICT DO NOTHING",
        )
        .bind(act.guild)
        .bind(act.id)
        .bind(written(question)?)
        .bind(written(finding)?)
        .bind(is_reusable)
        .bind(Millis(act.now))
        .execute(&mut *tx)
        .await?;
        sqlx::query(
            "DELETE FROM studies WHERE guild_id = $1 AND id IN (
                 SELECT id FROM studies WHERE guild_id = $1 ORDER BY asked_at DESC OFFSET $2
             )",
        )
        .bind(act.guild)
        .bind(STUDIES_KEPT)
        .execute(&mut *tx)
        .await?;
        Ok(tx.commit().await?)
    }

    pub async fn study<Q: DeserializeOwned, F: DeserializeOwned>(
        &self,
        guild: GuildId,
        id: InteractionId,
    ) -> Result<Option<Kept<Q, F>>> {
        let query = sqlx::query_as(
            "SELECT id, question, finding, made_at FROM studies WHERE guild_id = $1 AND id = $2",
        );
        let found = query
            .bind(guild)
            .bind(id)
            .fetch_optional(&self.pool)
            .await?;
        found.map(read).transpose()
    }

    /// The newest reusable answer to `question`, which then counts as just asked for.
    pub async fn known_answer<Q: Serialize + DeserializeOwned + Sync, F: DeserializeOwned>(
        &self,
        act: &Act,
        question: &Q,
    ) -> Result<Option<Kept<Q, F>>> {
        let query = sqlx::query_as(
            "UPDATE studies SET asked_at = $3 WHERE guild_id = $1 AND id = (
                 SELECT max(id) FROM studies WHERE guild_id = $1 AND question = $2 AND is_reusable AND made_at > $4
             ) RETURNING id, question, finding, made_at",
        );
        let query = query.bind(act.guild).bind(written(question)?);
        let query = query
            .bind(Millis(act.now))
            .bind(Millis(act.now - REUSED_FOR));
        query
            .fetch_optional(&self.pool)
            .await?
            .map(read)
            .transpose()
    }

    pub async fn keep_review(
        &self,
        guild: GuildId,
        record: Digest,
        review: &(impl Serialize + Sync),
    ) -> Result<()> {
        let query = sqlx::query("INSERT INTO reviews VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let query = query.bind(guild).bind(record).bind(written(review)?);
        query.execute(&self.pool).await?;
        Ok(())
    }

    pub async fn review<R: DeserializeOwned>(
        &self,
        guild: GuildId,
        record: Digest,
    ) -> Result<Option<R>> {
        let query =
            sqlx::query_scalar("SELECT review FROM reviews WHERE guild_id = $1 AND record = $2");
        let found: Option<String> = query
            .bind(guild)
            .bind(record)
            .fetch_optional(&self.pool)
            .await?;
        found
            .map(|it| serde_json::from_str(&it).map_err(Error::fault))
            .transpose()
    }
}
