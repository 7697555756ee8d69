//! A sealed spin and a sealed deal, also while drand is down.

use super::*;
use crate::proof::aim_a_seal;
use crate::raffle_faults::{run_to_the_end, run_until, with_file, with_relay};
use crate::uno::{Game, TWO, finish};

async fn run_until_late(world: &World, message: &Message) -> Message {
    let is_late = async || world.latest(message).text().contains("does not answer");
    run_until(world, "word of the outage", is_late).await;
    world.latest(message)
}

#[tokio::test]
async fn a_spin() {
    walk_twice(
        "sealed_spin",
        &[("Ada|Ben", "[name]")],
        async |locale, screens| {
            let (world, relay) = with_relay().await;
            world.discord.set_locales(locale, locale);
            let (bo, options) = (world.bo(), json!({"names": "Ada, Ben", "beacon": true}));
            relay.behave(Conduct::Status(503));
            screens.add(
                "drand is down",
                &bo.run("wheel spin", options.clone()).await,
            );
            relay.behave_for_rounds(Conduct::Status(503));
            aim_a_seal(&world);
            let wheel = bo.run("wheel spin", options).await;
            screens.add("waiting", &wheel);
            screens.add("drand is late", &run_until_late(&world, &wheel).await);
            let seal = &with_file(&world, GENERAL, ".json")[0];
            screens.add("the seal", seal);
            let id = json!({"id": seal.record()["hash"]});
            screens.add("its verdict", &bo.run("verify", id).await);
            relay.behave(Conduct::Honest);
            run_to_the_end(&world).await;
            let result = world.latest(&wheel);
            screens.add("the result", &result);
            screens.add("its verdict", &bo.press(&result, "Verify").await);
            world.end().await;
        },
    )
    .await;
}

#[tokio::test]
async fn a_deal() {
    walk_twice("sealed_deal", &[], async |locale, screens| {
        let (world, relay) = with_relay().await;
        world.discord.set_locales(locale, locale);
        let lobby = Game::lobby(&world, TWO, json!({"beacon": true})).await;
        let (bo, lobby) = (world.bo(), lobby.message().await);
        relay.behave(Conduct::Status(503));
        screens.add("drand is down", &bo.press(&lobby, "Start").await);
        relay.behave_for_rounds(Conduct::Status(503));
        aim_a_seal(&world);
        screens.add("waiting", &bo.press(&lobby, "Start").await);
        let table = run_until_late(&world, &lobby).await;
        screens.add("the seal", &with_file(&world, GENERAL, ".json")[0]);
        screens.add("a hand meanwhile", &bo.press(&table, "Hand").await);
        screens.add("no way out", &run(bo, "uno end").await);
        finish(world).await;
    })
    .await;
}
