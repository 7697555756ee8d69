//! Each member's games and wins.

use sqlx::PgConnection;

use crate::casino::{Casino, Result};
use crate::engine::coins::Coins;
use crate::ids::{GuildId, MemberId};

const TOP_PLACES: i64 = 10;

#[derive(Debug, sqlx::FromRow)]
pub struct Profile {
    pub member_id: MemberId,
    pub games: i32,
    pub wins: i32,
    pub solo_games: i32,
    pub solo_wins: i32,
    pub points: i64,
}

pub async fn count_game(
    db: &mut PgConnection,
    guild: GuildId,
    member: MemberId,
    won: bool,
    solo: bool,
    points: u64,
) -> Result<()> {
    sqlx::query(
        "INSERT INTO uno_players AS player VALUES ($1, $2, (NOT $4)::int, ($3 AND NOT $4)::int, $4::int, ($3 AND $4)::int, $5)
         ON CONFLICT (guild_id, member_id) DO UPDATE SET
             games = player.games + excluded.games, wins = player.wins + excluded.wins,
             solo_games = player.solo_games + excluded.solo_games, solo_wins = player.solo_wins + excluded.solo_wins,
             points = player.points + excluded.points",
    )
    .bind(guild)
    .bind(member)
    .bind(won)
    .bind(solo)
    .bind(points.cast_signed())
    .execute(db)
    .await?;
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
    pub async fn uno_top(&self, guild: GuildId) -> Result<Vec<Profile>> {
        let query = sqlx::query_as(
            "SELECT * FROM uno_players WHERE guild_id = $1 AND games > 0 ORDER BY wins DESC, games, member_id LIMIT $2",
        );
        Ok(query
            .bind(guild)
            .bind(TOP_PLACES)
            .fetch_all(&self.pool)
            .await?)
    }
}
