//! Judging a file: its hashes and spellings as they are written, and then its game's own rules.

use super::json::{Json, Object};
use super::limits::{Excess, MOST_ROUNDS};
use super::raffle::{Amendment, limit_changes};
use super::seal::{self, Inputs};
use super::uno::Uno;
use super::{
    Flaw, Game, NEWEST_FORMAT, Record, TIME_IN_WORDS, Verdict, canonical, numbering, shape,
    uno_match,
};
use crate::engine::fair::Digest;

/// All that a file holds, once it has been checked to its end.
#[derive(Debug)]
pub struct Contents {
    pub record: Record,
    pub amendments: Vec<Amendment>,
    /// The rounds of a match before this one, oldest first.
    pub earlier: Vec<(Digest, Uno)>,
    /// What the channel's next draw names as `previous`.
    pub opening: Option<Digest>,
}

/// What has to be hashed before parsing, which drops unknown fields and respells weights.
#[derive(Default)]
struct Written {
    list_hash: Option<Digest>,
    opening: Option<Digest>,
    /// Of a sealed spin or teams.
    seal: Option<Digest>,
    /// Of a sealed deal, whose seal can be rebuilt only once its first seat is known.
    deal: Option<(Object, Option<Json>)>,
}

pub(super) fn judge(fields: Object) -> (Verdict, Option<Contents>) {
    let mut verdict = Verdict::new(canonical::hash_of_sealed(&fields));
    let hash = verdict.hash().to_string();
    match fields.get("hash") {
        Some(Json::String(stated)) if **stated == hash => {}
        Some(stated) => verdict.problem(
            Flaw::Hash,
            format!(
                "the file states the hash {}, but its contents hash to \"{hash}\"",
                stated.excerpt()
            ),
        ),
        None => verdict.problem(Flaw::Hash, "the file states no hash"),
    }
    let is_known = |format: &Json| (1..=NEWEST_FORMAT).any(|it| *format == Json::Number(it.into()));
    if let Some(format) = fields.get("format").filter(|format| !is_known(format)) {
        verdict.problem(
            Flaw::UnknownFormat,
            format!(
                "its format is {}, and this version of croupier knows only 1 to {NEWEST_FORMAT}",
                format.excerpt()
            ),
        );
        return (verdict, None);
    }
    let contents = recompute(fields, &mut verdict);
    (verdict, contents)
}

fn recompute(mut fields: Object, verdict: &mut Verdict) -> Option<Contents> {
    let earlier = fields.remove("earlier");
    let (mut contents, written) = verdict.require(Flaw::Form, |verdict| {
        read(fields, earlier.is_some(), verdict)
    })?;
    verdict.require(Flaw::Rules, |verdict| check_game(&contents, verdict))?;
    verdict.require(Flaw::Form, |verdict| {
        check_origin(&contents, written, verdict)
    })?;
    if let Game::Uno(round) = &contents.record.game {
        contents.earlier = verdict.require(Flaw::Chain, |verdict| {
            let earlier = earlier.map(|files| replay_all(&contents.record, files, verdict));
            uno_match::check(round, earlier.transpose()?, verdict)
        })?;
    }
    Some(contents)
}

fn read(
    mut fields: Object,
    has_earlier: bool,
    verdict: &mut Verdict,
) -> Result<(Contents, Written), String> {
    shape::check(&fields)?;
    let amendments = fields
        .remove("amendments")
        .map(|later| read_amendments(later, verdict))
        .transpose()?;
    let written = Written::of(&fields, verdict)?;
    let record: Record = fields.into_typed().map_err(malformed)?;
    verdict.fact(format!("Made on {}", record.time.strftime(TIME_IN_WORDS)));
    verdict.compare(
        Flaw::Form,
        "the format",
        record.format,
        record.game.format(),
    );
    if has_earlier && !matches!(record.game, Game::Uno(_)) {
        return Err("it has earlier rounds, which this kind of record cannot have".into());
    }
    if amendments.is_some() && !matches!(record.game, Game::Raffle(_)) {
        return Err("it has amendments, which this kind of record cannot have".into());
    }
    let contents = Contents {
        opening: written.opening.filter(|_| record.game.draw().is_some()),
        record,
        amendments: amendments.unwrap_or_default(),
        earlier: Vec::new(),
    };
    Ok((contents, written))
}

fn check_game(contents: &Contents, verdict: &mut Verdict) -> Result<(), String> {
    match &contents.record.game {
        Game::Mines(mines) => mines.check(verdict),
        Game::Spin(spin) => spin.check(verdict)?,
        Game::Teams(teams) => teams.check(verdict)?,
        Game::Uno(round) => round.check(verdict)?,
        Game::FrozenList(list) => {
            limit_changes(list, &[])?;
            list.check(verdict);
        }
        Game::Raffle(raffle) => {
            limit_changes(raffle.frozen()?, &contents.amendments)?;
            raffle.check(&contents.record, &contents.amendments, verdict)?;
        }
        Game::Seal(seal) => {
            verdict.fact("It is a seal: the inputs of a draw, and no result");
            match &seal.inputs {
                Inputs::Spin(spin) => spin.request.check(&spin.entries, verdict)?,
                Inputs::Teams(teams) => teams.check(verdict)?,
                Inputs::Uno(deal) => deal.check(0, verdict)?,
            }
        }
    }
    Ok(())
}

