//! A live table, from its lobby to its end, as a plain value with no SQL in it.
//!
//! An action changes the table and notes its [`Effect`]s, which the caller's transaction carries
//! out. After a refusal, the caller drops the table unsaved.

mod deal;
mod ending;
mod lobby;
mod play;
mod sealing;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::deal::{Deal, Event, Replay};
pub use self::ending::{End, Finished};
pub use self::play::Sight;
use self::sealing::SealedDeal;
use super::{Refusal, TableId};
pub use crate::casino::Asker;
use crate::engine::coins::Coins;
use crate::engine::fair::{Digest, Seed};
use crate::engine::uno::{RULES_VERSION, Rules};
use crate::ids::{ChannelId, GuildId, MemberId};
use crate::record::Record;

pub const MISSES_ALLOWED: u8 = 3;
const LOBBY_WAITS: Duration = Duration::from_secs(15 * 60);
/// How long a table without a timer waits for a move.
const IDLE_LIMIT: Duration = Duration::from_secs(30 * 60);
const BETWEEN_ROUNDS: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub stake: Coins,
    pub cards: u32,
    /// The points that win a match. None is a single round.
    pub target: Option<u32>,
    /// Seconds a turn. None is no timer.
    pub timer: Option<u32>,
    pub rules: Rules,
    /// Whether each deal is sealed.
    #[serde(default)]
    pub beacon: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Who {
    Member(MemberId),
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    Kicked,
    TimedOut,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub who: Who,
    pub name: String,
    pub score: u64,
    /// Turns in a row that the timer had to play.
    pub misses: u8,
    /// Once the game has started, a player who goes stays in the list.
    pub left: bool,
    /// None for a player who is seated, or who chose to go.
    #[serde(default)]
    pub removal: Option<Removal>,
    /// When they asked to end a staked game.
    pub agreed_at: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Sealed(SealedDeal),
    Playing(Deal),
    BetweenRounds,
    Over(End),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub rules_version: u32,
    pub options: Options,
    pub host: MemberId,
    pub players: Vec<Player>,
    pub stage: Stage,
    pub rounds: Vec<Finished>,
    pub pot: Coins,
    /// Counts the turns of the whole game, so that each is pinged once.
    pub turn: u32,
    /// Counts the moves that change what may be played. A button carries it.
    pub step: u32,
    pub last_move: Timestamp,
    /// The table whose `Rematch` opened this one.
    #[serde(default)]
    pub follows: Option<TableId>,
    /// A game with a kick in it counts for nobody, or a host could kick their way up the ranking.
    #[serde(default)]
    had_a_kick: bool,
    waiting_since: Timestamp,
}

/// What an action needs from outside, and what it leaves for its transaction to do.
pub struct Moment {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub now: Timestamp,
    /// For a deal, should the action lead to one.
    pub seed: Seed,
    pub effects: Vec<Effect>,
}

#[derive(Debug)]
pub enum Effect {
    Record(Box<Record>),
    Hold(MemberId),
    /// The member's stake is no longer in play, and they are paid this much.
    Settle {
        member: MemberId,
        paid: Coins,
        refund: bool,
        record: Option<Digest>,
    },
    /// A game for the member's profile.
    Played(Played),
    /// The timer has removed the player at this place, who is owed a word.
    TimedOut(usize),
    RulesChosen(Rules),
}

/// A game that counts in a member's statistics.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub member: MemberId,
    pub name: String,
    pub won: bool,
    pub solo: bool,
    pub points: u64,
}

impl Player {
    fn new(who: Who, name: String) -> Self {
        Self {
            who,
            name,
            score: 0,
            misses: 0,
            left: false,
            removal: None,
            agreed_at: None,
        }
    }

    pub fn is_on_last_chance(&self) -> bool {
        self.misses + 1 >= MISSES_ALLOWED
    }

    pub fn member(&self) -> Option<MemberId> {
        match self.who {
            Who::Member(member) => Some(member),
            Who::Computer(_) => None,
        }
    }
}

impl Table {
    /// A lobby with its host in it.
    pub fn open(
        options: Options,
        host: MemberId,
        name: &str,
        moment: &mut Moment,
    ) -> Result<Self, Refusal> {
        if options.stake > Coins(0) && options.timer.is_none() {
            return Err(Refusal::StakeNeedsTimer);
        }
        let mut table = Self {
            rules_version: RULES_VERSION,
            options,
            host,
            players: Vec::new(),
            stage: Stage::Lobby,
            rounds: Vec::new(),
            pot: Coins(0),
            turn: 0,
            step: 0,
            last_move: moment.now,
            follows: None,
            had_a_kick: false,
            waiting_since: moment.now,
        };
        table.join(host, name, moment)?;
        Ok(table)
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.stage, Stage::Over(_))
    }

    pub fn is_staked(&self) -> bool {
        self.options.stake > Coins(0)
    }

    /// The member's place in `players`, if they are still at the table.
    pub fn place_of(&self, member: MemberId) -> Option<usize> {
        self.players
            .iter()
            .position(|player| player.who == Who::Member(member) && !player.left)
    }

    /// The places of those who have not left.
    pub fn seated(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&place| !self.players[place].left)
    }

    pub fn members(&self) -> impl Iterator<Item = MemberId> {
        self.seated()
            .filter_map(|place| self.players[place].member())
    }

    /// Also one who has left a started game.
    pub fn player_of(&self, member: MemberId) -> Option<&Player> {
        self.players.iter().find(|it| it.member() == Some(member))
    }

    /// When the present wait began: for a start, a move or the next deal.
    pub fn waiting_since(&self) -> Timestamp {
        self.waiting_since
    }

    /// When the present wait runs out.
    pub fn deadline(&self) -> Option<Timestamp> {
        let wait = match self.stage {
            Stage::Lobby => LOBBY_WAITS,
            Stage::Playing(_) => self
                .options
                .timer
                .map_or(IDLE_LIMIT, |seconds| Duration::from_secs(seconds.into())),
            Stage::BetweenRounds => BETWEEN_ROUNDS,
            Stage::Sealed(_) | Stage::Over(_) => return None,
        };
        Some(self.waiting_since + wait)
    }

    fn require_host(&self, asker: Asker) -> Result<(), Refusal> {
        if asker.may_manage(Some(self.host)) {
            return Ok(());
        }
        let host = self
            .place_of(self.host)
            .map(|it| self.players[it].name.clone());
        Err(Refusal::NotTheHost(host.unwrap_or_default()))
    }
}
