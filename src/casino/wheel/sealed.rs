//! A sealed spin or split, from its seal to its draw.

use jiff::Timestamp;
use sqlx::PgConnection;
use sqlx::types::Json;

use super::{DrawId, WheelId};
use crate::casino::beacon::PendingSeal;
use crate::casino::columns::Millis;
use crate::casino::jobs::{Job, Spot};
use crate::casino::records::Filed;
use crate::casino::{Casino, Error, Result, compute};
use crate::ids::{GuildId, MessageId};
use crate::record::{Beacon, Drawn, Game, Person};

/// A draw that has its seal, and no result yet.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Waiting {
    pub guild_id: GuildId,
    pub id: DrawId,
    /// None for teams.
    pub wheel_id: Option<WheelId>,
    pub title: Option<String>,
    pub language: String,
    pub channel_number: i32,
    pub host_name: Option<String>,
    pub host_draws: i32,
    #[sqlx(json)]
    pub seal: PendingSeal,
    /// Where its result will be shown. The seal goes in the same channel.
    #[sqlx(json)]
    pub spot: Spot,
}

impl Waiting {
    /// The job that sees it through, and then shows its result.
    pub fn job(&self) -> Job {
        self.wheel_id
            .map_or(Job::ShowTeams(self.id), Job::RevealSpin)
    }

    pub(super) async fn of(
        db: &mut PgConnection,
        guild: GuildId,
        job: Job,
    ) -> Result<Option<Self>> {
        let (wheel, draw) = match job {
            Job::RevealSpin(wheel) => (Some(wheel), None),
            Job::ShowTeams(draw) => (None, Some(draw)),
            _ => return Ok(None),
        };
        let query = sqlx::query_as(
            "SELECT draws.guild_id, draws.id, wheel_id, title, language, channel_number, host_name, host_draws, seal,
                    coalesce(wheels.spot, draws.spot) AS spot
             FROM draws LEFT JOIN wheels ON (wheels.guild_id, wheels.id) = ($1, wheel_id)
             WHERE draws.guild_id = $1 AND seal IS NOT NULL AND (wheel_id = $2 OR draws.id = $3)",
        );
        let query = query.bind(guild).bind(wheel).bind(draw);
        Ok(query.fetch_optional(db).await?)
    }

    /// Puts the draw's record in place of its seal. False if that has been done.
    pub(super) async fn store_draw(
        &self,
        db: &mut PgConnection,
        record: &Filed,
        winners: Vec<&Person>,
        secret_until: Option<Timestamp>,
    ) -> Result<bool> {
        let query = sqlx::query(
            "SELECT FROM draws WHERE guild_id = $1 AND id = $2 AND seal IS NOT NULL FOR UPDATE",
        );
        let query = query.bind(self.guild_id).bind(self.id);
        if query.fetch_optional(&mut *db).await?.is_none() {
            return Ok(false);
        }
        record.store(db).await?;
        sqlx::query("UPDATE draws SET seal = NULL, record = $3, winners = $4, secret_until = $5 WHERE guild_id = $1 AND id = $2")
            .bind(self.guild_id)
            .bind(self.id)
            .bind(record.hash)
            .bind(Json(winners))
            .bind(secret_until.map(Millis))
            .execute(db)
            .await?;
        Ok(true)
    }
}

impl Casino {
    /// The sealed draw that `job` has yet to draw, if there is one.
    pub async fn waiting_draw(&self, guild: GuildId, job: Job) -> Result<Option<Waiting>> {
        Waiting::of(&mut *self.pool.acquire().await?, guild, job).await
    }

    /// Stores how far the seal has come, and where the draw is on show.
    pub async fn note_waiting(&self, waiting: &Waiting) -> Result<()> {
        let query = sqlx::query(
            "WITH noted AS (
                 UPDATE draws SET seal = $3, spot = CASE WHEN wheel_id IS NULL THEN $4 END
                 WHERE guild_id = $1 AND id = $2 AND seal -> 'message' IN ('null', $3 -> 'message') RETURNING wheel_id
             ) UPDATE wheels SET spot = $4 FROM noted WHERE guild_id = $1 AND id = wheel_id",
        );
        query
            .bind(waiting.guild_id)
            .bind(waiting.id)
            .bind(Json(waiting.seal))
            .bind(Json(&waiting.spot))
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    /// Has the seal posted now, which otherwise waits for its command to reply.
    pub async fn hurry(&self, waiting: &Waiting, now: Timestamp) -> Result<()> {
        (waiting.job().schedule(&self.pool, waiting.guild_id, now)).await
    }

    /// Ends a draw whose seal cannot be posted. It keeps its number.
    pub async fn give_up_seal(&self, waiting: &Waiting) -> Result<()> {
        let query = sqlx::query(
            "WITH ended AS (
                 UPDATE draws SET seal = NULL, spot = NULL, notes = '[]'
                 WHERE guild_id = $1 AND id = $2 AND seal -> 'message' = 'null' RETURNING wheel_id
             ) UPDATE wheels SET shown = spins, spot = spot || '{\"shortcut\": null}' FROM ended WHERE guild_id = $1 AND id = wheel_id",
        );
        let query = query.bind(waiting.guild_id).bind(waiting.id);
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Draws what was sealed in `message`, once.
    pub async fn draw_sealed(
        &self,
        waiting: &Waiting,
        message: MessageId,
        beacon: Beacon,
        now: Timestamp,
    ) -> Result<()> {
        let guild = waiting.guild_id;
        let seal = self.record(guild, &waiting.seal.hash.to_string()).await?;
        let draw = move || Drawn::sealed(&seal.file, message, beacon, now);
        let Drawn { hash, file, game } = compute(draw).await?.map_err(Error::fault)?;
        let record = Filed::new(hash, file, game.kind(), guild, now);
        if let (Game::Spin(spin), Some(wheel)) = (game, waiting.wheel_id) {
            return self
                .store_sealed_spin(waiting, wheel, spin, record, now)
                .await;
        }
        let mut tx = self.pool.begin().await?;
        waiting
            .store_draw(&mut tx, &record, Vec::new(), None)
            .await?;
        Ok(tx.commit().await?)
    }
}
