//! Balances, refills and history.

mod bookkeeping;
mod transfers;

use jiff::Timestamp;

pub(super) use self::bookkeeping::BOOKKEEPING;
pub use self::transfers::Receiver;
pub(super) use self::transfers::open_named;
use super::columns::Millis;
pub use super::ledger::Reason;
use super::ledger::{Account, Cause};
use super::recent_gifts::RecentGifts;
use super::{Act, Casino, Error, Result};
use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::Digest;
use crate::engine::uno::MAX_PLAYERS;
use crate::ids::MemberId;

#[derive(Debug)]
pub enum Refusal {
    EnoughToBet(Coins),
    StakeInPlay(Coins),
    /// A refill would be too small to bet with, until enough of these gifts are a day old.
    GaveTooMuch {
        given: Coins,
        until: Timestamp,
    },
    Bot,
    NotAMember,
    GiftToSelf,
    GiftsOff,
    NoCoins,
    NoReason,
    /// Each of these two holds the balance that is too small.
    CannotGive(Coins),
    CannotTake(Coins),
    TooRich,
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

impl Account {
    /// Refuses a gain that could take the balance past the largest. A pot is paid when nobody is
    /// there to be refused, so room is kept for the most that the `staked` coins can win.
    pub(super) fn require_room(&self, gain: Coins, staked: Coins) -> Result<()> {
        let [balance, gain, staked] = [self.balance, gain, staked].map(|it| i128::from(it.0));
        let most = balance + gain + staked * MAX_PLAYERS as i128;
        match most <= Coins::LARGEST_BALANCE.0.into() {
            true => Ok(()),
            false => Err(Refusal::TooRich.into()),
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
    /// Who gave, got or granted the coins, unless they have been erased.
    pub other_name: Option<String>,
    /// A manager's reason for a grant.
    pub note: Option<String>,
}

impl Casino {
    /// A member's coins. Looking stores nothing, so someone new shows the opening grant.
    pub async fn purse(&self, act: &Act, member: MemberId) -> Result<Purse> {
        let query =
            "SELECT balance, staked, fraction FROM accounts WHERE guild_id = $1 AND member_id = $2";
        let stored = sqlx::query_as(query)
            .bind(act.guild)
            .bind(member)
            .fetch_optional(&self.pool)
            .await?;
        if let Some(purse) = stored {
            return Ok(purse);
        }
        Ok(Purse {
            balance: RecentGifts::of(&self.pool, act.guild, member, act.now)
                .await?
                .fresh_start(),
            staked: Coins(0),
            fraction: Fraction::default(),
        })
    }

    pub async fn refill(&self, act: &Act) -> Result<Purse> {
        let mut tx = self.begin_once(act).await?;
        let mut account = Account::open(&mut tx, act.guild, act.member, act.now).await?;
        Purse::from(&account).check_refill()?;
        let gifts = RecentGifts::of(&mut *tx, act.guild, act.member, act.now).await?;
        if let Some(until) = gifts.refill_waits_until() {
            let given = gifts.given;
            return Err(Refusal::GaveTooMuch { given, until }.into());
        }
        let missing = gifts.fresh_start() - account.balance;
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
            "SELECT entry.id, entry.at, entry.reason, entry.amount, entry.balance, entry.record,
                    other.name AS other_name, transfers.reason AS note
             FROM (
                 SELECT * FROM ledger WHERE guild_id = $1 AND id < $3
                   AND account_id = (SELECT id FROM accounts WHERE guild_id = $1 AND member_id = $2)
                 ORDER BY id DESC LIMIT $4
             ) entry
             LEFT JOIN transfers ON entry.reason IN ('gift_sent', 'gift_received', 'grant')
                 AND (transfers.guild_id, transfers.id) = ($1, game_id)
             LEFT JOIN accounts other ON other.guild_id = $1
                 AND other.id = CASE WHEN entry.reason = 'gift_sent' THEN receiver_id ELSE giver_id END
             ORDER BY entry.id DESC",
        )
        .bind(act.guild)
        .bind(act.member)
        .bind(before.unwrap_or(i64::MAX))
        .bind(most as i64)
        .fetch_all(&self.pool)
        .await?)
    }
}
