//! Starting while Discord is failing.

use super::*;

#[tokio::test]
async fn a_burst_of_server_errors_does_not_end_a_start() {
    let world = World::without_bot().await;
    let burst = Fault::new("GET", "/gateway/bot", Effect::Status(503));
    world.discord.inject(burst.times(5));
    let _bot = world.spawn_bot(&world.program()).await;
    world.bo().bet("20").await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn a_restart_serves_while_its_commands_cannot_be_registered() {
    let long_wait = Effect::RateLimit {
        retry_after: 400 * SECOND,
        global: false,
    };
    let daily_limit = Effect::Refuse {
        status: 400,
        code: 30034,
    };
    for effect in [Effect::Status(503), long_wait, daily_limit] {
        let (world, first) = start().await;
        first.terminate().await;
        let fault = Fault::new("PUT", "/commands", effect);
        world.discord.inject(fault.times(usize::MAX));
        let bot = world.spawn_bot(&world.program()).await;
        until("the failure", async || bot.log().contains("register")).await;
        world.bo().bet("20").await.cell(16);
        bot.terminate().await.assert_exit(0);
        world.end().await;
    }
}

#[tokio::test]
async fn registering_is_tried_until_it_works() {
    let world = World::without_bot().await;
    let outage = Fault::new("PUT", "/commands", Effect::Status(503));
    world.discord.inject(outage.times(4));
    let _bot = world.spawn_bot(&world.program()).await;
    world.bo().bet("20").await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn the_pool_has_the_size_that_is_asked_for() {
    let world = World::without_bot().await;
    let sized = |size| world.program().env("CROUPIER_DB_CONNECTIONS", size);
    let refused = sized("0").run("run").await;
    refused.assert_fails_with("CROUPIER_DB_CONNECTIONS");
    let _bot = world.spawn_bot(&sized("2")).await;
    let stall = world.db.lock("accounts").await;
    let sent = [ANN, BO, CY, DI].map(|id| command(world.member(id), "mines", json!({})));
    for one in &sent {
        assert_eq!(world.discord.answer(one).await, Answer::Deferred);
    }
    assert_eq!(world.db.stalled("").await, 2);
    drop(stall);
    world.replies(&sent).await;
    world.end().await;
}
