//! Each field of each kind of record, forged with every hash renewed.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use super::forgery::{Edit, How, renewed};
use super::generated::{Kind, Maker};
use super::verdict;

/// What no rule of the specification ties to another field, by the ends of its paths.
const FREE: &[&str] = &[
    // Renewing puts these right again.
    "/hash",
    "/hash/-",
    "/list_hash",
    "/list_hash/-",
    "/amendments/*/previous",
    "/amendments/*/previous/-",
    // An older copy, and a round by itself.
    "/amendments/-",
    "/earlier/-",
    "/time",
    "/title",
    "/title/-",
    "/why",
    "/name",
    "/salt",
    "/host/id",
    "/host/id/-",
    "/by/id",
    "/by/id/-",
    "/by/-",
    "/player/id",
    "/player/id/-",
    "/removed/id",
    "/removed/id/-",
    "/restored/id",
    "/restored/id/-",
    "/people/*/id",
    "/people/*/id/-",
    "/spin/entries/*/who/id",
    "/spin/entries/*/who/id/-",
    "/spin/host/-",
    "/teams/host/-",
    "/spin/number",
    "/spin/previous",
    "/spin/dedupe",
    "/spin/prizes/*",
    "/spin/prizes/-",
    "/last_standing",
    "/last_standing/-",
    "/source/-",
    "/source/channel",
    "/source/message",
    "/among/reaction",
    "/draw/previous",
    "/draw/host_draws",
    "/posting/channel",
    "/uno/previous",
    "/mines/cap",
];

/// Where the rules allow some other values and not all, so that an edit may be either.
const EITHER: &[&str] = &[
    // Calls and catches, and house rules that never came into play, change no result.
    "/uno/moves/*/-",
    "/uno/moves/*/*",
    // One loser may rest in place of the next, if they weigh the same.
    "/resting/*",
    // These must rise.
    "/frozen_list/entries/*/who/id",
    // Leaving a change out is no harm unless it is an edit, or an amendment that is not the last.
    "/changes/*/-",
    "/amendments/*/-",
    // Any of the winners may be replaced.
    "/old",
];

/// Objects with one key, and no more.
const CHOICES: [&str; 7] = [
    "/among", "/game", "/inputs", "/what", "/seats/*", "/moves/*", "/outcome",
];

/// What else is free in records of one kind.
fn free_in(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Mines => &["/server", "/server/-"],
        Kind::Spin | Kind::Teams => &["/server", "/draw/-", "/draw/channel", "/draw/number"],
        Kind::Raffle => &[
            "/posting/-",
            "/posting/message",
            "/draw/channel",
            "/draw/number",
        ],
        Kind::BeaconRaffle => &["/draw/channel", "/draw/number"],
        Kind::FrozenList => &[
            "/server",
            "/draw/channel",
            "/draw/number",
            "/commitment",
            "/entries/*/-",
        ],
        Kind::SealedSpin | Kind::SealedTeams => &["/server"],
        Kind::Uno => &["/server", "/server/-", "/member/id", "/computer"],
        Kind::SealedUno => &["/server", "/member/id", "/computer"],
        Kind::Match | Kind::SealedMatch => &[],
        // No result binds a seal's inputs yet.
        Kind::SpinSeal => &[
            "/server",
            "/draw/number",
            "/owed/*",
            "/owed/*/-",
            "/owed/-",
            "/weight",
            "/entries/*/-",
            "/entries/+",
            "/resting/*/-",
        ],
        Kind::TeamsSeal => &[
            "/server",
            "/draw/number",
            "/count",
            "/people/*/-",
            "/people/+",
        ],
        Kind::UnoSeal => &[
            "/server",
            "/member/id",
            "/computer",
            "/channel",
            "/commitment",
            "/cards",
            "/target",
            "/match/-",
        ],
    }
}

/// The edit's path, with `*` for each index.
fn pattern(edit: &Edit) -> String {
    let path = edit.path();
    let steps = path
        .split('/')
        .map(|step| step.parse::<usize>().map_or(step, |_| "*"));
    Vec::from_iter(steps).join("/")
}

/// None where it may be either.
fn is_free(kind: Kind, record: &Value, edit: &Edit) -> Option<bool> {
    let (pattern, part) = (pattern(edit), record.pointer(&edit.pointer)?);
    let is_among = |ends: &[&str]| ends.iter().any(|end| pattern.ends_with(end));
    let person = edit
        .pointer
        .split_inclusive("/who")
        .next()
        .filter(|it| it.ends_with("/who"));
    let is_there_twice =
        |person: &Value| record.to_string().matches(&person.to_string()).count() > 1;
    Some(match edit.how {
        _ if person
            .and_then(|it| record.pointer(it))
            .is_some_and(is_there_twice) =>
        {
            false
        }
        _ if is_among(EITHER) => return None,
        How::Extend => !CHOICES
            .iter()
            .any(|it| pattern.ends_with(&format!("{it}/extra"))),
        How::Remove if part.is_null() => true,
        // Without its seal it is a plain spin, whose format is 2 only if a turn is owed.
        How::Remove if pattern.ends_with("/spin/seal/-") => {
            !record["game"]["spin"]["owed"].is_null()
        }
        How::Change
            if ["2", "6"].iter().any(|resting| {
                edit.pointer
                    .ends_with(&format!("/spin/entries/{resting}/weight"))
            }) =>
        {
            true
        }
        How::Change if part.is_null() => false,
        // 50 may as well be 51, but 0 may not be 1.
        How::Change if pattern.ends_with("/stake") => *part != 0 && record.get("earlier").is_none(),
        _ => is_among(FREE) || is_among(free_in(kind)),
    })
}

proptest! {
    #![proptest_config(Config { cases: 2, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_forgery_is_refused_unless_its_field_is_free(number: u64) {
        let (mut maker, mut wrong) = (Maker::new(number, true), Vec::new());
        for kind in Kind::ALL {
            let record = maker.record(kind);
            prop_assert!(verdict(&record).is_valid(), "{:?}", verdict(&record));
            let mut by_field = BTreeMap::<_, Vec<_>>::new();
            for edit in Edit::all(&record) {
                by_field.entry(pattern(&edit)).or_default().push(edit);
            }
            for edit in by_field.values().map(|edits| maker.one_of(edits)) {
                let verdict = verdict(&renewed(edit.of(&record)));
                if is_free(kind, &record, &edit).is_some_and(|it| it != verdict.is_valid()) {
                    wrong.push(format!("{kind:?} {}: {:?}", edit.path(), verdict.problems().first()));
                }
            }
        }
        prop_assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    }
}
