//! Spinning a wheel, and spinning it again.
//!
//! A long list takes a while to draw from and to hash, so that happens before the transaction,
//! which then stores the spin only if the wheel and its list are as they were read. A spin that
//! is not stored is never shown.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::DrawId;
use super::Source;
use super::WheelId;
use super::draws::{self, Draw, LARGE_FROM, NewDraw, SHOW_AT_THE_LATEST};
use super::lists::{ListId, SavedList};
use super::names::{Entrant, Name};
use super::notes::Note;
use super::pool::{Pending, Pool, Standing, State};
use super::turns::Turns;
use super::{Refusal, Started, Waiting, group};
use crate::casino::columns::Millis;
use crate::casino::jobs::{Job, Spot};
use crate::casino::records::Filed;
use crate::casino::settings::{Game, Settings};
use crate::casino::{self, Act, Casino, Error, Result, Transaction, compute};
use crate::engine::fair::Digest;
use crate::engine::wheel::Mode;
use crate::ids::{GuildId, MemberId};
use crate::record::{self, Entry, Spin, SpinRequest};

/// A wheel that has not begun to turn by then has met trouble, and the history may tell its winners.
const TURNS_AT_THE_LATEST: Duration = Duration::from_secs(60);

/// What the host chose, which holds for every spin of the wheel.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub title: Option<String>,
    pub mode: Mode,
    pub wanted: usize,
    pub dedupe: bool,
    pub animate: bool,
    #[serde(default)]
    pub beacon: bool,
    #[serde(default)]
    pub source: Option<record::Source>,
    /// None, or one for each winner.
    #[serde(default)]
    pub prizes: Vec<String>,
    #[serde(default)]
    pub last_standing: bool,
    /// The locale of its message.
    #[serde(default)]
    pub language: String,
    pub notes: Vec<Note>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Again {
    Spin,
    RemoveAndSpin,
    /// Owe a turn to those at these places of the latest group, and draw stand-ins if there are any.
    Absent(Vec<usize>),
}

pub enum Followed {
    Spun(Box<Started<Spun>>),
    /// Someone is absent, and nobody is left to stand in.
    Noted,
    /// That has been done already, or the wheel has moved on.
    Stale,
}

/// A wheel as its latest spin left it.
pub struct Spun {
    pub guild: GuildId,
    pub id: WheelId,
    pub setup: Setup,
    pub spin: Spin,
    /// This wheel's spins, newest first, starting with the one above.
    pub draws: Vec<Draw>,
    pub standing: Standing,
    /// Whether it uses up the turns of a saved list.
    pub has_list: bool,
    pub revealed: bool,
    pub spot: Spot,
}

#[derive(sqlx::FromRow)]
struct Row {
    guild_id: GuildId,
    id: WheelId,
    host_id: Option<MemberId>,
    list_id: Option<ListId>,
    setup: Json<Setup>,
    turns: Json<State>,
    spins: i32,
    shown: i32,
    version: i32,
    spot: Json<Spot>,
}

impl Setup {
    fn request(&self, act: &Act, number: u32, previous: Option<Digest>) -> SpinRequest {
        SpinRequest {
            title: self.title.clone(),
            host: Some(act.person()),
            number,
            previous,
            dedupe: self.dedupe,
            prizes: Some(self.prizes.clone()).filter(|prizes| !prizes.is_empty()),
            last_standing: self.last_standing.then_some(true),
            source: self.source.clone(),
            ..SpinRequest::new(self.mode, self.wanted)
        }
    }

    fn secret_until(&self, now: Timestamp) -> Option<Timestamp> {
        self.animate.then(|| now + TURNS_AT_THE_LATEST)
    }
}

impl Casino {
    /// Makes a wheel and spins it. Its message will be at `spot`.
    pub async fn spin(
        &self,
        act: &Act,
        setup: Setup,
        source: Source,
        spot: Spot,
    ) -> Result<Started<Spun>> {
        let pool = Pool::new(source, Turns::default(), setup.dedupe);
        let request = setup.request(act, 1, None);
        let (mut tx, pending) = self.begin_spin(act, pool, request, setup.beacon).await?;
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
        let spun = store(&mut tx, act, row, pending, &[]).await?;
        tx.commit().await?;
        Ok(spun)
    }

