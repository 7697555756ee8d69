//! Forgeries of a round that was played at a live table.

use serde_json::{Value, json};

use super::forgery::{edits, erase, rehashed};
use super::verdict;

fn round() -> Value {
    serde_json::from_str(include_str!("../../../tests/records/uno.json")).unwrap()
}

fn problem(forged: Value) -> String {
    verdict(&rehashed(forged)).problems().join("\n")
}

#[test]
fn changing_removing_or_adding_any_field_fails() {
    assert!(verdict(&round()).is_valid());
    for (path, edited) in edits(&round()) {
        assert!(!verdict(&edited).is_valid(), "{path} went unnoticed");
    }
}

#[test]
fn a_new_hash_does_not_save_what_the_replay_contradicts() {
    let forgeries = edits(&round());
    for field in [
        "rules_version",
        "setup/players",
        "setup/cards",
        "setup/deck",
        "setup/turn_limit",
        "seats/+",
        "commitment",
        "seed",
        "result/winners",
        "result/points",
        "result/turns",
        "result/how",
        "result/-",
    ] {
        let place = format!("/game/uno/{field}");
        let mut of_field = forgeries
            .iter()
            .filter(|(path, _)| path.starts_with(&place))
            .peekable();
        assert!(of_field.peek().is_some(), "{place} is no field");
        for (path, edited) in of_field {
            assert_ne!(problem(edited.clone()), "", "{path} went unnoticed");
        }
    }
}

#[test]
fn a_new_hash_does_not_save_a_move_that_is_changed_to_another_seat_or_card() {
    let record = round();
    let moves = record["game"]["uno"]["moves"].as_array().unwrap();
    for (at, made) in moves.iter().enumerate() {
        let next_seat = (made[0].as_u64().unwrap() + 1) % 3;
        let other_card = if made[1] == "R0" { "B0" } else { "R0" };
        for forged_move in [json!([next_seat, made[1]]), json!([made[0], other_card])] {
            let mut forged = record.clone();
            forged["game"]["uno"]["moves"][at] = forged_move.clone();
            let problem = problem(forged);
            assert!(
                problem.contains("is illegal"),
                "{at}, {forged_move}: {problem}"
            );
        }
    }
}

#[test]
fn a_round_cannot_be_cut_short_or_called_broken_off() {
    let (mut cut, mut broken_off) = (round(), round());
    cut["game"]["uno"]["moves"].as_array_mut().unwrap().pop();
    broken_off["game"]["uno"]["result"] = Value::Null;
    for forged in [cut, broken_off] {
        let problem = problem(forged);
        assert!(problem.starts_with("the result:"), "{problem}");
        assert!(problem.contains("broken off"), "{problem}");
    }
}

#[test]
fn erasing_a_player_keeps_the_hash_and_the_verdict() {
    let mut record = round();
    assert_eq!(erase(&mut record, "Ann"), 1);
    let verdict = verdict(&record);
    assert!(verdict.is_valid(), "{verdict:?}");
    assert_eq!(record["hash"], verdict.hash().to_string());
}

#[test]
fn a_table_of_hundreds_is_refused() {
    let mut forged = round();
    forged["game"]["uno"]["setup"]["players"] = 300.into();
    forged["game"]["uno"]["seats"] = vec![json!({"computer": "Bit"}); 300].into();
    assert!(problem(forged).contains("2 to 10 players"));
}
