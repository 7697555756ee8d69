//! The audit, export and erasure of raffles.

use sqlx::PgConnection;

use super::{Raffle, RaffleId, SeriesId, Stage, Stopped, entries, series};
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
            "ARRAY(SELECT terms || jsonb_strip_nulls(extras) FROM raffles WHERE guild_id = $1 AND host ->> 'id' = $2::text ORDER BY id)",
        ),
        (
            "raffle_series",
            "ARRAY(SELECT rhythm || jsonb_build_object('times', times, 'made', made, 'next', to_timestamp(next_at / 1000))
                   FROM raffle_series WHERE guild_id = $1 AND host_id = $2 ORDER BY id)",
        ),
        (
            "raffle_prizes",
            "ARRAY(SELECT json_build_object('prize', coalesce(terms -> 'prizes' -> ((winner ->> 'rank')::int - 1), terms -> 'prize'),
                       'claimed', winner #> '{claim,made}', 'claim_by', winner #> '{claim,due,until}', 'coins', winner -> 'payment', 'record', record)
                   FROM raffles, jsonb_array_elements(winners) AS winner
                   WHERE guild_id = $1 AND winner ->> 'member' = $2::text AND (winner ->> 'announced')::boolean ORDER BY id)",
        ),
        (
            "secret_prizes_you_have_seen",
            "ARRAY(SELECT json_build_object('prize', terms -> 'prize', 'secret', secret)
                   FROM raffle_secrets secrets JOIN raffles ON (raffles.guild_id, id) = (secrets.guild_id, raffle_id)
                   WHERE secrets.guild_id = $1 AND draw_order[seen_by] = $2 ORDER BY id)",
        ),
        (
            "raffles_you_cannot_enter_again",
            "ARRAY(SELECT terms -> 'prize' FROM raffle_bars bars JOIN raffles ON (raffles.guild_id, id) = (bars.guild_id, raffle_id)
                   WHERE bars.guild_id = $1 AND starts_with(encode(sha256(concat('bar ', $2)::bytea || seed), 'hex'), mark) ORDER BY id)",
        ),
        (
            "raffle_entries",
            "ARRAY(SELECT json_build_object('prize', terms -> 'prize', 'name', name, 'weight', weight, 'record', record)
                   FROM raffle_entries entries JOIN raffles ON (raffles.guild_id, id) = (entries.guild_id, raffle_id)
                   WHERE entries.guild_id = $1 AND member_id = $2 ORDER BY id)",
        ),
    ],
    erasure: Erasure {
        prepare: Some(|db, act| Box::pin(leave_raffles(db, act))),
        statements: &[
            "UPDATE raffle_secrets secrets SET secret = NULL FROM raffles
             WHERE secrets.guild_id = $1 AND (raffles.guild_id, id) = ($1, raffle_id) AND draw_order[seen_by] = $2",
            "DELETE FROM raffle_pictures WHERE guild_id = $1 AND hash IN (
                 SELECT extras #>> '{picture,hash}' FROM raffles WHERE guild_id = $1
                 GROUP BY 1 HAVING bool_and(host ->> 'id' IS NOT DISTINCT FROM $2::text)
             )",
            "UPDATE raffles SET extras = extras - 'picture' WHERE guild_id = $1 AND host ->> 'id' = $2::text",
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
    r#"SELECT format('raffle %s has a deadline for a claim, but no job watches it', id) FROM raffles
     WHERE winners @? '$[*].claim.due'
       AND NOT EXISTS (SELECT FROM jobs WHERE jobs.guild_id = raffles.guild_id AND intent = format('{"watch_claims":%s}', id))"#,
    "SELECT format('raffle %s and its grants disagree about the coins of place %s', id, winner -> 'place')
     FROM raffles, jsonb_array_elements(winners) AS winner
     WHERE (winner ->> 'payment' IS NOT DISTINCT FROM 'paid') <> EXISTS (
         SELECT FROM transfers WHERE (transfers.guild_id, raffle_id, place) = (raffles.guild_id, raffles.id, (winner ->> 'place')::int)
     )",
    "SELECT format('transfer %s is not what raffle %s pays a winner', transfers.id, raffle_id)
     FROM transfers LEFT JOIN raffles ON (raffles.guild_id, raffles.id) = (transfers.guild_id, raffle_id)
     LEFT JOIN accounts ON (accounts.guild_id, accounts.id) = (transfers.guild_id, receiver_id)
     WHERE raffle_id IS NOT NULL AND (
         amount = (terms ->> 'coins')::bigint AND place <= places_used AND member_id IS NOT DISTINCT FROM draw_order[place]
     ) IS NOT TRUE",
    r#"SELECT format('series %s has lost a raffle, or the job that makes its next', id) FROM raffle_series series
     WHERE made <> (SELECT count(*) FROM raffles WHERE (guild_id, series_id) = (series.guild_id, series.id))
        OR next_at IS NOT NULL
       AND NOT EXISTS (SELECT FROM jobs WHERE jobs.guild_id = series.guild_id AND intent = format('{"repeat_raffle":%s}', id))"#,
    "SELECT format('a secret of raffle %s was seen by someone who never won', id)
     FROM raffle_secrets secrets JOIN raffles ON (raffles.guild_id, id) = (secrets.guild_id, raffle_id) WHERE seen_by > places_used",
    "SELECT DISTINCT format('raffle %s has closed, but still keeps someone out', id)
     FROM raffle_bars bars JOIN raffles ON (raffles.guild_id, id) = (bars.guild_id, raffle_id) WHERE stage <> 'open'",
    "SELECT format('the raffle picture %s is damaged', hash) FROM raffle_pictures WHERE hash <> encode(sha256(bytes), 'hex')",
];

