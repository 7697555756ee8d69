//! However a player goes, and whatever the table is waiting for, the game goes on.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Leaves,
    IsKicked,
    MissesAThirdTurn,
}

async fn remove(world: &World, game: Game<'_>, member: Member<'_>, way: Way) {
    match way {
        Way::Leaves => drop(leave(member).await),
        Way::IsKicked => drop(kick(world.ann(), member.id).await),
        Way::MissesAThirdTurn => {
            game.use_up_misses().await;
            game.wait().await;
        }
    }
    assert!(!game.members().await.contains(&member.id));
}

pub fn is_naming_a_color(round: &Round) -> bool {
    round.table().phase == Phase::Color && round.table().pending == 0 && round.table().turns > 0
}

pub fn can_challenge(round: &Round) -> bool {
    options(round).contains(&Move::Challenge)
}

async fn goes_on_turn(way: Way) {
    let world = World::start().await;
    let has_drawn = |round: &Round| round.table().phase == Phase::Drawn;
    for waiting in [is_plain, has_drawn, is_naming_a_color, can_challenge] {
        let game = Game::started(&world, THREE, json!({"cards": 4})).await;
        let at = game.reach(waiting).await;
        remove(&world, game, at.mover(), way).await;
        game.assert_turn(at.next()).await;
        let after = game.position().await;
        assert!(after.round.table().color.is_some());
        assert_eq!(after.cards(at.next()), at.cards(at.next()));
        game.play(at.next(), Move::Draw).await;
        assert_eq!(
            game.position().await.count(at.next()),
            at.count(at.next()) + 1
        );
        game.close().await;
    }

    let game = Game::started(&world, TWO, json!({"target": 500})).await;
    let at = game.reach(can_challenge).await;
    remove(&world, game, at.mover(), way).await;
    assert_eq!(game.winners().await, [at.next().id]);
    game.message().await.the_button("Rematch");
    assert_eq!(pings(&world, GENERAL), []);
    finish(world).await;
}

async fn goes_out_of_turn(way: Way) {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 4})).await;
    let at = game.reach(is_plain).await;
    let (ping, deadline) = (
        game.assert_turn(at.mover()).await,
        game.table().await.deadline(),
    );
    let hand = game.hand(at.next()).await;
    remove(&world, game, at.next(), way).await;
    assert_eq!(game.assert_turn(at.mover()).await.id, ping.id);
    assert_eq!(game.table().await.deadline(), deadline);
    let why = if way == Way::Leaves {
        "You have left"
    } else {
        "removed you"
    };
    once(&world, &hand, |it| it.buttons().is_empty())
        .await
        .assert_says(why);
    remove(&world, game, game.position().await.next(), way).await;
    assert_eq!(game.winners().await, [at.mover().id]);

    let game = Game::started(&world, THREE, json!({"cards": 4})).await;
    let at = game.reach(can_challenge).await;
    remove(
        &world,
        game,
        at.at(at.round.table().challengeable.unwrap()),
        way,
    )
    .await;
    let hand = game.hand(at.mover()).await;
    assert_eq!(hand.button("Challenge"), None);
    at.mover().press(&hand, "Accept").await;
    assert_eq!(
        game.position().await.count(at.mover()),
        at.count(at.mover()) + 4
    );
    game.assert_turn(at.next()).await;
    finish(world).await;
}

#[tokio::test]
async fn leaving_on_turn() {
    goes_on_turn(Way::Leaves).await;
}

#[tokio::test]
async fn being_kicked_on_turn() {
    goes_on_turn(Way::IsKicked).await;
}

#[tokio::test]
async fn missing_a_third_turn() {
    goes_on_turn(Way::MissesAThirdTurn).await;
}

#[tokio::test]
async fn leaving_out_of_turn() {
    goes_out_of_turn(Way::Leaves).await;
}

#[tokio::test]
async fn being_kicked_out_of_turn() {
    goes_out_of_turn(Way::IsKicked).await;
}

#[tokio::test]
async fn the_hosts_role_passes_on() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({})).await;
    leave(world.bo()).await;
    uno(world.bo(), "end").await.assert_private_to(BO);
    let heir = world.member(game.table().await.host.0);
    kick(heir, BO).await.assert_private_to(heir.id);
    uno(heir, "end").await.assert_public();
    game.assert_ended(End::Called).await;
    finish(world).await;
}

#[tokio::test]
async fn computers_do_not_play_on_alone() {
    let world = World::start().await;
    let game = Game::lobby(&world, &[BO], json!({})).await;
    for _ in 0..2 {
        world
            .bo()
            .press(&game.message().await, "Add computer")
            .await;
    }
    game.start().await;
    leave(world.bo()).await;
    game.assert_ended(End::Deserted).await;
    finish(world).await;
}
