//! Checks that the stored state adds up. It changes nothing, and can run beside the bot.

use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::{AssertSqlSafe, PgConnection};

use super::bookkeeping::Bookkeeping;
use super::parts;
use super::{Casino, Result};
use crate::ids::GuildId;
use crate::record;

/// A check stops naming its findings after this many.
const MOST_FINDINGS: usize = 20;

#[derive(Debug, Serialize)]
pub struct Report {
    pub ok: bool,
    pub accounts: i64,
    pub ledger_entries: i64,
    pub records: u64,
    pub problems: Vec<String>,
}

impl Casino {
    pub async fn audit(&self) -> Result<Report> {
        // One snapshot, so that games in progress cannot look like faults.
        let mut tx = self
            .pool
            .begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ")
            .await?;
        sqlx::raw_sql(
            "SET LOCAL statement_timeout = 0;
             SET LOCAL idle_in_transaction_session_timeout = 0;
             CREATE FUNCTION pg_temp.as_json(file text) RETURNS jsonb LANGUAGE plpgsql AS $$
             BEGIN RETURN file::jsonb; EXCEPTION WHEN data_exception THEN RETURN NULL; END $$",
        )
        .execute(&mut *tx)
        .await?;
        let mut problems = Vec::new();
        let parts = parts::ALL;
        problems.extend(first_findings(check_reasons(&mut tx, parts).await?));
        let mut checks = vec![cited_records_exist(parts), stakes_add_up(parts)];
        checks.extend(
            parts
                .iter()
                .flat_map(|part| part.checks)
                .map(|&it| it.to_owned()),
        );
        for check in checks {
            let findings = sqlx::query_scalar(AssertSqlSafe(check))
                .fetch_all(&mut *tx)
                .await?;
            problems.extend(first_findings(findings));
        }
        let (records, findings) = check_records(&mut tx).await?;
        problems.extend(first_findings(findings));
        let counts = "SELECT (SELECT count(*) FROM accounts), (SELECT count(*) FROM ledger)";
        let (accounts, ledger_entries) = sqlx::query_as(counts).fetch_one(&mut *tx).await?;
        tx.rollback().await?;
        Ok(Report {
            ok: problems.is_empty(),
            accounts,
            ledger_entries,
            records,
            problems,
        })
    }
}

fn first_findings(mut findings: Vec<String>) -> Vec<String> {
    if findings.len() > MOST_FINDINGS {
        let more = findings.drain(MOST_FINDINGS..).count();
        findings.push(format!("and {more} more of that kind"));
    }
    findings
}

async fn check_reasons(db: &mut PgConnection, parts: &[Bookkeeping]) -> Result<Vec<String>> {
    let known: Vec<_> = parts
        .iter()
        .flat_map(|part| part.reasons)
        .copied()
        .collect();
    let query = sqlx::query_scalar(
        "SELECT format('ledger entry %s (%s of %s coins) has a reason that nothing accounts for', id, reason, amount)
         FROM ledger WHERE reason <> ALL ($1)",
    );
    Ok(query.bind(known).fetch_all(db).await?)
}

fn cited_records_exist(parts: &[Bookkeeping]) -> String {
    let cited: Vec<_> = parts
        .iter()
        .flat_map(|part| part.tables_citing_records)
        .map(|table| format!("SELECT guild_id, record FROM {table}"))
        .collect();
    format!(
        "SELECT format('record %s is missing', record) FROM ({}) cited
         WHERE record IS NOT NULL
           AND NOT EXISTS (SELECT FROM records WHERE records.guild_id = cited.guild_id AND hash = record)",
        cited.join(" UNION ")
    )
}

fn stakes_add_up(parts: &[Bookkeeping]) -> String {
    let stakes: Vec<_> = parts.iter().filter_map(|part| part.stakes).collect();
    format!(
        "SELECT format('account %s has %s coins at stake, but its open games hold %s', id, staked, coalesce(held, 0))
         FROM accounts LEFT JOIN (
             SELECT guild_id, id, sum(amount) AS held FROM ({}) stakes (guild_id, id, amount) GROUP BY 1, 2
         ) games USING (guild_id, id)
         WHERE staked <> coalesce(held, 0)",
        stakes.join(" UNION ALL ")
    )
}

async fn check_records(db: &mut PgConnection) -> Result<(u64, Vec<String>)> {
    let mut rows = sqlx::query_as::<_, (GuildId, String, String)>(
        "SELECT guild_id, hash, file FROM record_files",
    )
    .fetch(db);
    let (mut checked, mut findings) = (0, Vec::new());
    while let Some((guild, hash, file)) = rows.try_next().await? {
        checked += 1;
        let problem = match record::verify(file.as_bytes()) {
            Ok(verdict) if !verdict.is_valid() => verdict.problems().join("; "),
            Ok(verdict) if verdict.hash().to_string() != hash => {
                "it is stored under another record's hash".into()
            }
            Ok(_) => continue,
            Err(unreadable) => unreadable.to_string(),
        };
        findings.push(format!("record {hash} of server {guild}: {problem}"));
    }
    Ok((checked, findings))
}
