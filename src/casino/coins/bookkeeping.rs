//! The audit, export and erasure of accounts.

use sqlx::PgConnection;

use crate::casino::bookkeeping::{Bookkeeping, Erasure};
use crate::casino::ledger::{Account, Cause, Reason};
use crate::casino::privacy::Refusal;
use crate::casino::{Act, Result};
use crate::engine::coins::Coins;

pub const BOOKKEEPING: Bookkeeping = Bookkeeping {
    checks: CHECKS,
    reasons: &[Reason::Welcome, Reason::Refill, Reason::Erased],
    stakes: None,
    tables_citing_records: &["ledger"],
    export: &[
        (
            "coins",
            "(SELECT to_jsonb(account) - 'guild_id' - 'member_id' - 'id' FROM account)",
        ),
        (
            "ledger",
            "ARRAY(SELECT json_build_object('time', to_timestamp(at / 1000), 'reason', reason, 'amount', amount, 'balance', balance, 'record', record)
                   FROM ledger WHERE guild_id = $1 AND account_id = (SELECT id FROM account) ORDER BY id)",
        ),
    ],
    erasure: Erasure {
        prepare: Some(|db, act| Box::pin(close_account(db, act))),
        statements: &[
            "UPDATE accounts SET member_id = NULL, fraction = 0 WHERE guild_id = $1 AND member_id = $2",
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
     WHERE reason = 'welcome' AND (amount <> 1000 OR place > 1)
        OR reason = 'refill' AND (balance <> 1000 OR amount <= 990)
        OR reason = 'erased' AND balance <> 0",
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
