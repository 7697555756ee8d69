//! `/coins`.

use std::time::Duration;

use crate::harness::*;

#[tokio::test]
async fn everyone_starts_with_1000_coins_in_each_server() {
    let world = World::start().await;
    let (ann, bo) = (world.ann(), world.bo());
    ann.run("coins balance", json!({}))
        .await
        .assert_says("1,000");
    ann.lose("123").await;
    ann.run("coins balance", json!({})).await.assert_says("877");
    bo.run("coins balance", json!({"member": ANN.to_string()}))
        .await
        .assert_says("877");
    bo.run("coins balance", json!({}))
        .await
        .assert_says("1,000");
    ann.at(OTHER_CHANNEL)
        .run("coins balance", json!({}))
        .await
        .assert_says("1,000");
    world.end().await;
}

#[tokio::test]
async fn a_refill_needs_less_than_10_coins_and_no_stake_in_play() {
    let world = World::start().await;
    let ann = world.ann();
    ann.lose("990").await;
    ann.run("coins refill", json!({}))
        .await
        .assert_private_to(ANN)
        .assert_says("10 coins");
    assert_eq!(ann.balance().await, 10);

    let board = ann.bet("all").await;
    ann.run("coins refill", json!({}))
        .await
        .assert_private_to(ANN)
        .assert_says("in play");
    assert!(
        ann.run("coins balance", json!({}))
            .await
            .button("Refill")
            .is_none()
    );
    assert_eq!(ann.balance().await, 0);

    ann.open(&board, &ann.hazards().await[..1]).await;
    ann.run("coins refill", json!({}))
        .await
        .assert_says("1,000");
    assert_eq!(ann.balance().await, 1000);
    world.end().await;
}

#[tokio::test]
async fn nothing_refills_by_itself_and_a_refill_keeps_the_fraction() {
    let mut world = World::start().await;
    world.ann().win("20").await;
    world.ann().lose("all").await;
    world.advance(Duration::from_secs(7 * 24 * 3600));
    world.start_bot().await;

    let ann = world.ann();
    let balance = ann.run("coins balance", json!({})).await;
    assert_eq!(ann.balance().await, 0);
    ann.press(&balance, "Refill").await;
    assert_eq!(
        world
            .db
            .count("accounts WHERE balance = 1000 AND fraction = 898360655")
            .await,
        1
    );
    world.end().await;
}

#[tokio::test]
async fn history_pages_through_every_round_with_its_record_id() {
    let world = World::start().await;
    let ann = world.ann();
    for _ in 0..7 {
        ann.lose("10").await;
    }
    let newest = ann.run("coins history", json!({})).await;
    let oldest = ann.press(&newest, "Older").await;
    let query = sqlx::query_scalar::<_, String>("SELECT left(hash, 12) FROM records");
    let ids = query.fetch_all(&world.db.pool).await.unwrap();
    let body = |page: &Message| page.embeds[0]["description"].to_string();
    let both = body(&newest) + &body(&oldest);
    ann.pick(&oldest, "Verify", &["You lost"])
        .await
        .assert_says("is valid");
    assert_eq!(
        ids.iter()
            .filter(|&id| both.matches(id).count() == 1)
            .count(),
        7,
        "{both}"
    );
    world
        .bo()
        .run("coins history", json!({}))
        .await
        .assert_omits(&ids[0]);
    world.end().await;
}

#[tokio::test]
async fn the_top_ranks_net_winnings_so_a_refill_buys_no_rank() {
    let world = World::start().await;
    world.ann().lose("all").await;
    world.ann().run("coins refill", json!({})).await;
    world.bo().lose("500").await;
    world.cy().win("20").await;
    world.member(DI).at(OTHER_CHANNEL).lose("10").await;

    let top = world.ann().run("coins top", json!({})).await;
    let places = ["Cy:", "Bo:", "Ann:"].map(|name| top.text().find(name).unwrap());
    assert!(places.is_sorted(), "{}", top.text());
    top.assert_omits("Di:");
    world.end().await;
}
