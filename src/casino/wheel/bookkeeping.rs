//! The audit, export and erasure of wheels, their draws and saved lists.

use sqlx::PgConnection;
use sqlx::types::Json;

use super::Name;
use crate::casino::bookkeeping::{Bookkeeping, Erasure};
use crate::casino::privacy::Refusal;
use crate::casino::scrub::mentions;
use crate::casino::{Act, Result};

pub const BOOKKEEPING: Bookkeeping = Bookkeeping {
    checks: CHECKS,
    reasons: &[],
    stakes: None,
    tables_citing_records: &["draws"],
    export: &[
        (
            "lists_made",
            "ARRAY(SELECT name FROM lists WHERE guild_id = $1 AND maker_id = $2 ORDER BY id)",
        ),
        (
            "lists_naming_you",
            "ARRAY(SELECT name FROM lists WHERE guild_id = $1 AND strpos(names::text, $2::text) > 0 ORDER BY id)",
        ),
    ],
    erasure: Erasure {
        prepare: Some(|db, act| Box::pin(require_no_seal(db, act))),
        statements: &[
            "UPDATE wheels SET host_id = NULL WHERE guild_id = $1 AND host_id = $2",
            "UPDATE draws SET host_id = NULL, host_name = NULL WHERE guild_id = $1 AND host_id = $2",
            "UPDATE lists SET maker_id = NULL WHERE guild_id = $1 AND maker_id = $2",
        ],
        rewrite: Some(|db, act| Box::pin(take_off_lists(db, act))),
        documents: &[
            ("lists", "called"),
            ("lists", "owed"),
            ("wheels", "turns"),
            ("wheels", "setup"),
            ("draws", "winners"),
        ],
    },
};

const CHECKS: &[&str] = &[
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
     WHERE (pg_temp.as_json(file) #> CASE kind WHEN 'seal' THEN '{game,seal,inputs,spin}' ELSE '{game,spin}' END::text[]
         @> jsonb_build_object('number', number, 'previous', previous)) IS NOT TRUE",
    r#"SELECT format('spin %s of wheel %s is not shown, and no job will show it', spins, id)
     FROM wheels WHERE shown <> spins AND NOT EXISTS (
         SELECT FROM jobs WHERE jobs.guild_id = wheels.guild_id AND intent = format('{"reveal_spin":%s}', id)
     )"#,
    r#"SELECT format('the teams of draw %s are not shown, and no job will show them', id)
     FROM draws WHERE spot IS NOT NULL AND NOT EXISTS (
         SELECT FROM jobs WHERE jobs.guild_id = draws.guild_id AND intent = format('{"show_teams":%s}', id)
     )"#,
    "SELECT format('draw %s of channel %s has another number, or follows another draw', place, channel_id)
     FROM (
         SELECT *, row_number() OVER chain AS place, lag(opening) OVER chain AS previous FROM draws
         WHERE channel_number IS NOT NULL WINDOW chain AS (PARTITION BY guild_id, channel_id ORDER BY channel_number)
     ) draws
     LEFT JOIN records ON records.guild_id = draws.guild_id AND hash = record
     LEFT JOIN raffles ON (raffles.guild_id, raffles.id) = (draws.guild_id, raffle_id)
     WHERE channel_number <> place OR (
         coalesce(raffles.opening -> 'draw', jsonb_path_query_first(pg_temp.as_json(file), 'strict $.game.**{1 to 3}.draw', silent => true))
         @> jsonb_build_object('channel', channel_id::text, 'number', place, 'previous', previous)
     ) IS NOT TRUE",
];

/// A draw's record is on its way from its seal, and could miss the erasure.
async fn require_no_seal(db: &mut PgConnection, act: &Act) -> Result<()> {
    let query = sqlx::query(
        "SELECT FROM draws JOIN records ON records.guild_id = $1 AND hash = record
         WHERE draws.guild_id = $1 AND seal IS NOT NULL AND strpos(file, $2::text) > 0",
    );
    let query = query.bind(act.guild).bind(act.member);
    match query.fetch_optional(db).await? {
        Some(_) => Err(Refusal::InADraw.into()),
        None => Ok(()),
    }
}

async fn take_off_lists(db: &mut PgConnection, act: &Act) -> Result<()> {
    let (guild, member) = (act.guild, act.member);
    let query = sqlx::query_as(
        "SELECT id, names FROM lists WHERE guild_id = $1 AND strpos(names::text, $2::text) > 0 ORDER BY id FOR UPDATE",
    );
    let lists: Vec<(i64, Json<Vec<Name>>)> =
        query.bind(guild).bind(member).fetch_all(&mut *db).await?;
    for (id, mut names) in lists {
        names.retain(|name| name.member != Some(member) && !mentions(&name.label, member));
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
