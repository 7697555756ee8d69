//! A member's choice not to bet, and why their erasure may have to wait.

use sqlx::PgExecutor;

use super::{Act, Casino, Error, Result};
use crate::ids::{GuildId, MemberId};

#[derive(Debug)]
pub enum Refusal {
    OptedOut,
    StakeInPlay,
    AtATable,
    InADraw,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        super::OwnRefusal::Privacy(refusal).into()
    }
}

async fn has_opted_out(db: impl PgExecutor<'_>, guild: GuildId, member: MemberId) -> Result<bool> {
    let query = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM opt_outs WHERE guild_id = $1 AND member_id = $2)",
    );
    Ok(query.bind(guild).bind(member).fetch_one(db).await?)
}

/// Comes before any stake is taken.
pub(super) async fn require_betting(
    db: impl PgExecutor<'_>,
    guild: GuildId,
    member: MemberId,
) -> Result<()> {
    if has_opted_out(db, guild, member).await? {
        Err(Refusal::OptedOut.into())
    } else {
        Ok(())
    }
}

impl Casino {
    pub async fn has_opted_out(&self, act: &Act) -> Result<bool> {
        has_opted_out(&self.pool, act.guild, act.member).await
    }

    pub async fn set_betting(&self, act: &Act, allowed: bool) -> Result<()> {
        let mut tx = self.begin_once(act).await?;
        let change = match allowed {
            true => "DELETE FROM opt_outs WHERE guild_id = $1 AND member_id = $2",
            false => "INSERT INTO opt_outs VALUES ($1, $2) ON CONFLICT DO NOTHING",
        };
        sqlx::query(change)
            .bind(act.guild)
            .bind(act.member)
            .execute(&mut *tx)
            .await?;
        Ok(tx.commit().await?)
    }
}
