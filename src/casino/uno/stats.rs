//! Each member's games and wins.

use std::ops::{Range, RangeInclusive};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use sqlx::PgConnection;

use super::table::Played;
use crate::casino::columns::Millis;
use crate::casino::ranking::{Period, Ranking, Totals};
use crate::casino::settings::Settings;
use crate::casino::{Act, Casino, Result};
use crate::engine::coins::Coins;
use crate::ids::{GuildId, MemberId};

const WINS: Totals = Totals {
    all_time: "SELECT member_id, name, wins::bigint AS score, games::bigint FROM uno_players WHERE guild_id = $1 AND games > 0",
    of_a_month: "SELECT member_id, name, month.wins AS score, month.games
                 FROM uno_months month JOIN uno_players USING (guild_id, member_id)
                 WHERE guild_id = $1 AND (starts, ends) = ($2, $3)",
    best_first: "score DESC, games",
};

#[derive(Debug, sqlx::FromRow)]
pub struct Profile {
    pub games: i32,
    pub wins: i32,
    pub solo_games: i32,
    pub solo_wins: i32,
    pub points: i64,
}

pub async fn count_game(
    db: &mut PgConnection,
    guild: GuildId,
    played: &Played,
    now: Timestamp,
) -> Result<()> {
    sqlx::query(
        "WITH ranked AS (INSERT INTO uno_games SELECT $1, $7, $2, $3 WHERE NOT $4)
         INSERT INTO uno_players AS player VALUES ($1, $2, (NOT $4)::int, ($3 AND NOT $4)::int, $4::int, ($3 AND $4)::int, $5, $6)
         ON CONFLICT (guild_id, member_id) DO UPDATE SET
             games = player.games + excluded.games, wins = player.wins + excluded.wins,
             solo_games = player.solo_games + excluded.solo_games, solo_wins = player.solo_wins + excluded.solo_wins,
             points = player.points + excluded.points, name = excluded.name",
    )
    .bind(guild)
    .bind(played.member).bind(played.won).bind(played.solo).bind(played.points.cast_signed()).bind(&played.name).bind(Millis(now))
    .execute(&mut *db)
    .await?;
    let zone = Settings::load(&mut *db, guild).await?.zone();
    let members = played.member..=played.member;
    count_month(db, guild, Period::Month.span(now, zone)?, members).await
}

async fn count_month(
    db: &mut PgConnection,
    guild: GuildId,
    month: Range<Timestamp>,
    members: RangeInclusive<MemberId>,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO uno_months SELECT $1, $2, member_id, $3, count(*), count(*) FILTER (WHERE won) FROM uno_games
         WHERE guild_id = $1 AND member_id BETWEEN $4 AND $5 AND at >= $2 AND at < $3 GROUP BY member_id
         ON CONFLICT (guild_id, starts, member_id) DO UPDATE SET ends = $3, games = excluded.games, wins = excluded.wins",
    )
    .bind(guild)
    .bind(Millis(month.start))
    .bind(Millis(month.end))
    .bind(members.start())
    .bind(members.end())
    .execute(db)
    .await?;
    Ok(())
}

/// Counts the months that can still be asked for again, as they begin in a new zone.
pub async fn recount_months(db: &mut PgConnection, act: &Act, zone: TimeZone) -> Result<()> {
    sqlx::query("DELETE FROM uno_months WHERE guild_id = $1")
        .bind(act.guild)
        .execute(&mut *db)
        .await?;
    for period in [Period::LastMonth, Period::Month] {
        let everyone = MemberId::NOBODY..=MemberId(i64::MAX.cast_unsigned());
        count_month(db, act.guild, period.span(act.now, zone.clone())?, everyone).await?;
    }
    Ok(())
}

impl Casino {
    /// The member's games, if they have finished any, and what their settled stakes have come to.
    pub async fn uno_profile(
        &self,
        guild: GuildId,
        member: MemberId,
    ) -> Result<Option<(Profile, Coins)>> {
        let query =
            sqlx::query_as("SELECT * FROM uno_players WHERE guild_id = $1 AND member_id = $2");
        let Some(profile) = query
            .bind(guild)
            .bind(member)
            .fetch_optional(&self.pool)
            .await?
        else {
            return Ok(None);
        };
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum(amount), 0)::bigint FROM (
                 SELECT account_id, amount FROM ledger WHERE guild_id = $1 AND reason LIKE 'uno%'
                 UNION ALL SELECT account_id, amount FROM uno_stakes WHERE guild_id = $1
             ) coins WHERE account_id = (SELECT id FROM accounts WHERE guild_id = $1 AND member_id = $2)",
        );
        Ok(Some((
            profile,
            query.bind(guild).bind(member).fetch_one(&self.pool).await?,
        )))
    }

    /// Ranked by wins against other members, and then by fewer games.
    pub async fn uno_top(&self, act: &Act, period: Period, page: u32) -> Result<Ranking> {
        self.rank(act, &WINS, period, page).await
    }
}
