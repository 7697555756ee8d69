//! A raffle's row: reading, locking and writing it.

use jiff::Timestamp;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::{Draw, List, Prizewinner, Raffle, RaffleId, Stage, Trouble, WheelShow};
use crate::casino::jobs::Job;
use crate::casino::{Casino, Refusal, Result};
use crate::engine::fair::Digest;
use crate::ids::GuildId;
use crate::record::Posting;

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
enum StageName {
    Open,
    Closed,
    Drawn,
    Announced,
    Cancelled,
}

/// A [`Stage`] as it is stored.
#[derive(PartialEq, sqlx::FromRow)]
pub struct StageColumns {
    stage: StageName,
    trouble: Option<Trouble>,
    pub(super) list: Option<Digest>,
    #[sqlx(json(nullable))]
    posting: Option<Posting>,
    pub(super) record: Option<Digest>,
    #[sqlx(json)]
    winners: Vec<Prizewinner>,
    #[sqlx(try_from = "i32")]
    places_used: usize,
    #[sqlx(json(nullable))]
    wheel: Option<WheelShow>,
}

#[derive(Debug, thiserror::Error)]
#[error("a raffle is stored as {0:?}, but its other columns do not fit that")]
pub struct NoStage(StageName);

impl From<&Stage> for StageColumns {
    fn from(stage: &Stage) -> Self {
        let (name, trouble) = match stage {
            Stage::Open => (StageName::Open, None),
            Stage::Closed => (StageName::Closed, None),
            Stage::Frozen { trouble, .. } => (StageName::Closed, *trouble),
            Stage::Drawn(_) => (StageName::Drawn, None),
            Stage::Announced(_) => (StageName::Announced, None),
            Stage::Cancelled(_) => (StageName::Cancelled, None),
        };
        Self {
            stage: name,
            trouble,
            list: stage.list().map(|list| list.hash),
            posting: stage.posting(),
            record: stage.record(),
            winners: stage.winners().to_vec(),
            places_used: stage.draw().map_or(0, |draw| draw.places_used),
            wheel: stage.draw().and_then(|draw| draw.wheel),
        }
    }
}

impl TryFrom<StageColumns> for Stage {
    type Error = NoStage;

    fn try_from(row: StageColumns) -> Result<Self, NoStage> {
        let (posting, trouble) = (row.posting, row.trouble);
        let list = row.list.map(|hash| List { hash, posting });
        let draw = list.zip(row.record).map(|(list, record)| Draw {
            list,
            record,
            winners: row.winners.clone(),
            places_used: row.places_used,
            wheel: row.wheel,
        });
        let stage = match row.stage {
            StageName::Open => Some(Self::Open),
            StageName::Closed => {
                Some(list.map_or(Self::Closed, |list| Self::Frozen { list, trouble }))
            }
            StageName::Drawn => draw.map(Self::Drawn),
            StageName::Announced => draw.map(Self::Announced),
            StageName::Cancelled => Some(Self::Cancelled(list)),
        };
        // A column that the stage has no place for would be lost at the next write.
        stage
            .filter(|stage| StageColumns::from(stage) == row)
            .ok_or(NoStage(row.stage))
    }
}

/// Every column but the order of the draw, which can be long.
macro_rules! select_raffles {
    ($rest:literal) => {
        concat!(
            "SELECT guild_id, id, made_at, host, terms, opening, extras, seed, channels, post_wanted, post, stage, trouble,
                    list, posting, record, winners, places_used, wheel, entrants, total_weight,
                    (SELECT to_jsonb(series) || jsonb_build_object('number', series_number) FROM raffle_series series
                     WHERE (series.guild_id, series.id) = (raffles.guild_id, series_id)) AS series,
                    EXISTS (SELECT FROM raffle_secrets WHERE raffle_secrets.guild_id = raffles.guild_id AND raffle_id = raffles.id) AS has_secrets
             FROM raffles, LATERAL (
                 SELECT coalesce(sum(entrants), 0) AS entrants, coalesce(sum(weight), 0)::bigint AS total_weight
                 FROM raffle_tallies WHERE raffle_tallies.guild_id = raffles.guild_id AND raffle_id = raffles.id
             ) tally WHERE guild_id = $1 ",
            $rest
        )
    };
}
pub(super) use select_raffles;

impl Raffle {
    pub(super) async fn load(
        db: impl PgExecutor<'_>,
        guild: GuildId,
        id: RaffleId,
    ) -> Result<Self> {
        let found = sqlx::query_as(select_raffles!("AND id = $2"))
            .bind(guild)
            .bind(id)
            .fetch_optional(db)
            .await?;
        Ok(found.ok_or(Refusal::Unknown)?)
    }

    /// Waits for the entries in progress, and keeps everyone else out until the transaction ends.
    pub(super) async fn lock(db: &mut PgConnection, guild: GuildId, id: RaffleId) -> Result<Self> {
        sqlx::query("SELECT pg_advisory_xact_lock($1)")
            .bind(id)
            .execute(&mut *db)
            .await?;
        Self::load(db, guild, id).await
    }

    /// Keeps the raffle as it is, while other entrants do the same. Unlike a shared row lock, an
    /// advisory one is fair, so a stream of entrants cannot hold off the close.
    pub(super) async fn share(db: &mut PgConnection, guild: GuildId, id: RaffleId) -> Result<Self> {
        sqlx::query("SELECT pg_advisory_xact_lock_shared($1)")
            .bind(id)
            .execute(&mut *db)
            .await?;
        Self::load(db, guild, id).await
    }

    /// Stores a locked raffle's changes, and has its post redrawn.
    pub(super) async fn save(&self, db: &mut PgConnection, now: Timestamp) -> Result<()> {
        self.write(db).await?;
        Job::ShowRaffle(self.id)
            .schedule(db, self.guild_id, now)
            .await
    }

    pub(super) async fn write(&self, db: &mut PgConnection) -> Result<()> {
        let row = StageColumns::from(&self.stage);
        sqlx::query(
            "WITH expired AS (DELETE FROM raffle_bars WHERE guild_id = $1 AND raffle_id = $2 AND $6 <> 'open'),
                  unwon AS (DELETE FROM raffle_secrets WHERE guild_id = $1 AND raffle_id = $2 AND $6 = 'cancelled')
             UPDATE raffles SET terms = $3, channels = $4, post_wanted = $5, stage = $6, trouble = $7, list = $8,
                                posting = $9, record = $10, winners = $11, places_used = $12, wheel = $13
             WHERE guild_id = $1 AND id = $2",
        )
        .bind(self.guild_id)
        .bind(self.id)
        .bind(Json(&self.terms))
        .bind(&self.channels)
        .bind(self.post_wanted)
        .bind(row.stage)
        .bind(row.trouble)
        .bind(row.list)
        .bind(row.posting.map(Json))
        .bind(row.record)
        .bind(Json(row.winners))
        .bind(row.places_used as i32)
        .bind(row.wheel.map(Json))
        .execute(db)
        .await?;
        Ok(())
    }
}

impl Casino {
    pub async fn raffle(&self, guild: GuildId, id: RaffleId) -> Result<Raffle> {
        Raffle::load(&self.pool, guild, id).await
    }
}
