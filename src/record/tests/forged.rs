//! Forgeries that have once passed, and true records that have once failed.

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::forgery::{erase, rehashed, renewed};
use super::generated::{Kind, Maker};
use super::samples::{NOW, SEALED_NOW, raffle, round_1000};
use super::{assert_fails, stored, verdict};
use crate::engine::fair::Digest;
use crate::record::{Beacon, Drawn, examine};

/// `record` with `value` at `pointer`, which may be a new key, and all hashes renewed.
fn with(record: &Value, pointer: &str, value: Value) -> Value {
    let (mut record, (parent, key)) = (record.clone(), pointer.rsplit_once('/').unwrap());
    match record.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        object => object[key] = value,
    }
    renewed(record)
}

#[track_caller]
fn assert_valid(record: &Value) {
    assert_eq!(verdict(record).problems(), [""; 0]);
}

#[test]
fn a_weight_that_the_terms_cannot_give_is_refused() {
    let list = stored("frozen-list");
    for weight in ["1000000", "3", "1.5", "0.5"] {
        let forged = with(&list, "/game/frozen_list/entries/0/weight", json!(weight));
        assert_fails(&forged, "which the terms cannot give");
    }
    let without_bonus = with(&list, "/game/frozen_list/terms/bonus", Value::Null);
    assert_fails(&without_bonus, "which the terms cannot give");
    let facts = verdict(&list).facts().join("\n");
    assert!(
        facts.contains("who earned the bonus is not checked"),
        "{facts}"
    );
}

#[test]
fn an_entrant_cannot_be_on_a_list_twice_or_after_a_removal() {
    let mut list = stored("frozen-list");
    let entry = list["game"]["frozen_list"]["entries"][0].clone();
    let removed = "/game/frozen_list/changes/1/what/removed";
    assert_fails(
        &with(&list, removed, entry["who"].clone()),
        "was removed, but is on the list",
    );
    list["game"]["frozen_list"]["entries"][1] = entry;
    assert_eq!(erase(&mut list, "Guest 1"), 2);
    assert_fails(&renewed(list), "each member once");
}

#[test]
fn a_match_gives_points_only_to_whoever_won_them() {
    let record = stored("uno-match");
    let seats = &record["earlier"][1]["game"]["uno"]["seats"];
    for (field, value, cause) in [
        ("match/players", json!([0, 1]), "in their order"),
        ("match/players", json!([1, 1]), "in their order"),
        ("match/players", json!([2, 0]), "was not seated"),
        (
            "seats",
            json!([seats[1], seats[0]]),
            "someone else's points",
        ),
        ("seats/1/member/id", json!("8"), "someone else's points"),
        ("seats", json!([seats[1], seats[1]]), "has two seats"),
    ] {
        assert_fails(
            &with(&record, &format!("/earlier/1/game/uno/{field}"), value),
            cause,
        );
    }
    // The computer has 21 points after the second round.
    let to_target = |target: u32| {
        let set = |record, round| {
            with(
                &record,
                &format!("{round}/game/uno/match/target"),
                json!(target),
            )
        };
        ["/earlier/0", "/earlier/1", ""]
            .into_iter()
            .fold(record.clone(), set)
    };
    assert_valid(&to_target(22));
    assert_fails(&to_target(21), "round 3 comes after the end of the match");
    let twice = with(
        &stored("uno"),
        "/game/uno/seats/1/member/id",
        json!("1048576000125829120"),
    );
    assert_fails(&twice, "has two seats");
}

#[test]
fn a_value_has_one_spelling() {
    let spin = stored("spin-everyone-once");
    let seed = json!(Digest::of("a seed").to_string().to_uppercase());
    for (pointer, value, cause) in [
        (
            "/game/spin/entries/0/who/salt",
            json!(""),
            "/who/salt is malformed",
        ),
        (
            "/game/spin/entries/0/who/salt",
            json!("g".repeat(32)),
            "/who/salt is malformed",
        ),
        (
            "/game/spin/entries/0/weight",
            json!(".5"),
            "/weight is malformed",
        ),
        ("/game/spin/seed", seed, "/seed is malformed"),
        ("/game/spin/resting", json!([0, 1, 2, 4]), "those who rest"),
        ("/game/spin/resting", json!([1, 2, 4, 6]), "those who rest"),
        ("/game/spin/resting", json!([1, 2, 4, 4]), "those who rest"),
        (
            "/game/spin/mode",
            json!({"everyone-once": null}),
            "/mode is malformed",
        ),
        (
            "/game/spin/salt",
            json!("0".repeat(32)),
            "/spin/salt is malformed",
        ),
        (
            "/time",
            json!("2027-01-05T19:00:00+01:00"),
            "/time is malformed",
        ),
        (
            "/time",
            json!("2027-01-05T18:00:00.5Z"),
            "/time is malformed",
        ),
        ("/time", json!("2027-01-05T23:59:60Z"), "/time is malformed"),
        ("/server", json!("+1"), "/server is malformed"),
        ("/note", json!([1.0]), "/note/0 is malformed"),
        ("/format", json!(2), "the format"),
        ("/format", json!(3), "knows only 1 to 2"),
    ] {
        assert_fails(&with(&spin, pointer, value), cause);
    }
    let rules = with(
        &stored("uno"),
        "/game/uno/setup/rules",
        json!("seven-zero,stacking"),
    );
    assert_fails(&rules, "/rules is malformed");
}

