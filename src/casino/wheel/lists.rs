//! Saved lists, which remember their mode and who has had a turn.

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::names::Entrant;
use super::turns::{Absence, Turns};
use super::{Name, Refusal};
use crate::casino::BadId;
use crate::casino::columns::Millis;
use crate::casino::settings::{Game, Settings};
use crate::casino::{self, Act, Casino, Result};
use crate::engine::wheel::Mode;
use crate::ids::{GuildId, MemberId};

const MOST_LISTS_A_MEMBER: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct ListId(i64);

#[derive(Clone, Debug, Serialize, Deserialize, sqlx::FromRow)]
pub struct SavedList {
    pub id: ListId,
    pub name: String,
    pub maker_id: Option<MemberId>,
    pub mode: Json<Mode>,
    pub names: Json<Vec<Name>>,
    pub(super) called: Json<BTreeSet<Entrant>>,
    pub(super) owed: Json<Vec<Absence>>,
    pub(super) version: i64,
}

pub(super) fn key(name: &str) -> String {
    crate::text::printable(name).trim().to_lowercase()
}

impl SavedList {
    pub fn belongs_to(&self, act: &Act) -> bool {
        act.may_manage(self.maker_id)
    }

    pub fn require_owner(&self, act: &Act) -> Result<()> {
        self.belongs_to(act)
            .then_some(())
            .ok_or_else(|| Refusal::NotYourList(self.name.clone()).into())
    }

    /// How many have had a turn, and of how many.
    pub fn progress(&self) -> (usize, usize) {
        self.turns().progress(&self.names)
    }

    pub fn has_called(&self, name: &Name) -> bool {
        self.called.contains(&name.entrant())
    }

    /// Those who are owed a turn, having been marked absent after `since`.
    pub fn absent_since(&self, since: Timestamp) -> Vec<Name> {
        let absences = self.owed.iter().filter(|absence| absence.at > since);
        let absent: BTreeSet<_> = absences.map(|absence| &absence.who).collect();
        let names = self
            .names
            .iter()
            .filter(|it| absent.contains(&it.entrant()));
        super::first_of_each(names.cloned().collect())
    }

    pub(super) fn turns(&self) -> Turns {
        Turns {
            removed: BTreeSet::new(),
            called: self.called.0.clone(),
            owed: self.owed.0.clone(),
        }
    }

    pub(super) async fn write(&self, db: &mut PgConnection, guild: GuildId) -> Result<()> {
        sqlx::query("UPDATE lists SET mode = $3, names = $4, called = $5, owed = $6, version = $7 WHERE guild_id = $1 AND id = $2")
            .bind(guild)
            .bind(self.id)
            .bind(self.mode)
            .bind(&self.names)
            .bind(&self.called)
            .bind(&self.owed)
            .bind(self.version)
            .execute(db)
            .await?;
        Ok(())
    }

    pub(super) async fn by_id(
        db: impl PgExecutor<'_>,
        guild: GuildId,
        id: Option<ListId>,
    ) -> Result<Option<Self>> {
        let query = sqlx::query_as("SELECT * FROM lists WHERE guild_id = $1 AND id = $2");
        Ok(query.bind(guild).bind(id).fetch_optional(db).await?)
    }

    /// Refuses if the list is no longer the version that the turns were read from.
    pub(super) async fn set_turns(
        db: &mut PgConnection,
        guild: GuildId,
        (id, version): (ListId, i64),
        turns: &Turns,
    ) -> Result<()> {
        let query = sqlx::query(
            "UPDATE lists SET called = $4, owed = $5, version = version + 1 WHERE guild_id = $1 AND id = $2 AND version = $3",
        );
        let updated = query
            .bind(guild)
            .bind(id)
            .bind(version)
            .bind(Json(&turns.called))
            .bind(Json(&turns.owed))
            .execute(db)
            .await?;
        (updated.rows_affected() > 0)
            .then_some(())
            .ok_or(Refusal::ListChanged.into())
    }

    /// Refuses while a sealed spin waits, whose winner a second spin could call again.
    pub(super) async fn require_unsealed(
        db: &mut PgConnection,
        guild: GuildId,
        id: ListId,
    ) -> Result<()> {
        let query = sqlx::query(
            "SELECT FROM draws JOIN wheels ON (wheels.guild_id, wheels.id) = ($1, wheel_id)
             WHERE draws.guild_id = $1 AND seal IS NOT NULL AND list_id = $2",
        );
        match query.bind(guild).bind(id).fetch_optional(db).await? {
            Some(_) => Err(Refusal::ListIsSealed.into()),
            None => Ok(()),
        }
    }

