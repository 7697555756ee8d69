//! Raffles that repeat. Each is a raffle of its own, on the terms that the one before ended with.

use jiff::Timestamp;
use serde::Deserialize;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::SeriesId;
use super::plan::{Repeat, insert, require_mint};
use super::rhythm::Rhythm;
use super::store::select_raffles;
use super::{Plan, Raffle, RaffleId, Refusal};
use crate::casino::columns::Millis;
use crate::casino::jobs::Job;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Error, Result};
use crate::ids::GuildId;
use crate::input::time::Length;
use crate::record::raffle::Terms;

const MOST_A_SERVER: usize = 25;

/// A series, as one of its raffles sees it.
#[derive(Clone, Debug, Deserialize)]
pub struct Series {
    pub id: SeriesId,
    /// This raffle's, from 1.
    pub number: u32,
    pub made: u32,
    pub times: Option<u32>,
    pub stopped: Option<Stopped>,
    rhythm: Rhythm,
    next_at: Option<i64>,
}

/// Why a series ended early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, sqlx::Type)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Stopped {
    ByAHost,
    /// They left, were erased, or may no longer host it there.
    HostGone,
    ChannelGone,
    RoleGone,
    /// The wheel is off, or kept to other channels.
    Settings,
}

impl Series {
    pub fn every(&self) -> Length {
        self.rhythm.every
    }

    /// When the next raffle starts, if there is to be one.
    pub fn next(&self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.next_at?).ok()
    }
}

impl Repeat {
    /// When the second raffle would start.
    pub fn second(self, first: &Terms, settings: &Settings) -> Option<Timestamp> {
        self.rhythm(first, settings).next_after(first.starts)
    }

    fn rhythm(self, first: &Terms, settings: &Settings) -> Rhythm {
        Rhythm {
            every: self.every,
            zone: settings.zone_name().into(),
            starts: first.starts,
            ends: first.ends,
        }
    }
}

pub(super) async fn begin(
    db: &mut PgConnection,
    act: &Act,
    first: &Terms,
    repeat: Repeat,
    settings: &Settings,
) -> Result<SeriesId> {
    let next = repeat.second(first, settings);
    let id: Option<SeriesId> = sqlx::query_scalar(
        "INSERT INTO raffle_series (guild_id, host_id, rhythm, times, next_at) SELECT $1, $2, $3, $4, $5
         WHERE (SELECT count(next_at) FROM raffle_series WHERE guild_id = $1) < $6 RETURNING id",
    )
    .bind(act.guild)
    .bind(act.member)
    .bind(Json(repeat.rhythm(first, settings)))
    .bind(repeat.times.map(i64::from))
    .bind(next.map(Millis))
    .bind(MOST_A_SERVER as i64)
    .fetch_optional(&mut *db)
    .await?;
    let id = id.ok_or(Refusal::TooManySeries(MOST_A_SERVER))?;
    Job::RepeatRaffle(id)
        .schedule(db, act.guild, next.unwrap_or(act.now))
        .await?;
    Ok(id)
}

impl Casino {
    pub async fn latest_of_series(&self, guild: GuildId, id: SeriesId) -> Result<Raffle> {
        latest(&self.pool, guild, id).await
    }

