//! `croupier uno`.

use std::fs;

use super::{PNG, study};
use crate::harness::*;

const SIMULATE_KEYS: &str =
    "rounds unfinished mean_turns std_dev min_turns max_turns seat_win_rates player_win_rates";

/// A small run of each study, with the keys that its JSON promises.
const STUDIES: [(&str, &str); 7] = [
    (
        "odds --hand R5,W4 --players 2 --rounds 200",
        "win_rate rounds margin fair_share better_than",
    ),
    ("simulate --players 3 --rounds 900", SIMULATE_KEYS),
    (
        "compare --rules stacking --rounds 400",
        "with without difference",
    ),
    ("tournament --players 2 --rounds 1", "equilibrium"),
    (
        "shortest --players 2 --cards 4 --deals 30",
        "mean_turns lower_bound at_bound unsolved",
    ),
    ("large-hands --max-cards 60 --rounds 4", "points limits"),
    ("large-hands --max-cards 200 --trace", "hoards samples"),
];

fn total(rates: &Value) -> f64 {
    rates
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.as_f64().unwrap())
        .sum()
}

#[tokio::test]
async fn a_seed_repeats_each_study_on_any_number_of_threads() {
    for (arguments, keys) in STUDIES {
        let run = async |options| study(&format!("{arguments} {options}")).await;
        let first = run("--seed 1 --threads 1").await;
        for key in keys.split(' ') {
            assert!(!first[key].is_null(), "{arguments} has no {key}");
        }
        assert_eq!(
            (&first["seed"], &first["stopped"]),
            (&json!(1), &json!(false))
        );
        assert_eq!(run("--seed 1 --threads 3").await, first, "{arguments}");

        let mut other = run("--seed 2").await;
        other["seed"] = json!(1);
        assert_ne!(other, first, "{arguments}");
    }
}

#[tokio::test]
async fn a_study_defaults_to_four_hands_of_seven_and_shows_its_seed() {
    let output = Program::new().run("uno simulate --rounds 50").await;
    assert_contains(&output.assert_exit(0).stdout, "4 players, 7 cards");
    assert_eq!(output.stderr, "", "the progress bar is for terminals only");
    let seed = output.stdout.split_whitespace().last().unwrap();
    let again = format!("uno simulate --rounds 50 --seed {seed}");
    assert_eq!(Program::new().run(&again).await.stdout, output.stdout);
}

#[tokio::test]
async fn rates_and_weights_add_up_to_one() {
    let table = study("simulate --players 2 --strategies duel,random --rounds 2000 --seed 1").await;
    for key in ["seat_win_rates", "player_win_rates"] {
        assert!((total(&table[key]) - 1.0).abs() < 1e-9, "{table}");
    }
    let duel = table["player_win_rates"][0].as_f64().unwrap();
    assert!((duel - 0.628).abs() < 0.04, "{duel}");

    let tournament = study("tournament --players 2 --rounds 1 --seed 1").await;
    let mix = tournament["equilibrium"].as_array().unwrap();
    assert!(mix.iter().all(|it| it["strategy"].is_string()));
    let weights = mix.iter().map(|it| it["weight"].clone()).collect();
    assert!((total(&weights) - 1.0).abs() < 1e-6, "{mix:?}");
}

#[tokio::test]
async fn every_round_at_the_edges_ends_or_is_counted_and_can_be_charted() {
    for table in [
        "--players 2 --cards 53",
        "--players 2 --cards 53 --rules draw-to-match,stack-any,seven-zero,jump-in",
        "--players 10 --cards 10 --rules draw-to-match",
        "--players 10 --cards 1",
        "--players 2 --cards 500 --deck endless",
    ] {
        let program = Program::new();
        let arguments = format!("uno simulate {table} --rounds 20 --seed 1 --json --chart out.png");
        let found = program.run(&arguments).await.assert_exit(0).json();
        assert_eq!(found["rounds"], 20, "{table}");
        assert!(found["unfinished"].as_u64().unwrap() < 20, "{table}");
        assert!(
            found["min_turns"].as_u64() >= found["lower_bound"].as_u64(),
            "{table}"
        );
        assert!(fs::read(program.path("out.png")).unwrap().starts_with(PNG));
    }
}

#[tokio::test]
async fn the_smallest_studies_give_figures_and_a_chart() {
    for arguments in [
        "simulate --rounds 1",
        "compare --rules jump-in --rounds 2",
        "shortest --cards 1 --deals 1",
        "large-hands --max-cards 1 --rounds 1",
        "large-hands --max-cards 1 --trace",
    ] {
        let program = Program::new();
        let output = program
            .run(&format!("uno {arguments} --seed 1 --chart out.png"))
            .await;
        let text = &output.assert_exit(0).stdout;
        assert!(!text.contains("NaN") && !text.contains("inf "), "{text}");
        assert!(fs::read(program.path("out.png")).unwrap().starts_with(PNG));
    }
}

#[tokio::test]
async fn an_impossible_request_exits_with_2_and_names_the_nearest_that_works() {
    for (arguments, advice) in [
        ("simulate --players 0", "Try 2."),
        ("simulate --players 11", "Try 10."),
        ("simulate --players 4294967296", "Try 10."),
        ("simulate --players 18446744073709551615", "Try 10."),
        ("simulate --cards 0", "Try 1 each."),
        ("simulate --players 2 --cards 54", "Try 53 each"),
        ("simulate --cards 4294967295", "Try 26 each"),
        ("simulate --cards 4294967295 --deck endless", "too large"),
        ("simulate --rounds 0", "Try 1."),
        ("simulate --rounds 18446744073709551615", "Try 1"),
        ("simulate --players 2 --strategies duel", "Try duel,random."),
        ("simulate --strategies dule", "duel"),
        ("simulate --rules stackin", "Stacking"),
        ("simulate --threads 0", "--threads"),
        ("simulate --chart missing/out.png", "missing"),
        ("compare", "Stacking"),
        ("simulate --chart out --csv out", "a file of their own"),
        ("odds --hand R5,R5,R5", "only 2"),
        ("odds --hand red", "has no number"),
        ("odds --hand R5 --players 11", "Try 10."),
        ("compare --rules must-play", "nothing to compare"),
        ("compare --rules stacking --players 255", "Try 10."),
        ("tournament --players 255", "Try 10."),
        ("tournament --rounds 0", "Try 1."),
        ("shortest --players 0", "Try 2."),
        ("shortest --cards 0", "Try 1 each."),
        ("shortest --cards 27", "Try 26 each."),
        ("shortest --deals 0", "Try 1."),
        ("large-hands --players 1", "Try 2."),
        ("large-hands --max-cards 0", "Try 1 each."),
        ("large-hands --max-cards 1000001", "too large"),
        ("large-hands --rounds 18446744073709551615", "Try 1"),
    ] {
        let output = Program::new().run(&format!("uno {arguments}")).await;
        assert_contains(&output.assert_exit(2).stderr, advice);
        assert_eq!(output.stdout, "");
    }
}