    /// Locks a list that the acting member may change.
    pub(super) async fn own(db: &mut PgConnection, act: &Act, id: ListId) -> Result<Self> {
        let query =
            sqlx::query_as("SELECT * FROM lists WHERE guild_id = $1 AND id = $2 FOR UPDATE");
        let list: Self = query
            .bind(act.guild)
            .bind(id)
            .fetch_optional(db)
            .await?
            .ok_or(casino::Refusal::Unknown)?;
        list.require_owner(act).map(|()| list)
    }
}

impl Casino {
    pub async fn list(&self, guild: GuildId, name: &str) -> Result<SavedList> {
        let query = sqlx::query_as("SELECT * FROM lists WHERE guild_id = $1 AND name_key = $2");
        let list = query
            .bind(guild)
            .bind(key(name))
            .fetch_optional(&self.pool)
            .await?;
        Ok(list.ok_or_else(|| Refusal::NoSuchList(name.into()))?)
    }

    /// Refuses while the list's turns would tell who a turning wheel stops at.
    pub async fn require_list_at_rest(&self, act: &Act, list: &SavedList) -> Result<()> {
        let query = sqlx::query(
            "SELECT FROM draws JOIN wheels ON (wheels.guild_id, wheels.id) = ($1, wheel_id)
             WHERE draws.guild_id = $1 AND list_id = $2 AND secret_until > $3 LIMIT 1",
        );
        let query = query.bind(act.guild).bind(list.id).bind(Millis(act.now));
        match query.fetch_optional(&self.pool).await? {
            Some(_) if list.mode.0 != Mode::Repeat => Err(BadId::Untold.into()),
            _ => Ok(()),
        }
    }

    /// Its names in bytes as they are stored, without reading them. 0 if there is no such list.
    pub async fn size_of_list(&self, guild: GuildId, name: &str) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT pg_column_size(names) FROM lists WHERE guild_id = $1 AND name_key = $2",
        );
        let size: Option<i32> = query
            .bind(guild)
            .bind(key(name))
            .fetch_optional(&self.pool)
            .await?;
        Ok(size.unwrap_or(0).unsigned_abs() as usize)
    }

    /// Up to 25 names of lists that hold `part`, the member's own first.
    pub async fn list_names(&self, act: &Act, part: &str) -> Result<Vec<String>> {
        let query = sqlx::query_scalar(
            "SELECT name FROM lists WHERE guild_id = $1 AND strpos(name_key, $2) > 0
             ORDER BY maker_id IS DISTINCT FROM $3, name_key LIMIT 25",
        );
        Ok(query
            .bind(act.guild)
            .bind(key(part))
            .bind(act.member)
            .fetch_all(&self.pool)
            .await?)
    }

    /// Saves a new list. One of that name is never overwritten.
    pub async fn save_list(
        &self,
        act: &Act,
        name: &str,
        mode: Mode,
        names: &[Name],
    ) -> Result<SavedList> {
        let mut tx = self.begin_once(act).await?;
        Settings::admitting(&mut tx, act, Game::Wheel).await?;
        let saved = sqlx::query_as(
            "INSERT INTO lists (guild_id, name, name_key, maker_id, mode, names) VALUES ($1, $2, $3, $4, $5, $6)
             ON CONFLICT DO NOTHING RETURNING *",
        )
        .bind(act.guild)
        .bind(name)
        .bind(key(name))
        .bind(act.member)
        .bind(Json(mode))
        .bind(Json(names))
        .fetch_optional(&mut *tx)
        .await?;
        let saved = saved.ok_or_else(|| Refusal::ListExists(name.into()))?;
        let query =
            sqlx::query_scalar("SELECT count(*) FROM lists WHERE guild_id = $1 AND maker_id = $2");
        let owned: i64 = query
            .bind(act.guild)
            .bind(act.member)
            .fetch_one(&mut *tx)
            .await?;
        if owned > MOST_LISTS_A_MEMBER {
            return Err(Refusal::TooManyLists(MOST_LISTS_A_MEMBER).into());
        }
        tx.commit().await?;
        Ok(saved)
    }
}