    /// Makes the next raffle if it is due, with `act` for its host as they are now. Gives when the
    /// series is due again.
    pub async fn repeat_raffle(
        &self,
        act: &Act,
        id: SeriesId,
        may_ping: bool,
    ) -> Result<Option<Timestamp>> {
        let mut tx = self.pool.begin().await?;
        sqlx::query("SELECT FROM raffle_series WHERE guild_id = $1 AND id = $2 FOR UPDATE")
            .bind(act.guild)
            .bind(id)
            .execute(&mut *tx)
            .await?;
        let mut before = latest(&mut *tx, act.guild, id).await?;
        let due = before.series.as_ref().and_then(Series::next);
        let Some(series) = before
            .series
            .filter(|_| due.is_some_and(|it| it <= act.now))
        else {
            return Ok(due);
        };
        let hindrance = match Settings::admitting(&mut tx, act, Game::Wheel).await {
            Ok(settings) => {
                let may_host = settings
                    .require_raffle_host(act)
                    .and(require_mint(&before.terms, act));
                before.extras.language = settings.language.or(before.extras.language);
                may_host.err().map(|_| Stopped::HostGone)
            }
            Err(Error::Refused(_)) => Some(Stopped::Settings),
            Err(fault) => return Err(fault),
        };
        if let Some(why) = hindrance {
            stop(&mut tx, act.guild, id, why, act.now).await?;
            tx.commit().await?;
            return Ok(None);
        }
        let mut plan = Plan {
            terms: before.terms,
            extras: before.extras,
            repeat: None,
            end_is_a_length: false,
        };
        (plan.terms.starts, plan.terms.ends) = (act.now, series.rhythm.end_for(act.now));
        plan.extras.ping = plan.extras.ping.filter(|_| may_ping);
        let made = series.made + 1;
        insert(&mut tx, act, plan, Some((id, made))).await?;
        let goes_on = series.times.is_none_or(|times| made < times);
        let next = series.rhythm.next_after(act.now).filter(|_| goes_on);
        sqlx::query(
            "UPDATE raffle_series SET made = $3, next_at = $4 WHERE guild_id = $1 AND id = $2",
        )
        .bind(act.guild)
        .bind(id)
        .bind(i64::from(made))
        .bind(next.map(Millis))
        .execute(&mut *tx)
        .await?;
        Job::ShowRaffle(before.id)
            .schedule(&mut *tx, act.guild, act.now)
            .await?;
        tx.commit().await?;
        Ok(next)
    }

    /// Stops the series that this raffle is part of. Raffles that have begun run on.
    pub async fn stop_repeating(&self, act: &Act, id: RaffleId) -> Result<Raffle> {
        let mut tx = self.begin_once(act).await?;
        let raffle = Raffle::load(&mut *tx, act.guild, id).await?;
        raffle.require_host(act)?;
        let series = raffle.series.filter(|it| it.next().is_some());
        let series = series.ok_or(Refusal::NotRepeating)?;
        stop(&mut tx, act.guild, series.id, Stopped::ByAHost, act.now).await?;
        let raffle = Raffle::load(&mut *tx, act.guild, id).await?;
        tx.commit().await?;
        Ok(raffle)
    }

    pub async fn give_up_series(
        &self,
        guild: GuildId,
        id: SeriesId,
        why: Stopped,
        now: Timestamp,
    ) -> Result<()> {
        let mut tx = self.pool.begin().await?;
        stop(&mut tx, guild, id, why, now).await?;
        Ok(tx.commit().await?)
    }
}

async fn latest(db: impl PgExecutor<'_>, guild: GuildId, id: SeriesId) -> Result<Raffle> {
    let query = sqlx::query_as(select_raffles!(
        "AND series_id = $2 ORDER BY series_number DESC LIMIT 1"
    ));
    Ok(query.bind(guild).bind(id).fetch_one(db).await?)
}

pub(super) async fn stop(
    db: &mut PgConnection,
    guild: GuildId,
    id: SeriesId,
    why: Stopped,
    now: Timestamp,
) -> Result<()> {
    sqlx::query("UPDATE raffle_series SET next_at = NULL, stopped = $3 WHERE guild_id = $1 AND id = $2 AND next_at IS NOT NULL")
        .bind(guild)
        .bind(id)
        .bind(why)
        .execute(&mut *db)
        .await?;
    Job::RepeatRaffle(id).schedule(&mut *db, guild, now).await?;
    let last = latest(&mut *db, guild, id).await?;
    Job::ShowRaffle(last.id).schedule(db, guild, now).await
}
