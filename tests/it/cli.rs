//! The command line's studies, and its answers to bad input.

use crate::harness::*;

#[tokio::test]
async fn a_seed_repeats_an_uno_simulation_on_any_number_of_threads() {
    let simulate = async |options: &str| {
        let output = Program::new()
            .run(&format!(
                "uno simulate --rounds 300 --players 3 --json {options}"
            ))
            .await;
        output.assert_exit(0).json()
    };
    let study = simulate("--seed 1 --threads 1").await;
    assert_eq!(
        (&study["rounds"], &study["unfinished"]),
        (&json!(300), &json!(0))
    );
    let rates: Vec<f64> = serde_json::from_value(study["seat_win_rates"].clone()).unwrap();
    assert!(
        rates.len() == 3 && (rates.iter().sum::<f64>() - 1.0).abs() < 1e-9,
        "{rates:?}"
    );

    let again = simulate("--seed 1 --threads 2").await;
    for key in [
        "mean_turns",
        "std_dev",
        "min_turns",
        "max_turns",
        "seat_win_rates",
        "player_win_rates",
    ] {
        assert!(!study[key].is_null() && study[key] == again[key], "{key}");
    }
    assert_ne!(
        simulate("--seed 2").await["mean_turns"],
        study["mean_turns"]
    );
}

#[tokio::test]
async fn bad_arguments_exit_with_2_and_name_the_cause() {
    for (arguments, cause) in [
        ("roulette", "roulette"),
        ("verify", "FILE"),
        ("uno simulate --players 1", "players"),
        ("uno simulate --rounds 0", "round"),
        ("uno simulate --rules cheating", "cheating"),
    ] {
        let output = Program::new().run(arguments).await;
        assert_contains(&output.assert_exit(2).stderr, cause);
        assert_eq!(output.stdout, "");
    }
}

#[tokio::test]
async fn an_audit_with_no_database_makes_none() {
    let program = Program::new();
    program.run("audit").await.assert_fails_with("no database");
    assert!(!program.path("data").exists());
}
