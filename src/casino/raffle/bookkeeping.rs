//! The audit, export and erasure of raffles.

use sqlx::PgConnection;

use super::{Raffle, RaffleId, Stage, entries};
use crate::casino::bookkeeping::{Bookkeeping, Erasure};
use crate::casino::privacy::Refusal;
use crate::casino::{Act, Result};

pub const BOOKKEEPING: Bookkeeping = Bookkeeping {
    checks: CHECKS,
    reasons: &[],
    stakes: None,
    tables_citing_records: &[],
    export: &[
        (
            "raffles_hosted",
            "ARRAY(SELECT terms FROM raffles WHERE guild_id = $1 AND host ->> 'id' = $2::text ORDER BY id)",
        ),
        (
            "raffle_entries",
            "ARRAY(SELECT json_build_object('prize', terms -> 'prize', 'name', name, 'weight', weight, 'record', record)
                   FROM raffle_entries entries JOIN raffles ON (raffles.guild_id, id) = (entries.guild_id, raffle_id)
                   WHERE entries.guild_id = $1 AND member_id = $2 ORDER BY id)",
        ),
    ],
    erasure: Erasure {
        prepare: Some(|db, act| Box::pin(delete_entries(db, act))),
        statements: &[
            "UPDATE raffles SET draw_order = array_replace(draw_order, $2, NULL) WHERE guild_id = $1 AND $2 = ANY (draw_order)",
        ],
        rewrite: None,
        documents: &[("raffles", "host"), ("raffles", "winners"), ("raffle_notices", "notice")],
    },
};

const CHECKS: &[&str] = &[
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
];

/// Deletes the member's entries, and locks every raffle that names them. Refuses while one of
/// those is being drawn, when its record is on its way from the list and could miss the erasure.
async fn delete_entries(db: &mut PgConnection, act: &Act) -> Result<()> {
    let naming = sqlx::query_scalar(
        "SELECT raffle_id FROM raffle_entries WHERE guild_id = $1 AND member_id = $2
         UNION SELECT raffle_id FROM raffle_notices WHERE guild_id = $1 AND strpos(notice::text, $2::text) > 0
         UNION SELECT id FROM raffles WHERE guild_id = $1 AND host ->> 'id' = $2::text ORDER BY 1",
    );
    let naming: Vec<RaffleId> = naming
        .bind(act.guild)
        .bind(act.member)
        .fetch_all(&mut *db)
        .await?;
    for id in naming {
        let mut raffle = Raffle::lock(db, act.guild, id).await?;
        if raffle.stage.is_being_drawn() {
            return Err(Refusal::InADraw.into());
        }
        let delete = sqlx::query_scalar(
            "DELETE FROM raffle_entries WHERE guild_id = $1 AND raffle_id = $2 AND member_id = $3 RETURNING weight",
        );
        let weight = delete
            .bind(act.guild)
            .bind(id)
            .bind(act.member)
            .fetch_optional(&mut *db)
            .await?;
        // A frozen list keeps its count, since it keeps the entry as a digest.
        if let Some(weight) = weight.filter(|_| raffle.stage == Stage::Open) {
            entries::tally(db, &mut raffle, weight, 0).await?;
            raffle.save(db, act.now).await?;
        }
    }
    Ok(())
}
