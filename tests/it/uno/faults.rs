//! Messages, channels and the bot itself are taken away in mid-game.

use serenity::all::Permissions;

use super::*;

#[tokio::test]
async fn a_buried_or_deleted_table_comes_back_once() {
    let world = World::start().await;
    world.allow_refusals(UNKNOWN_MESSAGE);
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game.reach(can_play_a_number).await;
    let ask = |id| {
        world
            .member(id)
            .actor()
            .command("uno table", json!({}))
            .unwrap()
    };
    let sent = [BO, CY, DI, ANN].map(ask);
    world.replies(&sent).await;
    until("one table and one ping", async || {
        world.public_messages(GENERAL).len() == 2
    })
    .await;

    let (hand, ping) = (
        game.hand(at.mover()).await,
        game.assert_turn(at.mover()).await,
    );
    world.discord.delete_message(game.message().await.id);
    world.discord.delete_message(ping.id);
    let card = label(a_number(&at.round).unwrap());
    at.mover().press(&hand, &card).await;
    game.assert_turn(at.next()).await;
    let back = uno(world.ann(), "table").await;
    Game::posted_as(&world, back.assert_says(&card)).await;

    world.discord.delete_message(back.id);
    leave(at.next()).await;
    game.message().await.the_button("Verify");
    assert_eq!(world.public_messages(GENERAL).len(), 1);
    finish(world).await;
}

#[tokio::test]
async fn a_late_redraw_does_not_bring_back_a_table_that_has_moved() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    game.settle().await;
    let stale = game.saved().await;
    let old = stale.message_id.unwrap();
    let moved = uno(world.ann(), "table").await;
    until("the old table to go", async || {
        world.discord.message(old.0).is_none()
    })
    .await;

    let left_over = game.casino().table_posted(&stale, old, 0, game.now()).await;
    assert_eq!(left_over.unwrap(), Some(old));
    assert_eq!(game.message().await.id, moved.id);
    finish(world).await;
}

#[tokio::test]
async fn a_deleted_channel_refunds_those_still_seated() {
    let world = World::start().await;
    world.allow_refusals(UNKNOWN_CHANNEL);
    let game = Game::started(&world, THREE, json!({"stake": "100"})).await;
    leave(world.member(DI)).await;
    world.discord.delete_channel(GENERAL);
    game.assert_ended(End::ChannelGone).await;
    assert_eq!(balances(&world, THREE).await, [1050, 1050, 900]);
    finish(world).await;
}

#[tokio::test]
async fn a_thread_that_goes_with_its_channel_forfeits_no_stake() {
    let world = World::start().await;
    world.allow_refusals(UNKNOWN_CHANNEL);
    let game = Game::lobby_in(&world, THREAD, TWO, json!({"stake": "100"}))
        .await
        .start()
        .await;
    game.use_up_misses().await;
    world.discord.delete_channel(GAMES);
    game.wait().await;
    game.assert_ended(End::ChannelGone).await;
    assert_eq!(balances(&world, TWO).await, [1000; 2]);
    finish(world).await;
}

#[tokio::test]
async fn the_table_is_redrawn_where_no_ping_can_be_sent() {
    let world = World::start().await;
    world.allow_refusals(50013);
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game.reach(can_play_a_number).await;
    let rest = Permissions::all() - Permissions::ADMINISTRATOR - Permissions::SEND_MESSAGES;
    world.discord.set_bot_permissions(GENERAL, rest.bits());
    let (table, step) = (game.message().await, a_number(&at.round).unwrap());
    game.play(at.mover(), step).await;
    once(&world, &table, |it| {
        it.text() != table.text() && it.text().contains(&label(step))
    })
    .await;
    finish(world).await;
}

#[tokio::test]
async fn a_hand_that_cannot_be_redrawn_does_not_take_the_others_with_it() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({})).await;
    game.reach(is_plain).await;
    game.hand(world.bo()).await;
    until("the first hand", async || {
        world
            .db
            .count("uno_messages WHERE member_id IS NOT NULL")
            .await
            == 1
    })
    .await;
    let route = sqlx::query_scalar(
        "SELECT shortcut ->> 'route' FROM uno_messages WHERE member_id IS NOT NULL",
    );
    let route: String = route.fetch_one(&world.db.pool).await.unwrap();
    world
        .discord
        .inject(Fault::new("PATCH", route, Effect::Status(403)).times(usize::MAX));
    let healthy = game.hand(world.cy()).await;
    until("the second hand", async || {
        world
            .db
            .count("uno_messages WHERE member_id IS NOT NULL")
            .await
            == 2
    })
    .await;

    leave(world.member(DI)).await;
    until("the bot to give up", async || {
        world.advance(Duration::from_millis(200));
        world
            .db
            .count("uno_messages WHERE member_id IS NOT NULL")
            .await
            == 1
    })
    .await;
    game.close().await;
    once(&world, &healthy, |it| it.button("Rematch").is_some()).await;
    finish(world).await;
}

