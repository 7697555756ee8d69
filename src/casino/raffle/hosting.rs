//! Making a raffle.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::{Notice, Raffle, RaffleId, Refusal, Repeat, SeriesId, Stage, series};
use crate::casino::columns::Millis;
use crate::casino::jobs::Job;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Result, numbering};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{GuildId, RoleId};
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

impl Settings {
    pub fn require_raffle_host(&self, act: &Act) -> Result<(), Refusal> {
        let by_role = self.host_role.is_some_and(|role| act.has_role(role));
        (act.manager || act.manages_events || by_role)
            .then_some(())
            .ok_or(Refusal::NotAHost(self.host_role))
    }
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

impl Casino {
    /// `upload` holds the plan's picture, unless an earlier raffle has stored it.
    pub async fn host_raffle(&self, act: &Act, plan: Plan, upload: &[u8]) -> Result<Raffle> {
        let mut tx = self.begin_once(act).await?;
        plan.check(act)?;
        if let Some(picture) = plan.extras.picture.as_ref().filter(|_| !upload.is_empty()) {
            sqlx::query("INSERT INTO raffle_pictures VALUES ($1, $2, $3) ON CONFLICT DO NOTHING")
                .bind(act.guild)
                .bind(picture.hash)
                .bind(upload)
                .execute(&mut *tx)
                .await?;
        }
        let settings = Settings::admitting(&mut tx, act, Game::Wheel).await?;
        settings.require_raffle_host(act)?;
        let place = match plan.repeat {
            Some(repeat) => Some((
                series::begin(&mut tx, act, &plan.terms, repeat, &settings).await?,
                1,
            )),
            None => None,
        };
        let id = insert(&mut tx, act, plan, place).await?;
        let raffle = Raffle::load(&mut *tx, act.guild, id).await?;
        tx.commit().await?;
        Ok(raffle)
    }

    /// None once its host has erased it.
    pub async fn raffle_picture(
        &self,
        guild: GuildId,
        picture: &Picture,
    ) -> Result<Option<Vec<u8>>> {
        let query = sqlx::query_scalar(
            "SELECT bytes FROM raffle_pictures WHERE guild_id = $1 AND hash = $2",
        );
        Ok(query
            .bind(guild)
            .bind(picture.hash)
            .fetch_optional(&self.pool)
            .await?)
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
