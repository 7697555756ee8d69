//! Every action that reads or changes stored state: one function and one transaction each.
//!
//! Nothing here knows Discord's library, words a message or reads the clock.

/// The one list of the games. From it come [`games::Game`], the games' variants of [`OwnRefusal`], and
/// their reasons in the ledger, which are stored in snake case.
///
/// Each part is a module with a `Refusal` and a `BOOKKEEPING`.
macro_rules! all_games {
    ($define:ident) => {
        $define! {
            Mines { command: "/mines", parts: [Mines(mines)], reasons: [MinesBet, MinesResult] }
            Wheel { command: "/wheel", parts: [Wheel(wheel), Raffle(raffle)], reasons: [] }
            Uno { command: "/uno", parts: [Uno(uno)], reasons: [UnoStake, UnoRefund, UnoResult] }
        }
    };
}

pub mod audit;
pub mod beacon;
mod bookkeeping;
pub mod coins;
mod columns;
pub mod drafts;
mod erasure;
mod error;
mod export;
pub mod games;
pub mod jobs;
mod ledger;
pub mod mines;
mod numbering;
mod parts;
pub mod privacy;
pub mod raffle;
pub mod ranking;
mod recent_gifts;
pub mod records;
mod row_ids;
mod scrub;
mod servers;
pub mod settings;
mod settings_change;
pub mod studies;
pub mod uno;
pub mod wheel;

use jiff::Timestamp;
use sqlx::{PgConnection, PgPool, Postgres};

pub use self::error::{BadId, Error, Refusal, Result};
use crate::ids::{ChannelId, GuildId, InteractionId, MemberId, RoleId};
use crate::record::Person;

macro_rules! define_refusal {
    ($($game:ident { command: $command:literal, parts: [$($part:ident($module:ident)),+], reasons: $reasons:tt })*) => {
        /// A refusal that only one part of the casino gives.
        #[derive(Debug)]
        pub enum OwnRefusal {
            Coins(coins::Refusal),
            Privacy(privacy::Refusal),
            $($($part($module::Refusal),)+)*
        }
    };
}

all_games!(define_refusal);

type Transaction = sqlx::Transaction<'static, Postgres>;

#[derive(Clone)]
pub struct Casino {
    pool: PgPool,
}

/// Who asks for an action, where and when.
#[derive(Clone, Debug)]
pub struct Act {
    pub id: InteractionId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The channel above a thread, or the category above a channel.
    pub parent: Option<ChannelId>,
    pub member: MemberId,
    pub name: String,
    pub roles: Vec<RoleId>,
    /// Whether the member has Manage Server.
    pub manager: bool,
    pub manages_events: bool,
    /// When the member joined the server.
    pub joined: Option<Timestamp>,
    pub now: Timestamp,
}

/// Who asks, as far as that decides whose games they may manage.
#[derive(Clone, Copy, Debug)]
pub struct Asker {
    pub member: MemberId,
    pub manager: bool,
}

impl Asker {
    /// A thing is its owner's to manage, and every manager's. An erased owner is None.
    pub fn may_manage(self, owner: Option<MemberId>) -> bool {
        self.manager || owner == Some(self.member)
    }
}

impl From<&Act> for Asker {
    fn from(act: &Act) -> Self {
        Self {
            member: act.member,
            manager: act.manager,
        }
    }
}

impl Act {
    pub fn may_manage(&self, owner: Option<MemberId>) -> bool {
        Asker::from(self).may_manage(owner)
    }

    pub fn person(&self) -> Person {
        Person::new(&self.name, Some(self.member))
    }

    /// Everyone has the role whose id is the server's.
    pub fn has_role(&self, role: RoleId) -> bool {
        role.0 == self.guild.0 || self.roles.contains(&role)
    }

    pub fn require_manager(&self) -> Result<()> {
        self.manager
            .then_some(())
            .ok_or(Refusal::NotAManager.into())
    }
}

impl Casino {
    pub fn new(pool: PgPool) -> Self {
        Self { pool }
    }

    /// Opens the transaction of an action that must count once, however often it is delivered.
    async fn begin_once(&self, act: &Act) -> Result<Transaction> {
        let mut tx = self.pool.begin().await?;
        claim(&mut tx, act).await?;
        Ok(tx)
    }

    /// Forgets interactions that Discord can no longer deliver again, and gifts that no longer count.
    pub async fn forget_what_has_expired(&self) -> Result<()> {
        sqlx::raw_sql(
            "DELETE FROM interactions WHERE at < now() - interval '1 day';
             DELETE FROM recent_gifts WHERE at < 1000 * extract(epoch FROM now() - interval '1 day')",
        )
            .execute(&self.pool)
            .await?;
        Ok(())
    }
}

async fn claim(db: &mut PgConnection, act: &Act) -> Result<()> {
    let inserted = sqlx::query(
        "INSERT INTO interactions (guild_id, id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    )
    .bind(act.guild)
    .bind(act.id)
    .execute(db)
    .await?;
    match inserted.rows_affected() {
        0 => Err(Refusal::AlreadyDone.into()),
        _ => Ok(()),
    }
}

/// Runs heavy computation off the async threads.
pub async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(Error::fault)
}
