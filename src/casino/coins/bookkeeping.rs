//! The audit, export and erasure of accounts.

use sqlx::PgConnection;

use crate::casino::bookkeeping::{Bookkeeping, Erasure};
use crate::casino::ledger::{Account, Cause, Reason};
use crate::casino::privacy::Refusal;
use crate::casino::{Act, Result};
use crate::engine::coins::Coins;

pub const BOOKKEEPING: Bookkeeping = Bookkeeping {
    checks: CHECKS,
    reasons: &[Reason::Welcome, Reason::Refill, Reason::Erased, Reason::GiftSent, Reason::GiftReceived, Reason::Grant],
    stakes: None,
    tables_citing_records: &["ledger"],
    export: &[
        (
            "coins",
            "(SELECT to_jsonb(account) - 'guild_id' - 'member_id' - 'id' || jsonb_build_object('fraction', trim_scale(fraction / 1e9)) FROM account)",
        ),
        (
            "ledger",
            "ARRAY(SELECT json_build_object('time', to_timestamp(at / 1000), 'reason', reason, 'amount', amount, 'balance', balance, 'record', record)
                   FROM ledger WHERE guild_id = $1 AND account_id = (SELECT id FROM account) ORDER BY id)",
        ),
        (
            "gifts_and_grants",
            "ARRAY(SELECT json_build_object('time', to_timestamp(at / 1000), 'kind', CASE WHEN is_grant THEN 'grant' ELSE 'gift' END,
                       'by_you', giver_id = account.id, 'to_you', receiver_id = account.id, 'amount', amount, 'reason', reason)
                   FROM transfers JOIN account USING (guild_id) WHERE account.id IN (giver_id, receiver_id) ORDER BY transfers.id)",
        ),
        (
            "gifts_of_the_last_day",
            "ARRAY(SELECT json_build_object('time', to_timestamp(at / 1000), 'amount', amount) FROM recent_gifts
                   WHERE guild_id = $1 AND giver = encode(sha256(concat($1, ' ', $2)::bytea), 'hex') ORDER BY at)",
        ),
    ],
    erasure: Erasure {
        prepare: Some(|db, act| Box::pin(close_account(db, act))),
        statements: &[
            "UPDATE transfers SET reason = NULL FROM accounts WHERE transfers.guild_id = $1 AND is_grant
             AND (accounts.guild_id, member_id) = ($1, $2) AND accounts.id = receiver_id",
            "UPDATE accounts SET member_id = NULL, name = NULL, narrow_grid = false, fraction = 0 WHERE guild_id = $1 AND member_id = $2",
        ],
        rewrite: None,
        documents: &[],
    },
};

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
     WHERE reason = 'welcome' AND (amount NOT BETWEEN 0 AND 1000 OR place > 1)
        OR reason = 'refill' AND (balance < 10 OR balance - amount >= 10 OR balance > 1000 - (
               SELECT coalesce(-sum(amount), 0) FROM ledger
               WHERE (guild_id, account_id) = (entries.guild_id, entries.account_id) AND reason = 'gift_sent'
                 AND id < entries.id AND at > entries.at - 86400000
           ))
        OR reason = 'erased' AND balance <> 0",
    "SELECT format('the ledger and transfer %s disagree about its %s', game_id, reason)
     FROM (
         SELECT guild_id, account_id, game_id, reason, sum(amount) AS amount FROM ledger
         WHERE reason IN ('gift_sent', 'gift_received', 'grant') GROUP BY 1, 2, 3, 4
     ) entries FULL JOIN (
         SELECT guild_id, giver_id AS account_id, id AS game_id, 'gift_sent' AS reason, -amount AS amount
         FROM transfers WHERE NOT is_grant
         UNION ALL
         SELECT guild_id, receiver_id, id, CASE WHEN is_grant THEN 'grant' ELSE 'gift_received' END, amount FROM transfers
     ) moved USING (guild_id, account_id, game_id, reason)
     WHERE entries.amount IS DISTINCT FROM moved.amount",
];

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
