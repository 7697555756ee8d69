//! A raffle that is still to be made: its checks, and storing it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::{Notice, Raffle, RaffleId, Refusal, SeriesId, Stage};
use crate::casino::columns::Millis;
use crate::casino::jobs::Job;
use crate::casino::{Act, Result, numbering};
use crate::engine::fair::{Digest, Seed};
use crate::ids::RoleId;
use crate::input::time::Length;
use crate::record::raffle::{Opening, Terms};

/// A raffle that is still to be made. Stored in drafts, where older ones are just the terms.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Plan {
    #[serde(flatten)]
    pub terms: Terms,
    #[serde(default)]
    pub extras: Extras,
    pub repeat: Option<Repeat>,
    /// Whether its end counts from its start, and is no date.
    #[serde(default)]
    pub end_is_a_length: bool,
}

/// What a raffle has besides the terms that its record holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Extras {
    pub picture: Option<Picture>,
    /// Notified when entries open.
    pub ping: Option<RoleId>,
    /// The locale of its public messages.
    pub language: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    pub hash: Digest,
    pub extension: String,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Repeat {
    pub every: Length,
    /// With the first. None goes on until it is stopped.
    pub times: Option<u32>,
}

pub fn check_times(terms: &Terms, now: Timestamp) -> Result<()> {
    if terms.ends <= now {
        Err(Refusal::EndHasPassed.into())
    } else if terms.ends <= terms.starts {
        Err(Refusal::EndsBeforeStart.into())
    } else {
        Ok(())
    }
}

pub(super) fn check_prizes(terms: &Terms) -> Result<(), Refusal> {
    let winners = terms.winners;
    match terms.prizes.as_ref().map(Vec::len) {
        Some(prizes) if prizes != winners => Err(Refusal::PrizesDiffer { winners, prizes }),
        _ => Ok(()),
    }
}

/// Refuses to let anyone but a manager bring about a grant.
pub(super) fn require_mint(terms: &Terms, act: &Act) -> Result<(), Refusal> {
    (terms.coins.is_none() || act.manager)
        .then_some(())
        .ok_or(Refusal::CoinsNeedAManager)
}

impl Plan {
    /// Moves a start that has passed, as while a preview was open, up to `now`.
    pub fn catch_up(&mut self, now: Timestamp) {
        let waited = now.duration_since(self.terms.starts);
        if waited.is_positive() {
            self.terms.starts = now;
            if self.end_is_a_length {
                self.terms.ends += SignedDuration::from_secs(waited.as_secs());
            }
        }
    }

    pub fn check(&self, act: &Act) -> Result<()> {
        check_times(&self.terms, act.now)?;
        check_prizes(&self.terms)?;
        Ok(require_mint(&self.terms, act)?)
    }

    /// The raffle as it would be, to look at. It has no id and no seed of its own.
    pub fn sketch(&self, act: &Act) -> Raffle {
        Raffle {
            guild_id: act.guild,
            id: RaffleId(0),
            made_at: act.now,
            host: act.person(),
            terms: self.terms.clone(),
            opening: None,
            extras: self.extras.clone(),
            series: None,
            has_secrets: false,
            seed: Seed::from_bytes([0; 32]),
            channels: vec![act.channel],
            post_wanted: 1,
            post: None,
            stage: Stage::Open,
            entrants: 0,
            total_weight: 0,
        }
    }
}

/// Stores the raffle with a fresh seed and the channel's next number, at its `place` in a series.
pub(super) async fn insert(
    db: &mut PgConnection,
    act: &Act,
    Plan { terms, extras, .. }: Plan,
    place: Option<(SeriesId, u32)>,
) -> Result<RaffleId> {
    let draw = numbering::reserve(db, act).await?;
    let (host, seed, first_terms) = (act.person(), Seed::fresh(), terms.clone());
    let opening = Opening { draw, first_terms };
    let id = sqlx::query_scalar(
        "WITH made AS (
             INSERT INTO raffles (guild_id, made_at, host, terms, seed, channels, opening, extras, series_id, series_number)
             VALUES ($1, $2, $3, $4, $5, ARRAY[$6], $7, $13, $14, $15) RETURNING id
         ) INSERT INTO draws (guild_id, at, channel_id, raffle_id, number, winners, channel_number, host_draws, opening, host_id, host_name)
         SELECT $1, $2, $6, id, 1, '[]', $8, $9, $10, $11, $12 FROM made RETURNING raffle_id",
    )
    .bind(act.guild)
    .bind(Millis(act.now))
    .bind(Json(&host))
    .bind(Json(&terms))
    .bind(seed)
    .bind(act.channel)
    .bind(Json(&opening))
    .bind(i64::from(draw.number))
    .bind(i64::from(draw.host_draws))
    .bind(opening.hash(&host, seed.commitment()))
    .bind(act.member)
    .bind(&act.name)
    .bind(Json(&extras))
    .bind(place.map(|(series, _)| series))
    .bind(place.map(|(_, number)| i64::from(number)))
    .fetch_one(&mut *db)
    .await?;
    if extras.ping.is_some() {
        let raffle = Raffle::load(&mut *db, act.guild, id).await?;
        raffle
            .queue_notice(db, terms.starts, Notice::Opened)
            .await?;
    }
    Job::ShowRaffle(id)
        .schedule(&mut *db, act.guild, act.now)
        .await?;
    Job::DrawRaffle(id)
        .schedule(db, act.guild, terms.ends)
        .await?;
    Ok(id)
}
