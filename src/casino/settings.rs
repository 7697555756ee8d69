//! What a server's managers have chosen.

use std::collections::{BTreeMap, BTreeSet};

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

pub use super::games::Game;
use super::{Act, Casino, Refusal, Result};
use crate::engine::coins::Coins;
use crate::engine::mines::Cap;
use crate::engine::uno::Rules;
use crate::ids::{ChannelId, GuildId, RoleId};

/// Stored as JSON. A missing key takes its default, so a new setting needs no migration.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub off: BTreeSet<Game>,
    /// A game with no channels here may be played in any.
    pub channels: BTreeMap<Game, Vec<ChannelId>>,
    pub largest_bet: Coins,
    pub mines_cap: Cap,
    /// Lets members host raffles without Manage Server or Manage Events.
    pub host_role: Option<RoleId>,
    /// The name of the zone in which typed dates are read, and months begin.
    pub time_zone: Option<String>,
    /// Whether a raffle uses the beacon unless its host says otherwise. None is the bot's default.
    pub beacon: Option<bool>,
    pub gifts: bool,
    /// The locale of public messages. None follows the server's setting in Discord.
    pub language: Option<String>,
    /// The house rules that a host last chose, with which the next lobby opens.
    pub uno_rules: Rules,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            off: BTreeSet::new(),
            channels: BTreeMap::new(),
            largest_bet: Coins::LARGEST_BET,
            mines_cap: Cap::default(),
            host_role: None,
            time_zone: None,
            beacon: None,
            gifts: true,
            language: None,
            uno_rules: Rules::CLASSIC,
        }
    }
}

impl Settings {
    pub(super) async fn load(db: impl PgExecutor<'_>, guild: GuildId) -> Result<Self> {
        let query = sqlx::query_scalar("SELECT value FROM settings WHERE guild_id = $1");
        let stored: Option<Json<Self>> = query.bind(guild).fetch_optional(db).await?;
        Ok(stored.unwrap_or_default().0)
    }

    /// The settings, if they let `game` start here. What has started can always be finished,
    /// so that no change of settings strands a stake.
    pub(super) async fn admitting(db: &mut PgConnection, act: &Act, game: Game) -> Result<Self> {
        let settings = Self::load(db, act.guild).await?;
        let channels = settings.channels_of(game);
        let is_here = |&channel: &ChannelId| channel == act.channel || Some(channel) == act.parent;
        if settings.off.contains(&game) {
            Err(Refusal::GameOff(game).into())
        } else if channels.is_empty() || channels.iter().any(is_here) {
            Ok(settings)
        } else {
            Err(Refusal::WrongChannel(game, channels.to_vec()).into())
        }
    }

    pub(super) async fn remember_uno_rules(
        db: &mut PgConnection,
        guild: GuildId,
        rules: Rules,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO settings VALUES ($1, jsonb_build_object('uno_rules', $2))
             ON CONFLICT (guild_id) DO UPDATE SET value = settings.value || excluded.value",
        );
        query.bind(guild).bind(Json(rules)).execute(db).await?;
        Ok(())
    }

    pub fn zone_name(&self) -> &str {
        self.time_zone.as_deref().unwrap_or("UTC")
    }

    pub fn zone(&self) -> TimeZone {
        self.time_zone
            .as_deref()
            .and_then(|name| TimeZone::get(name).ok())
            .unwrap_or(TimeZone::UTC)
    }

    pub fn turn(&mut self, game: Game, on: bool) {
        match on {
            true => self.off.remove(&game),
            false => self.off.insert(game),
        };
    }

    pub fn channels_of(&self, game: Game) -> &[ChannelId] {
        self.channels.get(&game).map_or(&[], Vec::as_slice)
    }
}

impl Casino {
    pub async fn settings(&self, guild: GuildId) -> Result<Settings> {
        Settings::load(&self.pool, guild).await
    }

    /// Refuses unless `game` may be used here, for actions that store nothing.
    pub async fn admit(&self, act: &Act, game: Game) -> Result<Settings> {
        Settings::admitting(&mut *self.pool.acquire().await?, act, game).await
    }
}