#[test]
fn a_raffle_may_start_at_a_fraction_of_a_second() {
    let starts = json!("2023-08-23T15:59:13.123456789Z");
    assert_valid(&with(
        &raffle(true),
        "/game/raffle/list/game/frozen_list/terms/starts",
        starts,
    ));
}

#[test]
fn hashes_come_from_the_text_as_written() {
    let spin = stored("spin-no-repeat");
    let winner = spin["game"]["spin"]["winners"][0]["entry"]
        .as_u64()
        .unwrap()
        - 1;
    let entry = format!("/game/spin/entries/{winner}");
    for (field, value) in [
        ("weight", "1.00"),
        ("note", "late"),
        ("who/note", "late"),
        ("who/digest", "none"),
    ] {
        let mut edited = with(&spin, &format!("{entry}/{field}"), json!(value));
        edited["game"]["spin"]["winners"][0]["who"] =
            edited.pointer(&entry).unwrap()["who"].clone();
        assert_valid(&rehashed(edited.clone()));
        edited["game"]["spin"]["list_hash"] = spin["game"]["spin"]["list_hash"].clone();
        assert_fails(&rehashed(edited), "the list's hash");
    }
    assert_fails(
        &with(&spin, &format!("{entry}/who/note"), json!("late")),
        "winner 1",
    );
}

#[test]
fn a_late_list_or_seal_is_valid_with_a_warning() {
    let closed = "/game/raffle/list/game/frozen_list/changes/2/time";
    let seal = Maker::new(1, true).record(Kind::SealedSpin);
    for (record, pointer, posted) in [
        (raffle(true), closed, NOW),
        (seal, "/game/spin/seal/time", SEALED_NOW.time()),
    ] {
        let warnings = |seconds| {
            let due: Timestamp = posted - SignedDuration::from_secs(seconds);
            let verdict = verdict(&with(&record, pointer, json!(due)));
            assert!(verdict.is_valid(), "{verdict:?}");
            verdict.warnings().join("\n")
        };
        assert_eq!(warnings(60), "");
        assert!(warnings(61).contains("posted 1 minute after"));
        assert!(warnings(22 * 86_400).contains("posted 22 days after"));
    }
}

#[test]
fn a_sealed_draw_has_only_the_round_and_the_inputs_of_its_seal() {
    let seal = Maker::new(2, true).record(Kind::SpinSeal);
    let drawn = |seal: &Value, beacon| -> Value {
        let drawn = Drawn::sealed(&seal.to_string(), SEALED_NOW, beacon, NOW);
        drawn.unwrap().file.parse().unwrap()
    };
    let [other_round, ..] = Beacon::real();
    assert_fails(&drawn(&seal, other_round), "the beacon's round");

    // Another salt leaves the winners as they are, so trying many is of no use.
    let record = drawn(&seal, round_1000());
    let resalted = with(
        &seal,
        "/game/seal/inputs/spin/host/salt",
        json!("0".repeat(32)),
    );
    let mut other = drawn(&resalted, round_1000());
    assert_valid(&other);
    assert_eq!(
        other["game"]["spin"]["winners"],
        record["game"]["spin"]["winners"]
    );
    other["game"]["spin"]["seal"]["hash"] = seal["hash"].clone();
    assert_fails(&rehashed(other), "the seal's hash");

    // A later version may have sealed fields that this one does not know.
    let later = with(&seal, "/game/seal/inputs/spin/sponsors", json!(["A baker"]));
    let later_record = drawn(&later, round_1000());
    assert_valid(&later_record);
    let opening = |it: &Value| {
        examine(it.to_string().as_bytes())
            .unwrap()
            .1
            .unwrap()
            .opening
    };
    assert_eq!(opening(&later_record), opening(&later));
    assert_ne!(opening(&later_record), opening(&record));
}
