//! A gateway that hangs, dies in silence, or closes with any code.

use futures_util::future::join_all;

use super::*;

async fn until_served(world: &World) {
    in_time("the bot to reconnect", world.discord.ready()).await;
    world
        .bo()
        .run("help", json!({}))
        .await
        .assert_private_to(BO);
}

#[tokio::test]
async fn a_hung_handshake_is_noticed_and_tried_again() {
    let outlast = async |hang| {
        let (world, bot) = start().await;
        let monitor = Monitor::of(&bot).await;
        monitor.until_health(200, true, true).await;
        world.discord.hang_handshakes(hang, 1);
        world.discord.drop_connections(true);
        monitor.until_health(503, false, true).await;
        monitor.until_health(200, true, true).await;
        until_served(&world).await;
        assert_eq!(
            (world.discord.connections(), world.discord.identifies()),
            (3, 1)
        );
        world.end().await;
    };
    join_all([Hang::BeforeUpgrade, Hang::BeforeHello, Hang::BeforeReady].map(outlast)).await;
}

#[tokio::test]
async fn a_close_code_that_can_heal_gets_a_resume_or_a_new_session() {
    let outlast = async |(code, logins)| {
        let (world, _bot) = start().await;
        world.discord.close_connections(code);
        until_served(&world).await;
        assert_eq!(world.discord.identifies(), logins, "{code}");
        world.end().await;
    };
    join_all([(4008, 1), (4003, 2), (4009, 2)].map(outlast)).await;
}

#[tokio::test]
async fn a_close_code_that_cannot_heal_ends_the_bot_with_its_cause() {
    for (code, cause) in [
        (4004, "DISCORD_TOKEN"),
        (4010, "CROUPIER_SHARDS"),
        (4011, "more shards"),
        (4014, "intents"),
    ] {
        let world = World::without_bot().await;
        world.discord.refuse_logins(code, usize::MAX);
        let output = world.program().run("run").await;
        output.assert_exit(1).assert_fails_with(cause);
        assert_eq!(world.discord.identifies(), 1);
        world.end().await;
    }
}

#[tokio::test]
async fn a_refused_login_is_counted() {
    let world = World::without_bot().await;
    world.discord.refuse_logins(4000, 1);
    let bot = Monitor::enable(world.program()).spawn("run");
    until_served(&world).await;
    let monitor = Monitor::of(&bot).await;
    monitor.until_metric("croupier_logins_total 2").await;
    world.end().await;
}

#[tokio::test]
async fn a_silent_line_is_noticed_and_costs_nobody_a_turn() {
    let world = World::start().await;
    let game = crate::uno::Game::started(&world, crate::uno::TWO, json!({"stake": "100"})).await;
    game.use_up_misses().await;
    let round = game.position().await.round;
    world.discord.mute_connections();
    game.wait().await;
    assert_eq!(game.position().await.round, round);
    until_served(&world).await;
    assert_eq!(world.discord.identifies(), 1);
    crate::uno::finish(world).await;
}
