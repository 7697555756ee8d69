//! Live tables of Uno: storing them, and carrying out what their actions do to coins and records.

mod bookkeeping;
mod messages;
mod opening;
mod stakes;
mod stats;
pub mod table;

use std::time::Duration;

use jiff::Timestamp;
use sqlx::types::Json;
use sqlx::{PgConnection, PgExecutor};

pub(super) use self::bookkeeping::BOOKKEEPING;
pub use self::messages::{Answer, Ping, Tracked};
pub use self::opening::Opening;
pub use self::stats::Profile;
pub(super) use self::stats::recount_months;
use self::table::{Effect, Moment, Table};
use super::columns::Millis;
use super::jobs::Job;
use super::records::Filed;
pub use super::row_ids::TableId;
use super::settings::Settings;
use super::{Act, Casino, Error, Result, Transaction};
use crate::engine::coins::Coins;
use crate::engine::fair::Seed;
use crate::engine::uno::{Illegal, RULES_VERSION};
use crate::ids::{ChannelId, GuildId, MessageId};

/// When the worker posts a new table itself, if the command that made it has not.
const POST_AT_THE_LATEST: Duration = Duration::from_secs(12);
/// The next player's hand has this head start on what is public.
const PUBLIC_AFTER: Duration = Duration::from_millis(300);

#[derive(Debug, PartialEq)]
pub enum Refusal {
    Illegal(Illegal),
    NoTable,
    TableExists,
    NotStarted,
    Started,
    BetweenRounds,
    Sealed,
    DrandIsDown,
    Over,
    NotSeated,
    TheyAreNotSeated,
    SeatedAlready,
    Full(usize),
    TooFewPlayers {
        is_staked: bool,
    },
    NoComputer,
    /// With the host's name.
    NotTheHost(String),
    StakeNeedsTimer,
    StakeBarsComputers,
    StakeBarsKicks,
    StakeBarsPrivateThreads,
    StakeNeedsConsent,
    StakeOutOfRange {
        stake: Coins,
        largest: Coins,
    },
    CannotAfford {
        stake: Coins,
        balance: Coins,
    },
    /// The stored moves do not replay, which is a fault.
    Damaged,
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Damaged => Self::fault("a stored round of Uno does not replay"),
            refusal => super::OwnRefusal::Uno(refusal).into(),
        }
    }
}

/// A table as it is stored.
#[derive(Clone, Debug, sqlx::FromRow)]
pub struct Saved {
    pub guild_id: GuildId,
    pub id: TableId,
    pub channel_id: ChannelId,
    #[sqlx(try_from = "Millis")]
    pub made_at: Timestamp,
    #[sqlx(rename = "game", json)]
    pub table: Table,
    /// Counts every change.
    pub version: i64,
    pub message_id: Option<MessageId>,
    #[sqlx(json(nullable))]
    pub ping: Option<Ping>,
    /// The locale of its public messages.
    pub language: String,
    told_turn: i64,
    #[sqlx(try_from = "Millis")]
    told_at: Timestamp,
}

fn moment(guild: GuildId, channel: ChannelId, now: Timestamp) -> Moment {
    Moment {
        guild,
        channel,
        now,
        seed: Seed::fresh(),
        effects: Vec::new(),
    }
}

impl Saved {
    async fn load(
        db: impl PgExecutor<'_>,
        query: &'static str,
        guild: GuildId,
        id: TableId,
    ) -> Result<Self> {
        let saved: Self = sqlx::query_as(query)
            .bind(guild)
            .bind(id)
            .fetch_optional(db)
            .await?
            .ok_or(super::Refusal::Unknown)?;
        if saved.table.rules_version != RULES_VERSION {
            return Err(Error::fault("a later version of croupier saved this table"));
        }
        Ok(saved)
    }

