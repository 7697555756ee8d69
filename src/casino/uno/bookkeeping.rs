//! The audit, export and erasure of Uno.

use sqlx::PgConnection;

use crate::casino::bookkeeping::{Bookkeeping, Erasure};
use crate::casino::ledger::Reason;
use crate::casino::privacy::Refusal;
use crate::casino::{Act, Result};

pub const BOOKKEEPING: Bookkeeping = Bookkeeping {
    checks: CHECKS,
    reasons: &[Reason::UnoStake, Reason::UnoRefund, Reason::UnoResult],
    stakes: Some("SELECT guild_id, account_id, amount FROM uno_stakes"),
    tables_citing_records: &[],
    export: &[
        (
            "uno",
            "(SELECT to_jsonb(uno_players) - 'guild_id' - 'member_id' FROM uno_players WHERE guild_id = $1 AND member_id = $2)",
        ),
        (
            "uno_games",
            "ARRAY(SELECT json_build_object('time', to_timestamp(at / 1000), 'won', won)
                   FROM uno_games WHERE guild_id = $1 AND member_id = $2 ORDER BY at)",
        ),
        (
            "uno_seats",
            "ARRAY(SELECT player FROM uno_tables, jsonb_array_elements(game -> 'players') AS player
                   WHERE guild_id = $1 AND player #>> '{who,member}' = $2::text ORDER BY id)",
        ),
    ],
    erasure: Erasure {
        prepare: Some(|db, act| Box::pin(require_no_seat(db, act))),
        statements: &[
            "DELETE FROM uno_messages WHERE guild_id = $1 AND member_id = $2",
            "DELETE FROM uno_games WHERE guild_id = $1 AND member_id = $2",
            "DELETE FROM uno_months WHERE guild_id = $1 AND member_id = $2",
            "DELETE FROM uno_players WHERE guild_id = $1 AND member_id = $2",
        ],
        rewrite: None,
        documents: &[("uno_tables", "game")],
    },
};

const CHECKS: &[&str] = &[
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

async fn require_no_seat(db: &mut PgConnection, act: &Act) -> Result<()> {
    let at_a_table = sqlx::query_scalar(
        "SELECT EXISTS (SELECT FROM uno_tables, jsonb_array_elements(game -> 'players') AS player
                        WHERE guild_id = $1 AND live AND player #>> '{who,member}' = $2::text)",
    );
    if at_a_table
        .bind(act.guild)
        .bind(act.member)
        .fetch_one(db)
        .await?
    {
        return Err(Refusal::AtATable.into());
    }
    Ok(())
}
