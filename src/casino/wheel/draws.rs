//! The history of a server's draws, and splitting names into teams.

use jiff::Timestamp;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::{Name, WheelId};
use crate::casino::columns::Millis;
use crate::casino::records::Filed;
use crate::casino::settings::{Game, Settings};
use crate::casino::{Act, Casino, Result, compute};
use crate::engine::fair::{Digest, Seed};
use crate::ids::GuildId;
use crate::record::{self, Person, Teams};

/// How many of a wheel's spins its message keeps. Earlier ones stay in the history.
const SPINS_KEPT: i64 = 200;

#[derive(Debug, sqlx::FromRow)]
pub struct Draw {
    pub id: i64,
    /// None for a split into teams.
    pub wheel_id: Option<WheelId>,
    pub number: i32,
    #[sqlx(try_from = "Millis")]
    pub at: Timestamp,
    pub title: Option<String>,
    pub record: Digest,
    pub winners: Json<Vec<Person>>,
    /// Places in `winners`.
    pub absent: Vec<i32>,
}

pub struct Split {
    pub teams: Teams,
    pub record: Digest,
}

impl Casino {
    /// Up to `most` of the server's draws, newest first, from just `before` one or from the newest.
    pub async fn draws(&self, act: &Act, before: Option<i64>, most: usize) -> Result<Vec<Draw>> {
        let query = sqlx::query_as(
            "SELECT * FROM draws WHERE guild_id = $1 AND id < $2 ORDER BY id DESC LIMIT $3",
        );
        Ok(query
            .bind(act.guild)
            .bind(before.unwrap_or(i64::MAX))
            .bind(most as i64)
            .fetch_all(&self.pool)
            .await?)
    }

    pub async fn split(
        &self,
        act: &Act,
        title: Option<String>,
        names: Vec<Name>,
        count: usize,
    ) -> Result<Split> {
        let (host, guild, now) = (act.person(), act.guild, act.now);
        let (teams, record) = compute(move || {
            let teams = Teams::draw(
                title,
                Some(host),
                names.iter().map(Name::person).collect(),
                count,
                Seed::fresh(),
            );
            let record = Filed::seal(record::Game::Teams(teams.clone()), guild, now);
            (teams, record)
        })
        .await?;
        let mut tx = self.begin_once(act).await?;
        Settings::admitting(&mut tx, act, Game::Wheel).await?;
        add(&mut tx, act, None, teams.title.as_deref(), &record, &[]).await?;
        tx.commit().await?;
        Ok(Split {
            teams,
            record: record.hash,
        })
    }
}

pub(super) async fn add(
    db: &mut PgConnection,
    act: &Act,
    spin: Option<(WheelId, i32)>,
    title: Option<&str>,
    record: &Filed,
    winners: &[&Person],
) -> Result<()> {
    record.store(db).await?;
    let (wheel, number) = spin.unzip();
    sqlx::query("INSERT INTO draws (guild_id, wheel_id, number, at, title, record, winners) VALUES ($1, $2, $3, $4, $5, $6, $7)")
        .bind(act.guild)
        .bind(wheel)
        .bind(number.unwrap_or(1))
        .bind(Millis(act.now))
        .bind(title)
        .bind(record.hash)
        .bind(Json(winners))
        .execute(db)
        .await?;
    Ok(())
}

pub(super) async fn of_wheel(
    db: impl PgExecutor<'_>,
    guild: GuildId,
    wheel: WheelId,
) -> Result<Vec<Draw>> {
    let query = sqlx::query_as(
        "SELECT * FROM draws WHERE guild_id = $1 AND wheel_id = $2 ORDER BY number DESC LIMIT $3",
    );
    Ok(query
        .bind(guild)
        .bind(wheel)
        .bind(SPINS_KEPT)
        .fetch_all(db)
        .await?)
}

pub(super) async fn mark_absent(
    db: &mut PgConnection,
    guild: GuildId,
    draw: i64,
    places: &[i32],
) -> Result<()> {
    let query = sqlx::query("UPDATE draws SET absent = $3 WHERE guild_id = $1 AND id = $2");
    query
        .bind(guild)
        .bind(draw)
        .bind(places)
        .execute(db)
        .await?;
    Ok(())
}
