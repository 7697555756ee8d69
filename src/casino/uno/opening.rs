//! Opening a table and sitting down at one, which the server's settings have to allow.

use sqlx::types::Json;

use super::table::{Options, Table};
use super::{Refusal, Saved, TableId, change, moment};
use crate::casino::columns::Millis;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Result};
use crate::engine::coins::Coins;

/// Where a new table's terms come from.
#[derive(Clone, Copy)]
pub enum Opening<'a> {
    /// Under the house rules that were last chosen in the server.
    Anew(Options),
    /// With the terms and the computers of this game.
    After(&'a Saved),
}

fn check_stake(stake: Coins, settings: &Settings) -> Result<(), Refusal> {
    let largest = settings.largest_bet;
    let is_allowed = stake == Coins(0) || (Coins::SMALLEST_BET..=largest).contains(&stake);
    is_allowed
        .then_some(())
        .ok_or(Refusal::StakeOutOfRange { stake, largest })
}

impl Opening<'_> {
    pub fn options(self) -> Options {
        match self {
            Self::Anew(options) => options,
            Self::After(last) => last.table.options,
        }
    }
}

impl Casino {
    /// Opens a lobby in the acting member's channel.
    pub async fn open_table(
        &self,
        act: &Act,
        opening: Opening<'_>,
        language: &str,
    ) -> Result<Saved> {
        let mut tx = self.begin_once(act).await?;
        let settings = Settings::admitting(&mut tx, act, Game::Uno).await?;
        check_stake(opening.options().stake, &settings)?;
        let mut moment = moment(act.guild, act.channel, act.now);
        let mut table = Table::open(opening.options(), act.member, &act.name, &mut moment)?;
        match opening {
            Opening::Anew(_) => table.options.rules = settings.uno_rules,
            Opening::After(last) => table.follow(last.id, &last.table),
        }
        let query = sqlx::query_as(
            "INSERT INTO uno_tables (guild_id, channel_id, made_at, game, language) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT DO NOTHING RETURNING *",
        );
        let saved = query
            .bind(act.guild)
            .bind(act.channel)
            .bind(Millis(act.now))
            .bind(Json(table))
            .bind(language)
            .fetch_optional(&mut *tx)
            .await?;
        let mut saved: Saved = saved.ok_or(Refusal::TableExists)?;
        saved.store(&mut tx, moment).await?;
        tx.commit().await?;
        Ok(saved)
    }

    /// The settings may have changed since the lobby opened, so they are checked again.
    pub async fn join_table(&self, act: &Act, id: TableId) -> Result<Saved> {
        let mut tx = self.begin_once(act).await?;
        let settings = Settings::admitting(&mut tx, act, Game::Uno).await?;
        let joined = change(tx, act.guild, id, act.now, |table, moment| {
            table.join(act.member, &act.name, moment)?;
            check_stake(table.options.stake, &settings)
        });
        Ok(joined.await?.0)
    }
}