    /// Follows spin number `seen` with the next, which is sealed if `beacon` says so.
    pub async fn spin_again(
        &self,
        act: &Act,
        id: WheelId,
        seen: u32,
        again: Again,
        beacon: bool,
        spot: Spot,
    ) -> Result<Followed> {
        let row = self.own_wheel(act, id).await?;
        let draws = draws::of_wheel(&self.pool, act.guild, id).await?;
        let Some(last) = draws
            .first()
            .filter(|last| last.number == row.spins && u32::try_from(last.number) == Ok(seen))
            .filter(|last| !last.winners.is_empty())
        else {
            return Ok(Followed::Stale);
        };
        let mut pool = self.pool_of(act.guild, &row, None).await?;
        let mut request = row.setup.request(act, seen + 1, Some(last.record));
        let (mut slots, mut absent) = (Vec::new(), Vec::new());
        match again {
            Again::Spin => {}
            Again::RemoveAndSpin => {
                (pool.turns.removed).extend(last.winners.iter().map(Entrant::of));
                pool.list_name = None;
            }
            Again::Absent(_) if request.mode != Mode::EveryoneOnce => {
                return Err(casino::Refusal::Unknown.into());
            }
            Again::Absent(chosen) => {
                for (at, slot) in group::latest(&draws).into_iter().enumerate() {
                    pool.sitting_out.insert(Entrant::of(slot.who));
                    if chosen.contains(&at) && !slot.is_absent {
                        pool.turns.note_absence(Entrant::of(slot.who), act.now);
                        slots.push(at as i32);
                        absent.push(slot.drawn);
                    }
                }
                slots.truncate(pool.stand_ins());
                if slots.is_empty() {
                    return self.note_absence(act, row, pool, &absent).await;
                }
                let prize = |&slot: &i32| row.setup.prizes.get(slot as usize).cloned();
                (request.wanted, request.prizes) = (slots.len(), slots.iter().map(prize).collect());
            }
        }
        let (mut tx, pending) = self.begin_spin(act, pool, request, beacon).await?;
        let row = sqlx::query_as(
            "UPDATE wheels SET spins = spins + 1, version = version + 1, turns = $4, spot = $5
             WHERE guild_id = $1 AND id = $2 AND version = $3 RETURNING *",
        )
        .bind(act.guild)
        .bind(id)
        .bind(row.version)
        .bind(Json(&pending.state))
        .bind(Json(spot))
        .fetch_optional(&mut *tx)
        .await?;
        let Some(row) = row else {
            return Ok(Followed::Stale);
        };
        draws::mark_absent(&mut tx, act.guild, &absent).await?;
        let spun = store(&mut tx, act, row, pending, &slots).await?;
        tx.commit().await?;
        Ok(Followed::Spun(spun.into()))
    }

    /// Stores the turns of `pool`, in which the `absent` are owed theirs, without a spin.
    async fn note_absence(
        &self,
        act: &Act,
        row: Row,
        pool: Pool,
        absent: &[(DrawId, i32)],
    ) -> Result<Followed> {
        if absent.is_empty() {
            return Ok(Followed::Noted);
        }
        let (list, mode) = (pool.list, row.setup.mode);
        let state = compute(move || pool.state_after(mode, None)).await?;
        let mut tx = self.begin_once(act).await?;
        let query = sqlx::query(
            "UPDATE wheels SET version = version + 1, turns = $4 WHERE guild_id = $1 AND id = $2 AND version = $3",
        );
        let query = query.bind(act.guild).bind(row.id).bind(row.version);
        if query
            .bind(Json(&state))
            .execute(&mut *tx)
            .await?
            .rows_affected()
            == 0
        {
            return Ok(Followed::Stale);
        }
        draws::mark_absent(&mut tx, act.guild, absent).await?;
        if let Some(list) = list {
            SavedList::set_turns(&mut tx, act.guild, list, &state.turns).await?;
        }
        tx.commit().await?;
        Ok(Followed::Noted)
    }

    /// Whether the next spin is to be sealed, of a wheel that the acting member may spin.
    pub async fn wants_beacon(&self, act: &Act, id: WheelId) -> Result<bool> {
        Ok(self.own_wheel(act, id).await?.setup.beacon)
    }

    /// Stores a sealed `spin`, and uses up its winners' turns on the list as that is by now.
    pub(super) async fn store_sealed_spin(
        &self,
        waiting: &Waiting,
        id: WheelId,
        spin: Spin,
        record: Filed,
        now: Timestamp,
    ) -> Result<()> {
        let guild = waiting.guild_id;
        let row = self.wheel_row(guild, id).await?;
        let pool = self.pool_of(guild, &row, Some(&spin)).await?;
        let list = pool.list;
        let (state, spin) =
            compute(move || (pool.state_after(spin.request.mode, Some(&spin)), spin)).await?;
        let mut tx = self.pool.begin().await?;
        sqlx::query("UPDATE wheels SET turns = $3 WHERE guild_id = $1 AND id = $2")
            .bind(guild)
            .bind(id)
            .bind(Json(&state))
            .execute(&mut *tx)
            .await?;
        let winners = spin.winners.iter().map(|winner| &winner.who).collect();
        let secret_until = row.setup.secret_until(now);
        if waiting
            .store_draw(&mut tx, &record, winners, secret_until)
            .await?
        {
            if let Some(list) = list {
                SavedList::set_turns(&mut tx, guild, list, &state.turns).await?;
            }
            tx.commit().await?;
        }
        Ok(())
    }

