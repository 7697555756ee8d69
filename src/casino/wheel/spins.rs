//! Spinning a wheel, and spinning it again.
//!
//! A long list takes a while to draw from and to hash, so that happens before the transaction,
//! which then stores the spin only if the wheel and its list are as they were read. A spin that
//! is not stored is never shown.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::Refusal;
use super::draws::{self, Draw, NewDraw, SHOW_AT_THE_LATEST};
use super::lists::{ListId, SavedList};
use super::names::{Entrant, Name, Turns};
use super::pool::{Pending, Pool, State};
use crate::casino::jobs::{Job, Spot};
use crate::casino::settings::{Game, Settings};
use crate::casino::{self, Act, Casino, Error, Result, compute};
use crate::engine::fair::Digest;
use crate::engine::wheel::Mode;
use crate::ids::{GuildId, MemberId};
use crate::record::{self, Entry, Spin, SpinRequest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct WheelId(i64);

/// What the host chose, which holds for every spin of the wheel.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub title: Option<String>,
    pub mode: Mode,
    pub wanted: usize,
    pub dedupe: bool,
    pub animate: bool,
    /// How the list was read, in plain sentences.
    pub notes: Vec<String>,
}

pub enum Source {
    Names(Vec<Name>),
    /// The list's turns decide who can win, and the spins use them up.
    List(SavedList),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Again {
    Spin,
    RemoveAndSpin,
    /// Replace the last spin's winners at these places, and give them their turn back.
    Absent(Vec<usize>),
}

/// A wheel as its latest spin left it.
pub struct Spun {
    pub id: WheelId,
    pub setup: Setup,
    pub spin: Spin,
    /// This wheel's spins, newest first, starting with the one above.
    pub draws: Vec<Draw>,
    /// How many have had a turn, and of how many.
    pub progress: (usize, usize),
    pub anyone_left: bool,
    /// Whether all who are present have had their turn.
    pub ends_cycle: bool,
    pub revealed: bool,
    pub spot: Spot,
}

#[derive(sqlx::FromRow)]
struct Row {
    id: WheelId,
    host_id: Option<MemberId>,
    list_id: Option<ListId>,
    setup: Json<Setup>,
    turns: Json<State>,
    spins: i32,
    shown: i32,
    spot: Json<Spot>,
}

impl Setup {
    fn request(&self, act: &Act, number: u32, previous: Option<Digest>) -> SpinRequest {
        SpinRequest {
            title: self.title.clone(),
            host: Some(act.person()),
            number,
            previous,
            mode: self.mode,
            dedupe: self.dedupe,
            wanted: self.wanted,
            resting: Vec::new(),
        }
    }
}

impl Casino {
    /// Makes a wheel and spins it. Its message will be at `spot`.
    pub async fn spin(&self, act: &Act, setup: Setup, source: Source, spot: Spot) -> Result<Spun> {
        let pending = Pool::new(source, Turns::default(), setup.dedupe)
            .draw(act, setup.request(act, 1, None))
            .await?;
        let mut tx = self.begin_once(act).await?;
        let row = sqlx::query_as(
            "INSERT INTO wheels (guild_id, host_id, list_id, setup, turns, spins, spot)
             VALUES ($1, $2, $3, $4, $5, 1, $6) RETURNING *",
        )
        .bind(act.guild)
        .bind(act.member)
        .bind(pending.list.map(|(id, _)| id))
        .bind(Json(setup))
        .bind(Json(&pending.state))
        .bind(Json(spot))
        .fetch_one(&mut *tx)
        .await?;
        let spun = store(&mut tx, act, row, pending).await?;
        tx.commit().await?;
        Ok(spun)
    }

    /// Follows spin number `seen` with the next. None if that has been done already.
    pub async fn spin_again(
        &self,
        act: &Act,
        id: WheelId,
        seen: u32,
        again: Again,
        spot: Spot,
    ) -> Result<Option<Spun>> {
        let row = self.wheel_row(act.guild, id).await?;
        if !act.may_manage(row.host_id) {
            return Err(Refusal::NotTheHost.into());
        }
        let draws = draws::of_wheel(&self.pool, act.guild, id).await?;
        let Some(last) = draws
            .first()
            .filter(|last| last.number == row.spins && u32::try_from(last.number) == Ok(seen))
        else {
            return Ok(None);
        };
        let mut pool = self.pool_of(act.guild, &row).await?;
        let mut request = row.setup.request(act, seen + 1, Some(last.record));
        let mut absent = Vec::new();
        for (place, winner) in last.winners.iter().map(Entrant::of).enumerate() {
            match &again {
                Again::Absent(places) if places.contains(&place) => {
                    absent.push(place as i32);
                    request.wanted = absent.len();
                    pool.turns.called.remove(&winner);
                }
                Again::RemoveAndSpin => {}
                Again::Spin | Again::Absent(_) => continue,
            }
            pool.turns.removed.insert(winner);
            pool.when_empty = Refusal::NobodyLeft;
        }
        if matches!(again, Again::Absent(_))
            && (absent.is_empty() || request.mode != Mode::EveryoneOnce)
        {
            return Err(casino::Refusal::Unknown.into());
        }
        if !absent.is_empty() {
            pool.sitting_out = draws::latest_group(&draws).map(Entrant::of).collect();
        }
        let pending = pool.draw(act, request).await?;

        let mut tx = self.begin_once(act).await?;
        let row = sqlx::query_as(
            "UPDATE wheels SET spins = spins + 1, turns = $4, spot = $5
             WHERE guild_id = $1 AND id = $2 AND spins = $3 RETURNING *",
        )
        .bind(act.guild)
        .bind(id)
        .bind(row.spins)
        .bind(Json(&pending.state))
        .bind(Json(spot))
        .fetch_optional(&mut *tx)
        .await?;
        let Some(row) = row else { return Ok(None) };
        draws::mark_absent(&mut tx, act.guild, last.id, &absent).await?;
        let spun = store(&mut tx, act, row, pending).await?;
        tx.commit().await?;
        Ok(Some(spun))
    }

