//! Nobody can hold a table up, and nobody pays for the bot's absence.

use super::{
    leaving::{can_challenge, is_naming_a_color},
    *,
};

async fn misses(game: Game<'_>) -> u8 {
    game.table().await.players.iter().map(|it| it.misses).sum()
}

#[tokio::test]
async fn the_timer_makes_a_safe_move() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({"cards": 4})).await;
    for (waiting, drawn) in [
        (is_plain as fn(&Round) -> bool, 1),
        (is_naming_a_color, 0),
        (can_challenge, 4),
    ] {
        game.edit(|table| table.players.iter_mut().for_each(|it| it.misses = 0))
            .await;
        let at = game.reach(waiting).await;
        game.wait().await;
        game.assert_turn(at.next()).await;
        let after = game.position().await;
        assert_eq!(after.count(at.mover()), at.count(at.mover()) + drawn);
        assert_eq!(
            (after.round.table().phase, misses(game).await),
            (Phase::Play, 1)
        );
    }
    finish(world).await;
}

#[tokio::test]
async fn a_missed_first_turn_on_a_wild_is_one_miss() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game
        .reach(|round| round.table().phase == Phase::Color && round.table().turns == 0)
        .await;
    game.wait().await;
    game.wait().await;
    game.assert_turn(at.next()).await;
    assert_eq!(misses(game).await, 1);
    finish(world).await;
}

#[tokio::test]
async fn three_misses_in_a_row_remove_a_player_and_a_move_starts_the_count_again() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4, "stake": "100"})).await;
    let at = game.reach(is_plain).await;
    for _ in 0..4 {
        game.wait().await;
    }
    let hand = game.play(at.mover(), Move::Draw).await;
    if offers(&hand, "Pass") {
        at.mover().press(&hand, "Pass").await;
    }
    assert_eq!(misses(game).await, 2);
    let warning = "Miss one more, and you lose your seat and your stake of 100 coins";
    game.assert_turn(at.next()).await.assert_says(warning);
    let hand = game.hand(at.next()).await;
    hand.assert_says(warning);
    game.wait().await;
    let notice = world.public_messages(GENERAL).pop().unwrap();
    assert_eq!(notice.pinged, [at.next().id]);
    for message in [notice, world.latest(&hand)] {
        message
            .assert_says("missed 3 turns in a row")
            .assert_says("100 coins stayed in the pot");
    }
    game.message().await.assert_says("missed 3 turns in a row");
    assert_eq!(game.winners().await, [at.mover().id]);
    assert_eq!(
        balances(&world, &[at.mover().id, at.next().id]).await,
        [1100, 900]
    );
    finish(world).await;
}

#[tokio::test]
async fn a_wild_at_the_last_moment_leaves_time_to_name_its_color() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4})).await;
    let at = game.reach(can_play(Rank::Wild)).await;
    let (hand, deadline) = (
        game.hand(at.mover()).await,
        game.table().await.deadline().unwrap(),
    );
    world.advance((game.now().duration_until(deadline).unsigned_abs()) - Duration::from_secs(13));
    at.mover().press(&hand, "Wild").await;
    let table = game.table().await;
    assert_eq!(
        table.deadline(),
        Some(table.last_move + Duration::from_secs(15))
    );
    finish(world).await;
}

#[tokio::test]
async fn an_idle_table_without_a_timer_ends_and_frees_the_channel() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"timer": 0})).await;
    let before = game.table().await;
    world.advance(20 * MINUTE);
    game.settle().await;
    assert_eq!(game.table().await, before);
    world.advance(11 * MINUTE);
    game.assert_ended(End::Idle).await;
    uno(world.cy(), "play").await.the_button("Join");
    finish(world).await;
}