/// Starts a new bot an hour after the last one died.
async fn take_over(world: &mut World) {
    world
        .db
        .execute("UPDATE jobs SET leased_until = now() WHERE lease IS NOT NULL")
        .await;
    world.advance(60 * MINUTE);
    world.start_bot().await;
}

async fn killed_while_pinging(effect: Effect) {
    let mut world = World::without_bot().await;
    let process = world.spawn_bot(&world.program()).await;
    let game = Game::started(&world, TWO, json!({"cards": 4, "stake": "100"})).await;
    let at = game.reach(can_play_a_number).await;
    world.discord.inject(Fault::new(
        "POST",
        format!("/channels/{GENERAL}/messages"),
        effect,
    ));
    game.play(at.mover(), a_number(&at.round).unwrap()).await;
    until("the ping", async || !world.discord.has_faults()).await;
    process.kill().await;
    let (id, round) = (game.id, game.position().await.round);

    take_over(&mut world).await;
    let game = Game::again(&world, id);
    game.assert_turn(game.position().await.mover()).await;
    assert_eq!(game.position().await.round, round);
    let winner = game.win_round().await.id;
    assert_eq!(world.member(winner).balance().await, 1100);
    finish(world).await;
}

#[tokio::test]
async fn killed_before_a_ping_arrives() {
    killed_while_pinging(Effect::Hang).await;
}

#[tokio::test]
async fn killed_after_a_ping_arrives() {
    killed_while_pinging(Effect::ProcessThenHang).await;
}

#[tokio::test]
async fn killed_while_paying_the_pot() {
    let mut world = World::without_bot().await;
    let process = world.spawn_bot(&world.program()).await;
    let game = Game::started(&world, TWO, json!({"cards": 2, "stake": "100"})).await;
    let at = game.reach(can_go_out).await;
    let (id, hand, card) = (
        game.id,
        game.hand(at.mover()).await,
        label(a_number(&at.round).unwrap()),
    );
    let stall = world.db.lock("uno_players").await;
    let winner = at.mover().id;
    at.mover().click(&hand, &card);
    world.db.until_stalled(1).await;
    process.kill().await;
    drop(stall);

    take_over(&mut world).await;
    assert_eq!(balances(&world, TWO).await, [900; 2]);
    world.member(winner).press(&hand, &card).await;
    assert_eq!(Game::again(&world, id).winners().await, [winner]);
    assert_eq!(world.member(winner).balance().await, 1100);
    finish(world).await;
}

#[tokio::test]
async fn killed_while_posting_the_lobby() {
    for effect in [Effect::Hang, Effect::ProcessThenHang] {
        let mut world = World::without_bot().await;
        let process = world.spawn_bot(&world.program()).await;
        world
            .discord
            .inject(Fault::new("POST", "/callback", effect));
        world
            .bo()
            .actor()
            .command("uno play", json!({"stake": "100"}))
            .unwrap();
        until("the table", async || {
            !world.discord.has_faults() && world.db.count("uno_tables").await == 1
        })
        .await;
        process.kill().await;

        take_over(&mut world).await;
        let lobby = Game::again(&world, croupier::casino::uno::TableId(1))
            .message()
            .await;
        world.cy().press(&lobby, "Join").await.assert_public();
        let is_lobby = |it: &&Message| it.button("Join").is_some();
        assert_eq!(
            world
                .public_messages(GENERAL)
                .iter()
                .filter(is_lobby)
                .count(),
            1
        );
        finish(world).await;
    }
}

#[tokio::test]
async fn the_table_gets_a_new_message_before_discord_rations_its_edits() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4, "timer": 0})).await;
    let first = game.message().await.id;
    for is_renewed in [false, true] {
        let at = game.reach(can_play_a_number).await;
        world.advance(26 * MINUTE);
        game.play(at.mover(), a_number(&at.round).unwrap()).await;
        assert_eq!(game.message().await.id != first, is_renewed);
        game.assert_turn(at.next()).await;
        assert_eq!(
            world.public_messages(GENERAL).len(),
            2,
            "one table and one ping"
        );
    }
    finish(world).await;
}

#[tokio::test]
async fn a_buried_tables_result_comes_to_the_bottom() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 2})).await;
    for _ in 0..5 {
        uno(world.ann(), "top").await.assert_public();
    }
    let at = game.reach(can_go_out).await;
    let unconfirmed = Fault::new("POST", "/channels/", Effect::ProcessThenStatus(502));
    world.discord.inject(unconfirmed.times(3));
    let buried = game.message().await.id;
    game.play(at.mover(), a_number(&at.round).unwrap()).await;
    until("the move", async || game.message().await.id != buried).await;
    let result = game.message().await;
    let shown = world.public_messages(GENERAL);
    assert_eq!(
        (shown.len(), shown.last()),
        (6, Some(result.assert_says("wins")))
    );
    finish(world).await;
}
