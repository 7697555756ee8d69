//! Writing a raffle's record around its frozen list.
//!
//! The list was hashed when it was stored, perhaps by a version whose fields differ from ours. So
//! its text goes into the record as it is, and the parsed list serves only for the draw.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Posting, Raffle};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{GuildId, MemberId};
use crate::record::{Beacon, FORMAT, Record, verify, whole_seconds};

/// A raffle's record as a file.
pub struct SealedDraw {
    pub hash: Digest,
    pub file: String,
    /// All entrants as they were drawn, with None for one who is erased.
    pub order: Vec<Option<MemberId>>,
}

/// A [`Record`] of a [`Raffle`], with what comes from the list left as text.
#[derive(Serialize)]
struct Verbatim<'a> {
    format: u32,
    hash: Digest,
    time: Timestamp,
    server: Option<GuildId>,
    game: VerbatimGame<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum VerbatimGame<'a> {
    Raffle {
        seed: Seed,
        posting: Option<Posting>,
        beacon: Option<Beacon>,
        winners: Vec<VerbatimWinner<'a>>,
        list: &'a RawValue,
    },
}

/// Copied from the list, so that both get the same digest if the winner is erased.
#[derive(Serialize)]
struct VerbatimWinner<'a> {
    entry: usize,
    who: &'a RawValue,
}

impl SealedDraw {
    pub const KIND: &str = "raffle";

    /// Draws the winners of the frozen list whose file is `list`.
    pub fn new(
        list: String,
        seed: Seed,
        posting: Option<Posting>,
        beacon: Option<Beacon>,
        time: Timestamp,
    ) -> Result<Self, String> {
        let malformed = |cause| format!("the frozen list is malformed: {cause}");
        let parsed: Record = serde_json::from_str(&list).map_err(malformed)?;
        let server = parsed.server;
        let (drawn, order) = Raffle::draw(parsed, seed, posting, beacon.clone())?;
        let entries = &drawn.frozen()?.entries;
        let order = order.into_iter().map(|at| entries[at].who.id()).collect();
        let people = people_in(&list).map_err(malformed)?;
        let winners = drawn.winners.iter().map(|winner| VerbatimWinner {
            entry: winner.entry,
            who: people[winner.entry - 1],
        });
        let mut record = Verbatim {
            format: FORMAT,
            hash: Digest::of([]),
            time: whole_seconds(time),
            server,
            game: VerbatimGame::Raffle {
                seed,
                posting,
                beacon,
                winners: winners.collect(),
                list: serde_json::from_str(&list).map_err(malformed)?,
            },
        };
        drop(drawn);
        // The verifier is what hashes a file as it is written.
        let verdict = verify(record.to_json().as_bytes()).map_err(|cause| cause.to_string())?;
        record.hash = verdict.hash();
        Ok(Self {
            hash: record.hash,
            file: record.to_json(),
            order,
        })
    }
}

impl Verbatim<'_> {
    fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a record is plain data")
    }
}

/// The text of each entrant in a frozen list's file.
fn people_in(list: &str) -> serde_json::Result<Vec<&RawValue>> {
    #[derive(Deserialize)]
    struct File<'a> {
        #[serde(borrow)]
        game: Game<'a>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum Game<'a> {
        FrozenList {
            #[serde(borrow)]
            entries: Vec<Entry<'a>>,
        },
    }
    #[derive(Deserialize)]
    struct Entry<'a> {
        #[serde(borrow)]
        who: &'a RawValue,
    }
    let Game::FrozenList { entries } = serde_json::from_str::<File<'_>>(list)?.game;
    Ok(entries.into_iter().map(|entry| entry.who).collect())
}