/// Checks what ties a draw to its list, its channel and its seal.
fn check_origin(
    contents: &Contents,
    written: Written,
    verdict: &mut Verdict,
) -> Result<(), String> {
    let (game, server) = (&contents.record.game, contents.record.server);
    if let Some((stated, recomputed)) = game.list_hash().zip(written.list_hash) {
        verdict.compare(Flaw::Hash, "the list's hash", stated, recomputed);
    }
    if let Some((draw, opening)) = game.draw().zip(contents.opening) {
        draw.check(verdict);
        verdict.fact(format!(
            "Opening hash, which the next draw names: {opening}"
        ));
    }
    let sealed_in = match game {
        Game::Seal(seal) => Some(seal.channel),
        _ => game.sealed().map(|sealed| sealed.channel),
    };
    if game.draw().is_none() && sealed_in.is_none() {
        return Ok(());
    }
    let server = server.ok_or("it was made in a channel, but in no server")?;
    let numbered_in = game.draw().map(|draw| draw.channel);
    if game.list_hash().is_some() && sealed_in.is_some() && sealed_in != numbered_in {
        return Err("it has no number in the channel of its seal".into());
    }
    if let Some(sealed) = game.sealed() {
        let rebuilt = match (game, written.deal) {
            (Game::Uno(round), Some((mut deal, server))) => {
                round.turn_seats_back(&mut deal);
                seal::rebuilt("uno", &deal, server.as_ref())
            }
            _ => written.seal,
        };
        sealed.check(server, rebuilt.ok_or("its seal is malformed")?, verdict);
    }
    Ok(())
}

impl Written {
    fn of(record: &Object, verdict: &mut Verdict) -> Result<Self, String> {
        let Some((kind, game)) = kind_in(record, "game") else {
            return Ok(Self::default());
        };
        let server = record.get("server");
        match kind {
            "raffle" => Self::of(inner_list(game, verdict)?, verdict),
            "seal" => match kind_in(game, "inputs") {
                Some((kind, inputs)) if seal::outcome_of(kind).iter().any(|it| inputs.has(it)) => {
                    Err("a seal cannot hold an outcome".into())
                }
                inputs => Ok(inputs.map_or_else(Self::default, Self::of_draw)),
            },
            "uno" => Ok(Self {
                deal: game.has("seal").then(|| (game.clone(), server.cloned())),
                ..Self::default()
            }),
            _ => Ok(Self {
                seal: seal::rebuilt(kind, game, server),
                ..Self::of_draw((kind, game))
            }),
        }
    }

    fn of_draw((kind, game): (&str, &Object)) -> Self {
        let list = match kind {
            "spin" => game.get("entries"),
            "teams" => game.get("people"),
            _ => None,
        };
        Self {
            list_hash: list.map(canonical::hash_of_value),
            opening: numbering::opening_as_written(kind, game),
            ..Self::default()
        }
    }
}

fn kind_in<'a>(object: &'a Object, key: &str) -> Option<(&'a str, &'a Object)> {
    let (kind, inner) = object.get(key)?.as_object()?.only_field()?;
    Some((kind, inner.as_object()?))
}

/// A raffle's frozen list, once its own hash is checked.
fn inner_list<'a>(raffle: &'a Object, verdict: &mut Verdict) -> Result<&'a Object, String> {
    let list = (raffle.get("list").and_then(Json::as_object))
        .ok_or("its frozen list is missing or malformed")?;
    let stated = match list.get("hash") {
        Some(Json::String(stated)) => &**stated,
        _ => "nothing",
    };
    let hash = hash_of_inner(list, "a frozen list")?.to_string();
    verdict.compare(Flaw::Hash, "the frozen list's hash", stated, &hash);
    Ok(list)
}

/// No hash would cover what such a part carried along.
fn hash_of_inner(part: &Object, what: &str) -> Result<Digest, String> {
    if part.has("amendments") || part.has("earlier") {
        return Err(format!("{what} cannot have amendments or earlier rounds"));
    }
    Ok(canonical::hash_of_sealed(part))
}

fn read_amendments(later: Json, verdict: &mut Verdict) -> Result<Vec<Amendment>, String> {
    let later = later.into_objects().map_err(malformed)?;
    if later.is_empty() {
        return Err("its list of amendments is empty".into());
    }
    let read = |(number, fields): (usize, Object)| {
        let hash = hash_of_inner(&fields, "an amendment")?;
        let amendment: Amendment = fields.into_typed().map_err(malformed)?;
        verdict.compare(
            Flaw::Hash,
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

fn replay_all(
    last: &Record,
    earlier: Json,
    verdict: &mut Verdict,
) -> Result<Vec<(Digest, Uno)>, String> {
    let earlier = earlier.into_objects().map_err(malformed)?;
    if earlier.is_empty() {
        return Err("its list of earlier rounds is empty".into());
    }
    if earlier.len() > MOST_ROUNDS {
        return Err(Excess::Rounds.into());
    }
    let replayed = (1..).zip(earlier).map(|(number, fields)| {
        let of_round = |remark: &str| format!("earlier round {number}: {remark}");
        let (own, round) = replay(last, fields).map_err(|problem| of_round(&problem))?;
        (own.warnings().iter()).for_each(|warning| verdict.warn(of_round(warning)));
        Ok((own.hash(), round))
    });
    replayed.collect()
}

fn replay(last: &Record, fields: Object) -> Result<(Verdict, Uno), String> {
    if fields.has("earlier") {
        return Err("it cannot carry rounds of its own".into());
    }
    let is_uno = fields
        .get("game")
        .is_none_or(|game| game.get("uno").is_some());
    if !is_uno {
        return Err("it is not a round of Uno".into());
    }
    let (verdict, contents) = judge(fields);
    if let Some(problem) = verdict.problems().first() {
        return Err(problem.clone());
    }
    match contents.map(|it| (it.record.server, it.record.game)) {
        Some((server, _)) if server != last.server => Err("it is another server's".into()),
        Some((_, Game::Uno(round))) => Ok((verdict, round)),
        _ => Err("it is not a round of Uno".into()),
    }
}
