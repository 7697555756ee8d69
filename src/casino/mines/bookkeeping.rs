//! The audit and export of mines. A round names only its account, so erasure has nothing to do.

use crate::casino::bookkeeping::{Bookkeeping, Erasure};
use crate::casino::ledger::Reason;

pub const BOOKKEEPING: Bookkeeping = Bookkeeping {
    checks: CHECKS,
    reasons: &[Reason::MinesBet, Reason::MinesResult],
    stakes: Some("SELECT guild_id, account_id, bet FROM mines_rounds WHERE record IS NULL"),
    tables_citing_records: &["mines_rounds"],
    // An open round's seed is left out, since it would give the board away.
    export: &[
        (
            "mines_rounds",
            "ARRAY(SELECT json_build_object('bet', bet, 'hazards', hazards, 'moves', moves, 'paid', paid, 'record', record)
                   FROM mines_rounds WHERE guild_id = $1 AND account_id = (SELECT id FROM account) ORDER BY id)",
        ),
    ],
    erasure: Erasure {
        prepare: None,
        statements: &[],
        rewrite: None,
        documents: &[],
    },
};

const CHECKS: &[&str] = &[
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
    "SELECT format('the mines totals of account %s for the month from %s are not those of its rounds', account_id, to_timestamp(starts / 1000))
     FROM mines_months LEFT JOIN (
         SELECT ledger.guild_id, ledger.account_id, at, amount - bet AS gain
         FROM ledger JOIN mines_rounds ON (mines_rounds.guild_id, mines_rounds.id) = (ledger.guild_id, game_id)
         WHERE reason = 'mines_result'
     ) results USING (guild_id, account_id)
     GROUP BY guild_id, account_id, starts, rounds, net
     HAVING (rounds, net) IS DISTINCT FROM (
         count(*) FILTER (WHERE at >= starts AND at < ends), sum(gain) FILTER (WHERE at >= starts AND at < ends)
     )",
];
