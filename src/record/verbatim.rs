//! Writing a draw's record around what was posted before it: a frozen list, or a seal.
//!
//! That was hashed when it was stored, perhaps by a version whose fields differ from ours. So its
//! text goes into the record as it is, and what is parsed serves only for the draw.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{from_str, json};

use super::raffle::Raffle;
use super::seal::Inputs;
use super::sealed::Sealed;
use super::{Beacon, Game, Posting, Record, Winner, canonical, file, whole_seconds};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{GuildId, MemberId, MessageId};

type Fields<'a> = BTreeMap<&'a str, &'a RawValue>;

/// A draw, and its record as a file.
pub struct Drawn {
    pub hash: Digest,
    pub file: String,
    pub game: Game,
}

#[derive(Debug, thiserror::Error)]
#[error("what was stored for a draw is malformed: {0}")]
pub struct Malformed(String);

impl From<serde_json::Error> for Malformed {
    fn from(cause: serde_json::Error) -> Self {
        Self(cause.to_string())
    }
}

impl Drawn {
    /// Draws the winners of the frozen list whose file is `list`, and gives the whole order too, with
    /// None for an entrant who is erased.
    pub fn raffle(
        list: &str,
        seed: Seed,
        posting: Option<Posting>,
        beacon: Option<Beacon>,
        time: Timestamp,
    ) -> Result<(Self, Vec<Option<MemberId>>), Malformed> {
        #[derive(Serialize)]
        struct Verbatim<'a> {
            seed: Seed,
            posting: Option<Posting>,
            beacon: &'a Option<Beacon>,
            winners: &'a RawValue,
            list: &'a RawValue,
        }
        let parsed: Record = from_str(list)?;
        let (format, server) = (parsed.format, parsed.server);
        let (raffle, order) = Raffle::draw(parsed, seed, posting, beacon).map_err(Malformed)?;
        let entrants = &raffle.frozen().map_err(Malformed)?.entries;
        let order = order.into_iter().map(|at| entrants[at].who.id()).collect();
        let list = from_str(list)?;
        let entries = part(list, &["game", "frozen_list", "entries"])?;
        let verbatim = Verbatim {
            seed,
            posting,
            beacon: &raffle.beacon,
            winners: &winners_among(entries, &raffle.winners)?,
            list,
        };
        let (hash, file) = write(format, server, time, "raffle", verbatim)?;
        let game = Game::Raffle(raffle);
        Ok((Self { hash, file, game }, order))
    }

    /// Draws the spin or the teams whose `seal` was posted as `message`.
    pub fn sealed(
        seal: &str,
        message: MessageId,
        beacon: Beacon,
        time: Timestamp,
    ) -> Result<Self, Malformed> {
        let parsed: Record = from_str(seal)?;
        let Game::Seal(inner) = parsed.game else {
            return Err(Malformed("it is no seal".into()));
        };
        let sealed = Sealed {
            hash: parsed.hash,
            time: parsed.time,
            channel: inner.channel,
            message,
            beacon,
        };
        let of_seal = to_raw_value(&sealed)?;
        let inputs = |kind| part(from_str(seal)?, &["game", "seal", "inputs", kind]);
        let (game, seed, outcome) = match inner.inputs {
            Inputs::Spin(spin) => {
                let spin = spin.draw_sealed(sealed);
                let winners = winners_among(part(inputs("spin")?, &["entries"])?, &spin.winners)?;
                let seed = spin.seed;
                (Game::Spin(spin), seed, ("winners", winners))
            }
            Inputs::Teams(teams) => {
                let teams = teams.draw_sealed(sealed);
                let (seed, split) = (teams.seed, to_raw_value(&teams.teams)?);
                (Game::Teams(teams), seed, ("teams", split))
            }
            Inputs::Uno(_) => return Err(Malformed("it is the seal of a deal".into())),
        };
        let seed = to_raw_value(&seed)?;
        let mut fields: Fields<'_> = from_str(inputs(game.kind())?.get())?;
        fields.extend([
            ("seed", &*seed),
            (outcome.0, &outcome.1),
            ("seal", &of_seal),
        ]);
        let (hash, file) = write(2, parsed.server, time, game.kind(), fields)?;
        Ok(Self { hash, file, game })
    }
}

fn part<'a>(whole: &'a RawValue, path: &[&str]) -> Result<&'a RawValue, Malformed> {
    path.iter().try_fold(whole, |object, key| {
        let found = from_str::<Fields<'a>>(object.get())?.remove(key);
        found.ok_or_else(|| Malformed(format!("it has no {key}")))
    })
}

/// Each is copied from the list, so that both get the same digest if the winner is erased.
fn winners_among(entries: &RawValue, winners: &[Winner]) -> Result<Box<RawValue>, Malformed> {
    #[derive(Deserialize)]
    struct Entry<'a> {
        #[serde(borrow)]
        who: &'a RawValue,
    }
    #[derive(Serialize)]
    struct Verbatim<'a> {
        entry: usize,
        who: &'a RawValue,
    }
    let entries: Vec<Entry<'_>> = from_str(entries.get())?;
    let winners = winners.iter().map(|&Winner { entry, .. }| Verbatim {
        entry,
        who: entries[entry - 1].who,
    });
    Ok(to_raw_value(&Vec::from_iter(winners))?)
}

/// The hash and the file of a record whose `kind` holds `game`.
fn write(
    format: u32,
    server: Option<GuildId>,
    time: Timestamp,
    kind: &str,
    game: impl Serialize,
) -> Result<(Digest, String), Malformed> {
    let (time, server) = (json!(whole_seconds(time)), json!(server));
    let game = serde_json::to_string(&BTreeMap::from([(kind, game)]))?;
    let with = |hash: Digest| {
        format!(
            r#"{{"format":{format},"hash":"{hash}","time":{time},"server":{server},"game":{game}}}"#
        )
    };
    let written = file::read(with(Digest::of([])).as_bytes());
    let hash = canonical::hash_of_sealed(&written.map_err(|it| Malformed(it.to_string()))?);
    Ok((hash, with(hash)))
}
