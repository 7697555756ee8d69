//! Uno's tables and studies.

use croupier::engine::uno::Rank;

use super::*;
use crate::studies::answer;
use crate::uno::{Game, THREE, TWO, a, can_challenge, can_play, finish};

#[tokio::test]
async fn lobbies() {
    let (world, mut screens) = (World::start().await, Screens::default());
    let bo = world.bo();
    for command in ["uno table", "uno rules", "uno profile", "uno top"] {
        screens.add(&format!("{command}, at first"), &run(bo, command).await);
    }
    let game = Game::lobby(&world, TWO, json!({"target": 500})).await;
    bo.pick(
        &game.message().await,
        "House rules",
        &["Stacking", "Jump in"],
    )
    .await;
    screens.add("a lobby", &game.message().await);
    screens.add("its rules", &run(bo, "uno rules").await);
    let start = world.cy().press(&game.message().await, "Start").await;
    screens.add("not the host", &start);
    screens.add("ending it", &run(bo, "uno end").await);
    screens.add("closed", &game.message().await);
    let staked = Game::lobby(&world, TWO, json!({"stake": "100"})).await;
    screens.add("a lobby with a stake", &staked.message().await);
    screens.assert_snapshot("uno_lobbies", &[]);
    finish(world).await;
}

#[tokio::test]
async fn a_game() {
    let (world, mut screens) = (World::start().await, Screens::default());
    let game = Game::started(&world, THREE, json!({"cards": 4, "stake": "100"})).await;
    // Who goes first is drawn.
    let seat = |name: &str| ["Di", "Bo", "Cy"].iter().position(|it| *it == name);
    game.edit(|table| table.players.sort_by_key(|it| seat(&it.name)))
        .await;
    let at = game.reach(can_challenge).await;
    screens.add("a hand facing a +4", &game.hand(at.mover()).await);
    let at = game.reach(can_play(Rank::Wild)).await;
    screens.add("the table", &game.message().await);
    screens.add("the ping", &game.assert_turn(at.mover()).await);
    screens.add("a hand on turn", &game.hand(at.mover()).await);
    screens.add("a hand that waits", &game.hand(at.next()).await);
    let wild = a(Rank::Wild, &at.round).unwrap();
    screens.add("naming a color", &game.play(at.mover(), wild).await);
    let winner = game.win_round().await;
    let result = game.message().await;
    screens.add("the result", &result);
    screens.add("its verdict", &winner.press(&result, "Verify").await);
    screens.add("the winner's profile", &run(winner, "uno profile").await);
    screens.add("top", &run(winner, "uno top").await);
    screens.assert_snapshot("uno_game", &[]);
    finish(world).await;
}

#[tokio::test]
async fn studies() {
    let (world, mut screens) = (World::start().await, Screens::default());
    let bo = world.bo();
    let options = json!({"rounds": 200, "seed": "1"});
    screens.add(
        "a study",
        &answer(&world, &bo.run("uno simulate", options).await).await,
    );
    screens.add(
        "a refused one",
        &bo.run("uno simulate", json!({"players": 1})).await,
    );
    screens.assert_snapshot("uno_study", &[]);

    let mut screens = Screens::default();
    let door = answer(&world, &run(bo, "uno stats").await).await;
    screens.add("the front door", &door);
    screens.add("which rule", &bo.press(&door, "Compare").await);
    let figures = [(r"(lasts|wins|Seed) [\d.]*\d", "$1 [figure]")];
    screens.assert_snapshot("uno_stats", &figures);
    world.end().await;
}
