//! Checks that the stored state adds up. It changes nothing, and can run beside the bot.

use futures_util::TryStreamExt;
use serde::Serialize;
use sqlx::PgConnection;

use super::{Casino, Result};
use crate::ids::GuildId;
use crate::record;

/// A check stops naming its findings after this many.
const MOST_FINDINGS: usize = 20;

/// Each query gives one line for each thing that is wrong.
const CHECKS: &[&str] = &[
    "SELECT format('account %s holds %s coins, but its ledger adds up to %s', id, balance, coalesce(total, 0))
     FROM accounts LEFT JOIN (
         SELECT guild_id, account_id AS id, sum(amount) AS total FROM ledger GROUP BY 1, 2
     ) sums USING (guild_id, id)
     WHERE balance <> coalesce(total, 0)",
    "SELECT format('ledger entry %s states a balance of %s, but the entries up to it add up to %s', id, balance, total)
     FROM (SELECT *, sum(amount) OVER (PARTITION BY guild_id, account_id ORDER BY id) AS total FROM ledger) entries
     WHERE balance <> total",
    "SELECT format('ledger entry %s (%s of %s coins) is no grant that the rules allow', id, reason, amount)
     FROM (SELECT *, row_number() OVER (PARTITION BY guild_id, account_id ORDER BY id) AS place FROM ledger) entries
     WHERE reason = 'welcome' AND (amount <> 1000 OR place > 1)
        OR reason = 'refill' AND (balance <> 1000 OR amount <= 990)
        OR reason = 'erased' AND balance <> 0",
    // A reason joins this list together with the check that accounts for its coins.
    "SELECT format('ledger entry %s (%s of %s coins) has a reason that nothing accounts for', id, reason, amount)
     FROM ledger WHERE reason NOT IN ('welcome', 'refill', 'erased', 'mines_bet', 'mines_result', 'uno_stake', 'uno_refund', 'uno_result')",
    "SELECT format('record %s is missing', record)
     FROM (
         SELECT guild_id, record FROM ledger UNION SELECT guild_id, record FROM mines_rounds
         UNION SELECT guild_id, record FROM draws
     ) cited
     WHERE record IS NOT NULL
       AND NOT EXISTS (SELECT FROM records WHERE records.guild_id = cited.guild_id AND hash = record)",
    "SELECT format('account %s has %s coins at stake, but its open games hold %s', id, staked, coalesce(held, 0))
     FROM accounts LEFT JOIN (
         SELECT guild_id, account_id AS id, sum(bet) AS held FROM (
             SELECT guild_id, account_id, bet FROM mines_rounds WHERE record IS NULL
             UNION ALL SELECT guild_id, account_id, amount FROM uno_stakes
         ) stakes GROUP BY 1, 2
     ) games USING (guild_id, id)
     WHERE staked <> coalesce(held, 0)",
    "SELECT format('the ledger and mines round %s disagree about its %s', game_id, reason)
     FROM (SELECT * FROM ledger WHERE reason IN ('mines_bet', 'mines_result')) entries FULL JOIN (
         SELECT guild_id, account_id, id AS game_id, 'mines_bet' AS reason, -bet AS amount FROM mines_rounds
         UNION ALL
         SELECT guild_id, account_id, id, 'mines_result', paid FROM mines_rounds WHERE record IS NOT NULL
     ) rounds USING (guild_id, account_id, game_id, reason)
     WHERE entries.amount IS DISTINCT FROM rounds.amount",
    "SELECT format('mines round %s is not what its record %s says', id, record)
     FROM (
         SELECT *, lag(fraction, 1, 0) OVER (PARTITION BY guild_id, account_id ORDER BY id) AS carried_in
         FROM mines_rounds
     ) rounds
     JOIN records ON records.guild_id = rounds.guild_id AND hash = record
     WHERE CASE WHEN pg_temp.as_json(file) @> jsonb_build_object('game', jsonb_build_object('mines', jsonb_build_object(
         'bet', bet, 'paid', paid, 'seed', encode(seed, 'hex'), 'fraction_before', carried_in, 'fraction_after', fraction
     ))) THEN false ELSE true END",
    "SELECT format('the fraction or the mines totals of account %s are not those of its rounds', id)
     FROM accounts LEFT JOIN (
         SELECT guild_id, account_id AS id, count(*) AS played, sum(paid - bet) AS net,
                (array_agg(fraction ORDER BY id DESC))[1] AS carried
         FROM mines_rounds WHERE record IS NOT NULL GROUP BY 1, 2
     ) rounds USING (guild_id, id)
     WHERE (mines_rounds, mines_net, fraction) <> (coalesce(played, 0), coalesce(net, 0), coalesce(carried, 0) * (member_id IS NOT NULL)::int)",
    "SELECT format('the spins of wheel %s are not numbered from 1 to %s without gaps', id, spins)
     FROM wheels LEFT JOIN (
         SELECT guild_id, wheel_id AS id, count(*) AS drawn, min(number) AS first, max(number) AS last
         FROM draws GROUP BY 1, 2
     ) numbers USING (guild_id, id)
     WHERE (drawn, first, last) IS DISTINCT FROM (spins, 1, spins)",
    "SELECT format('by its record %s, spin %s of wheel %s has another number or follows another spin', record, number, wheel_id)
     FROM (
         SELECT *, lag(record) OVER (PARTITION BY guild_id, wheel_id ORDER BY number) AS previous
         FROM draws WHERE wheel_id IS NOT NULL
     ) spins
     JOIN records ON records.guild_id = spins.guild_id AND hash = record
     WHERE (pg_temp.as_json(file) #> '{game,spin}' @> jsonb_build_object('number', number, 'previous', previous)) IS NOT TRUE",
    r#"SELECT format('spin %s of wheel %s is not shown, and no job will show it', spins, id)
     FROM wheels WHERE shown <> spins AND NOT EXISTS (
         SELECT FROM jobs WHERE jobs.guild_id = wheels.guild_id AND intent = format('{"reveal_spin":%s}', id)
     )"#,
    "SELECT format('the count of raffle %s is not that of its entries', raffle_id)
     FROM (
         SELECT guild_id, raffle_id, entrants, weight FROM raffle_tallies
         UNION ALL SELECT guild_id, raffle_id, -1, -weight FROM raffle_entries WHERE weight > 0
     ) both_ways JOIN (SELECT guild_id, id AS raffle_id, stage FROM raffles) stages USING (guild_id, raffle_id)
     -- After the close, an erased entrant stays in the count.
     GROUP BY guild_id, raffle_id, stage HAVING sum(entrants) < 0 OR sum(weight) < 0 OR stage = 'open' AND sum(entrants + weight) > 0",
    r#"SELECT format('raffle %s is %s, but no job will take it further', id, stage) FROM raffles
     WHERE stage IN ('open', 'closed', 'drawn') AND trouble IS DISTINCT FROM 'channel'
       AND NOT EXISTS (SELECT FROM jobs WHERE jobs.guild_id = raffles.guild_id AND intent = format('{"draw_raffle":%s}', id))"#,
    "SELECT format('raffle %s is not what its record %s says', id, record)
     FROM raffles LEFT JOIN records ON records.guild_id = raffles.guild_id AND hash = record
     WHERE record IS NOT NULL AND (pg_temp.as_json(file) @> jsonb_build_object('game', jsonb_build_object('raffle',
         jsonb_build_object('seed', encode(seed, 'hex'), 'list', jsonb_build_object('hash', list))
     ))) IS NOT TRUE",
    "SELECT format('a winner of raffle %s is not the one at their place in its order', id)
     FROM raffles, jsonb_array_elements(winners) AS winner
     WHERE (winner ->> 'member')::bigint <> coalesce(draw_order[(winner ->> 'place')::int], 0)",
    r#"SELECT format('raffle %s is %s, with %s announcements, and %s amendments of which %s are public', id, stage, announced, amended, told)
     FROM raffles, LATERAL (
         SELECT count(*) FILTER (WHERE notice @> '{"winners": {"opens": true, "rerolled": false}}') AS announced,
                count(*) FILTER (WHERE notice ? 'amended') AS told
         FROM raffle_notices WHERE raffle_notices.guild_id = raffles.guild_id AND raffle_id = raffles.id
     ) notices, LATERAL (
         SELECT count(*) AS amended FROM amendments WHERE (amendments.guild_id, amendments.record) = (raffles.guild_id, raffles.record)
     ) later
     WHERE announced <> (stage = 'announced')::int OR amended <> told"#,
    "SELECT format('Uno table %s has a pot of %s coins, but the ledger has put %s into it', id, coalesce(pot, 0), coalesce(taken, 0))
     FROM uno_tables FULL JOIN (
         SELECT guild_id, game_id AS id, -sum(amount) AS taken FROM ledger WHERE reason LIKE 'uno%' GROUP BY 1, 2
     ) entries USING (guild_id, id)
     WHERE coalesce(pot, 0) <> coalesce(taken, 0)",
    "SELECT DISTINCT format('Uno table %s has ended, but still holds a stake', id)
     FROM uno_tables JOIN uno_stakes ON (uno_stakes.guild_id, table_id) = (uno_tables.guild_id, id) WHERE NOT live",
    r#"SELECT format('Uno table %s is live, but no job will ever end it', id) FROM uno_tables
     WHERE live AND NOT EXISTS (SELECT FROM jobs WHERE jobs.guild_id = uno_tables.guild_id AND intent = format('{"play_uno":%s}', id))"#,
    "SELECT format('record %s of Uno table %s is missing', round ->> 'record', id)
     FROM uno_tables, jsonb_array_elements(game -> 'rounds') AS round
     WHERE NOT EXISTS (SELECT FROM records WHERE records.guild_id = uno_tables.guild_id AND hash = round ->> 'record')",
];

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
        for &check in CHECKS {
            let findings: Vec<String> = sqlx::query_scalar(check).fetch_all(&mut *tx).await?;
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
