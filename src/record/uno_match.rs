//! A match of Uno. Each round has a record, and its file carries the rounds before it.

use std::collections::BTreeMap;

use super::json::{Json, Object};
use super::limits::{Excess, MOST_PLAYERS, MOST_ROUNDS};
use super::uno::Uno;
use super::{Game, Verdict, judge, malformed, short_id};
use crate::engine::fair::Digest;
use crate::engine::uno::Seat;
use crate::text;

/// The `file` of a round, with the files of the `earlier` ones, oldest first. Its hash stays the same.
pub fn with_earlier_rounds(file: String, earlier: &[String]) -> String {
    match file.strip_suffix('}') {
        Some(open) if !earlier.is_empty() => {
            format!(r#"{open},"earlier":[{}]}}"#, earlier.join(","))
        }
        _ => file,
    }
}

/// Replays the rounds before `last`, and adds up the points of them all.
pub(super) fn check(
    last: &Uno,
    earlier: Option<Json>,
    verdict: &mut Verdict,
) -> Result<(), String> {
    let earlier = match earlier {
        Some(earlier) => earlier.into_objects().map_err(malformed)?,
        None if last.in_match.is_some() && last.previous.is_none() => {
            return add_up(&[last], verdict);
        }
        None => return Ok(()),
    };
    if earlier.is_empty() {
        return Err("its list of earlier rounds is empty".into());
    }
    if earlier.len() > MOST_ROUNDS {
        return Err(Excess::Rounds.into());
    }
    let replayed = (1..).zip(earlier).map(|(number, fields)| {
        replay(fields).map_err(|problem| format!("earlier round {number}: {problem}"))
    });
    let earlier: Vec<_> = replayed.collect::<Result<_, _>>()?;
    let rounds: Vec<_> = earlier
        .iter()
        .map(|(_, round)| round)
        .chain([last])
        .collect();
    let hashes_before = [None]
        .into_iter()
        .chain(earlier.iter().map(|&(hash, _)| Some(hash)));
    for ((number, round), before) in (1..).zip(&rounds).zip(hashes_before) {
        if (round.number, round.previous) != (number, before) {
            return Err(format!(
                "round {number} of the file is not the next of its match"
            ));
        }
    }
    add_up(&rounds, verdict)?;
    for (hash, round) in &earlier {
        let result = round.describe(round.result.as_ref());
        verdict.fact(format!(
            "Round {} ({}) replays too: {result}",
            round.number,
            short_id(*hash)
        ));
    }
    Ok(())
}

fn replay(fields: Object) -> Result<(Digest, Uno), String> {
    if fields.has("earlier") {
        return Err("it cannot carry rounds of its own".into());
    }
    let is_uno = fields
        .get("game")
        .is_none_or(|game| game.get("uno").is_some());
    if !is_uno {
        return Err("it is not a round of Uno".into());
    }
    let (verdict, game) = judge(fields);
    match (verdict.problems(), game) {
        ([first, ..], _) => Err(first.clone()),
        ([], Some(Game::Uno(round))) => Ok((verdict.hash(), round)),
        ([], _) => Err("it is not a round of Uno".into()),
    }
}

fn add_up(rounds: &[&Uno], verdict: &mut Verdict) -> Result<(), String> {
    let (mut scores, mut target) = (BTreeMap::new(), None);
    for round in rounds {
        let terms = round.in_match.as_ref().filter(|terms| {
            terms.players.len() == round.seats.len()
                && *target.get_or_insert(terms.target) == terms.target
        });
        let terms = terms.ok_or("its rounds do not agree on the match's target and players")?;
        for (seat, &player) in (0..).map(Seat).zip(&terms.players) {
            let won = round
                .result
                .as_ref()
                .filter(|result| result.winners.contains(&seat));
            let (_, points) = scores.entry(player).or_insert((round.name(seat), 0_u64));
            *points = points.saturating_add(won.map_or(0, |result| result.points));
        }
        if scores.len() > MOST_PLAYERS {
            return Err(Excess::Players.into());
        }
    }
    let mut scores: Vec<_> = scores.into_values().collect();
    scores.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    verdict.fact(format!(
        "Points so far, in a match to {}: {}",
        target.unwrap_or_default(),
        text::list(
            scores
                .iter()
                .map(|(name, points)| format!("{name} {points}"))
        )
    ));
    Ok(())
}
