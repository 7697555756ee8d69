//! Balances, refills, history and the ranking.

mod bookkeeping;

use jiff::Timestamp;

pub(super) use self::bookkeeping::BOOKKEEPING;
use super::columns::Millis;
pub use super::ledger::Reason;
use super::ledger::{Account, Cause};
use super::{Act, Casino, Error, Result};
use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::Digest;
use crate::ids::{GuildId, MemberId};

const TOP_PLACES: i64 = 10;

#[derive(Debug)]
pub enum Refusal {
    EnoughToBet(Coins),
    StakeInPlay(Coins),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        super::OwnRefusal::Coins(refusal).into()
    }
}

#[derive(Clone, Copy, Debug, sqlx::FromRow)]
pub struct Purse {
    pub balance: Coins,
    pub staked: Coins,
    pub fraction: Fraction,
}

impl Purse {
    pub fn check_refill(&self) -> Result<(), Refusal> {
        if self.balance >= Coins::SMALLEST_BET {
            Err(Refusal::EnoughToBet(self.balance))
        } else if self.staked > Coins(0) {
            Err(Refusal::StakeInPlay(self.staked))
        } else {
            Ok(())
        }
    }
}

impl From<&Account> for Purse {
    fn from(account: &Account) -> Self {
        Self {
            balance: account.balance,
            staked: account.staked,
            fraction: account.fraction,
        }
    }
}

#[derive(Debug, sqlx::FromRow)]
pub struct LedgerEntry {
    pub id: i64,
    #[sqlx(try_from = "Millis")]
    pub at: Timestamp,
    pub reason: Reason,
    pub amount: Coins,
    pub balance: Coins,
    pub record: Option<Digest>,
}

#[derive(Debug, sqlx::FromRow)]
pub struct Standing {
    pub place: i64,
    pub member_id: MemberId,
    pub mines_net: Coins,
    pub mines_rounds: i64,
}

impl Casino {
    /// A member's coins. Looking stores nothing, so someone new shows the opening grant.
    pub async fn purse(&self, guild: GuildId, member: MemberId) -> Result<Purse> {
        let query =
            "SELECT balance, staked, fraction FROM accounts WHERE guild_id = $1 AND member_id = $2";
        let stored = sqlx::query_as(query)
            .bind(guild)
            .bind(member)
            .fetch_optional(&self.pool)
            .await?;
        Ok(stored.unwrap_or(Purse {
            balance: Coins::GRANT,
            staked: Coins(0),
            fraction: Fraction::default(),
        }))
    }

    pub async fn refill(&self, act: &Act) -> Result<Purse> {
        let mut tx = self.begin_once(act).await?;
        let mut account = Account::open(&mut tx, act.guild, act.member, act.now).await?;
        Purse::from(&account).check_refill()?;
        let missing = Coins::GRANT - account.balance;
        account
            .grant(&mut tx, missing, Cause::new(Reason::Refill, act.now))
            .await?;
        tx.commit().await?;
        Ok(Purse::from(&account))
    }

    /// Up to `most` of the member's ledger entries, from just `before` an entry or from the newest.
    pub async fn history(
        &self,
        act: &Act,
        before: Option<i64>,
        most: usize,
    ) -> Result<Vec<LedgerEntry>> {
        Ok(sqlx::query_as(
            "SELECT id, at, reason, amount, balance, record FROM ledger
             WHERE guild_id = $1 AND id < $3
               AND account_id = (SELECT id FROM accounts WHERE guild_id = $1 AND member_id = $2)
             ORDER BY id DESC LIMIT $4",
        )
        .bind(act.guild)
        .bind(act.member)
        .bind(before.unwrap_or(i64::MAX))
        .bind(most as i64)
        .fetch_all(&self.pool)
        .await?)
    }

    /// The best by net winnings at mines, and the acting member wherever they stand.
    pub async fn top(&self, act: &Act) -> Result<Vec<Standing>> {
        let query = "SELECT place, member_id, mines_net, mines_rounds FROM (
                         SELECT member_id, mines_net, mines_rounds,
                                rank() OVER (ORDER BY mines_net DESC) AS place,
                                row_number() OVER (ORDER BY mines_net DESC, id) AS line
                         FROM accounts WHERE guild_id = $1 AND mines_rounds > 0 AND member_id IS NOT NULL
                     ) ranked WHERE line <= $3 OR member_id = $2 ORDER BY line";
        Ok(sqlx::query_as(query)
            .bind(act.guild)
            .bind(act.member)
            .bind(TOP_PLACES)
            .fetch_all(&self.pool)
            .await?)
    }
}
