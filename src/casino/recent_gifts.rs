//! What a member gave away in the last day. It is taken off a refill, and off the welcome after an
//! erasure, so that neither can be farmed.

use std::time::Duration;

use jiff::Timestamp;
use sqlx::{PgConnection, PgExecutor};

use super::columns::Millis;
use super::{Act, Result};
use crate::engine::coins::Coins;
use crate::engine::fair::Digest;
use crate::ids::{GuildId, MemberId};

const COUNTS_FOR: Duration = Duration::from_secs(86_400);

pub struct RecentGifts {
    pub given: Coins,
    /// The newest gift that has to expire before a refill is enough to bet with.
    in_the_way: Option<Millis>,
}

/// Stands for the member, since these rows outlast an erasure.
fn giver(guild: GuildId, member: MemberId) -> Digest {
    Digest::of(format!("{guild} {member}").as_bytes())
}

impl RecentGifts {
    pub async fn of(
        db: impl PgExecutor<'_>,
        guild: GuildId,
        member: MemberId,
        now: Timestamp,
    ) -> Result<Self> {
        let (given, in_the_way) = sqlx::query_as(
            "SELECT least(coalesce(sum(amount), 0), $5)::bigint, max(at) FILTER (WHERE since > $4) FROM (
                 SELECT at, amount, sum(amount) OVER (ORDER BY at DESC) AS since
                 FROM recent_gifts WHERE guild_id = $1 AND giver = $2 AND at > $3
             ) gifts",
        )
        .bind(guild)
        .bind(giver(guild, member))
        .bind(Millis(now - COUNTS_FOR))
        .bind(Coins::GRANT - Coins::SMALLEST_BET)
        .bind(Coins::LARGEST_BALANCE)
        .fetch_one(db)
        .await?;
        Ok(Self { given, in_the_way })
    }

    pub async fn add(db: &mut PgConnection, act: &Act, amount: Coins) -> Result<()> {
        sqlx::query("INSERT INTO recent_gifts VALUES ($1, $2, $3, $4)")
            .bind(act.guild)
            .bind(giver(act.guild, act.member))
            .bind(Millis(act.now))
            .bind(amount)
            .execute(db)
            .await?;
        Ok(())
    }

    /// The balance after a refill or a welcome.
    pub fn fresh_start(&self) -> Coins {
        (Coins::GRANT - self.given).max(Coins(0))
    }

    /// When a refill will be enough to bet with, if it is not now.
    pub fn refill_waits_until(&self) -> Option<Timestamp> {
        self.in_the_way.as_ref().map(|&Millis(at)| at + COUNTS_FOR)
    }
}
