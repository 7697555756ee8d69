//! The audit notices tampering, and the ledger resists it.

use croupier::casino::Casino;

use crate::harness::*;

/// A world with a round won, a round lost, a refill and a round still open.
async fn after_some_play() -> World {
    let world = World::start().await;
    world.ann().win("20").await;
    world.ann().lose("all").await;
    world.ann().run("coins refill", json!({})).await;
    world.bo().bet("50").await;
    world
}

#[tokio::test]
async fn the_ledger_is_append_only() {
    let world = after_some_play().await;
    for change in [
        "UPDATE ledger SET amount = 0",
        "DELETE FROM ledger",
        "TRUNCATE ledger",
        "TRUNCATE accounts CASCADE",
    ] {
        let error = sqlx::raw_sql(change)
            .execute(&world.db.pool)
            .await
            .unwrap_err();
        assert_contains(&error.to_string(), "append-only");
    }
    world.end().await;
}

#[tokio::test]
async fn each_kind_of_tampering_is_named() {
    let world = after_some_play().await;
    let casino = Casino::new(world.db.pool.clone());
    let tables = ["accounts", "records", "ledger", "mines_rounds"];
    for table in tables {
        world
            .db
            .execute(&format!("CREATE TABLE saved_{table} AS TABLE {table}"))
            .await;
    }
    let restore = tables.map(|it| {
        format!("DELETE FROM {it}; INSERT INTO {it} OVERRIDING SYSTEM VALUE TABLE saved_{it}")
    });
    // A superuser can switch off triggers and foreign keys.
    let unguarded = async |sql: &str| {
        world
            .db
            .execute(&format!(
                "SET LOCAL session_replication_role = replica; {sql}"
            ))
            .await
    };
    let mint = |reason: &str| {
        format!(
            "INSERT INTO ledger (guild_id, account_id, at, reason, amount, balance)
             SELECT guild_id, id, 0, '{reason}', 500, balance + 500 FROM accounts;
             UPDATE accounts SET balance = balance + 500"
        )
    };
    for (tampering, finding) in [
        (
            "UPDATE accounts SET balance = balance + 1",
            "its ledger adds up to",
        ),
        ("UPDATE accounts SET staked = 0", "at stake"),
        ("UPDATE accounts SET fraction = 999999999", "fraction"),
        ("UPDATE accounts SET mines_net = 5000", "totals"),
        (
            "UPDATE ledger SET amount = 23 WHERE amount = 22",
            "disagree",
        ),
        ("DELETE FROM ledger WHERE amount = -20", "disagree"),
        (&mint("refill"), "no grant"),
        (&mint("welcome"), "no grant"),
        (&mint("mines_result"), "disagree"),
        (&mint("gift"), "gift"),
        (
            "UPDATE mines_rounds SET seed = sha256(seed)",
            "not what its record",
        ),
        (
            r#"UPDATE records SET file = replace(file, '"paid":22', '"paid":23')"#,
            "the payout",
        ),
        (
            "UPDATE records SET file = 'garbage'",
            "not a croupier record",
        ),
        (
            "UPDATE records SET file = (SELECT min(file) FROM records)",
            "another record's hash",
        ),
        ("DELETE FROM records", "is missing"),
    ] {
        unguarded(tampering).await;
        let report = casino.audit().await.unwrap();
        assert!(!report.ok, "{tampering} went unnoticed");
        assert_contains(&report.problems.join("\n"), finding);
        unguarded(&restore.join(";")).await;
    }
    world.end().await;
}

#[tokio::test]
async fn the_command_reports_through_its_exit_code() {
    let world = after_some_play().await;
    let program = world.program().without("DISCORD_TOKEN");
    assert_eq!(
        program.run("audit --json").await.assert_exit(0).json()["ok"],
        true
    );

    world
        .db
        .execute("UPDATE accounts SET balance = balance + 1")
        .await;
    assert_eq!(
        program.run("audit --json").await.assert_exit(1).json()["ok"],
        false
    );
    assert_contains(
        &program.run("audit").await.assert_exit(1).stdout,
        "holds 951 coins",
    );
    world
        .db
        .execute("UPDATE accounts SET balance = balance - 1")
        .await;
    world.end().await;
}
