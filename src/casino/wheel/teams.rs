//! Splitting names into teams.

use jiff::Timestamp;
use sqlx::types::Json;

use super::DrawId;
use super::draws::{LARGE_FROM, NewDraw, SHOW_AT_THE_LATEST};
use super::notes::Note;
use super::{Name, Started, Waiting};
use crate::casino::jobs::{Job, Spot};
use crate::casino::records::Filed;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Error, Result};
use crate::engine::fair::{Digest, Seed};
use crate::ids::GuildId;
use crate::record::{self, Inputs, Seal, Teams, TeamsInputs, TeamsRequest};

/// What the host chose.
#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Splitting {
    pub title: Option<String>,
    pub names: Vec<Name>,
    pub count: usize,
    pub beacon: bool,
    pub language: String,
    pub notes: Vec<Note>,
}

pub struct Split {
    pub guild: GuildId,
    pub id: DrawId,
    pub teams: Teams,
    pub record: Digest,
    pub at: Timestamp,
    pub language: String,
    pub notes: Vec<Note>,
}

impl Casino {
    /// Draws or seals the teams. Their message will be at `spot`.
    pub async fn split(&self, act: &Act, wish: Splitting, spot: Spot) -> Result<Started<Split>> {
        let (host, guild, now) = (act.person(), act.guild, act.now);
        let (title, notes, entries) = (wish.title.clone(), wish.notes.clone(), wish.names.len());
        let language = wish.language.clone();
        let make = move |draw| {
            let request = TeamsRequest {
                title: wish.title.clone(),
                host: Some(host.clone()),
                draw: Some(draw),
                count: Some(wish.count),
            };
            let inputs = TeamsInputs::new(request, wish.names.iter().map(Name::person).collect());
            let opening = inputs.opening();
            let (game, teams) = if wish.beacon {
                let (channel, inputs) = (draw.channel, Inputs::Teams(inputs));
                (record::Game::Seal(Seal { channel, inputs }), None)
            } else {
                let teams = inputs.draw(Seed::fresh());
                (record::Game::Teams(teams.clone()), Some(teams))
            };
            Ok(((draw, opening), Filed::seal(game, guild, now), teams))
        };
        let (mut tx, (numbered, record, teams)) =
            self.begin_numbered(act, entries > LARGE_FROM, make).await?;
        Settings::admitting(&mut tx, act, Game::Wheel).await?;
        let draw = NewDraw {
            numbered,
            spin: None,
            title: title.as_deref(),
            entries,
            winners: Vec::new(),
            slots: &[],
            language: &language,
            record: &record,
            secret_until: None,
            unshown_teams: Some((spot, &notes)),
        };
        let id = draw.store(&mut tx, act).await?;
        let job = Job::ShowTeams(id);
        job.schedule(&mut *tx, guild, now + SHOW_AT_THE_LATEST)
            .await?;
        let started = match teams {
            Some(teams) => Started::Drawn(Split {
                guild,
                id,
                teams,
                record: record.hash,
                at: now,
                language,
                notes,
            }),
            None => Started::sealed(Waiting::of(&mut tx, guild, job).await?)?,
        };
        tx.commit().await?;
        Ok(started)
    }

    /// The teams and their place, unless they have been shown.
    pub async fn unshown_teams(&self, guild: GuildId, id: DrawId) -> Result<Option<(Split, Spot)>> {
        let query = sqlx::query_as(
            "SELECT record, spot, notes, language FROM draws WHERE guild_id = $1 AND id = $2 AND spot IS NOT NULL",
        );
        let found: Option<(Digest, _, _, _)> = query
            .bind(guild)
            .bind(id)
            .fetch_optional(&self.pool)
            .await?;
        let Some((record, Json(spot), Json(notes), language)) = found else {
            return Ok(None);
        };
        let stored = self.record(guild, &record.to_string()).await?;
        let at = stored.made_at;
        match stored.parse().await?.game {
            record::Game::Teams(teams) => Ok(Some((
                Split {
                    guild,
                    id,
                    teams,
                    record,
                    at,
                    language,
                    notes,
                },
                spot,
            ))),
            _ => Err(Error::fault("a split's record is not that of teams")),
        }
    }

    pub async fn teams_shown(&self, guild: GuildId, id: DrawId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE draws SET spot = NULL, notes = '[]' WHERE guild_id = $1 AND id = $2",
        );
        query.bind(guild).bind(id).execute(&self.pool).await?;
        Ok(())
    }
}
