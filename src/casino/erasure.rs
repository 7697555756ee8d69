//! Erasing one member from one server.
//!
//! One transaction takes them out of everything that can still change. The records, which can be
//! many and large, follow one by one, under a job that finishes the work after a crash.

use std::time::Duration;

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, PgConnection};

use super::columns::Millis;
use super::jobs::Job;
use super::parts;
use super::scrub;
use super::{Act, Casino, Error, Result, compute};
use crate::ids::{GuildId, MemberId};

/// When the worker takes over, if the handler has not finished by then.
const TAKE_OVER_AFTER: Duration = Duration::from_secs(90);

impl Casino {
    pub async fn erase(&self, act: &Act) -> Result<()> {
        let (guild, member, job) = (
            act.guild,
            act.member,
            Job::EraseFromRecords(act.member, act.now),
        );
        let mut tx = self.begin_once(act).await?;
        let parts = parts::ALL.iter();
        let erasures: Vec<_> = parts.map(|part| &part.erasure).collect();
        for erasure in &erasures {
            if let Some(prepare) = erasure.prepare {
                prepare(&mut tx, act).await?;
            }
        }
        for erasure in &erasures {
            for &statement in erasure.statements {
                sqlx::query(statement)
                    .bind(guild)
                    .bind(member)
                    .execute(&mut *tx)
                    .await?;
            }
        }
        for erasure in &erasures {
            if let Some(rewrite) = erasure.rewrite {
                rewrite(&mut tx, act).await?;
            }
        }
        for erasure in &erasures {
            for (table, column) in erasure.documents {
                scrub_documents(&mut tx, guild, member, table, column).await?;
            }
        }
        job.schedule(&mut *tx, guild, act.now + TAKE_OVER_AFTER)
            .await?;
        tx.commit().await?;
        self.erase_from_records(guild, member, act.now).await?;
        job.cancel(&self.pool, guild).await
    }

    /// Erases the member from the records made up to `until`, and from their amendments.
    pub async fn erase_from_records(
        &self,
        guild: GuildId,
        member: MemberId,
        until: Timestamp,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        sqlx::raw_sql("SET LOCAL statement_timeout = 0")
            .execute(&mut *tx)
            .await?;
        let naming: Vec<(String, String)> = sqlx::query_as(
            "SELECT 'records', hash FROM records WHERE guild_id = $1 AND made_at <= $3 AND strpos(file, $2::text) > 0
             UNION ALL SELECT 'amendments', hash FROM amendments WHERE guild_id = $1 AND strpos(file, $2::text) > 0",
        )
        .bind(guild)
        .bind(member)
        .bind(Millis(until))
        .fetch_all(&mut *tx)
        .await?;
        tx.commit().await?;
        for (table, hash) in naming {
            while !self.scrub_file(guild, member, &table, &hash).await? {}
        }
        Ok(())
    }

    /// False if someone else's erasure changed the file meanwhile.
    async fn scrub_file(
        &self,
        guild: GuildId,
        member: MemberId,
        table: &str,
        hash: &str,
    ) -> Result<bool> {
        let read = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT file, md5(file) FROM {table} WHERE guild_id = $1 AND hash = $2"
        )));
        let (file, as_read): (String, String) =
            read.bind(guild).bind(hash).fetch_one(&self.pool).await?;
        let scrubbed = compute(move || scrub::record(&file, member));
        let scrubbed = scrubbed.await?.map_err(Error::fault)?;
        let write = sqlx::query(AssertSqlSafe(format!(
            "UPDATE {table} SET file = $3 WHERE guild_id = $1 AND hash = $2 AND md5(file) = $4"
        )));
        Ok(write
            .bind(guild)
            .bind(hash)
            .bind(scrubbed)
            .bind(as_read)
            .execute(&self.pool)
            .await?
            .rows_affected()
            > 0)
    }
}

async fn scrub_documents(
    db: &mut PgConnection,
    guild: GuildId,
    member: MemberId,
    table: &str,
    column: &str,
) -> Result<()> {
    let read = format!(
        "SELECT id, {column}::text FROM {table} WHERE guild_id = $1 AND strpos({column}::text, $2::text) > 0 ORDER BY id FOR NO KEY UPDATE"
    );
    let documents: Vec<(i64, String)> = sqlx::query_as(AssertSqlSafe(read))
        .bind(guild)
        .bind(member)
        .fetch_all(&mut *db)
        .await?;
    for (id, document) in documents {
        let document = scrub::state(&document, member).map_err(Error::fault)?;
        let write = AssertSqlSafe(format!(
            "UPDATE {table} SET {column} = $3 WHERE guild_id = $1 AND id = $2"
        ));
        sqlx::query(write)
            .bind(guild)
            .bind(id)
            .bind(document)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
