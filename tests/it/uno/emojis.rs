//! Cards as the application's emojis, and as text where there are none.

use super::*;

const CARDS: usize = 54;

fn uploads(world: &World) -> usize {
    let requests = world.discord.requests().into_iter();
    requests
        .filter(|it| it.method == "POST" && it.path.ends_with("/emojis"))
        .count()
}

async fn until_stocked(world: &World) {
    until("the emojis", async || {
        world.advance(Duration::from_millis(200));
        world.discord.emojis().len() == CARDS
            && world.db.count("jobs WHERE guild_id = 0").await == 0
    })
    .await;
}

async fn with_emojis() -> World {
    let mut world = World::without_bot().await;
    world.emojis = true;
    world
}

#[tokio::test]
async fn two_processes_upload_each_card_once_and_a_restart_uploads_none() {
    let mut world = with_emojis().await;
    let unconfirmed = Fault::new("POST", "/emojis", Effect::ProcessThenStatus(502));
    world.discord.inject(unconfirmed);
    let programs = ["0/2", "1/2"].map(|shard| {
        world
            .program()
            .without("CROUPIER_EMOJIS")
            .env("CROUPIER_SHARDS", shard)
    });
    let processes = programs.each_ref().map(|it| it.spawn("run"));
    world.until_connected(2).await;
    until_stocked(&world).await;
    for process in processes {
        process.kill().await;
    }
    world.start_bot().await;
    let game = Game::started(&world, TWO, json!({})).await;
    game.hand(world.bo()).await.assert_says("## <:");
    assert_eq!(uploads(&world), CARDS);
    finish(world).await;
}

#[tokio::test]
async fn the_largest_hand_shows_every_card_within_discords_limits() {
    let mut world = with_emojis().await;
    world.start_bot().await;
    until_stocked(&world).await;
    let names = ["*", "_"].map(|it| world.discord.add_member(&it.repeat(32)));
    let game = Game::lobby(&world, &names, json!({"cards": 53}))
        .await
        .start()
        .await;
    let at = game
        .reach(|round| is_plain(round) && options(round).len() >= 18)
        .await;
    let hand = game.hand(at.mover()).await;
    let text = hand.assert_says("Any press renews that.").text();
    let cards = text
        .lines()
        .find_map(|it| it.strip_prefix("## "))
        .unwrap()
        .split(' ');
    let copies = |card: &str| {
        card.split_once('×')
            .map_or(1, |(_, copies)| copies.parse().unwrap())
    };
    assert_eq!(cards.map(copies).sum::<usize>(), at.count(at.mover()));
    assert!(hand.buttons()[0].emoji.as_ref().unwrap().ends_with("_v1"));
    finish(world).await;
}

#[tokio::test]
async fn text_serves_while_discord_refuses_or_has_lost_the_emojis() {
    let mut world = with_emojis().await;
    world
        .discord
        .inject(Fault::new("POST", "/emojis", Effect::Status(403)).times(usize::MAX));
    world.start_bot().await;
    let game = Game::started(&world, TWO, json!({"cards": 4, "timer": 0})).await;
    let at = game.reach(can_play_a_number).await;
    let is_in_words = |hand: Message| {
        at.cards(at.mover())
            .into_iter()
            .all(|card| hand.text().contains(&name(card)))
            && !hand.text().contains("<:")
    };
    assert!(is_in_words(game.hand(at.mover()).await));

    world.discord.clear_faults();
    until_stocked(&world).await;
    assert!(!is_in_words(game.hand(at.mover()).await));
    game.settle().await;

    world
        .discord
        .inject(Fault::new("POST", "/emojis", Effect::Status(403)).times(usize::MAX));
    world.discord.delete_emojis();
    let hand = game.hand(at.mover()).await;
    world.expect_refusal(50035).await;
    assert!(offers(&hand, &label(a_number(&at.round).unwrap())));
    assert!(is_in_words(game.hand(at.mover()).await));
    world.discord.clear_faults();
    until_stocked(&world).await;
    finish(world).await;
}
