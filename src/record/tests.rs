use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::Seed;
use crate::engine::mines::{Cap, Cell, Hazards, Move, Round};
use crate::engine::wheel::{Mode, Weight};
use crate::ids::MemberId;

fn sealed(game: Game) -> Value {
    let time = Timestamp::from_second(1_800_000_000).unwrap();
    serde_json::from_str(&Record::seal(game, Some(GuildId(1)), time).to_json()).unwrap()
}

/// A round that opens two safe cells and collects.
fn mines() -> Value {
    let (seed, bet) = (Seed::from_bytes([1; 32]), Coins(20));
    let mut round = Round::new(Hazards::default(), Cap::default(), seed);
    let mut abandoned = round;
    abandoned.play(Move::GiveUp).unwrap();
    let layout = abandoned.layout().unwrap();
    let safe = Cell::all().filter(|&cell| !layout.contains(cell));
    let moves: Vec<_> = safe
        .take(2)
        .map(Move::Open)
        .chain([Move::Collect])
        .collect();
    moves.iter().for_each(|&step| round.play(step).unwrap());
    let (paid, fraction_after) = round.return_on(bet).settle(Fraction::default());
    sealed(Game::Mines(Mines {
        player: Person::new("Ann", Some(MemberId(7))),
        bet,
        hazards: Hazards::default(),
        cap: Cap::default(),
        commitment: seed.commitment(),
        seed,
        layout: layout.iter().collect(),
        moves,
        outcome: round.outcome().unwrap(),
        fraction_before: Fraction::default(),
        paid,
        fraction_after,
    }))
}

/// A draw of 5 from 12, so that another seed all but never gives the same winners.
fn spin() -> Value {
    let request = SpinRequest {
        title: Some("Chores".into()),
        host: Some(Person::new("Ann", Some(MemberId(7)))),
        number: 2,
        previous: Some(Digest::of("the first spin")),
        mode: Mode::NoRepeat,
        dedupe: false,
        wanted: 5,
        resting: Vec::new(),
    };
    let entry = |number| Entry {
        who: Person::new(format!("Guest {number}"), None),
        weight: Weight::ONE,
    };
    let (spin, _) = Spin::draw(
        request,
        (1..=12).map(entry).collect(),
        Seed::from_bytes([2; 32]),
    );
    sealed(Game::Spin(spin))
}

fn verdict(record: &Value) -> Verdict {
    verify(record.to_string().as_bytes()).unwrap()
}

/// What a forger would do after an edit.
fn rehashed(mut record: Value) -> Value {
    record["hash"] = canonical::hash_of_sealed(record.as_object().unwrap())
        .to_string()
        .into();
    record
}

/// Every copy of `value` with one thing changed, removed or added, and the path to that thing.
fn edits(value: &Value) -> Vec<(String, Value)> {
    let with = |edit: &dyn Fn(&mut Value)| {
        let mut copy = value.clone();
        edit(&mut copy);
        copy
    };
    let mut found = Vec::new();
    match value {
        Value::Object(fields) => {
            found.push(("/+".into(), with(&|it| it["extra"] = json!(1))));
            for (key, field) in fields {
                found.push((
                    format!("/{key}/-"),
                    with(&|it| drop(it.as_object_mut().unwrap().remove(key))),
                ));
                for (path, edited) in edits(field) {
                    found.push((
                        format!("/{key}{path}"),
                        with(&|it| it[key] = edited.clone()),
                    ));
                }
            }
        }
        Value::Array(items) => {
            let another = items.first().cloned().unwrap_or(json!(1));
            found.push((
                "/+".into(),
                with(&|it| it.as_array_mut().unwrap().push(another.clone())),
            ));
            for (at, item) in items.iter().enumerate() {
                found.push((
                    format!("/{at}/-"),
                    with(&|it| drop(it.as_array_mut().unwrap().remove(at))),
                ));
                for (path, edited) in edits(item) {
                    found.push((format!("/{at}{path}"), with(&|it| it[at] = edited.clone())));
                }
            }
        }
        plain => found.push((String::new(), changed(plain))),
    }
    found
}

/// Another value of the same shape, so that it still parses where that is possible.
fn changed(plain: &Value) -> Value {
    match plain {
        Value::Bool(flag) => json!(!flag),
        Value::Number(number) => json!(number.as_i64().unwrap() + 1),
        Value::String(text) => {
            let first = if text.starts_with('2') { '3' } else { '2' };
            json!(format!("{first}{}", &text[1..]))
        }
        _ => json!(1),
    }
}

/// Replaces each person of this name by their digest, and counts them.
fn erase(value: &mut Value, name: &str) -> usize {
    match value {
        Value::Object(person) if person.get("name").is_some_and(|it| it == name) => {
            *value = json!({"digest": canonical::digest_of_person(person)});
            1
        }
        Value::Object(fields) => fields.values_mut().map(|it| erase(it, name)).sum(),
        Value::Array(items) => items.iter_mut().map(|it| erase(it, name)).sum(),
        _ => 0,
    }
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_record_verifies_however_it_was_saved() {
    for record in [mines(), spin()] {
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
    for record in [mines(), spin()] {
        let edits = edits(&record);
        assert!(edits.len() > 50);
        for (path, edited) in edits {
            assert!(!verdict(&edited).is_valid(), "{path} went unnoticed");
        }
    }
}

#[test]
fn a_new_hash_does_not_save_a_result_that_the_seed_does_not_give() {
    let of_mines = [
        "bet",
        "hazards",
        "commitment",
        "seed",
        "layout",
        "moves/0/-",
        "moves/2",
        "moves/+",
        "outcome",
        "fraction_before",
        "paid",
        "fraction_after",
    ];
    let of_spin = ["seed", "wanted", "winners", "list_hash", "entries"];
    for (record, game, fields) in [
        (mines(), "mines", &of_mines[..]),
        (spin(), "spin", &of_spin[..]),
    ] {
        for field in fields {
            let place = format!("/game/{game}/{field}");
            let mut forgeries = edits(&record);
            // A field that is added changes no result. Only the hash gives it away.
            forgeries.retain(|(path, edited)| {
                path.starts_with(&place) && !edited.to_string().contains("extra")
            });
            assert!(!forgeries.is_empty(), "{place} is no field");
            for (path, edited) in forgeries {
                assert!(
                    !verdict(&rehashed(edited)).is_valid(),
                    "{path} went unnoticed"
                );
            }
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
    for mut record in [mines(), spin()] {
        record["amendments"] = json!([{"winner": "Bo"}]);
        assert!(!verdict(&record).is_valid());
    }
}

#[test]
fn what_is_no_record_is_refused_with_the_cause() {
    let whole = mines().to_string().into_bytes();
    for (file, cause) in [
        (&b""[..], "not JSON"),
        (b"Ann\nBo\n", "not JSON"),
        (&whole[..whole.len() / 2], "not JSON"),
        (&[b'['; 100_000], "not JSON"),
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
    for record in [mines(), spin()] {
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
