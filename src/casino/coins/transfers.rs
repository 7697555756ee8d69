//! Gifts between members, and managers' grants.

use jiff::Timestamp;
use sqlx::PgConnection;

use super::Refusal;
use crate::casino::columns::Millis;
use crate::casino::ledger::{Account, Cause, Reason};
use crate::casino::recent_gifts::RecentGifts;
use crate::casino::settings::Settings;
use crate::casino::{Act, Casino, Result};
use crate::engine::coins::{Bet, Coins};
use crate::ids::{GuildId, MemberId};

pub struct Receiver {
    pub member: MemberId,
    pub name: String,
}

impl Casino {
    /// Moves coins from the acting member, and tells how many.
    pub async fn give(&self, act: &Act, to: &Receiver, wish: Bet) -> Result<Coins> {
        if to.member == act.member {
            return Err(Refusal::GiftToSelf.into());
        }
        let mut tx = self.begin_once(act).await?;
        if !Settings::load(&mut *tx, act.guild).await?.gifts {
            return Err(Refusal::GiftsOff.into());
        }
        let (mut giver, mut receiver) = open_both(&mut tx, act, to).await?;
        let amount = wish.of(giver.balance);
        if amount <= Coins(0) {
            return Err(Refusal::NoCoins.into());
        } else if amount > giver.balance {
            return Err(Refusal::CannotGive(giver.balance).into());
        }
        receiver.require_room(amount, receiver.staked)?;
        let id = note(&mut tx, act, [&giver, &receiver], amount, None).await?;
        let cause = |reason| Cause::new(reason, act.now).in_game(id, None);
        giver
            .grant(&mut tx, -amount, cause(Reason::GiftSent))
            .await?;
        receiver
            .grant(&mut tx, amount, cause(Reason::GiftReceived))
            .await?;
        RecentGifts::add(&mut tx, act, amount).await?;
        tx.commit().await?;
        Ok(amount)
    }

    /// Makes new coins, or with a negative `amount` takes some.
    pub async fn grant(&self, act: &Act, to: &Receiver, amount: Coins, reason: &str) -> Result<()> {
        act.require_manager()?;
        if amount == Coins(0) {
            return Err(Refusal::NoCoins.into());
        } else if reason.is_empty() {
            return Err(Refusal::NoReason.into());
        }
        let mut tx = self.begin_once(act).await?;
        let (manager, mut receiver) = open_both(&mut tx, act, to).await?;
        if amount > Coins(0) {
            receiver.require_room(amount, receiver.staked)?;
        } else if -amount > receiver.balance {
            return Err(Refusal::CannotTake(receiver.balance).into());
        }
        let id = note(&mut tx, act, [&manager, &receiver], amount, Some(reason)).await?;
        let cause = Cause::new(Reason::Grant, act.now).in_game(id, None);
        receiver.grant(&mut tx, amount, cause).await?;
        Ok(tx.commit().await?)
    }
}

/// The acting member's account and the receiver's. They are locked in the order of the members'
/// ids, as everywhere, so that gifts which cross cannot deadlock.
async fn open_both(db: &mut PgConnection, act: &Act, to: &Receiver) -> Result<(Account, Account)> {
    if act.member < to.member {
        let own = open_named(db, act.guild, act.now, act.member, &act.name).await?;
        Ok((
            own,
            open_named(db, act.guild, act.now, to.member, &to.name).await?,
        ))
    } else {
        let theirs = open_named(db, act.guild, act.now, to.member, &to.name).await?;
        Ok((
            open_named(db, act.guild, act.now, act.member, &act.name).await?,
            theirs,
        ))
    }
}

pub(in crate::casino) async fn open_named(
    db: &mut PgConnection,
    guild: GuildId,
    now: Timestamp,
    member: MemberId,
    name: &str,
) -> Result<Account> {
    let account = Account::open(db, guild, member, now).await?;
    sqlx::query("UPDATE accounts SET name = $3 WHERE guild_id = $1 AND id = $2")
        .bind(guild)
        .bind(account.id)
        .bind(name)
        .execute(db)
        .await?;
    Ok(account)
}

/// Stores the transfer, which is a grant if it has a `reason`, and gives its id.
async fn note(
    db: &mut PgConnection,
    act: &Act,
    [giver, receiver]: [&Account; 2],
    amount: Coins,
    reason: Option<&str>,
) -> Result<i64> {
    Ok(sqlx::query_scalar(
        "INSERT INTO transfers (guild_id, at, giver_id, receiver_id, amount, reason, is_grant)
         VALUES ($1, $2, $3, $4, $5, $6, $6 IS NOT NULL) RETURNING id",
    )
    .bind(act.guild)
    .bind(Millis(act.now))
    .bind(giver.id)
    .bind(receiver.id)
    .bind(amount)
    .bind(reason)
    .fetch_one(db)
    .await?)
}
