//! Opening a table, sitting down, and choosing its terms.

use croupier::{
    casino::uno::table::{Level, Who},
    engine::uno::{Rule, Rules},
};

use super::*;

#[tokio::test]
async fn members_join_and_leave_and_only_the_host_starts() {
    let world = World::start().await;
    let (bo, cy) = (world.bo(), world.cy());
    let lobby = uno(bo, "play").await;
    let game = Game::posted_as(&world, &lobby).await;
    let options = game.table().await.options;
    assert_eq!(
        (options.cards, options.timer, options.target, options.rules),
        (7, Some(60), None, Rules::CLASSIC)
    );

    bo.press(&lobby, "Start").await.assert_private_to(BO);
    bo.press(&lobby, "Join").await.assert_private_to(BO);
    cy.press(&lobby, "Leave").await.assert_private_to(CY);
    cy.press(&lobby, "Join").await.assert_says("\nCy\n");
    for label in ["Start", "Add computer"] {
        cy.press(&lobby, label).await.assert_private_to(CY);
    }
    refused_pick(&world, cy, &lobby, "House rules", "stacking")
        .await
        .assert_says("Only the host, Bo,");
    kick(cy, BO).await.assert_private_to(CY);
    uno(cy, "end").await.assert_private_to(CY);
    let table = game.table().await;
    assert_eq!(
        (table.stage, table.players.len(), table.options),
        (Stage::Lobby, 2, options)
    );

    world.member(DI).press(&lobby, "Join").await;
    bo.press(&lobby, "Leave").await.assert_omits("\nBo");
    assert_eq!(game.table().await.host.0, CY);
    cy.press(&lobby, "Start").await.the_button("Hand");
    let late = bo.forge(&lobby, &lobby.the_button("Join").custom_id).await;
    late.assert_private_to(BO);
    assert_eq!(game.members().await.len(), 2);
    finish(world).await;
}

#[tokio::test]
async fn each_channel_and_thread_has_one_table() {
    let world = World::start().await;
    for command in ["table", "leave", "end"] {
        uno(world.bo(), command)
            .await
            .assert_private_to(BO)
            .assert_says("/uno play");
    }
    let open = |id| {
        world
            .member(id)
            .actor()
            .command("uno play", json!({"stake": "100"}))
            .unwrap()
    };
    let replies = world.replies(&[BO, CY, DI].map(open)).await;
    assert_eq!(
        replies
            .iter()
            .filter(|it| it.button("Join").is_some())
            .count(),
        1
    );
    assert_eq!(balances(&world, THREE).await.iter().sum::<i64>(), 2900);
    for channel in [GAMES, THREAD] {
        Game::lobby_in(&world, channel, TWO, json!({}))
            .await
            .start()
            .await;
    }
    assert_eq!(world.db.count("uno_tables WHERE live").await, 3);
    finish(world).await;
}

#[tokio::test]
async fn bad_options_open_nothing() {
    let world = World::start().await;
    for (options, cause) in [
        (json!({"cards": 0}), "card"),
        (json!({"cards": 54}), "53"),
        (json!({"timer": 9}), "10"),
        (json!({"timer": 601}), "600"),
        (json!({"target": 2001}), "2,000"),
        (json!({"stake": "lots"}), "stake"),
        (json!({"stake": "0"}), "stake"),
        (json!({"stake": "1001"}), "1,00"),
        (json!({"stake": "50", "timer": 0}), "timer"),
    ] {
        world
            .bo()
            .run("uno play", options)
            .await
            .assert_private_to(BO)
            .assert_says(cause);
    }
    assert_eq!(world.db.count("uno_tables").await, 0);
    assert_eq!(world.bo().balance().await, 1000);
    finish(world).await;
}

#[tokio::test]
async fn joins_at_once_fill_ten_seats_and_no_more() {
    let world = World::start().await;
    let game = Game::lobby(&world, &[BO], json!({"stake": "100"})).await;
    let lobby = game.message().await;
    let guests: Vec<_> = (0..11)
        .map(|n| {
            world
                .discord
                .add_member(&format!("**Guest** @everyone {n}"))
        })
        .collect();
    let join = |&id: &Id| {
        world
            .member(id)
            .unhurried()
            .forge(&lobby, &lobby.the_button("Join").custom_id)
    };
    world
        .replies(&Vec::from_iter(guests[..1].iter().chain(&guests).map(join)))
        .await;
    assert_eq!(game.members().await.len(), 10);
    assert_eq!(
        balances(&world, &guests).await.iter().sum::<i64>(),
        11_000 - 900
    );
    once(&world, &lobby, |it| it.the_button("Join").disabled).await;

    let at = game.start().await.reach(is_plain).await;
    game.hand(at.mover()).await.the_button("Draw");
    game.message().await.assert_omits("**Guest** @");
    finish(world).await;
}

