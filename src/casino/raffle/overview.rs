//! Finding a server's raffles, as far as one member may see them.

use super::store::select_raffles;
use super::{Raffle, RaffleId};
use crate::casino::{Act, Casino, Result};
use crate::ids::{ChannelId, GuildId};

/// The channels that a member can see. They also see the raffles that they host or entered.
pub struct Sight(pub Vec<ChannelId>);

impl Casino {
    /// The channels that have raffles, those with open ones first, and then by their newest.
    pub async fn raffle_channels(&self, guild: GuildId) -> Result<Vec<ChannelId>> {
        let query = sqlx::query_scalar(
            "SELECT channels[cardinality(channels)] FROM raffles WHERE guild_id = $1 GROUP BY 1 ORDER BY bool_or(stage = 'open') DESC, max(id) DESC",
        );
        Ok(query.bind(guild).fetch_all(&self.pool).await?)
    }

    /// Open ones first, then those that are being drawn or will repeat, and the newest first among them.
    pub async fn raffles(
        &self,
        act: &Act,
        sight: &Sight,
        skip: usize,
        most: usize,
    ) -> Result<Vec<Raffle>> {
        let query = sqlx::query_as(select_raffles!(
            "AND (channels[cardinality(channels)] = ANY ($3) OR host ->> 'id' = $2::text OR EXISTS (
                 SELECT FROM raffle_entries WHERE (guild_id, raffle_id, member_id) = ($1, raffles.id, $2) AND weight > 0
             )) ORDER BY stage <> 'open', stage IN ('announced', 'cancelled') AND NOT EXISTS (
                 SELECT FROM raffle_series series
                 WHERE (series.guild_id, series.id, made) = ($1, series_id, series_number) AND next_at IS NOT NULL
             ), id DESC OFFSET $4 LIMIT $5"
        ));
        Ok(query
            .bind(act.guild)
            .bind(act.member)
            .bind(&sight.0)
            .bind(i64::try_from(skip).unwrap_or(i64::MAX))
            .bind(most as i64)
            .fetch_all(&self.pool)
            .await?)
    }

    /// The raffle whose id is `#typed`, or the newest with each prize that holds `typed`. A prize
    /// that is just that comes first.
    pub async fn raffles_called(
        &self,
        act: &Act,
        sight: &Sight,
        typed: &str,
        most: usize,
    ) -> Result<Vec<(RaffleId, String)>> {
        let query = sqlx::query_as(
            "SELECT max(id), terms ->> 'prize' FROM raffles
             WHERE guild_id = $1 AND (channels[cardinality(channels)] = ANY ($3) OR host ->> 'id' = $2::text)
               AND ('#' || id = $4 OR strpos(lower(terms ->> 'prize'), lower($4)) > 0)
             GROUP BY 2 ORDER BY '#' || max(id) <> $4, lower(terms ->> 'prize') <> lower($4), 1 DESC LIMIT $5",
        );
        Ok(query
            .bind(act.guild)
            .bind(act.member)
            .bind(&sight.0)
            .bind(typed)
            .bind(most as i64)
            .fetch_all(&self.pool)
            .await?)
    }
}
