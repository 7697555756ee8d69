//! Answers from the store, and changing a question by its menus.

use std::time::Duration;

use super::{answer, data, under_way};
use crate::harness::*;

const STORED: &str = "A stored answer";

async fn ask(world: &World, member: Member<'_>, options: Value) -> Message {
    answer(world, &member.run("uno simulate", options).await).await
}

#[tokio::test]
async fn a_repeated_question_is_answered_from_the_store_after_a_restart_and_says_so() {
    let mut world = World::start().await;
    let first = ask(
        &world,
        world.bo(),
        json!({"rounds": 200, "rules": "jump-in"}),
    )
    .await;
    first.assert_omits(STORED);
    world.start_bot().await;
    let cy = world.cy();
    let again = ask(&world, cy, json!({"rounds": 200, "rules": "Jump in"})).await;
    again.assert_public().assert_says(STORED);
    let table = data(cy, &first).await;
    assert_eq!(data(cy, &again).await, table);

    let afresh = answer(&world, &cy.press(&again, "Run afresh").await).await;
    afresh.assert_public().assert_omits(STORED);
    assert_ne!(data(cy, &afresh).await, table);
    ask(&world, cy, json!({"rounds": 201, "rules": "jump-in"}))
        .await
        .assert_omits(STORED);
    world.advance(Duration::from_secs(31 * 86_400));
    ask(&world, cy, json!({"rounds": 200, "rules": "jump-in"}))
        .await
        .assert_omits(STORED);
    world.end().await;
}

#[tokio::test]
async fn what_was_seeded_traced_or_cut_short_answers_no_other_question() {
    let world = World::start().await;
    let bo = world.bo();
    for options in [
        json!({"rounds": 9, "seed": "1"}),
        json!({"rounds": 9}),
        json!({"rounds": 9, "seed": "1"}),
    ] {
        ask(&world, bo, options).await.assert_omits(STORED);
    }
    for _ in 0..2 {
        let traced = bo
            .run("uno large-hands", json!({"max_cards": 9, "trace": true}))
            .await;
        answer(&world, &traced).await.assert_omits(STORED);
    }
    let endless = bo
        .run("uno simulate", json!({"rounds": 1_000_000_000_000_u64}))
        .await;
    let progress = under_way(&world, &endless).await;
    world.discord.answer(&bo.click(&progress, "Cancel")).await;
    let partial = answer(&world, &progress).await;
    bo.press(&partial, "Details").await.assert_says("Seed");
    assert_eq!(world.db.count("studies WHERE is_reusable").await, 1);
    world.end().await;
}

#[tokio::test]
async fn a_server_keeps_a_bounded_number_and_an_older_button_says_so() {
    let world = World::start().await;
    let oldest = ask(&world, world.bo(), json!({"rounds": 5})).await;
    let newer = "WITH copies AS (INSERT INTO studies SELECT guild_id, copy, '', '', false, 0, asked_at + 1
                 FROM studies, generate_series(1, 499) AS copy RETURNING 1) SELECT count(*) FROM copies";
    assert_eq!(world.db.number(newer).await, 499);
    ask(&world, world.bo(), json!({"rounds": 6})).await;
    assert_eq!(world.db.count("studies").await, 500);
    for label in ["Details", "Data", "Change"] {
        let refusal = world.bo().press(&oldest, label).await;
        refusal
            .assert_private_to(BO)
            .assert_says("latest 500 studies");
    }
    world.end().await;
}

#[tokio::test]
async fn rules_and_strategies_can_be_picked_and_what_is_not_picked_stays() {
    let world = World::start().await;
    let options = json!({"players": 3, "cards": 1, "rounds": 5, "rules": "stacking", "strategies": "random,steer+attack,duel"});
    let (asked, cy) = (ask(&world, world.bo(), options).await, world.cy());
    let panel = cy.press(&asked, "Change").await;
    let panel = cy
        .pick(
            panel.assert_private_to(CY),
            "player 1",
            &["Player 1: Save your wilds"],
        )
        .await;
    let panel = cy
        .pick(&panel, "House rules", &["Jump in", "Seven-zero"])
        .await;
    let reply = super::asking::cut_short(&world, cy.press(&panel, "Run").await).await;
    reply
        .assert_public()
        .assert_says("3 players, 1 card · Seven-zero and Jump in");
    reply.assert_says("Player 1: Save your wilds");
    let details = cy.press(&reply, "Details").await;
    details.assert_says("hold-wilds, attack+steer, duel");
    world.end().await;
}
