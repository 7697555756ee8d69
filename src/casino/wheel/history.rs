//! Listing a server's draws: its spins, teams and raffles.

use jiff::Timestamp;
use sqlx::types::Json;

use super::{DrawId, WheelId};
use crate::casino::columns::Millis;
use crate::casino::{Act, Casino, Result};
use crate::engine::fair::Digest;
use crate::ids::ChannelId;

#[derive(Debug, sqlx::FromRow)]
pub struct Listed {
    pub id: DrawId,
    /// None for teams and raffles.
    pub wheel_id: Option<WheelId>,
    pub is_raffle: bool,
    /// Among its wheel's spins.
    pub number: i32,
    pub channel_id: Option<ChannelId>,
    pub channel_number: Option<i32>,
    pub host_name: Option<String>,
    pub host_draws: Option<i32>,
    #[sqlx(try_from = "Millis")]
    pub at: Timestamp,
    pub title: Option<String>,
    pub progress: Progress,
    /// These two are empty until it is [`Progress::Told`].
    pub record: Option<Digest>,
    pub winners: Json<Vec<Option<String>>>,
    /// Places in `winners`.
    pub absent: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Progress {
    /// A raffle before its draw.
    Running,
    Cancelled,
    Sealed,
    /// Its seal could not be posted.
    NeverDrawn,
    Turning,
    Told,
}

impl Casino {
    /// Up to `most` draws, newest first, from just `before` one or from the newest. Another channel
    /// may be hidden from the member, so its draws are only for managers and for whoever drew them.
    pub async fn draws(
        &self,
        act: &Act,
        before: Option<DrawId>,
        most: usize,
    ) -> Result<Vec<Listed>> {
        let query = sqlx::query_as(
            "SELECT draws.id, wheel_id, raffle_id IS NOT NULL AS is_raffle, number, channel_id, channel_number,
                    host_name, host_draws, at, coalesce(terms ->> 'prize', title) AS title, progress, absent,
                    CASE progress WHEN 'told' THEN coalesce(raffles.record, draws.record) END AS record,
                    to_json(ARRAY(
                        SELECT winner ->> 'name' FROM jsonb_array_elements(coalesce(raffles.winners, draws.winners)) winner
                        WHERE progress = 'told'
                    )) AS winners
             FROM draws
             LEFT JOIN raffles ON (raffles.guild_id, raffles.id) = ($1, raffle_id)
             LEFT JOIN records ON (records.guild_id, hash) = ($1, draws.record),
             LATERAL (SELECT CASE
                 WHEN stage IN ('open', 'closed') THEN 'running'
                 WHEN stage = 'cancelled' THEN 'cancelled'
                 WHEN seal IS NOT NULL THEN 'sealed'
                 WHEN kind = 'seal' THEN 'never_drawn'
                 WHEN stage = 'drawn' OR secret_until > $7 THEN 'turning'
                 ELSE 'told'
             END AS progress) so_far
             WHERE draws.guild_id = $1 AND draws.id < $2 AND ($4 OR channel_id IS NULL OR channel_id = $5 OR host_id = $6)
             ORDER BY draws.id DESC LIMIT $3",
        );
        Ok(query
            .bind(act.guild)
            .bind(before.unwrap_or(DrawId::AFTER_ALL))
            .bind(most as i64)
            .bind(act.manager)
            .bind(act.channel)
            .bind(act.member)
            .bind(Millis(act.now))
            .fetch_all(&self.pool)
            .await?)
    }
}
