//! The ending of a test catches what it promises to.

use super::*;

/// Posts as a careless bot would.
async fn post(world: &World, content: &str) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let url = format!(
        "{}/api/v10/channels/{GENERAL}/messages",
        world.discord.url()
    );
    let request = client
        .post(url)
        .header("Authorization", format!("Bot {TOKEN}"));
    request
        .json(&json!({"content": content}))
        .send()
        .await
        .unwrap();
}

#[tokio::test]
#[should_panic(expected = "world.end()")]
async fn a_test_cannot_skip_its_ending() {
    World::without_bot().await;
}

#[tokio::test]
#[should_panic(expected = "Discord would refuse")]
async fn a_refusal_fails_the_test() {
    let world = World::without_bot().await;
    post(&world, "").await;
    world.end().await;
}

#[tokio::test]
#[should_panic(expected = "these messages ping")]
async fn a_ping_fails_the_test() {
    let world = World::without_bot().await;
    post(&world, &format!("<@{BO}>")).await;
    world.end().await;
}

#[tokio::test]
#[should_panic(expected = "the audit fails")]
async fn a_minted_coin_fails_the_test() {
    let world = World::without_bot().await;
    world
        .db
        .execute("INSERT INTO accounts (guild_id, balance) VALUES (1, 1)")
        .await;
    world.end().await;
}

#[tokio::test]
async fn what_a_test_expects_does_not_fail_it() {
    let world = World::without_bot().await;
    post(&world, "").await;
    world.expect_refusal(50006).await;
    post(&world, &format!("<@{BO}>")).await;
    world.expect_pings(&world.public_messages(GENERAL)[0], &[BO]);
    world.end().await;
}
