//! The command line's answers to bad input.

use crate::harness::*;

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
