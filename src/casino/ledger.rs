//! The only code that changes a balance. Each change appends its ledger entry in one statement.

use jiff::Timestamp;
use sqlx::PgConnection;

use super::Result;
use super::columns::Millis;
use super::recent_gifts::RecentGifts;
use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::Digest;
use crate::ids::{GuildId, MemberId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(transparent)]
pub struct AccountId(i64);

/// An account whose row this transaction has locked.
#[derive(Debug, sqlx::FromRow)]
pub struct Account {
    pub guild_id: GuildId,
    pub id: AccountId,
    pub balance: Coins,
    pub staked: Coins,
    pub fraction: Fraction,
    pub narrow_grid: bool,
}

macro_rules! define_reason {
    ($($game:ident { command: $command:literal, parts: $parts:tt, reasons: [$($reason:ident),*] })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
        #[sqlx(type_name = "text", rename_all = "snake_case")]
        pub enum Reason {
            Welcome,
            Refill,
            Erased,
            GiftSent,
            GiftReceived,
            Grant,

            $($($reason,)*)*
        }
    };
}

all_games!(define_reason);

/// Why coins move: the reason, and the game and record behind it.
pub struct Cause {
    pub reason: Reason,
    pub game: Option<i64>,
    pub record: Option<Digest>,
    pub at: Timestamp,
}

impl Cause {
    pub fn new(reason: Reason, at: Timestamp) -> Self {
        Self {
            reason,
            game: None,
            record: None,
            at,
        }
    }

    pub fn in_game(self, game: i64, record: Option<Digest>) -> Self {
        Self {
            game: Some(game),
            record,
            ..self
        }
    }
}

impl Account {
    /// Locks the member's account, which a new player gets here.
    pub async fn open(
        db: &mut PgConnection,
        guild: GuildId,
        member: MemberId,
        now: Timestamp,
    ) -> Result<Self> {
        if let Some(account) = Self::lock(db, guild, member).await? {
            return Ok(account);
        }
        let created: Option<Self> = sqlx::query_as(
            "INSERT INTO accounts (guild_id, member_id, balance) VALUES ($1, $2, 0)
             ON CONFLICT DO NOTHING RETURNING *",
        )
        .bind(guild)
        .bind(member)
        .fetch_optional(&mut *db)
        .await?;
        let Some(mut account) = created else {
            // Another action of the same member made it first.
            return Ok(Self::lock(db, guild, member)
                .await?
                .ok_or(sqlx::Error::RowNotFound)?);
        };
        let welcome = RecentGifts::of(&mut *db, guild, member, now)
            .await?
            .fresh_start();
        account
            .grant(db, welcome, Cause::new(Reason::Welcome, now))
            .await?;
        Ok(account)
    }

    pub async fn lock(
        db: &mut PgConnection,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Option<Self>> {
        let query = "SELECT guild_id, id, balance, staked, fraction, narrow_grid FROM accounts
                     WHERE guild_id = $1 AND member_id = $2 FOR NO KEY UPDATE";
        Ok(sqlx::query_as(query)
            .bind(guild)
            .bind(member)
            .fetch_optional(db)
            .await?)
    }

    /// Changes the balance for a reason that is no game.
    pub async fn grant(
        &mut self,
        db: &mut PgConnection,
        amount: Coins,
        cause: Cause,
    ) -> Result<()> {
        self.post(db, amount, Coins(0), cause).await
    }

    /// Takes a stake from the balance, and notes it as in play.
    pub async fn hold(&mut self, db: &mut PgConnection, stake: Coins, cause: Cause) -> Result<()> {
        self.post(db, -stake, stake, cause).await
    }

    /// Ends a stake that was held, and pays what its game returned.
    pub async fn settle(
        &mut self,
        db: &mut PgConnection,
        stake: Coins,
        paid: Coins,
        cause: Cause,
    ) -> Result<()> {
        self.post(db, paid, -stake, cause).await
    }

    async fn post(
        &mut self,
        db: &mut PgConnection,
        amount: Coins,
        staked: Coins,
        cause: Cause,
    ) -> Result<()> {
        self.balance = sqlx::query_scalar(
            "WITH account AS (
                 UPDATE accounts SET balance = balance + $3, staked = staked + $4
                 WHERE guild_id = $1 AND id = $2 RETURNING balance
             )
             INSERT INTO ledger (guild_id, account_id, amount, balance, reason, game_id, record, at)
             SELECT $1, $2, $3, balance, $5, $6, $7, $8 FROM account RETURNING balance",
        )
        .bind(self.guild_id)
        .bind(self.id)
        .bind(amount)
        .bind(staked)
        .bind(cause.reason)
        .bind(cause.game)
        .bind(cause.record)
        .bind(Millis(cause.at))
        .fetch_one(db)
        .await?;
        self.staked = self.staked + staked;
        Ok(())
    }
}
