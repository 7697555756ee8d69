//! A match of Uno. Each round has a record, and its file carries the rounds before it.

use std::collections::BTreeMap;

use super::uno::{Sitter, Uno};
use super::{Verdict, short_id};
use crate::engine::fair::Digest;
use crate::engine::uno::{Move, Seat};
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

/// Each player's points after `rounds`, the highest first. The rounds start with the match's first.
pub fn scores<'a>(
    rounds: impl IntoIterator<Item = &'a Uno>,
) -> Result<Vec<(&'a Sitter, u64)>, String> {
    let mut players = BTreeMap::<usize, (&Sitter, u64)>::new();
    let mut before: Option<&Uno> = None;
    for round in rounds {
        let terms = round.inputs.in_match.as_ref();
        let terms = terms.ok_or("a round of it is in no match")?;
        if let Some(before) = before {
            let best = players.values().map(|&(_, points)| points).max();
            if before.result.is_none() || best >= Some(terms.target.into()) {
                return Err(format!(
                    "round {} comes after the end of the match",
                    round.inputs.number
                ));
            }
            check_follows(round, before)?;
        }
        for ((seat, &number), sitter) in
            (0..).map(Seat).zip(&terms.players).zip(&round.inputs.seats)
        {
            let is_elsewhere = |(&other, (known, _)): (_, &(&Sitter, _))| {
                other != number && sitter.id().is_some() && known.id() == sitter.id()
            };
            let has_moved = players.iter().any(is_elsewhere);
            let (known, points) = players.entry(number).or_insert((sitter, 0));
            if has_moved || !known.can_be(sitter) {
                return Err(format!(
                    "in round {}, {sitter} plays for someone else's points",
                    round.inputs.number
                ));
            }
            if sitter.id().is_some() {
                *known = sitter;
            }
            let won = round
                .result
                .as_ref()
                .filter(|it| it.winners.contains(&seat));
            *points = points.saturating_add(won.map_or(0, |result| result.points));
        }
        before = Some(round);
    }
    let mut scores: Vec<_> = players.into_values().collect();
    scores.sort_by_key(|&(_, points)| std::cmp::Reverse(points));
    Ok(scores)
}

fn check_follows(round: &Uno, before: &Uno) -> Result<(), String> {
    let terms = |it: &Uno| {
        let (inputs, setup) = (&it.inputs, it.inputs.setup);
        let target = inputs.in_match.as_ref().map(|terms| terms.target);
        (target, inputs.stake, setup.cards, setup.rules)
    };
    if terms(round) != terms(before) || round.seal.is_some() != before.seal.is_some() {
        return Err("its rounds do not agree on the match's target and terms".into());
    }
    let players = |it: &Uno| {
        it.inputs
            .in_match
            .clone()
            .map_or(Vec::new(), |it| it.players)
    };
    let mut stayed = players(before);
    let leavers = before.moves.iter().filter(|it| it.1 == Move::Leave);
    let left: Vec<_> = leavers
        .filter_map(|it| stayed.get(it.0.index()).copied())
        .collect();
    stayed.retain(|player| !left.contains(player));
    match players(round).iter().all(|it| stayed.contains(it)) {
        true => Ok(()),
        false => Err(format!(
            "a player of round {} was not seated at the end of the one before",
            round.inputs.number
        )),
    }
}

/// Replays the rounds before `last`, and adds up the points of them all.
pub(super) fn check(
    last: &Uno,
    earlier: Option<Vec<(Digest, Uno)>>,
    verdict: &mut Verdict,
) -> Result<Vec<(Digest, Uno)>, String> {
    let earlier = match earlier {
        Some(earlier) => earlier,
        None if last.inputs.in_match.is_some() && last.inputs.previous.is_none() => Vec::new(),
        None => return Ok(Vec::new()),
    };
    let rounds = || earlier.iter().map(|(_, round)| round).chain([last]);
    let hashes_before = [None]
        .into_iter()
        .chain(earlier.iter().map(|&(hash, _)| Some(hash)));
    for ((number, round), before) in (1..).zip(rounds()).zip(hashes_before) {
        if (round.inputs.number, round.inputs.previous) != (number, before) {
            return Err(format!(
                "round {number} of the file is not the next of its match"
            ));
        }
    }
    let scores = scores(rounds())?;
    verdict.fact(format!(
        "Points so far, in a match to {}: {}",
        last.inputs.in_match.as_ref().map_or(0, |it| it.target),
        text::list(scores.iter().map(|(who, points)| format!("{who} {points}")))
    ));
    for (hash, round) in &earlier {
        let result = round.describe(round.result.as_ref());
        verdict.fact(format!(
            "Round {} ({}) replays too: {result}",
            round.inputs.number,
            short_id(*hash)
        ));
    }
    Ok(earlier)
}