#[tokio::test]
async fn the_host_chooses_computers_and_house_rules() {
    let world = World::start().await;
    let (bo, game) = (world.bo(), Game::lobby(&world, &[BO], json!({})).await);
    let lobby = game.message().await;
    refused_pick(&world, bo, &lobby, "computers", "remove")
        .await
        .assert_says("no computer");
    bo.press(&lobby, "Add computer").await;
    for choice in ["easy", "hard", "normal", "remove"] {
        bo.pick(&lobby, "computers", &[choice]).await;
    }
    let seated: Vec<_> = game.table().await.players.iter().map(|it| it.who).collect();
    assert_eq!(
        seated[1..],
        [Level::Normal, Level::Easy, Level::Hard].map(Who::Computer)
    );

    uno(bo, "rules")
        .await
        .assert_says("bluff")
        .assert_omits("Stacking");
    let names = Rule::ALL.map(|it| it.to_string());
    bo.pick(&lobby, "House rules", &names.each_ref().map(String::as_str))
        .await;
    assert_eq!(
        game.table().await.options.rules,
        Rule::ALL.into_iter().collect()
    );
    uno(bo, "rules")
        .await
        .assert_says("Stacking")
        .assert_says("unless they stack")
        .assert_says("has to be played")
        .assert_omits("keep it")
        .assert_says("300");
    bo.pick(&lobby, "House rules", &[]).await;
    assert_eq!(game.table().await.options.rules, Rules::CLASSIC);
    uno(bo.at(GAMES), "rules").await.assert_says("Stacking");

    bo.press(&lobby, "Leave").await;
    game.assert_ended(End::Deserted).await;
    finish(world).await;
}

#[tokio::test]
async fn a_rematch_keeps_the_terms_and_the_computers_and_others_join_it() {
    let world = World::start().await;
    let game = Game::lobby(&world, TWO, json!({"cards": 3, "target": 200})).await;
    let lobby = game.message().await;
    world.bo().pick(&lobby, "computers", &["hard"]).await;
    world.bo().pick(&lobby, "computers", &["easy"]).await;
    world.bo().pick(&lobby, "House rules", &["jump-in"]).await;
    game.edit(|table| table.players.rotate_right(1)).await;
    game.close().await;

    let result = game.message().await;
    let replies = world
        .replies(&[CY, CY, DI].map(|id| world.member(id).click(&result, "Rematch")))
        .await;
    let lobbies: Vec<_> = replies
        .iter()
        .filter(|it| it.private_to.is_none())
        .collect();
    assert_eq!(lobbies.len(), 1);
    let next = Game::posted_as(&world, lobbies[0]).await.table().await;
    assert_eq!(
        (next.options, next.members().count()),
        (game.table().await.options, 2)
    );
    let computers = Vec::from_iter(next.players[1..3].iter().map(|it| (&*it.name, it.who)));
    assert_eq!(
        computers,
        [
            ("Bit", Who::Computer(Level::Hard)),
            ("Byte", Who::Computer(Level::Easy))
        ]
    );
    once(&world, lobbies[0], |it| it.text().contains("4 of 10")).await;
    finish(world).await;
}

#[tokio::test]
async fn the_next_lobby_in_the_server_has_the_last_house_rules_explained() {
    let world = World::start().await;
    let game = Game::under(&world, TWO, &["jump-in"]).await;
    let next = uno(world.member(DI).at(GAMES), "play").await;
    next.assert_says("**Jump in:** The top card's twin");
    let elsewhere = uno(world.bo().at(OTHER_CHANNEL), "play").await;
    elsewhere.assert_says("Classic rules");
    game.close().await;
    finish(world).await;
}

#[tokio::test]
async fn one_press_starts_a_game_against_a_computer() {
    let world = World::start().await;
    let game = Game::lobby(&world, &[BO], json!({})).await;
    let table = world
        .bo()
        .press(&game.message().await, "Play a computer")
        .await;
    table.assert_says("🤖 Bit").assert_says("press **Hand**");
    assert_eq!(game.table().await.players.len(), 2);
    finish(world).await;
}

#[tokio::test]
async fn joining_checks_the_settings_as_they_are_by_then() {
    let world = World::start().await;
    let game = Game::lobby(&world, &[BO], json!({"stake": "100"})).await;
    let lobby = game.message().await;
    for (settings, cause) in [
        (r#"{"off": ["uno"]}"#, "turned off"),
        (r#"{"largest_bet": 50}"#, "to 50 coins"),
    ] {
        let change =
            format!("DELETE FROM settings; INSERT INTO settings VALUES ({GUILD}, '{settings}')");
        world.db.execute(&change).await;
        world.cy().press(&lobby, "Join").await.assert_says(cause);
    }
    assert_eq!(
        (game.members().await, world.cy().balance().await),
        (vec![BO], 1000)
    );
    world
        .bo()
        .press(&lobby, "Start")
        .await
        .assert_omits("computer");
    world
        .bo()
        .press(&lobby, "Leave")
        .await
        .assert_says("100 coins was refunded");
    finish(world).await;
}
