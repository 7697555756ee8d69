//! Raffles that repeat.

use serenity::all::Permissions;

use super::*;

const DAY: Duration = Duration::from_secs(86_400);

async fn made(world: &World) -> i64 {
    world.db.count("raffles").await
}

#[tokio::test]
async fn each_of_a_series_is_a_raffle_of_its_own_on_the_latest_terms() {
    let world = World::start().await;
    let first = Raffle::with(
        &world,
        json!({"every": "1 day", "times": 3, "image": picture(&world)}),
    )
    .await;
    first
        .post()
        .assert_says("Raffle 1 of 3, with one every 1 day. The next starts <t:");
    first.manage("Edit", &["Cap", "", "1", "", "why not"]).await;
    first.enter_all(&[BO]).await;
    pass(&world, 23 * HOUR).await;
    Raffle::with(&world, json!({"prize": "Pen", "ends": "1m"})).await;
    pass(&world, HOUR / 2).await;
    let overview = world.cy().run("wheel raffles", json!({})).await;
    overview
        .assert_says("1. 🎟️ Cap")
        .assert_says("The next starts");

    pass(&world, HOUR / 2).await;
    let second = Raffle::latest(&world);
    second
        .post()
        .assert_says("Cap")
        .assert_says("**0 entrants**")
        .assert_says("Raffle 2 of 3");
    assert_eq!(second.post().attachments.len(), 1);
    first.post().assert_omits("The next starts");
    for _ in 0..3 {
        pass(&world, DAY).await;
    }
    Raffle::latest(&world)
        .post()
        .assert_says("Raffle 3 of 3")
        .assert_omits("The next");
    let apart = "SELECT least(count(DISTINCT seed), count(DISTINCT record)) FROM raffles WHERE series_id IS NOT NULL";
    assert_eq!((world.db.number(apart).await, made(&world).await), (3, 4));
    assert_eq!(
        (first.pinged(), world.db.count("jobs").await),
        (vec![BO], 0)
    );
    world.end().await;
}

#[tokio::test]
async fn after_an_outage_one_starts_late_and_none_is_lost() {
    let mut world = World::start().await;
    Raffle::with(&world, json!({"every": "1d", "times": 3})).await;
    world.stop_bot().await;
    world.advance(5 * DAY + 3 * HOUR);
    world.start_bot().await;
    settle(&world).await;
    assert_eq!(made(&world).await, 2);
    Raffle::latest(&world).post().assert_says("**Ends**");
    pass(&world, 20 * HOUR).await;
    assert_eq!(made(&world).await, 2);
    pass(&world, HOUR).await;
    assert_eq!(made(&world).await, 3);
    world.end().await;
}

#[tokio::test]
async fn the_next_of_a_series_is_in_the_language_that_the_server_has_since_chosen() {
    let world = World::start().await;
    Raffle::with(&world, json!({"every": "2h"})).await;
    crate::settings::set_language(&world, "de").await;
    pass(&world, 2 * HOUR).await;
    let mut posts = world.public_messages(GENERAL).into_iter();
    assert!(posts.any(|it| it.button("Mitmachen").is_some()));
    world.end().await;
}

#[tokio::test]
async fn a_series_is_stopped_from_any_of_its_raffles() {
    let world = World::start().await;
    let first = Raffle::with(&world, json!({"every": "2h"})).await;
    pass(&world, 2 * HOUR).await;
    let question = world
        .ann()
        .press(&first.press(ANN, "Manage").await, "Stop repeating")
        .await;
    let stop = question.assert_says("No more").the_button("Stop").custom_id;
    world
        .bo()
        .forge(&question, &stop)
        .await
        .assert_says("Only its host");
    world
        .ann()
        .forge(&question, &stop)
        .await
        .assert_says("has stopped");
    settle(&world).await;
    let second = Raffle::latest(&world);
    second
        .post()
        .assert_says("A host has stopped the series")
        .assert_says("**Ends**");
    pass(&world, DAY).await;
    assert_eq!((made(&world).await, world.db.count("jobs").await), (2, 0));
    world.end().await;
}

#[tokio::test]
async fn a_series_goes_on_only_while_its_host_could_start_it() {
    let world = World::start().await;
    world.allow_refusals(10007);
    for host in [BO, CY, DI] {
        world.discord.grant(host, Permissions::MANAGE_GUILD.bits());
    }
    let mut raffles = Vec::new();
    for host in [ANN, BO, CY, DI] {
        raffles.push(Raffle::hosted_by(&world, host, json!({"every": "2h", "coins": 5})).await);
    }
    world.discord.grant(BO, 0);
    world.discord.grant(CY, Permissions::MANAGE_EVENTS.bits());
    world.discord.remove_member(DI);
    pass(&world, 2 * HOUR).await;
    assert_eq!(made(&world).await, 5);
    for raffle in &raffles[1..] {
        raffle.post().assert_says("may no longer host it");
    }
    world.allow_refusals(10003);
    world.discord.delete_channel(GENERAL);
    pass(&world, 2 * HOUR).await;
    let overview = world.ann().at(GAMES).run("wheel raffles", json!({})).await;
    overview.assert_says("its channel is gone");
    world.end().await;
}

#[tokio::test]
async fn raffles_do_not_pile_up_where_none_can_be_posted() {
    let world = World::start().await;
    Raffle::with(&world, json!({"every": "2h"})).await;
    let refused = Fault::new(
        "POST",
        format!("/channels/{GENERAL}/messages"),
        Effect::Status(403),
    );
    world.discord.inject(refused.times(usize::MAX));
    for _ in 0..3 {
        pass(&world, 2 * HOUR).await;
    }
    assert_eq!(made(&world).await, 2);
    world.discord.clear_faults();
    for _ in 0..2 {
        pass(&world, HOUR / 4).await;
    }
    assert_eq!(made(&world).await, 3);
    world.end().await;
}