#[tokio::test]
async fn downtime_costs_nobody_a_turn() {
    let mut world = World::start().await;
    let game = Game::started(&world, TWO, json!({"stake": "100"})).await;
    let (id, round) = (game.id, game.reach(is_plain).await.round);
    let lobby = Game::lobby_in(&world, GAMES, TWO, json!({})).await.id;
    world.stop_bot().await;
    world.advance(600 * MINUTE);
    world.start_bot().await;

    let game = Game::again(&world, id);
    game.settle().await;
    let (at, deadline) = (
        game.position().await,
        game.table().await.deadline().unwrap(),
    );
    assert_eq!((&at.round, misses(game).await), (&round, 0));
    assert!(deadline > game.now() + 4 * MINUTE);
    for message in [game.message().await, pings(&world, GENERAL).remove(0)] {
        message.assert_says(&format!("<t:{}", deadline.as_second()));
    }
    assert!(Game::again(&world, lobby).table().await.is_live());
    game.assert_turn(at.mover()).await;

    world.advance(6 * MINUTE);
    until("the timer", async || misses(game).await == 1).await;
    finish(world).await;
}

#[tokio::test]
async fn a_lost_connection_costs_nobody_a_turn() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({})).await;
    let at = game.reach(is_plain).await;
    world.advance(4 * MINUTE);
    world.discord.drop_connections(false);
    world.until_connected(2).await;
    game.hand(at.mover()).await;
    world.advance(2 * MINUTE);
    game.settle().await;
    assert_eq!(game.position().await.round, at.round);
    finish(world).await;
}

#[tokio::test]
async fn an_outage_of_discords_api_costs_nobody_a_turn() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({})).await;
    let at = game.reach(is_plain).await;
    let down = Fault::new("*", "/api/", Effect::Status(503));
    world.discord.inject(down.times(3));
    game.wait().await;
    assert_eq!(
        (game.position().await.round, misses(game).await),
        (at.round, 0)
    );
    game.wait().await;
    assert_eq!(misses(game).await, 1);
    finish(world).await;
}

#[tokio::test]
async fn half_a_turn_keeps_a_table_without_a_timer_open() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4, "timer": 0})).await;
    let at = game.reach(can_play(Rank::Wild)).await;
    world.advance(29 * MINUTE);
    game.play(at.mover(), a(Rank::Wild, &at.round).unwrap())
        .await;
    assert!(game.table().await.deadline().unwrap() > game.now() + 29 * MINUTE);
    finish(world).await;
}

#[tokio::test]
async fn a_turn_runs_from_when_its_player_could_see_it() {
    let world = World::start().await;
    let game = Game::started(&world, TWO, json!({"cards": 4, "timer": 60})).await;
    let at = game.reach(can_play_a_number).await;
    let hand = game.hand(at.mover()).await;
    // The job is held up, as by a worker with no room, so the next player is not pinged.
    let hold = "UPDATE jobs SET lease = 1, leased_until = now() + interval '1 hour' WHERE intent LIKE '%show_table%' AND lease IS NULL";
    world.db.execute(&format!("INSERT INTO jobs VALUES ({GUILD}, '{{\"show_table\":1}}', 9e15) ON CONFLICT DO NOTHING; {hold}")).await;
    at.mover()
        .press(&hand, &label(a_number(&at.round).unwrap()))
        .await;
    let first = game.table().await.deadline();
    world.advance(Duration::from_secs(70));
    until("the wait to start again", async || {
        game.table().await.deadline() > first
    })
    .await;

    world.advance(Duration::from_secs(50));
    world
        .db
        .execute("UPDATE jobs SET lease = NULL, leased_until = NULL WHERE lease = 1")
        .await;
    let ping = game.assert_turn(at.next()).await;
    let deadline = game.table().await.deadline().unwrap();
    assert!(deadline.as_millisecond() as u64 >= ping.timestamp_ms + 60_000);
    ping.assert_says(&format!("<t:{}", deadline.as_second()));
    assert_eq!(misses(game).await, 0);
    game.wait().await;
    assert_eq!(misses(game).await, 1);
    finish(world).await;
}