    /// Stores the table, and carries out what its action left to do.
    async fn store(&mut self, db: &mut PgConnection, moment: Moment) -> Result<()> {
        self.version += 1;
        sqlx::query("UPDATE uno_tables SET game = $3, version = $4, live = $5, pot = $6 WHERE guild_id = $1 AND id = $2")
            .bind(self.guild_id)
            .bind(self.id)
            .bind(Json(&self.table))
            .bind(self.version)
            .bind(self.table.is_live())
            .bind(self.table.pot)
            .execute(&mut *db)
            .await?;
        let mut effects = moment.effects;
        // Records come first, since the ledger cites them. Members' rows are then locked in one
        // order everywhere, so that two tables ending at once cannot wait for each other.
        effects.sort_by_key(|effect| match *effect {
            Effect::Record(_) | Effect::TimedOut(_) | Effect::RulesChosen(_) => None,
            Effect::Hold(member)
            | Effect::Settle { member, .. }
            | Effect::Played(table::Played { member, .. }) => Some(member),
        });
        for effect in effects {
            match effect {
                Effect::Record(record) => {
                    Filed::of(&record, self.guild_id, moment.now)
                        .store(db)
                        .await?
                }
                Effect::Hold(member) => stakes::hold(db, self, member, moment.now).await?,
                Effect::Settle {
                    member,
                    paid,
                    refund,
                    record,
                } => stakes::settle(db, self, member, paid, refund, record, moment.now).await?,
                Effect::Played(played) => {
                    stats::count_game(db, self.guild_id, &played, moment.now).await?
                }
                Effect::TimedOut(place) => {
                    Job::TellRemoval(self.id, place, moment.now)
                        .schedule(&mut *db, self.guild_id, moment.now)
                        .await?
                }
                Effect::RulesChosen(rules) => {
                    Settings::remember_uno_rules(db, self.guild_id, rules).await?
                }
            }
        }
        if let Some(due) = self.table.next_due() {
            Job::PlayUno(self.id)
                .postpone(&mut *db, self.guild_id, due)
                .await?;
        }
        Job::ShowHands(self.id)
            .schedule(&mut *db, self.guild_id, moment.now)
            .await?;
        let posted_by = match self.message_id {
            None => self.made_at + POST_AT_THE_LATEST,
            Some(_) => self.made_at,
        };
        let due = posted_by.max(moment.now + PUBLIC_AFTER);
        Job::ShowTable(self.id)
            .schedule(db, self.guild_id, due)
            .await
    }
}

impl Casino {
    /// Does a member's `action` to a table, once. A refusal changes nothing.
    pub async fn at_table<T>(
        &self,
        act: &Act,
        id: TableId,
        action: impl FnOnce(&mut Table, &mut Moment) -> Result<T, Refusal>,
    ) -> Result<(Saved, T)> {
        change(self.begin_once(act).await?, act.guild, id, act.now, action).await
    }

    /// The same for what the bot does of its own accord.
    pub async fn tend_table(
        &self,
        guild: GuildId,
        id: TableId,
        now: Timestamp,
        action: impl FnOnce(&mut Table, &mut Moment) -> Result<(), Refusal>,
    ) -> Result<Saved> {
        Ok(change(self.pool.begin().await?, guild, id, now, action)
            .await?
            .0)
    }

    pub async fn table(&self, guild: GuildId, id: TableId) -> Result<Saved> {
        Saved::load(
            &self.pool,
            "SELECT * FROM uno_tables WHERE guild_id = $1 AND id = $2",
            guild,
            id,
        )
        .await
    }

    pub async fn channels_with_tables(&self, guild: GuildId) -> Result<Vec<ChannelId>> {
        let query =
            sqlx::query_scalar("SELECT channel_id FROM uno_tables WHERE guild_id = $1 AND live");
        Ok(query.bind(guild).fetch_all(&self.pool).await?)
    }

    /// The channel's live table, if it has one.
    pub async fn table_in(&self, guild: GuildId, channel: ChannelId) -> Result<Option<TableId>> {
        let query = sqlx::query_scalar(
            "SELECT id FROM uno_tables WHERE guild_id = $1 AND channel_id = $2 AND live",
        );
        Ok(query
            .bind(guild)
            .bind(channel)
            .fetch_optional(&self.pool)
            .await?)
    }
}

async fn change<T>(
    mut tx: Transaction,
    guild: GuildId,
    id: TableId,
    now: Timestamp,
    action: impl FnOnce(&mut Table, &mut Moment) -> Result<T, Refusal>,
) -> Result<(Saved, T)> {
    let mut saved = Saved::load(
        &mut *tx,
        "SELECT * FROM uno_tables WHERE guild_id = $1 AND id = $2 FOR NO KEY UPDATE",
        guild,
        id,
    )
    .await?;
    let (before, mut moment) = (saved.table.clone(), moment(guild, saved.channel_id, now));
    let result = action(&mut saved.table, &mut moment)?;
    if saved.table != before {
        saved.store(&mut tx, moment).await?;
    }
    tx.commit().await?;
    Ok((saved, result))
}
