//! Records: files from which anyone can recompute a result, with no network or database.
//!
//! `docs/fairness.md` gives the format. [`verify`] checks a record of any game.

#[doc(hidden)]
mod beacon;
mod canonical;
#[doc(hidden)]
mod chances;
#[doc(hidden)]
mod check;
mod file;
#[doc(hidden)]
mod flaw;
mod gunzip;
mod json;
mod limits;
#[doc(hidden)]
mod mines;
#[doc(hidden)]
mod numbering;
mod parse;
#[doc(hidden)]
mod person;
#[doc(hidden)]
pub mod raffle;
#[doc(hidden)]
mod seal;
#[doc(hidden)]
mod sealed;
mod shape;
#[doc(hidden)]
mod source;
#[doc(hidden)]
mod spin;
#[doc(hidden)]
mod teams;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod uno;
mod uno_match;
#[doc(hidden)]
mod verbatim;
mod verdict;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::file::Unreadable;
pub use self::verdict::Verdict;
#[doc(hidden)]
pub use self::{
    beacon::{BadBeacon, Beacon, Posting},
    chances::{Chances, Entry, Share},
    check::Contents,
    file::pack,
    flaw::Flaw,
    mines::Mines,
    numbering::Numbering,
    person::Person,
    seal::{Inputs, Seal},
    sealed::Sealed,
    source::{Among, Source},
    spin::{Spin, SpinInputs, SpinRequest, Winner},
    teams::{Teams, TeamsInputs, TeamsRequest},
    uno_match::{scores, with_earlier_rounds},
    verbatim::{Drawn, Malformed},
};
use crate::engine::fair::Digest;
#[doc(hidden)]
pub use crate::gzip::pack as gzip;
use crate::ids::GuildId;

const NEWEST_FORMAT: u32 = 2;
const TIME_IN_WORDS: &str = "%F at %T UTC";

/// What happened in one round or draw, sealed by a hash.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Record {
    format: u32,
    pub hash: Digest,
    pub time: Timestamp,
    /// None for a draw made in a terminal.
    pub server: Option<GuildId>,
    pub game: Game,
}

#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Mines(Mines),
    Spin(Spin),
    Teams(Teams),
    FrozenList(raffle::FrozenList),
    Raffle(raffle::Raffle),
    Uno(uno::Uno),
    Seal(Seal),
}

impl Game {
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Mines(_) => "mines",
            Self::Spin(_) => "spin",
            Self::Teams(_) => "teams",
            Self::FrozenList(_) => "list",
            Self::Raffle(_) => "raffle",
            Self::Uno(_) => "uno",
            Self::Seal(_) => "seal",
        }
    }

    /// Its number in its channel.
    pub fn draw(&self) -> Option<Numbering> {
        match self {
            Self::Spin(spin) => spin.request.draw,
            Self::Teams(teams) => teams.request.draw,
            Self::FrozenList(list) => list.draw,
            Self::Raffle(raffle) => raffle.list.game.draw(),
            Self::Seal(seal) => match &seal.inputs {
                Inputs::Spin(spin) => spin.request.draw,
                Inputs::Teams(teams) => teams.request.draw,
                Inputs::Uno(_) => None,
            },
            Self::Mines(_) | Self::Uno(_) => None,
        }
    }

    pub fn sealed(&self) -> Option<&Sealed> {
        match self {
            Self::Spin(spin) => spin.seal.as_ref(),
            Self::Teams(teams) => teams.seal.as_ref(),
            Self::Uno(round) => round.seal.as_ref(),
            Self::Mines(_) | Self::FrozenList(_) | Self::Raffle(_) | Self::Seal(_) => None,
        }
    }

    fn list_hash(&self) -> Option<Digest> {
        match self {
            Self::Spin(spin) => Some(spin.list_hash),
            Self::Teams(teams) => Some(teams.list_hash),
            Self::Seal(seal) => match &seal.inputs {
                Inputs::Spin(spin) => Some(spin.list_hash),
                Inputs::Teams(teams) => Some(teams.list_hash),
                Inputs::Uno(_) => None,
            },
            Self::Mines(_) | Self::FrozenList(_) | Self::Raffle(_) | Self::Uno(_) => None,
        }
    }

    /// The oldest format whose verifiers judge it rightly.
    fn format(&self) -> u32 {
        match self {
            Self::Seal(_) => 2,
            Self::Spin(spin) if spin.request.owed.is_some() => 2,
            Self::FrozenList(list) if list.has_a_restoration() => 2,
            Self::Raffle(raffle) => raffle.list.game.format(),
            _ if self.sealed().is_some() => 2,
            _ => 1,
        }
    }
}

impl Record {
    pub fn seal(game: Game, server: Option<GuildId>, time: Timestamp) -> Self {
        let mut record = Self {
            format: game.format(),
            hash: Digest::of([]),
            time: whole_seconds(time),
            server,
            game,
        };
        record.hash = canonical::hash_of_sealed(&canonical::to_object(&record));
        record
    }

    /// The record's file.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }
}

fn whole_seconds(time: Timestamp) -> Timestamp {
    Timestamp::from_second(time.as_second()).unwrap_or(time)
}

/// The start of a hash, which is enough to look its record up.
#[doc(hidden)]
pub fn short_id(hash: Digest) -> String {
    format!("{hash:.12}")
}

/// Recomputes the record in `file`, which is JSON and may be gzipped.
///
/// A record that was changed gives a [`Verdict`] that names what differs. The error is for a
/// file that is no record at all.
pub fn verify(file: &[u8]) -> Result<Verdict, Unreadable> {
    let (verdict, _) = examine(file)?;
    Ok(verdict)
}

/// [`verify`] on a stream, with what the file holds if it could be checked to its end.
#[doc(hidden)]
pub fn examine(file: impl std::io::Read) -> Result<(Verdict, Option<Contents>), Unreadable> {
    Ok(check::judge(file::read(file)?))
}
