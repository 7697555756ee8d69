//! The pot goes to the winner, and a loser can neither take it nor void it.

use super::*;

fn staked() -> Value {
    json!({"stake": "100", "cards": 2})
}

#[tokio::test]
async fn a_lobby_holds_stakes_and_gives_them_back() {
    let world = World::start().await;
    let game = Game::lobby(&world, &[BO, CY, DI, ANN], staked()).await;
    assert_eq!(balances(&world, THREE).await, [900; 3]);
    world.cy().press(&game.message().await, "Leave").await;
    kick(world.bo(), DI).await;
    assert_eq!(balances(&world, THREE).await, [900, 1000, 1000]);
    uno(world.bo(), "end").await;
    game.assert_ended(End::Called).await;
    assert_eq!(balances(&world, &[BO, ANN]).await, [1000; 2]);

    let game = Game::lobby(&world, THREE, staked()).await;
    game.wait().await;
    game.assert_ended(End::Idle).await;
    assert_eq!(balances(&world, THREE).await, [1000; 3]);
    finish(world).await;
}

#[tokio::test]
async fn coins_that_are_in_one_pot_cannot_go_into_another() {
    let world = World::start().await;
    let mut joins = Vec::new();
    for (host, channel) in [(BO, GENERAL), (DI, GAMES)] {
        joins.push(
            Game::lobby_in(&world, channel, &[host], json!({"stake": "all"}))
                .await
                .message()
                .await,
        );
    }
    world
        .replies(&Vec::from_iter(
            joins.iter().map(|it| world.cy().click(it, "Join")),
        ))
        .await;
    assert_eq!(
        (
            world.cy().balance().await,
            world.db.count("uno_stakes").await
        ),
        (0, 3)
    );
    let broke = world
        .cy()
        .at(THREAD)
        .run("uno play", json!({"stake": "all"}))
        .await;
    broke.assert_private_to(CY);
    assert_eq!(world.db.count("uno_tables").await, 2);
    finish(world).await;
}

#[tokio::test]
async fn no_computer_sits_at_a_staked_table() {
    let world = World::start().await;
    let free = Game::lobby_in(&world, GAMES, &[BO], json!({}))
        .await
        .message()
        .await;
    let game = Game::lobby(&world, &[BO], staked()).await;
    let lobby = game.message().await;
    assert_eq!(lobby.button("Add computer"), None);
    let id = free
        .the_button("Add computer")
        .custom_id
        .replace("[1,", "[2,");
    world.bo().forge(&lobby, &id).await.assert_private_to(BO);
    assert_eq!(game.table().await.players.len(), 1);
    finish(world).await;
}

#[tokio::test]
async fn a_host_who_is_also_a_manager_cannot_take_or_void_the_pot() {
    let world = World::start().await;
    let (ann, game) = (
        world.ann(),
        Game::lobby(&world, &[ANN, BO, CY], staked()).await,
    );
    let lobby = game.message().await;
    game.start().await.reach(is_plain).await;
    let before = game.table().await;
    kick(ann, BO).await.assert_private_to(ANN);
    uno(world.member(DI), "end").await.assert_private_to(DI);
    for label in ["Start", "Leave", "Join"] {
        ann.forge(&lobby, &lobby.the_button(label).custom_id)
            .await
            .assert_private_to(ANN);
    }
    assert_eq!(game.table().await, before);

    for _ in 0..3 {
        uno(ann, "end").await;
    }
    leave(ann).await;
    uno(ann, "end").await.assert_private_to(ANN);
    kick(ann, BO).await.assert_private_to(ANN);
    ann.forge(&lobby, &lobby.the_button("Join").custom_id)
        .await
        .assert_private_to(ANN);
    assert_eq!(game.members().await.len(), 2);

    leave(world.cy()).await;
    assert_eq!(balances(&world, &[ANN, BO, CY]).await, [900, 1200, 900]);
    finish(world).await;
}

#[tokio::test]
async fn ending_takes_everyones_fresh_consent_and_a_leaver_gets_nothing_back() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"stake": "101"})).await;
    leave(world.member(DI)).await;
    world.expect_pings(&uno(world.bo(), "end").await, &[CY]);
    world.advance(3 * MINUTE);
    uno(world.cy(), "end").await;
    assert!(game.table().await.is_live());
    uno(world.bo(), "end").await;
    game.assert_ended(End::Called).await;
    let mut coins = balances(&world, THREE).await;
    coins[..2].sort();
    assert_eq!(coins, [1050, 1051, 899]);
    finish(world).await;
}

