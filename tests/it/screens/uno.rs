//! Uno's tables and studies.

use croupier::engine::uno::Rank;

use super::*;
use crate::studies::answer;
use crate::uno::{Game, THREE, TWO, a, can_challenge, can_play};

#[tokio::test]
async fn lobbies() {
    in_two_locales("uno_lobbies", &[], async |world, screens| {
        let bo = world.bo();
        for command in ["uno table", "uno rules", "uno profile", "uno top"] {
            screens.add(&format!("{command}, at first"), &run(bo, command).await);
        }
        let game = Game::lobby(world, TWO, json!({"target": 500})).await;
        bo.pick(
            &game.message().await,
            "House rules",
            &["Stacking", "Jump in"],
        )
        .await;
        bo.press(&game.message().await, "Add computer").await;
        screens.add("a lobby", &game.message().await);
        screens.add("its rules", &run(bo, "uno rules").await);
        let start = world.cy().press(&game.message().await, "Start").await;
        screens.add("not the host", &start);
        screens.add("ending it", &run(bo, "uno end").await);
        screens.add("closed", &game.message().await);
        let staked = Game::lobby(world, TWO, json!({"stake": "100"})).await;
        screens.add("a lobby with a stake", &staked.message().await);
        screens.add("leaving it", &run(bo, "uno leave").await);
    })
    .await;
}

#[tokio::test]
async fn a_game() {
    in_two_locales("uno_game", &[], async |world, screens| {
        let game = Game::started(world, THREE, json!({"cards": 4, "stake": "100"})).await;
        // Who goes first is drawn.
        let seat = |name: &str| ["Di", "Bo", "Cy"].iter().position(|it| *it == name);
        game.edit(|table| table.players.sort_by_key(|it| seat(&it.name)))
            .await;
        let at = game.reach(can_challenge).await;
        let older = game.hand(at.mover()).await;
        screens.add("a hand facing a +4", &older);
        let at = game.reach(can_play(Rank::Wild)).await;
        screens.add("the table", &game.message().await);
        screens.add("the ping", &game.assert_turn(at.mover()).await);
        screens.add("a hand on turn", &game.hand(at.mover()).await);
        screens.add("a hand that waits", &game.hand(at.next()).await);
        let wild = a(Rank::Wild, &at.round).unwrap();
        screens.add("naming a color", &game.play(at.mover(), wild).await);
        screens.add(
            "a false catch",
            &at.next().press(&game.message().await, "Catch").await,
        );
        screens.add("an older hand", &world.latest(&older));
        screens.add("leaving", &run(at.next(), "uno leave").await);
        let wish = run(at.next(), "uno end").await;
        world.expect_pings(&wish, &[DI, BO]);
        screens.add("a wish to end", &wish);
        game.use_up_misses().await;
        let hand = game.hand(at.mover()).await;
        screens.add("a last chance", &hand);
        game.wait().await;
        world.expect_pings(&newest_ping(world, BO), &[BO]);
        screens.add("removed", &newest_ping(world, BO));
        game.close().await;

        let game = Game::started(world, THREE, json!({"cards": 4, "stake": "100"})).await;
        game.edit(|table| table.players.sort_by_key(|it| seat(&it.name)))
            .await;
        let winner = game.win_round().await;
        let result = game.message().await;
        screens.add("the result", &result);
        screens.add("its review", &winner.press(&result, "Review").await);
        screens.add("its verdict", &winner.press(&result, "Verify").await);
        screens.add("the winner's profile", &run(winner, "uno profile").await);
        screens.add("top", &run(winner, "uno top").await);
    })
    .await;
}

fn newest_ping(world: &World, member: Id) -> Message {
    let mut messages = world.public_messages(GENERAL).into_iter();
    messages.rfind(|it| it.pinged == [member]).unwrap()
}

#[tokio::test]
async fn studies() {
    in_two_locales("uno_study", &[], async |world, screens| {
        let bo = world.bo();
        for (command, mut options) in [
            ("simulate", json!({"rounds": 200})),
            (
                "simulate",
                json!({"rounds": 200, "strategies": "table,easy,easy,easy"}),
            ),
            ("compare", json!({"rounds": 200, "rules": "Draw to match"})),
            (
                "odds",
                json!({"rounds": 200, "players": 2, "hand": "R5, wild"}),
            ),
            ("tournament", json!({"rounds": 1, "players": 2})),
            ("shortest", json!({"deals": 20, "players": 2})),
            ("large-hands", json!({"rounds": 3, "max_cards": 60})),
            ("large-hands", json!({"trace": true, "max_cards": 200})),
        ] {
            options["seed"] = "1".into();
            let reply = answer(world, &bo.run(&format!("uno {command}"), options).await).await;
            screens.add(command, &reply);
            screens.add("its details", &bo.press(&reply, "Details").await);
            if command == "compare" {
                screens.add("its data", &bo.press(&reply, "Data").await);
                screens.add("changing it", &bo.press(&reply, "Change").await);
            }
        }
        screens.add(
            "refused",
            &bo.run("uno simulate", json!({"players": 1})).await,
        );
    })
    .await;
}

#[tokio::test]
async fn the_front_door_to_the_studies() {
    let (world, mut screens) = (World::start().await, Screens::default());
    let bo = world.bo();
    let door = answer(
        &world,
        &bo.run("uno stats", json!({"players": 2, "cards": 1})).await,
    )
    .await;
    screens.add("the front door", &door);
    screens.add("which rule", &bo.press(&door, "Compare").await);
    let figures = [
        (r"(about|wins) [\d.]*\d", "$1 [figure]"),
        // A slow machine may not finish.
        (r"text:\n  Stopped at the time limit.*\n", ""),
    ];
    screens.assert_snapshot("uno_stats", &figures);
    world.end().await;
}
