//! Uno with `beacon`.

use croupier::casino::uno::table::{End, Stage};

use super::*;
use crate::uno::{Game, THREE, TWO, finish, leave};

pub async fn run_until_dealt(world: &World, game: Game<'_>) {
    let is_dealt = async || matches!(game.table().await.stage, Stage::Playing(_));
    run_until(world, "the deal", is_dealt).await;
}

async fn start(world: &World, game: Game<'_>) -> Message {
    let lobby = game.message().await;
    aim_a_seal(world);
    world.bo().press(&lobby, "Start").await
}

/// Has everyone but one leave, and gives the round's record.
pub async fn end_by_leaving(world: &World, game: Game<'_>) -> Value {
    for &member in &game.members().await[1..] {
        leave(world.member(member)).await;
    }
    record(world, &game.message().await).await
}

#[tokio::test]
async fn a_deal_waits_for_drand_and_nobody_can_call_it_off() {
    let (world, relay) = with_relay().await;
    let game = Game::lobby(&world, THREE, json!({"beacon": true})).await;
    game.message().await.assert_says("public random number");
    relay.behave_for_rounds(Conduct::Status(503));
    let table = start(&world, game).await;
    let hand = world.cy().press(table.assert_says("Sealed"), "Hand").await;
    hand.assert_says("Sealed");
    let is_told = async || world.latest(&table).text().contains("does not answer");
    run_until(&world, "word of the outage", is_told).await;
    world.advance(60 * MINUTE);
    for (command, options) in [
        ("end", json!({})),
        ("leave", json!({})),
        ("kick", json!({"member": CY.to_string()})),
    ] {
        let refusal = world.bo().run(&format!("uno {command}"), options).await;
        refusal
            .assert_private_to(BO)
            .assert_says("The deal is sealed");
    }

    relay.behave(Conduct::Honest);
    run_until_dealt(&world, game).await;
    let at = game.position().await;
    let mover = at.seats[at.round.table().turn.index()].unwrap();
    let step = at.round.legal_moves(at.round.table().turn)[0];
    game.play(mover, step).await;
    game.message()
        .await
        .assert_says(&link_to(&seals(&world)[0]));
    let record = end_by_leaving(&world, game).await;
    assert_follows_its_seal(&world, &record);
    assert_eq!(record["game"]["uno"]["moves"][0][1], step.to_string());
    seals(&world)[0].assert_omits(record["game"]["uno"]["seed"].as_str().unwrap());
    finish(world).await;
}

#[tokio::test]
async fn while_drand_is_down_the_host_is_offered_a_start_without_it() {
    let (world, relay) = with_relay().await;
    let game = Game::lobby(&world, TWO, json!({"beacon": true})).await;
    relay.behave(Conduct::Status(503));
    let lobby = game.message().await;
    assert_eq!(world.cy().press(&lobby, "Start").await.buttons(), []);
    let offer = world.bo().press(&lobby, "Start").await;
    offer
        .assert_private_to(BO)
        .assert_says("nothing was sealed");
    assert_eq!(game.table().await.stage, Stage::Lobby);
    world
        .bo()
        .press(&offer, "Start without the beacon")
        .await
        .assert_says("has started");
    game.message().await.assert_omits("public random number");
    assert_eq!(end_by_leaving(&world, game).await["format"], 1);
    finish(world).await;
}

#[tokio::test]
async fn a_seal_that_cannot_be_posted_gives_the_stakes_back() {
    let (world, _relay) = with_relay().await;
    let game = Game::lobby(&world, TWO, json!({"beacon": true, "stake": "50"})).await;
    let refusal = Effect::Refuse {
        status: 403,
        code: 50013,
    };
    world
        .discord
        .inject(Fault::new("POST", posts_in(GENERAL), refusal).times(100));
    let table = start(&world, game).await;
    run_to_the_end(&world).await;
    game.assert_ended(End::SealRefused).await;
    world
        .latest(&table)
        .assert_says("could not post the deal's seal")
        .assert_says("refunded");
    assert_eq!(
        (world.bo().balance().await, world.cy().balance().await),
        (1000, 1000)
    );
    finish(world).await;
}
