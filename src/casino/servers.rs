//! Which servers the bot is in, and erasing those that have removed it.

use std::time::Duration;

use jiff::Timestamp;
use sqlx::AssertSqlSafe;

use super::jobs::Job;
use super::{Casino, Result};
use crate::db;
use crate::ids::GuildId;

/// Time to invite the bot back and find everything as it was.
const KEPT_AFTER_REMOVAL: Duration = Duration::from_secs(30 * 86_400);

impl Casino {
    pub async fn joined_server(&self, guild: GuildId) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query("INSERT INTO guilds VALUES ($1) ON CONFLICT DO NOTHING")
            .bind(guild)
            .execute(&mut *tx)
            .await?;
        Job::EraseServer.cancel(&mut *tx, guild).await?;
        Ok(tx.commit().await?)
    }

    /// The server is known no more, so that later logins do not find the same removal again.
    pub async fn removed_from_server(&self, guild: GuildId, now: Timestamp) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::query("DELETE FROM guilds WHERE guild_id = $1")
            .bind(guild)
            .execute(&mut *tx)
            .await?;
        Job::EraseServer
            .schedule(&mut *tx, guild, now + KEPT_AFTER_REMOVAL)
            .await?;
        Ok(tx.commit().await?)
    }

    pub async fn known_servers(&self) -> Result<Vec<GuildId>> {
        Ok(sqlx::query_scalar("SELECT guild_id FROM guilds")
            .fetch_all(&self.pool)
            .await?)
    }

    /// Deletes every row of the server, in every table that there is.
    pub async fn erase_server(&self, guild: GuildId) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::raw_sql("SET LOCAL statement_timeout = 0; SET LOCAL croupier.erasing_a_server = on")
            .execute(&mut *tx)
            .await?;
        // This job's own row is left to its worker, which is holding its lease.
        for table in db::tables(&mut tx).await?.iter().rev() {
            let others = if table == "jobs" {
                "AND intent <> '\"erase_server\"'"
            } else {
                ""
            };
            sqlx::query(AssertSqlSafe(format!(
                "DELETE FROM {table} WHERE guild_id = $1 {others}"
            )))
            .bind(guild)
            .execute(&mut *tx)
            .await?;
        }
        Ok(tx.commit().await?)
    }
}
