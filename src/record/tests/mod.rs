mod fields;
mod forged;
mod forgery;
mod frozen;
mod generated;
mod limits;
mod page;
mod raffles;
mod samples;
mod uno;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use self::forgery::{edits, erase, rehashed};
use self::samples::{every_kind, mines, spin, teams};
use super::*;

fn verdict(record: &Value) -> Verdict {
    verify(record.to_string().as_bytes()).unwrap()
}

#[track_caller]
fn assert_fails(record: &Value, cause: &str) {
    let problems = verdict(record).problems().join("\n");
    assert!(problems.contains(cause), "{cause:?} is not in {problems:?}");
}

/// One of the samples in `tests/records`.
fn stored(name: &str) -> Value {
    let path = format!("{}/tests/records/{name}.json", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

#[test]
fn a_record_verifies_however_it_was_saved() {
    for record in every_kind() {
        let pretty = format!("{record:#}");
        let from_notepad = format!("\u{feff}{}", pretty.replace('\n', "\r\n"));
        let utf16 = from_notepad
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        for file in [
            gzip(pretty.as_bytes()),
            pretty.into_bytes(),
            from_notepad.into_bytes(),
            utf16,
        ] {
            let verdict = verify(&file).unwrap();
            assert!(verdict.is_valid(), "{verdict:?}");
            assert_eq!(record["hash"], verdict.hash().to_string());
        }
    }
}

#[test]
fn changing_removing_or_adding_any_field_fails() {
    for record in every_kind() {
        let edits = edits(&record);
        assert!(edits.len() > 50);
        for (path, edited) in edits {
            // Without its latest amendments, a raffle's file is what it truly was before them.
            let is_older_copy = matches!(path.as_str(), "/amendments/-" | "/amendments/2/-");
            assert_eq!(verdict(&edited).is_valid(), is_older_copy, "{path}");
        }
    }
}

#[test]
fn a_failure_names_what_differs() {
    let mut record = mines();
    record["game"]["mines"]["paid"] = json!(999);
    let verdict = verdict(&rehashed(record));
    let [problem] = verdict.problems() else {
        panic!("{verdict:?}")
    };
    assert!(
        problem.starts_with("the payout: the record says 999"),
        "{problem}"
    );
}

#[test]
fn each_problem_has_its_kind() {
    let other = json!("ab".repeat(32));
    for (mut record, path, value, flaws) in [
        (mines(), "/format", json!(99), &[Flaw::UnknownFormat][..]),
        (mines(), "/game/mines/bet", json!("ten"), &[Flaw::Form]),
        (mines(), "/game/mines/moves", json!([]), &[Flaw::Rules]),
        (
            mines(),
            "/game/mines/commitment",
            other.clone(),
            &[Flaw::Seed],
        ),
        (mines(), "/game/mines/paid", json!(999), &[Flaw::Payout]),
        (spin(), "/game/spin/list_hash", other, &[Flaw::Hash]),
        (spin(), "/game/spin/winners", json!([]), &[Flaw::Outcome]),
        (spin(), "/game/spin/number", json!(0), &[Flaw::Chain]),
    ] {
        *record.pointer_mut(path).expect(path) = value;
        let verdict = verdict(&rehashed(record));
        assert_eq!(Vec::from_iter(verdict.flaws()), flaws, "{verdict:?}");
    }
}

#[test]
fn erasing_a_person_keeps_the_hash_and_the_verdict() {
    let spin = spin();
    let winner = spin["game"]["spin"]["winners"][0]["who"]["name"]
        .as_str()
        .unwrap()
        .to_owned();
    for (mut record, name, places) in [
        (mines(), "Ann", 1),
        (spin.clone(), "Ann", 1),
        (spin, &winner, 2),
        (teams(), "Guest 3", 1),
    ] {
        assert_eq!(erase(&mut record, name), places);
        let verdict = verdict(&record);
        assert!(verdict.is_valid(), "{verdict:?}");
        assert_eq!(record["hash"], verdict.hash().to_string());
    }
}

#[test]
fn a_name_cannot_be_slipped_in_beside_an_erased_person() {
    let mut record = mines();
    erase(&mut record, "Ann");
    for (path, edited) in edits(&record["game"]["mines"]["player"].clone()) {
        let mut forged = record.clone();
        forged["game"]["mines"]["player"] = edited;
        assert!(!verdict(&forged).is_valid(), "{path} went unnoticed");
    }
    record["game"]["mines"]["player"]["name"] = json!("Bo");
    assert!(!verdict(&record).is_valid());
}

#[test]
fn a_field_that_is_stated_twice_is_refused() {
    // A reader sees the first, and most parsers keep the last.
    let twice = mines()
        .to_string()
        .replacen(r#""paid":"#, r#""paid":999,"paid":"#, 1);
    assert!(!verify(twice.as_bytes()).is_ok_and(|verdict| verdict.is_valid()));
}

#[test]
fn amendments_that_nothing_checks_are_refused() {
    for mut record in every_kind() {
        record["amendments"] = json!([{"winner": "Bo"}]);
        assert!(!verdict(&record).is_valid());
    }
}

#[test]
fn what_is_no_record_is_refused_with_the_cause() {
    let whole = mines().to_string().into_bytes();
    for (file, cause) in [
        (&b""[..], "not proper JSON"),
        (b"Ann\nBo\n", "not proper JSON"),
        (&whole[..whole.len() / 2], "not proper JSON"),
        (&[b'['; 100_000], "not proper JSON"),
        (b"[1, 2]", "no game"),
        (b"{}", "no game"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (&gzip(&whole)[..40], "gzip"),
    ] {
        let message = verify(file).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn extreme_values_in_any_field_fail_without_a_panic() {
    let extremes = [
        json!(0),
        json!(-1),
        json!(i64::MAX),
        json!(i64::MIN),
        json!(u64::MAX),
        json!(1e300),
        json!(""),
        json!([]),
        json!([0, u64::MAX]),
        json!({}),
        Value::Null,
    ];
    for record in every_kind() {
        for (path, _) in edits(&record) {
            for extreme in &extremes {
                let mut edited = record.clone();
                let Some(field) = edited
                    .pointer_mut(path.trim_end_matches("/-"))
                    .filter(|it| *it != extreme)
                else {
                    continue;
                };
                *field = extreme.clone();
                assert!(
                    !verdict(&edited).is_valid(),
                    "{path} = {extreme} went unnoticed"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_byte_never_verifies(at: prop::sample::Index, byte: u8) {
        let mut file = mines().to_string().into_bytes();
        let old = std::mem::replace(at.get_mut(&mut file), byte);
        prop_assert_eq!(verify(&file).is_ok_and(|verdict| verdict.is_valid()), old == byte);
    }
}
