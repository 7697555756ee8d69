//! Commands that wait for a paste, or for their preview to be confirmed.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::types::Json;

use super::bookkeeping::{Bookkeeping, Erasure};
use super::jobs::Job;
use super::{Act, Casino, Refusal, Result};
use crate::ids::{GuildId, InteractionId};

/// An upload may hold columns that are nobody's business, so it is not kept for long.
const KEPT_FOR: Duration = Duration::from_secs(3600);
/// A member's older drafts make way, which bounds what one member can have stored.
const MOST_A_MEMBER: i64 = 5;

pub(super) const BOOKKEEPING: Bookkeeping = Bookkeeping {
    checks: &[],
    reasons: &[],
    stakes: None,
    tables_citing_records: &[],
    export: &[(
        "uploads_waiting",
        "ARRAY(SELECT coalesce(file_name, 'typed text') FROM drafts WHERE guild_id = $1 AND member_id = $2)",
    )],
    erasure: Erasure {
        prepare: None,
        statements: &[
            // Someone else's draft could put them back on a list, or in a draw.
            "DELETE FROM drafts WHERE guild_id = $1 AND (member_id = $2 OR strpos(plan::text, $2::text) > 0)",
        ],
        rewrite: None,
        documents: &[],
    },
};

#[derive(Clone, Debug)]
pub struct Draft<Plan> {
    /// The id of the command. Carrying the plan out claims it, so that happens once.
    pub id: InteractionId,
    pub plan: Plan,
    /// None for pasted text.
    pub file_name: Option<String>,
    pub content: Vec<u8>,
}

impl<Plan> Draft<Plan> {
    /// One that is all plan, with nothing pasted or uploaded.
    pub fn of(id: InteractionId, plan: Plan) -> Self {
        Self {
            id,
            plan,
            file_name: None,
            content: Vec::new(),
        }
    }
}

impl Casino {
    /// Stores the acting member's draft, or its changes.
    pub async fn keep_draft<Plan: Serialize + Sync>(
        &self,
        act: &Act,
        draft: &Draft<Plan>,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query(
            "INSERT INTO drafts (guild_id, id, member_id, plan, file_name, content) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT (guild_id, id) DO UPDATE SET plan = $4, content = $6",
        )
        .bind(act.guild)
        .bind(draft.id)
        .bind(act.member)
        .bind(Json(&draft.plan))
        .bind(&draft.file_name)
        .bind(&draft.content)
        .execute(&mut *tx)
        .await?;
        sqlx::query(
            "DELETE FROM drafts WHERE guild_id = $1 AND id IN (
                 SELECT id FROM drafts WHERE guild_id = $1 AND member_id = $2 ORDER BY id DESC OFFSET $3
             )",
        )
        .bind(act.guild)
        .bind(act.member)
        .bind(MOST_A_MEMBER)
        .execute(&mut *tx)
        .await?;
        Job::DropDraft(draft.id)
            .schedule(&mut *tx, act.guild, act.now + KEPT_FOR)
            .await?;
        Ok(tx.commit().await?)
    }

    pub async fn draft<Plan: DeserializeOwned + Send + Unpin + 'static>(
        &self,
        act: &Act,
        id: InteractionId,
    ) -> Result<Draft<Plan>> {
        let query = sqlx::query_as(
            "SELECT plan, file_name, content FROM drafts WHERE guild_id = $1 AND id = $2 AND member_id = $3",
        );
        let found = query
            .bind(act.guild)
            .bind(id)
            .bind(act.member)
            .fetch_optional(&self.pool)
            .await?;
        let (Json(plan), file_name, content) = found.ok_or(Refusal::DraftGone)?;
        Ok(Draft {
            id,
            plan,
            file_name,
            content,
        })
    }

    pub async fn drop_draft(&self, guild: GuildId, id: InteractionId) -> Result<()> {
        sqlx::query("DELETE FROM drafts WHERE guild_id = $1 AND id = $2")
            .bind(guild)
            .bind(id)
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}
