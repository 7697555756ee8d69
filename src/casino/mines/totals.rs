//! Each player's totals, for all time and by the month, so that a ranking reads no ledger rows.

use jiff::tz::TimeZone;
use sqlx::PgConnection;

use crate::casino::columns::Millis;
use crate::casino::ledger::Account;
use crate::casino::ranking::{Period, Ranking, Totals};
use crate::casino::settings::Settings;
use crate::casino::{Act, Casino, Result};
use crate::engine::coins::Coins;

const WINNINGS: Totals = Totals {
    all_time: "SELECT member_id, name, mines_net AS score, mines_rounds AS games
               FROM accounts WHERE guild_id = $1 AND mines_rounds > 0",
    of_a_month: "SELECT member_id, name, net AS score, rounds AS games
                 FROM mines_months JOIN accounts ON (accounts.guild_id, id) = ($1, account_id)
                 WHERE mines_months.guild_id = $1 AND (starts, ends) = ($2, $3)",
    best_first: "score DESC",
};

impl Casino {
    /// By net winnings at mines.
    pub async fn mines_top(&self, act: &Act, period: Period, page: u32) -> Result<Ranking> {
        self.rank(act, &WINNINGS, period, page).await
    }
}

/// Adds a finished round, and stores the account's new fraction in the same statement.
pub async fn count_round(
    db: &mut PgConnection,
    act: &Act,
    account: &Account,
    net: Coins,
) -> Result<()> {
    let counted = sqlx::query(
        "WITH account AS (
             UPDATE accounts SET fraction = $5, name = $6, mines_net = mines_net + $3, mines_rounds = mines_rounds + 1
             WHERE guild_id = $1 AND id = $2
         )
         UPDATE mines_months SET net = net + $3, rounds = rounds + 1
         WHERE guild_id = $1 AND account_id = $2 AND starts <= $4 AND $4 < ends",
    )
    .bind(act.guild)
    .bind(account.id)
    .bind(net)
    .bind(Millis(act.now))
    .bind(account.fraction)
    .bind(&act.name)
    .execute(&mut *db)
    .await?;
    if counted.rows_affected() == 0 {
        let zone = Settings::load(&mut *db, act.guild).await?.zone();
        let month = Period::Month.span(act.now, zone)?;
        sqlx::query("INSERT INTO mines_months VALUES ($1, $2, $3, $4, 1, $5)")
            .bind(act.guild)
            .bind(Millis(month.start))
            .bind(account.id)
            .bind(Millis(month.end))
            .bind(net)
            .execute(db)
            .await?;
    }
    Ok(())
}

/// Counts the months that can still be asked for again, as they begin in a new zone.
pub async fn recount_months(db: &mut PgConnection, act: &Act, zone: TimeZone) -> Result<()> {
    // The locks keep rounds from ending meanwhile.
    for statement in [
        "SELECT FROM accounts WHERE guild_id = $1 ORDER BY member_id FOR NO KEY UPDATE",
        "DELETE FROM mines_months WHERE guild_id = $1",
    ] {
        sqlx::query(statement)
            .bind(act.guild)
            .execute(&mut *db)
            .await?;
    }
    for period in [Period::LastMonth, Period::Month] {
        let month = period.span(act.now, zone.clone())?;
        sqlx::query(
            "INSERT INTO mines_months SELECT $1, $2, ledger.account_id, $3, count(*), sum(amount - bet)
             FROM ledger JOIN mines_rounds ON (mines_rounds.guild_id, mines_rounds.id) = ($1, game_id)
             WHERE ledger.guild_id = $1 AND reason = 'mines_result' AND at >= $2 AND at < $3
             GROUP BY ledger.account_id",
        )
        .bind(act.guild)
        .bind(Millis(month.start))
        .bind(Millis(month.end))
        .execute(&mut *db)
        .await?;
    }
    Ok(())
}
