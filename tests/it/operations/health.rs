//! `/healthz`, `/metrics`, and stopping.

use super::*;

#[tokio::test]
async fn health_and_metrics_follow_the_gateway_and_the_database() {
    let mut world = World::around(Database::alone().await).await;
    let bot = world.spawn_bot(&Monitor::enable(world.program())).await;
    let monitor = Monitor::of(&bot).await;
    monitor.until_health(200, true, true).await;
    world.bo().bet("20").await;
    world.cy().bet("5000").await;
    for line in [
        r#"croupier_interactions_total{outcome="done"} 1"#,
        r#"croupier_interactions_total{outcome="refused"} 1"#,
        "croupier_interaction_seconds_count 2",
        "croupier_interactions_in_progress 0",
        "croupier_logins_total 1",
        "croupier_gateway_up 1",
        "croupier_database_up 1",
    ] {
        monitor.until_metric(line).await;
    }

    world.db.crash().await;
    monitor.until_health(503, true, false).await;
    monitor.until_metric("croupier_database_up 0").await;
    world.db.revive().await;
    monitor.until_health(200, true, true).await;

    world.discord.set_gateway_down(true);
    world.discord.drop_connections(true);
    monitor.until_health(503, false, true).await;
    monitor.until_metric("croupier_gateway_up 0").await;
    world.discord.set_gateway_down(false);
    monitor.until_health(200, true, true).await;
    world.ann().bet("20").await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn a_bad_setting_gets_one_line_that_names_it() {
    let world = World::without_bot().await;
    let taken = world.discord.url().replace("http://", "");
    for (name, value) in [
        ("CROUPIER_HTTP", "9100"),
        ("CROUPIER_HTTP", &taken),
        ("CROUPIER_LOG", "xml"),
        ("CROUPIER_SHARDS", "2/2"),
    ] {
        world
            .program()
            .env(name, value)
            .run("run")
            .await
            .assert_fails_with(name);
    }
    assert_eq!(world.discord.identifies(), 0);
    world.end().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_lets_an_action_in_progress_finish() {
    let world = World::without_bot().await;
    let bot = world.spawn_bot(&Monitor::enable(world.program())).await;
    let monitor = Monitor::of(&bot).await;
    monitor.until_health(200, true, true).await;
    let lock = world.db.lock("accounts").await;
    let sent = world
        .bo()
        .actor()
        .command("mines", json!({"bet": "20"}))
        .unwrap();
    world.db.until_stalled(1).await;
    let release = async {
        monitor.until_health(503, false, true).await;
        drop(lock);
    };
    tokio::join!(bot.terminate(), release).0.assert_exit(0);
    world.reply(&sent).await.cell(16);
    assert_eq!(world.bo().balance().await, 980);
    world.end().await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_does_not_wait_for_a_migration() {
    let world = World::without_bot().await;
    let lock = world.db.lock("_sqlx_migrations").await;
    let bot = world.program().spawn("run");
    world.db.until_stalled(1).await;
    bot.terminate().await.assert_exit(0);
    drop(lock);
    world.end().await;
}
