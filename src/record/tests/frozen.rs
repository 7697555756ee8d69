//! Each format is a promise. If one of these fails, the code is wrong: never change the files.

use serde_json::Value;

use crate::engine::fair::Digest;
use crate::ids::MessageId;
use crate::record::{Beacon, Game, Record, verify};

#[test]
fn committed_records_verify() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/records")).unwrap();
    let mut kinds = std::collections::BTreeSet::new();
    for path in folder.map(|file| file.unwrap().path()) {
        let file = std::fs::read(&path).unwrap();
        let verdict = verify(&file).unwrap();
        assert!(verdict.is_valid(), "{path:?}: {verdict:?}");
        let record: Value = serde_json::from_slice(&file).unwrap();
        kinds.extend(record["game"].as_object().unwrap().keys().cloned());
    }
    assert!(kinds.iter().eq([
        "frozen_list",
        "mines",
        "raffle",
        "seal",
        "spin",
        "teams",
        "uno"
    ]));
}

#[test]
fn the_worked_example_is_right() {
    let manual = include_str!("../../../docs/fairness.md").replace('\r', "");
    let (_, example) = manual.split_once("## A worked example").unwrap();
    let between = |start: &str, end: &str| {
        example
            .split_once(start)
            .unwrap()
            .1
            .split_once(end)
            .unwrap()
            .0
    };
    let file = between("```json\n", "\n```");
    assert!(verify(file.as_bytes()).unwrap().is_valid());
    let record: Record = serde_json::from_str(file).unwrap();
    assert_eq!(Digest::of(between("```text\n", "\n```")), record.hash);

    let Game::Spin(spin) = record.game else {
        panic!("the example is a spin")
    };
    let ann = spin.entries[0].who.digest();
    assert_eq!(Digest::of(between("is the hash of `", "`")), ann);
    assert_eq!(between("which is\n`", "`"), ann.to_string());

    let (mut words, mut picks) = (spin.seed.stream(), spin.seed.stream());
    for (k, total) in [4_500_000, 2_000_000].into_iter().enumerate() {
        let row = between(&format!("\n| {k} | "), "\n");
        let (word, pick, winner) = (
            words.below(u128::MAX),
            picks.below(total),
            &spin.winners[k].who,
        );
        assert!(row.starts_with(&format!("`{word:032x}`")), "{row}");
        assert!(
            row.ends_with(&format!(" {total} | {total} | {pick} | {winner} |")),
            "{row}"
        );
    }
    let message = MessageId(between("as message `", "`").parse().unwrap());
    assert_eq!(
        between("and the round ", "."),
        Beacon::round_after(message).to_string()
    );
}
