//! Erasing one member from one server.
//!
//! One transaction takes them out of everything that can still change. The records, which can be
//! many and large, follow one by one, under a job that finishes the work after a crash.

use std::time::Duration;

use jiff::Timestamp;
use sqlx::types::Json;
use sqlx::{AssertSqlSafe, PgConnection};

use super::{Refusal, scrub};
use crate::casino::columns::Millis;
use crate::casino::jobs::Job;
use crate::casino::ledger::{Account, Cause, Reason};
use crate::casino::wheel::Name;
use crate::casino::{Act, Casino, Error, Result, compute, raffle};
use crate::engine::coins::Coins;
use crate::ids::{GuildId, MemberId};

/// When the worker takes over, if the handler has not finished by then.
const TAKE_OVER_AFTER: Duration = Duration::from_secs(90);

/// Each takes the server and the member.
const STATEMENTS: [&str; 8] = [
    "UPDATE accounts SET member_id = NULL, fraction = 0 WHERE guild_id = $1 AND member_id = $2",
    "UPDATE wheels SET host_id = NULL WHERE guild_id = $1 AND host_id = $2",
    "UPDATE draws SET host_id = NULL WHERE guild_id = $1 AND host_id = $2",
    "UPDATE lists SET maker_id = NULL WHERE guild_id = $1 AND maker_id = $2",
    "UPDATE raffles SET draw_order = array_replace(draw_order, $2, NULL) WHERE guild_id = $1 AND $2 = ANY (draw_order)",
    "DELETE FROM drafts WHERE guild_id = $1 AND member_id = $2",
    "DELETE FROM uno_hands WHERE guild_id = $1 AND member_id = $2",
    "DELETE FROM uno_players WHERE guild_id = $1 AND member_id = $2",
];

/// The tables and columns whose JSON can name a member. Each table has an `id`.
const DOCUMENTS: [(&str, &str); 8] = [
    ("lists", "called"),
    ("wheels", "turns"),
    ("wheels", "setup"),
    ("draws", "winners"),
    ("raffles", "host"),
    ("raffles", "winners"),
    ("raffle_notices", "notice"),
    ("uno_tables", "game"),
];

impl Casino {
    pub async fn erase(&self, act: &Act) -> Result<()> {
        let (guild, member, job) = (
            act.guild,
            act.member,
            Job::EraseFromRecords(act.member, act.now),
        );
        let mut tx = self.begin_once(act).await?;
        close_account(&mut tx, act).await?;
        let at_a_table = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM uno_tables, jsonb_array_elements(game -> 'players') AS player
                            WHERE guild_id = $1 AND live AND player #>> '{who,member}' = $2::text)",
        );
        if at_a_table
            .bind(guild)
            .bind(member)
            .fetch_one(&mut *tx)
            .await?
        {
            return Err(Refusal::AtATable.into());
        }
        if !raffle::erase_entrant(&mut tx, act).await? {
            return Err(Refusal::InADraw.into());
        }
        for statement in STATEMENTS {
            sqlx::query(statement)
                .bind(guild)
                .bind(member)
                .execute(&mut *tx)
                .await?;
        }
        take_off_lists(&mut tx, guild, member).await?;
        for (table, column) in DOCUMENTS {
            scrub_documents(&mut tx, guild, member, table, column).await?;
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

/// The entries stay, since they name only the account, and a last one brings them to zero.
async fn close_account(db: &mut PgConnection, act: &Act) -> Result<()> {
    let Some(mut account) = Account::lock(db, act.guild, act.member).await? else {
        return Ok(());
    };
    if account.staked > Coins(0) {
        return Err(Refusal::StakeInPlay.into());
    }
    account
        .grant(db, -account.balance, Cause::new(Reason::Erased, act.now))
        .await
}

async fn take_off_lists(db: &mut PgConnection, guild: GuildId, member: MemberId) -> Result<()> {
    let query = sqlx::query_as(
        "SELECT id, names FROM lists WHERE guild_id = $1 AND strpos(names::text, $2::text) > 0 ORDER BY id FOR UPDATE",
    );
    let lists: Vec<(i64, Json<Vec<Name>>)> =
        query.bind(guild).bind(member).fetch_all(&mut *db).await?;
    for (id, mut names) in lists {
        names.retain(|name| name.member != Some(member) && !scrub::mentions(&name.label, member));
        let query = sqlx::query(
            "UPDATE lists SET names = $3, version = version + 1 WHERE guild_id = $1 AND id = $2",
        );
        query
            .bind(guild)
            .bind(id)
            .bind(names)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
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
