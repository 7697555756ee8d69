//! Records: files from which anyone can recompute a result, with no network or database.
//!
//! `docs/fairness.md` gives the format. [`verify`] checks a record of any game.

#[doc(hidden)]
mod beacon;
mod canonical;
mod file;
mod gunzip;
mod json;
mod limits;
#[doc(hidden)]
mod mines;
mod parse;
#[doc(hidden)]
mod person;
#[doc(hidden)]
pub mod raffle;
#[doc(hidden)]
mod spin;
#[doc(hidden)]
mod teams;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod uno;
mod uno_match;
mod verdict;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

#[doc(hidden)]
pub use self::beacon::{BadBeacon, Beacon};
pub use self::file::Unreadable;
#[doc(hidden)]
pub use self::file::pack;
use self::json::{Json, Object};
#[doc(hidden)]
pub use self::mines::Mines;
#[doc(hidden)]
pub use self::person::Person;
#[doc(hidden)]
pub use self::spin::{Entry, Spin, SpinRequest, Winner};
#[doc(hidden)]
pub use self::teams::Teams;
#[doc(hidden)]
pub use self::uno_match::with_earlier_rounds;
pub use self::verdict::Verdict;
use crate::engine::fair::Digest;
#[doc(hidden)]
pub use crate::gzip::pack as gzip;
use crate::ids::GuildId;

const FORMAT: u32 = 1;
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
        }
    }
}

impl Record {
    pub fn seal(game: Game, server: Option<GuildId>, time: Timestamp) -> Self {
        let mut record = Self {
            format: FORMAT,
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
    verify_stream(file)
}

/// [`verify`], without holding the whole file.
#[doc(hidden)]
pub fn verify_stream(file: impl std::io::Read) -> Result<Verdict, Unreadable> {
    let (verdict, _) = judge(file::read(file)?);
    Ok(verdict)
}

/// The game comes back if it could be checked to its end.
fn judge(fields: Object) -> (Verdict, Option<Game>) {
    let mut verdict = Verdict::new(canonical::hash_of_sealed(&fields));
    let hash = verdict.hash().to_string();
    match fields.get("hash") {
        Some(Json::String(stated)) if **stated == hash => {}
        Some(stated) => verdict.problem(format!(
            "the file states the hash {}, but its contents hash to \"{hash}\"",
            stated.excerpt()
        )),
        None => verdict.problem("the file states no hash"),
    }
    let known = Json::Number(FORMAT.into());
    if let Some(format) = fields.get("format").filter(|&format| *format != known) {
        verdict.problem(format!(
            "its format is {}, and this version of croupier knows only {FORMAT}",
            format.excerpt()
        ));
        return (verdict, None);
    }
    let game = recompute(fields, &mut verdict).map_err(|problem| verdict.problem(problem));
    (verdict, game.ok())
}

/// The error is a problem after which nothing more can be checked.
fn recompute(mut fields: Object, verdict: &mut Verdict) -> Result<Game, String> {
    let amendments = fields
        .remove("amendments")
        .map(|later| read_amendments(later, verdict))
        .transpose()?;
    let earlier = fields.remove("earlier");
    if let Some(raffle) = fields.get("game").and_then(|game| game.get("raffle")) {
        check_inner_list(raffle.get("list"), verdict)?;
    }
    let record: Record = fields.into_typed().map_err(malformed)?;
    verdict.fact(format!("Made on {}", record.time.strftime(TIME_IN_WORDS)));
    if earlier.is_some() && !matches!(record.game, Game::Uno(_)) {
        return Err("it has earlier rounds, which this kind of record cannot have".into());
    }
    match &record.game {
        Game::Raffle(raffle) => {
            let amendments = amendments.unwrap_or_default();
            limits::check_changes(raffle.frozen()?, &amendments)?;
            raffle.check(&record, &amendments, verdict)?;
        }
        _ if amendments.is_some() => {
            return Err("it has amendments, which this kind of record cannot have".into());
        }
        Game::Mines(mines) => mines.check(verdict),
        Game::Spin(spin) => spin.check(verdict),
        Game::Teams(teams) => teams.check(verdict),
        Game::Uno(round) => {
            round.check(verdict)?;
            uno_match::check(round, earlier, verdict)?;
        }
        Game::FrozenList(list) => {
            limits::check_changes(list, &[])?;
            list.check(verdict);
        }
    }
    Ok(record.game)
}

/// Hashes a raffle's frozen list as the file has it. Parsing would drop fields that were added.
fn check_inner_list(list: Option<&Json>, verdict: &mut Verdict) -> Result<(), String> {
    let list = list
        .and_then(Json::as_object)
        .ok_or("its frozen list is missing or malformed")?;
    if list.has("amendments") || list.has("earlier") {
        return Err("a frozen list cannot have amendments or earlier rounds".into());
    }
    let stated = match list.get("hash") {
        Some(Json::String(stated)) => &**stated,
        _ => "nothing",
    };
    verdict.compare(
        "the frozen list's hash",
        stated,
        &canonical::hash_of_sealed(list).to_string(),
    );
    Ok(())
}

fn read_amendments(later: Json, verdict: &mut Verdict) -> Result<Vec<raffle::Amendment>, String> {
    let later = later.into_objects().map_err(malformed)?;
    if later.is_empty() {
        return Err("its list of amendments is empty".into());
    }
    let read = |(number, fields): (usize, Object)| {
        let hash = canonical::hash_of_sealed(&fields);
        let amendment: raffle::Amendment = fields.into_typed().map_err(malformed)?;
        verdict.compare(
            &format!("the hash of amendment {number}"),
            amendment.hash,
            hash,
        );
        Ok(amendment)
    };
    (1..).zip(later).map(read).collect()
}

fn malformed(cause: serde_json::Error) -> String {
    format!("a field is missing or malformed: {cause}")
}
