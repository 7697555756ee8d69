//! Taking a player's stake, and settling it.

use jiff::Timestamp;
use sqlx::PgConnection;

use super::{Refusal, Saved};
use crate::casino::ledger::{Account, Cause, Reason};
use crate::casino::{Error, Result};
use crate::engine::coins::Coins;
use crate::engine::fair::Digest;
use crate::ids::MemberId;

pub async fn hold(
    db: &mut PgConnection,
    at: &Saved,
    member: MemberId,
    now: Timestamp,
) -> Result<()> {
    let (mut account, stake) = (
        Account::open(db, at.guild_id, member, now).await?,
        at.table.options.stake,
    );
    crate::casino::privacy::require_betting(&mut *db, at.guild_id, member).await?;
    if account.balance < stake {
        return Err(Refusal::CannotAfford {
            stake,
            balance: account.balance,
        }
        .into());
    }
    account.require_room(-stake, account.staked + stake)?;
    let query = sqlx::query(
        "INSERT INTO uno_stakes (guild_id, table_id, account_id, amount) VALUES ($1, $2, $3, $4)",
    );
    query
        .bind(at.guild_id)
        .bind(at.id)
        .bind(account.id)
        .bind(stake)
        .execute(&mut *db)
        .await?;
    account
        .hold(
            db,
            stake,
            Cause::new(Reason::UnoStake, now).in_game(at.id.0, None),
        )
        .await
}

pub async fn settle(
    db: &mut PgConnection,
    at: &Saved,
    member: MemberId,
    paid: Coins,
    refund: bool,
    record: Option<Digest>,
    now: Timestamp,
) -> Result<()> {
    let mut account = Account::lock(db, at.guild_id, member)
        .await?
        .ok_or_else(|| Error::fault("a player with a stake has no account"))?;
    let query = sqlx::query_scalar(
        "DELETE FROM uno_stakes WHERE guild_id = $1 AND table_id = $2 AND account_id = $3 RETURNING amount",
    );
    let stake = query
        .bind(at.guild_id)
        .bind(at.id)
        .bind(account.id)
        .fetch_one(&mut *db)
        .await?;
    let reason = if refund {
        Reason::UnoRefund
    } else {
        Reason::UnoResult
    };
    account
        .settle(
            db,
            stake,
            paid,
            Cause::new(reason, now).in_game(at.id.0, record),
        )
        .await
}
