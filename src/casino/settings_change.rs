//! Changing a server's settings, with what that means for the games.

use sqlx::types::Json;

use super::settings::Settings;
use super::{Act, Casino, Result, mines, uno};

impl Casino {
    pub async fn change_settings(
        &self,
        act: &Act,
        change: impl FnOnce(&mut Settings),
    ) -> Result<Settings> {
        act.require_manager()?;
        let mut tx = self.begin_once(act).await?;
        // The empty update locks the row, so two managers cannot undo each other's changes.
        let Json(mut settings): Json<Settings> = sqlx::query_scalar(
            "INSERT INTO settings VALUES ($1, '{}')
             ON CONFLICT (guild_id) DO UPDATE SET value = settings.value RETURNING value",
        )
        .bind(act.guild)
        .fetch_one(&mut *tx)
        .await?;
        let zone_before = settings.time_zone.clone();
        change(&mut settings);
        if settings.time_zone != zone_before {
            mines::recount_months(&mut tx, act, settings.zone()).await?;
            uno::recount_months(&mut tx, act, settings.zone()).await?;
        }
        sqlx::query("UPDATE settings SET value = $2 WHERE guild_id = $1")
            .bind(act.guild)
            .bind(Json(&settings))
            .execute(&mut *tx)
            .await?;
        tx.commit().await?;
        Ok(settings)
    }
}
