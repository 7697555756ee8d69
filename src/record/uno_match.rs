//! A match of Uno. Each round has a record, and its file carries the rounds before it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::uno::Uno;
use super::{Game, Record, Verdict, judge, malformed, short_id};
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
    earlier: Option<Value>,
    verdict: &mut Verdict,
) -> Result<(), String> {
    let earlier: Vec<Map<String, Value>> = match earlier {
        Some(earlier) => serde_json::from_value(earlier).map_err(malformed)?,
        None if last.in_match.is_some() && last.previous.is_none() => {
            return add_up(&[last], verdict);
        }
        None => return Ok(()),
    };
    if earlier.is_empty() {
        return Err("its list of earlier rounds is empty".into());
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

fn replay(fields: Map<String, Value>) -> Result<(Digest, Uno), String> {
    if fields.contains_key("earlier") {
        return Err("it cannot carry rounds of its own".into());
    }
    let Game::Uno(round) = Record::deserialize(&fields).map_err(malformed)?.game else {
        return Err("it is not a round of Uno".into());
    };
    let verdict = judge(fields);
    match verdict.problems() {
        [] => Ok((verdict.hash(), round)),
        [first, ..] => Err(first.clone()),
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
