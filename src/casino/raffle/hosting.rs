//! Making a raffle.

use super::plan::{Picture, Plan, insert};
use super::{Raffle, Refusal, series};
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Result};
use crate::ids::GuildId;

impl Settings {
    pub fn require_raffle_host(&self, act: &Act) -> Result<(), Refusal> {
        let by_role = self.host_role.is_some_and(|role| act.has_role(role));
        (act.manager || act.manages_events || by_role)
            .then_some(())
            .ok_or(Refusal::NotAHost(self.host_role))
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