    pub async fn wheel(&self, guild: GuildId, id: WheelId) -> Result<Spun> {
        let row = self.wheel_row(guild, id).await?;
        let mut draws = draws::of_wheel(&self.pool, guild, id).await?;
        draws.retain(|draw| draw.number <= row.spins);
        let spin = self.stored_spin(guild, id, row.spins).await?;
        Ok(spun(row, spin, draws))
    }

    /// The wheel's setup, and the entries that can win its next spin.
    pub async fn next_entries(&self, guild: GuildId, id: WheelId) -> Result<(Setup, Vec<Entry>)> {
        let row = self.wheel_row(guild, id).await?;
        let (pool, setup) = (self.pool_of(guild, &row).await?, row.setup.0);
        compute(move || {
            let (entries, resting) = pool.turns.line_up(&pool.names, setup.mode);
            (
                setup,
                Entry::in_play(&entries, &resting)
                    .map(|(_, entry)| entry.clone())
                    .collect(),
            )
        })
        .await
    }

    /// Notes where spin `number` is on show. While it is still turning, `stops_at` is when its
    /// result is owed.
    pub async fn spin_shown(
        &self,
        guild: GuildId,
        id: WheelId,
        number: u32,
        mut spot: Spot,
        stops_at: Option<Timestamp>,
    ) -> Result<()> {
        spot.shortcut = spot.shortcut.filter(|_| stops_at.is_some());
        let mut tx = self.pool.begin().await?;
        sqlx::query("UPDATE wheels SET shown = $3 - $4::int, spot = $5 WHERE guild_id = $1 AND id = $2 AND spins = $3")
            .bind(guild)
            .bind(id)
            .bind(i64::from(number))
            .bind(stops_at.is_some())
            .bind(Json(spot))
            .execute(&mut *tx)
            .await?;
        if let Some(due) = stops_at {
            Job::RevealSpin(id).postpone(&mut *tx, guild, due).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn wheel_row(&self, guild: GuildId, id: WheelId) -> Result<Row> {
        let query = sqlx::query_as("SELECT * FROM wheels WHERE guild_id = $1 AND id = $2");
        Ok(query
            .bind(guild)
            .bind(id)
            .fetch_optional(&self.pool)
            .await?
            .ok_or(casino::Refusal::Unknown)?)
    }

    async fn pool_of(&self, guild: GuildId, row: &Row) -> Result<Pool> {
        let source = match SavedList::by_id(&self.pool, guild, row.list_id).await? {
            Some(list) => Source::List(list),
            None => {
                let first = self.stored_spin(guild, row.id, 1).await?;
                Source::Names(first.entries.into_iter().filter_map(Name::of).collect())
            }
        };
        Ok(Pool::new(source, row.turns.turns.clone(), row.setup.dedupe))
    }

    async fn stored_spin(&self, guild: GuildId, id: WheelId, number: i32) -> Result<Spin> {
        let file: String = sqlx::query_scalar(
            "SELECT file FROM draws JOIN records ON records.guild_id = draws.guild_id AND hash = record
             WHERE draws.guild_id = $1 AND wheel_id = $2 AND number = $3",
        )
        .bind(guild)
        .bind(id)
        .bind(number)
        .fetch_one(&self.pool)
        .await?;
        match compute(move || serde_json::from_str::<record::Record>(&file))
            .await?
            .map_err(Error::fault)?
            .game
        {
            record::Game::Spin(spin) => Ok(spin),
            _ => Err(Error::fault("a wheel's record is not that of a spin")),
        }
    }
}

async fn store(db: &mut PgConnection, act: &Act, row: Row, pending: Pending) -> Result<Spun> {
    Settings::admitting(db, act, Game::Wheel).await?;
    if let Some((list, version)) = pending.list {
        SavedList::set_called(db, act.guild, list, version, &pending.state.turns.called).await?;
    }
    let draw = NewDraw {
        spin: Some((row.id, row.spins)),
        title: row.setup.title.as_deref(),
        entries: pending.spin.entries.len(),
        winners: pending
            .spin
            .winners
            .iter()
            .map(|winner| &winner.who)
            .collect(),
        record: &pending.record,
        spot: None,
    };
    draw.store(db, act).await?;
    Job::RevealSpin(row.id)
        .postpone(&mut *db, act.guild, act.now + SHOW_AT_THE_LATEST)
        .await?;
    let draws = draws::of_wheel(db, act.guild, row.id).await?;
    Ok(spun(row, pending.spin, draws))
}

fn spun(row: Row, spin: Spin, draws: Vec<Draw>) -> Spun {
    let State {
        progress,
        anyone_left,
        ends_cycle,
        ..
    } = row.turns.0;
    Spun {
        id: row.id,
        setup: row.setup.0,
        spin,
        draws,
        progress,
        anyone_left,
        ends_cycle,
        revealed: row.shown == row.spins,
        spot: row.spot.0,
    }
}