/// Their series are locked first, so that no raffle is made in their name meanwhile, and stopped
/// last, since a raffle's job is locked after the raffle.
async fn leave_raffles(db: &mut PgConnection, act: &Act) -> Result<()> {
    let query = sqlx::query_scalar(
        "UPDATE raffle_series SET host_id = NULL WHERE guild_id = $1 AND host_id = $2 RETURNING id",
    );
    let hosted: Vec<SeriesId> = query
        .bind(act.guild)
        .bind(act.member)
        .fetch_all(&mut *db)
        .await?;
    delete_entries(db, act).await?;
    for id in hosted {
        series::stop(db, act.guild, id, Stopped::HostGone, act.now).await?;
    }
    Ok(())
}

/// Deletes the member's entries, and locks every raffle that names them and can still change. Refuses while one of
/// those is being drawn, when its record is on its way from the list and could miss the erasure.
async fn delete_entries(db: &mut PgConnection, act: &Act) -> Result<()> {
    let naming = sqlx::query_scalar(
        "SELECT raffle_id FROM raffle_entries WHERE guild_id = $1 AND member_id = $2
         UNION SELECT raffle_id FROM raffle_notices WHERE guild_id = $1 AND strpos(notice::text, $2::text) > 0
         UNION SELECT id FROM raffles WHERE guild_id = $1 AND host ->> 'id' = $2::text AND (
             stage NOT IN ('announced', 'cancelled') OR terms ? 'coins' AND winners @? '$[*] ? (@.payment == null)'
         ) ORDER BY 1",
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
        let weight: Option<i32> = delete
            .bind(act.guild)
            .bind(id)
            .bind(act.member)
            .fetch_optional(&mut *db)
            .await?;
        // A frozen list keeps its count, since it keeps the entry as a digest.
        if let Some(weight) = weight.filter(|_| raffle.stage == Stage::Open) {
            if weight == 0 {
                raffle.bar(db, act.member).await?;
            }
            entries::tally(db, &mut raffle, weight, 0).await?;
            raffle.save(db, act.now).await?;
        }
    }
    Ok(())
}