#[tokio::test]
async fn a_manager_with_no_seat_can_end_a_game_but_not_choose_its_winner() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, staked()).await;
    kick(world.ann(), BO).await.assert_private_to(ANN);
    game.close().await;
    assert_eq!(balances(&world, TWO).await, [1000; 2]);
    finish(world).await;
}

#[tokio::test]
async fn the_pause_between_rounds_is_no_way_out() {
    let world = World::start().await;
    let game = Game::started(
        &world,
        TWO,
        json!({"stake": "100", "cards": 2, "target": 2000}),
    )
    .await;
    let winner = game.win_round().await;
    let loser = world.member(BO + CY - winner.id);
    uno(loser, "end").await;
    kick(loser, winner.id).await.assert_private_to(loser.id);
    leave(loser).await;
    assert_eq!(balances(&world, &[winner.id, loser.id]).await, [1100, 900]);
    finish(world).await;
}

#[tokio::test]
async fn a_last_card_and_a_walk_out_at_once_pay_once() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, staked()).await;
    let at = game.reach(can_go_out).await;
    let hand = game.hand(at.mover()).await;
    let card = hand
        .the_button(&label(a_number(&at.round).unwrap()))
        .custom_id;
    let question = uno(at.next(), "leave").await;
    let command = |name| at.next().actor().command(name, json!({})).unwrap();
    world
        .replies(&[
            command("uno end"),
            at.mover().unhurried().forge(&hand, &card),
            at.next()
                .unhurried()
                .forge(&question, &question.buttons()[0].custom_id),
        ])
        .await;
    assert_eq!(
        balances(&world, &[at.mover().id, at.next().id]).await,
        [1100, 900]
    );
    assert_eq!(world.db.count("records").await, 1);
    finish(world).await;
}

#[tokio::test]
async fn playing_on_withdraws_the_wish_to_end() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"stake": "100", "cards": 4})).await;
    let at = game.reach(can_play_a_number).await;
    uno(at.mover(), "end").await;
    game.play(at.mover(), a_number(&at.round).unwrap()).await;
    uno(at.next(), "end").await;
    assert!(game.table().await.is_live());
    finish(world).await;
}

#[tokio::test]
async fn there_are_no_stakes_in_a_private_thread() {
    let world = World::start().await;
    world.discord.make_thread_private();
    let refusal = world.bo().at(THREAD).run("uno play", staked()).await;
    refusal.assert_private_to(BO).assert_says("private thread");
    uno(world.bo().at(THREAD), "play").await.the_button("Join");
    assert_eq!(world.bo().balance().await, 1000);
    finish(world).await;
}

#[tokio::test]
async fn locking_the_thread_or_hiding_the_channel_wins_no_pot() {
    let world = World::start().await;
    for code in [50001, 50083, 160005] {
        world.allow_refusals(code);
    }
    for channel in [THREAD, GENERAL] {
        let game = Game::lobby_in(&world, channel, TWO, staked())
            .await
            .start()
            .await;
        game.use_up_misses().await;
        match channel {
            THREAD => world.discord.archive_thread(true),
            _ => world.discord.set_bot_permissions(channel, 0),
        }
        game.wait().await;
        assert_eq!(game.table().await.stage, Stage::Over(End::ChannelGone));
        assert_eq!(balances(&world, TWO).await, [1000; 2]);
    }
    finish(world).await;
}

#[tokio::test]
async fn removing_the_bot_while_it_is_down_refunds_the_table() {
    let mut world = World::start().await;
    let game = Game::started(&world, TWO, staked()).await;
    game.settle().await;
    let id = game.id;
    world.stop_bot().await;
    world.discord.remove_bot(GUILD);
    world.start_bot().await;
    until("the refunds", async || {
        world.db.count("accounts WHERE balance = 1000").await == 2
    })
    .await;
    assert_eq!(
        Game::again(&world, id).table().await.stage,
        Stage::Over(End::ChannelGone)
    );
    finish(world).await;
}

#[tokio::test]
async fn leaving_a_started_game_asks_first() {
    let world = World::start().await;
    let game = Game::lobby(&world, &[ANN, BO, CY, DI], staked()).await;
    uno(world.ann(), "leave")
        .await
        .assert_says("100 coins was refunded");
    game.start().await;
    let question = uno(world.bo(), "leave").await;
    question.assert_says("**100 coins** stays in the pot");
    world
        .bo()
        .press(&question, "Stay")
        .await
        .assert_says("Top card");
    assert_eq!(game.members().await.len(), 3);
    leave(world.bo())
        .await
        .assert_says("100 coins stayed in the pot");
    assert_eq!(
        (game.members().await.len(), world.bo().balance().await),
        (2, 900)
    );
    finish(world).await;
}
