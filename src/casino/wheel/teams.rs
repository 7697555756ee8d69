//! Splitting names into teams.

use jiff::Timestamp;
use sqlx::types::Json;

use super::Name;
use super::draws::{DrawId, NewDraw, SHOW_AT_THE_LATEST};
use crate::casino::jobs::{Job, Spot};
use crate::casino::records::Filed;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Error, Result, compute};
use crate::engine::fair::{Digest, Seed};
use crate::ids::GuildId;
use crate::record::{self, Teams};

pub struct Split {
    pub id: DrawId,
    pub teams: Teams,
    pub record: Digest,
    pub at: Timestamp,
}

impl Casino {
    /// Draws `count` teams. Their message will be at `spot`.
    pub async fn split(
        &self,
        act: &Act,
        title: Option<String>,
        names: Vec<Name>,
        count: usize,
        spot: Spot,
    ) -> Result<Split> {
        let (host, guild, now) = (act.person(), act.guild, act.now);
        let (teams, record) = compute(move || {
            let people = names.iter().map(Name::person).collect();
            let teams = Teams::draw(title, Some(host), people, count, Seed::fresh());
            let record = Filed::seal(record::Game::Teams(teams.clone()), guild, now);
            (teams, record)
        })
        .await?;
        let mut tx = self.begin_once(act).await?;
        Settings::admitting(&mut tx, act, Game::Wheel).await?;
        let draw = NewDraw {
            spin: None,
            title: teams.title.as_deref(),
            entries: teams.people.len(),
            winners: Vec::new(),
            record: &record,
            spot: Some(spot),
        };
        let id = draw.store(&mut tx, act).await?;
        Job::ShowTeams(id)
            .schedule(&mut *tx, guild, now + SHOW_AT_THE_LATEST)
            .await?;
        tx.commit().await?;
        Ok(Split {
            id,
            teams,
            record: record.hash,
            at: now,
        })
    }

    /// The teams and their place, unless they have been shown.
    pub async fn unshown_teams(&self, guild: GuildId, id: DrawId) -> Result<Option<(Split, Spot)>> {
        let query = sqlx::query_as(
            "SELECT record, spot FROM draws WHERE guild_id = $1 AND id = $2 AND spot IS NOT NULL",
        );
        let found: Option<(Digest, _)> = query
            .bind(guild)
            .bind(id)
            .fetch_optional(&self.pool)
            .await?;
        let Some((record, Json(spot))) = found else {
            return Ok(None);
        };
        let stored = self.record(guild, &record.to_string()).await?;
        let at = stored.made_at;
        match stored.parse().await?.game {
            record::Game::Teams(teams) => Ok(Some((
                Split {
                    id,
                    teams,
                    record,
                    at,
                },
                spot,
            ))),
            _ => Err(Error::fault("a split's record is not that of teams")),
        }
    }

    pub async fn teams_shown(&self, guild: GuildId, id: DrawId) -> Result<()> {
        let query = sqlx::query("UPDATE draws SET spot = NULL WHERE guild_id = $1 AND id = $2");
        query.bind(guild).bind(id).execute(&self.pool).await?;
        Ok(())
    }
}
