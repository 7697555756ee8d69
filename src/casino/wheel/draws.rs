//! Storing a spin or a split into teams as a draw, and reading a wheel's draws.

use std::time::Duration;

use jiff::Timestamp;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

use super::DrawId;
use super::notes::Note;
use super::{Refusal, WheelId};
use crate::casino::beacon::PendingSeal;
use crate::casino::columns::Millis;
use crate::casino::jobs::Spot;
use crate::casino::records::Filed;
use crate::casino::{Act, Casino, Result};
use crate::engine::fair::Digest;
use crate::ids::GuildId;
use crate::record::{Numbering, Person};

/// When the worker shows a result itself, if the handler that drew it has not reported back.
pub(super) const SHOW_AT_THE_LATEST: Duration = Duration::from_secs(12);
/// How many of a wheel's spins its message keeps. Earlier ones stay in the history.
const SPINS_KEPT: i64 = 200;
/// The index `large_draws` has this number too.
pub(super) const LARGE_FROM: usize = 1000;
/// About 450 MB of records. All servers share one disk.
const LARGE_ENTRIES_A_DAY: usize = 5_000_000;
const DAY: Duration = Duration::from_secs(86_400);

#[derive(Debug, sqlx::FromRow)]
pub struct Draw {
    pub id: DrawId,
    pub number: i32,
    #[sqlx(try_from = "Millis")]
    pub at: Timestamp,
    pub record: Digest,
    pub winners: Json<Vec<Person>>,
    /// Places in `winners`.
    pub absent: Vec<i32>,
    /// If they are stand-ins, the place in their group that each winner takes.
    pub slots: Vec<i32>,
}

pub(super) struct NewDraw<'a> {
    /// With its opening hash.
    pub numbered: (Numbering, Digest),
    /// The wheel and the spin's number.
    pub spin: Option<(WheelId, i32)>,
    pub title: Option<&'a str>,
    pub entries: usize,
    pub winners: Vec<&'a Person>,
    pub slots: &'a [i32],
    pub language: &'a str,
    /// The draw's, or its seal.
    pub record: &'a Filed,
    pub secret_until: Option<Timestamp>,
    /// Where teams are to be shown, and with which notes. A spin's are its wheel's.
    pub unshown_teams: Option<(Spot, &'a [Note])>,
}

impl Casino {
    /// The most entries that a spin of the wheel has had.
    pub async fn size_of_wheel(&self, guild: GuildId, wheel: WheelId) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT max(entries) FROM draws WHERE guild_id = $1 AND wheel_id = $2",
        );
        let entries: Option<i32> = query.bind(guild).bind(wheel).fetch_one(&self.pool).await?;
        Ok(entries.unwrap_or(0).unsigned_abs() as usize)
    }
}

impl NewDraw<'_> {
    pub async fn store(self, db: &mut PgConnection, act: &Act) -> Result<DrawId> {
        if self.entries > LARGE_FROM {
            self.require_room(db, act).await?;
        }
        self.record.store(db).await?;
        let (wheel, number) = self.spin.unzip();
        let (numbering, opening) = self.numbered;
        let (spot, notes) = self.unshown_teams.unzip();
        let seal = (self.record.is_seal()).then(|| PendingSeal::new(self.record.hash, act.now));
        let query = sqlx::query_scalar(
            "INSERT INTO draws (guild_id, wheel_id, number, at, title, record, winners, channel_id, host_id, entries, spot,
                                notes, channel_number, opening, host_draws, host_name, seal, secret_until, slots, language)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20) RETURNING id",
        );
        Ok(query
            .bind(act.guild)
            .bind(wheel)
            .bind(number.unwrap_or(1))
            .bind(Millis(act.now))
            .bind(self.title)
            .bind(self.record.hash)
            .bind(Json(self.winners))
            .bind(act.channel)
            .bind(act.member)
            .bind(self.entries as i64)
            .bind(spot.map(Json))
            .bind(Json(notes.unwrap_or_default()))
            .bind(i64::from(numbering.number))
            .bind(opening)
            .bind(i64::from(numbering.host_draws))
            .bind(&act.name)
            .bind(seal.map(Json))
            .bind(self.secret_until.map(Millis))
            .bind(self.slots)
            .bind(self.language)
            .fetch_one(db)
            .await?)
    }

    async fn require_room(&self, db: &mut PgConnection, act: &Act) -> Result<()> {
        let query = sqlx::query_scalar(
            "SELECT coalesce(sum(entries), 0) FROM draws WHERE guild_id = $1 AND at > $2 AND entries > 1000",
        );
        let stored: i64 = query
            .bind(act.guild)
            .bind(Millis(act.now - DAY))
            .fetch_one(db)
            .await?;
        if stored.unsigned_abs() as usize + self.entries > LARGE_ENTRIES_A_DAY {
            return Err(Refusal::TooManyLargeDraws {
                large_from: LARGE_FROM,
                entries_a_day: LARGE_ENTRIES_A_DAY,
            }
            .into());
        }
        Ok(())
    }
}

/// The newest first, and always as far back as the latest group's first spin.
pub(super) async fn of_wheel(
    db: impl PgExecutor<'_>,
    guild: GuildId,
    wheel: WheelId,
) -> Result<Vec<Draw>> {
    let query = sqlx::query_as(
        "SELECT * FROM draws WHERE guild_id = $1 AND wheel_id = $2 AND number >= (
             SELECT least(max(number) - $3 + 1, max(number) FILTER (WHERE slots = '{}')) FROM draws WHERE guild_id = $1 AND wheel_id = $2
         ) ORDER BY number DESC",
    );
    Ok(query
        .bind(guild)
        .bind(wheel)
        .bind(SPINS_KEPT)
        .fetch_all(db)
        .await?)
}

/// Marks the winner at each place of each draw.
pub(super) async fn mark_absent(
    db: &mut PgConnection,
    guild: GuildId,
    winners: &[(DrawId, i32)],
) -> Result<()> {
    for (draw, place) in winners {
        let query =
            sqlx::query("UPDATE draws SET absent = absent || $3 WHERE guild_id = $1 AND id = $2");
        query
            .bind(guild)
            .bind(draw)
            .bind(place)
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
