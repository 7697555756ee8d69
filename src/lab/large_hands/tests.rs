//! The published figures are those of arXiv:2610.14076.

use std::thread;

use serde_json::Value;

use super::*;

pub(super) fn sweep(players: usize, max_cards: u32, rounds: u64) -> LargeHands {
    LargeHands {
        players,
        max_cards,
        rounds,
        seed: 1,
        trace: false,
    }
}

pub(super) fn trace(players: usize, max_cards: u32) -> LargeHands {
    LargeHands {
        trace: true,
        ..sweep(players, max_cards, 1)
    }
}

pub(super) fn run(study: &LargeHands) -> Value {
    let control = Control::default();
    let finding = study.run(2, &control).unwrap();
    assert_eq!(
        (control.done(), finding.is_stopped()),
        (study.work(), false)
    );
    finding.json()
}

/// Turns per card and their margin.
pub(super) fn measured(finding: &Value, rule: &str, cards: u32) -> [f64; 2] {
    let mut points = finding["points"].as_array().unwrap().iter();
    let point = points.find(|it| it["rule"] == rule && it["cards"] == cards);
    ["turns_per_card", "margin"].map(|key| point.unwrap()[key].as_f64().unwrap())
}

#[test]
fn a_thousand_cards_take_the_published_turns() {
    let finding = run(&sweep(2, 1_000, 40));
    for (rule, published) in [("official", 1.1306), ("free-wild-four", 1.4225)] {
        let [mean, margin] = measured(&finding, rule, 1_000);
        assert!(margin < 0.03 && (mean - published).abs() < 1.5 * margin);
    }
}

#[test]
fn the_winner_hoards_a_twenty_third_and_every_other_seat_dumps() {
    let json = run(&trace(4, 23_000));
    let winner = json["winner"].as_u64().unwrap() as usize;
    let figure = |seat: usize, key| json["hoards"][(winner + seat) % 4][key].as_u64().unwrap();
    assert_eq!(json["predicted_hoard"], 1_000.0);
    assert!(figure(0, "peak").abs_diff(1_000) < 100);
    assert!(figure(0, "dealt") < figure(0, "peak") - 100);
    assert_eq!(figure(0, "left"), 0);
    assert!(figure(2, "left") < 300 && figure(1, "left") > 900 && figure(3, "left") > 900);
    let samples = json["samples"].as_array().unwrap();
    assert!((300..=600).contains(&samples.len()));
    assert_eq!(samples.last().unwrap()["turn"], json["turns"]);
}

#[test]
fn an_odd_tables_limit_is_the_published_one() {
    let limits = |players| run(&sweep(players, 20, 1))["limits"].take();
    assert_eq!(limits(4)["official"]["fraction"], "53/46");
    assert_eq!(limits(4)["free-wild-four"]["value"], 27.0 / 19.0);
    assert_eq!(
        limits(5)["official"],
        serde_json::json!({"value": 1.1657, "fraction": null})
    );
}

#[test]
fn threads_never_change_the_result_and_the_seed_does() {
    let study = sweep(3, 30, 45);
    let on = |threads| study.run(threads, &Control::default()).unwrap().json();
    assert_eq!([on(0), on(5)], [on(1), on(1)]);
    assert_ne!(
        run(&LargeHands { seed: 2, ..study })["points"],
        on(1)["points"]
    );
}

#[test]
fn the_largest_hands_cost_a_few_rounds() {
    let cards_in_a_round = 4 * 1_000_000;
    assert!(sweep(4, 1_000_000, 200).work() < 10 * cards_in_a_round);
}

#[test]
fn a_round_shows_progress_and_stops_in_the_middle() {
    let (study, control) = (trace(2, 1_000_000), Control::default());
    let finding = thread::scope(|scope| {
        let running = scope.spawn(|| study.run(1, &control).unwrap());
        while control.done() == 0 && !running.is_finished() {
            thread::yield_now();
        }
        control.stop();
        running.join().unwrap()
    });
    assert!(finding.is_stopped() && control.done() < study.work());
    assert_eq!(finding.json()["winner"], Value::Null);
}
