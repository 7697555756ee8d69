//! Forgeries of a round that was played at a live table.

use serde_json::{Value, json};

use super::forgery::{edits, erase, rehashed};
use super::{stored, verdict};

fn problem(forged: Value) -> String {
    verdict(&rehashed(forged)).problems().join("\n")
}

#[test]
fn changing_removing_or_adding_any_field_fails() {
    assert!(verdict(&stored("uno")).is_valid());
    for (path, edited) in edits(&stored("uno")) {
        assert!(!verdict(&edited).is_valid(), "{path} went unnoticed");
    }
}

#[test]
fn a_new_hash_does_not_save_a_move_that_is_changed_to_another_seat_or_card() {
    let record = stored("uno");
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
    let (mut cut, mut broken_off) = (stored("uno"), stored("uno"));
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
    let mut record = stored("uno");
    assert_eq!(erase(&mut record, "Ann"), 1);
    let verdict = verdict(&record);
    assert!(verdict.is_valid(), "{verdict:?}");
    assert_eq!(record["hash"], verdict.hash().to_string());
}

#[test]
fn a_table_of_hundreds_is_refused() {
    let mut forged = stored("uno");
    forged["game"]["uno"]["setup"]["players"] = 300.into();
    forged["game"]["uno"]["seats"] = vec![json!({"computer": "Bit"}); 300].into();
    assert!(problem(forged).contains("2 to 10 players"));
}