    pub async fn wheel(&self, guild: GuildId, id: WheelId) -> Result<Spun> {
        let row = self.wheel_row(guild, id).await?;
        let mut draws = draws::of_wheel(&self.pool, guild, id).await?;
        draws.retain(|draw| draw.number <= row.spins);
        let spin = self.stored_spin(guild, id, row.spins).await?;
        Ok(spun(row, spin, draws))
    }

    /// The wheel's next spin, as far as it is known: its request, and its entries.
    pub async fn next_spin(&self, act: &Act, id: WheelId) -> Result<(SpinRequest, Vec<Entry>)> {
        let row = self.wheel_row(act.guild, id).await?;
        let pool = self.pool_of(act.guild, &row, None).await?;
        let mut request = row.setup.request(act, 1, None);
        compute(move || {
            let entries = pool.line_up(&mut request);
            (request, entries)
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
        sqlx::query("UPDATE draws SET secret_until = $4 WHERE guild_id = $1 AND wheel_id = $2 AND number = $3")
            .bind(guild)
            .bind(id)
            .bind(i64::from(number))
            .bind(stops_at.map(Millis))
            .execute(&mut *tx)
            .await?;
        if let Some(due) = stops_at {
            Job::RevealSpin(id).postpone(&mut *tx, guild, due).await?;
        }
        Ok(tx.commit().await?)
    }

    async fn begin_spin(
        &self,
        act: &Act,
        pool: Pool,
        request: SpinRequest,
        beacon: bool,
    ) -> Result<(Transaction, Pending)> {
        let (is_heavy, made) = (pool.names.len() > LARGE_FROM, (act.guild, act.now));
        let make = move |numbering| pool.spin(request.clone(), numbering, beacon, made);
        self.begin_numbered(act, is_heavy, make).await
    }

    async fn own_wheel(&self, act: &Act, id: WheelId) -> Result<Row> {
        let row = self.wheel_row(act.guild, id).await?;
        match act.may_manage(row.host_id) {
            true => Ok(row),
            false => Err(Refusal::NotTheHost.into()),
        }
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

    /// `unstored` is the wheel's latest spin, if only its seal is stored so far.
    async fn pool_of(&self, guild: GuildId, row: &Row, unstored: Option<&Spin>) -> Result<Pool> {
        let source = match SavedList::by_id(&self.pool, guild, row.list_id).await? {
            Some(list) => Source::List(list),
            None => {
                let first = match unstored.filter(|_| row.spins == 1) {
                    Some(first) => first.entries.clone(),
                    None => self.stored_spin(guild, row.id, 1).await?.entries,
                };
                Source::Names(first.into_iter().filter_map(Name::of).collect())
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
            record::Game::Seal(_) => Err(Refusal::NotDrawn.into()),
            _ => Err(Error::fault("a wheel's record is not that of a spin")),
        }
    }
}

async fn store(
    db: &mut PgConnection,
    act: &Act,
    row: Row,
    pending: Pending,
    slots: &[i32],
) -> Result<Started<Spun>> {
    Settings::admitting(db, act, Game::Wheel).await?;
    if let Some((list, version)) = pending.list {
        SavedList::set_turns(db, act.guild, (list, version), &pending.state.turns).await?;
        if row.setup.mode != Mode::Repeat {
            SavedList::require_unsealed(db, act.guild, list).await?;
        }
    }
    let winners = pending.spin.iter().flat_map(|spin| &spin.winners);
    let draw = NewDraw {
        numbered: pending.numbered,
        spin: Some((row.id, row.spins)),
        title: row.setup.title.as_deref(),
        entries: pending.entries,
        winners: winners.map(|winner| &winner.who).collect(),
        slots,
        language: &row.setup.language,
        record: &pending.record,
        secret_until: (row.setup.secret_until(act.now)).filter(|_| pending.spin.is_some()),
        unshown_teams: None,
    };
    draw.store(db, act).await?;
    let job = Job::RevealSpin(row.id);
    job.postpone(&mut *db, act.guild, act.now + SHOW_AT_THE_LATEST)
        .await?;
    let Some(spin) = pending.spin else {
        return Started::sealed(Waiting::of(db, act.guild, job).await?);
    };
    let draws = draws::of_wheel(db, act.guild, row.id).await?;
    Ok(Started::Drawn(spun(row, spin, draws)))
}

fn spun(row: Row, spin: Spin, draws: Vec<Draw>) -> Spun {
    Spun {
        guild: row.guild_id,
        id: row.id,
        setup: row.setup.0,
        spin,
        draws,
        standing: row.turns.0.standing,
        has_list: row.list_id.is_some(),
        revealed: row.shown == row.spins,
        spot: row.spot.0,
    }
}
