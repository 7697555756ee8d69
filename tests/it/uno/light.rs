//! What a move costs in requests, in which order they go, and who is pinged.

use super::*;

/// A game in which everyone has a live hand and no ping stands, with a number to play.
async fn under_way<'a>(world: &'a World, members: &[Id]) -> (Game<'a>, Position<'a>, Vec<Message>) {
    let game = Game::started(world, members, json!({})).await;
    for &id in members {
        game.hand(world.member(id)).await;
    }
    let at = game.reach(can_play_a_number).await;
    let hand_of = |member: &Option<Member<'_>>| {
        let mut messages = world.discord.messages(GENERAL).into_iter();
        messages
            .rfind(|it| it.private_to == member.map(|it| it.id))
            .unwrap()
    };
    let mut hands = Vec::from_iter(at.seats.iter().map(hand_of));
    let first = [at.next(), at.mover()].map(|it| it.id);
    hands.sort_by_key(|hand| {
        std::cmp::Reverse(first.iter().position(|&it| hand.private_to == Some(it)))
    });
    world.advance(Duration::from_secs(2));
    (game, at, hands)
}

async fn route_of(world: &World, message: &Message) -> String {
    let query =
        sqlx::query_scalar("SELECT shortcut ->> 'route' FROM uno_messages WHERE message_id = $1");
    query
        .bind(message.id as i64)
        .fetch_one(&world.db.pool)
        .await
        .unwrap()
}

#[tokio::test]
async fn a_move_uses_tokens_alone_and_the_next_hand_goes_before_the_rest() {
    let world = World::start().await;
    let (game, at, hands) = under_way(&world, THREE).await;
    let (table, before) = (game.message().await, world.discord.requests().len());
    let step = a_number(&at.round).unwrap();
    let sent = at.mover().click(&hands[0], &label(step));
    let Answer::Updated(own) = world.discord.answer(&sent).await else {
        panic!("the hand is not in the first answer");
    };
    own.assert_says("You played");
    game.settle().await;

    let requests = world.discord.requests().split_off(before);
    assert!(
        requests
            .iter()
            .all(|it| !it.has_file && !it.path.contains("/channels/")),
        "{requests:#?}"
    );
    let mut places = Vec::new();
    for message in [&hands[1], &hands[2], &table] {
        world.latest(message).assert_says(&label(step));
        let route = route_of(&world, message).await;
        places.push(
            requests
                .iter()
                .position(|it| it.path.ends_with(&route))
                .unwrap(),
        );
    }
    assert!(
        places[0] < places[1] && places[0] < places[2],
        "{requests:#?}"
    );
    assert_eq!(pings(&world, GENERAL), []);
    finish(world).await;
}

#[tokio::test]
async fn a_message_that_would_look_the_same_is_not_sent() {
    let world = World::start().await;
    let (game, ..) = under_way(&world, THREE).await;
    let before = world.discord.requests().len();
    game.edit(|table| table.last_move += Duration::from_millis(1))
        .await;
    game.settle().await;
    assert_eq!(world.discord.requests()[before..], []);
    finish(world).await;
}

#[tokio::test]
async fn the_deal_pings_everyone_once_and_a_live_hand_only_after_a_while() {
    let world = World::start().await;
    let game = Game::started(&world, THREE, json!({})).await;
    let [mut first] = pings(&world, GENERAL).try_into().unwrap();
    first.pinged.sort();
    assert_eq!(first.assert_says("Press **Hand**").pinged, THREE);
    game.close().await;

    let (game, at, _) = under_way(&world, THREE).await;
    assert_eq!(pings(&world, GENERAL), []);
    world.advance(NUDGE);
    game.settle().await;
    assert_eq!(pings(&world, GENERAL)[0].pinged, [at.mover().id]);
    finish(world).await;
}

#[tokio::test]
async fn an_edit_that_lands_after_a_press_leaves_no_hand_stale() {
    let world = World::start().await;
    let (game, at, hands) = under_way(&world, TWO).await;
    let delayed = Effect::Delay(Duration::from_millis(1500));
    world.discord.inject(Fault::new(
        "PATCH",
        route_of(&world, &hands[1]).await,
        delayed,
    ));
    at.mover()
        .press(&hands[0], &label(a_number(&at.round).unwrap()))
        .await;
    until("the slow edit", async || !world.discord.has_faults()).await;

    let draw = format!(
        r#"v1:{{"uno":[{},{{"move":[{},"draw"]}}]}}"#,
        game.id.0,
        game.table().await.step
    );
    let drawn = at.next().forge(&hands[1], &draw).await;
    game.settle().await;
    let shown = world.latest(&drawn);
    assert!(
        shown.edits > drawn.edits + 1,
        "the slow edit landed, and was made good"
    );
    assert_eq!(
        (shown.text(), shown.buttons()),
        (drawn.text(), drawn.buttons())
    );
    finish(world).await;
}

#[tokio::test]
async fn a_crowd_of_table_jobs_holds_up_no_other_lane() {
    use croupier::{casino::Casino, ids::Shards};
    let world = World::without_bot().await;
    let crowd = format!(
        r#"INSERT INTO jobs SELECT {GUILD}, format('{{"%s":%s}}', kind, id), due
           FROM (VALUES ('show_table', 1), ('show_hands', 2), ('draw_raffle', 3)) kinds (kind, due), generate_series(1, 20) id"#
    );
    world.db.execute(&crowd).await;
    let casino = Casino::new(world.db.pool.clone());
    let leases = casino
        .lease_jobs(Shards::all(1), [1, 2, 3], jiff::Timestamp::now())
        .await
        .unwrap();
    let taken = ["draw_raffle", "show_hands", "show_table"]
        .map(|kind| leases.iter().filter(|it| it.label().contains(kind)).count());
    assert_eq!(taken, [1, 2, 3]);
    world.end().await;
}
