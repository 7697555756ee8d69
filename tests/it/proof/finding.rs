//! `/verify` finds a record by a suggestion or a link, but never while its wheel turns.

use super::*;
use crate::raffle::Raffle;

async fn suggested(world: &World, member: Member<'_>, typed: &str) -> Vec<(String, Value)> {
    let sent = member
        .actor()
        .autocomplete("verify", json!({"id": typed}), "id");
    match world.discord.answer(&sent.unwrap()).await {
        Answer::Choices(choices) => choices,
        other => panic!("expected suggestions, got {other:?}"),
    }
}

#[tokio::test]
async fn suggestions_are_this_channels_draws_and_ones_own_games() {
    let world = World::start().await;
    world.ann().win("20").await;
    world.bo().win("20").await;
    let dishes = spin(world.ann(), json!({"title": "Dishes"})).await;
    spin(world.ann().at(GAMES), json!({"title": "Hidden"})).await;
    world.advance(5 * MINUTE);
    world.ann().run("wheel teams", of_names(json!({}))).await;
    let all = suggested(&world, world.bo(), "").await;
    let labels = Vec::from_iter(
        all.iter()
            .map(|(label, _)| label.rsplit_once(" · ").unwrap().0),
    );
    assert_eq!(
        labels,
        [
            "Teams #2 · just now",
            "Spin #1 · 5 min ago · Dishes",
            "Your round of mines · 5 min ago"
        ]
    );
    let [(_, hash)] = suggested(&world, world.bo(), " dish")
        .await
        .try_into()
        .unwrap();
    let found = verify(world.bo(), hash.as_str().unwrap()).await;
    assert_eq!(found.record(), record(&world, &dishes).await);
    world.end().await;
}

#[tokio::test]
async fn a_link_to_a_message_gives_its_record_or_the_reason() {
    let world = World::start().await;
    let other = record(&world, &spin(world.ann(), json!({})).await).await;
    let result = spin(world.ann(), json!({"title": other["hash"]})).await;
    let found = verify(world.cy().at(GAMES), &link_to(&result)).await;
    assert_eq!(
        found.assert_private_to(CY).record(),
        record(&world, &result).await
    );

    let raffle = Raffle::with(&world, json!({})).await;
    verify(world.cy(), &link_to(&raffle.post()))
        .await
        .assert_says("shows no result");
    raffle.enter_all(&[BO, CY]).await;
    raffle.draw().await;
    raffle.manage("Reroll all", &["No answer"]).await;
    for (text, kind) in [
        ("Entries are closed", "frozen_list"),
        ("Why: No answer", "raffle"),
    ] {
        let found = verify(world.cy(), &link_to(&raffle.the_message(text))).await;
        assert!(found.record()["game"][kind].is_object());
    }
    raffle.pinged();

    verify(world.cy().at(OTHER_CHANNEL), &link_to(&result))
        .await
        .assert_says("another server");
    let hidden = Effect::Refuse {
        status: 403,
        code: 50001,
    };
    world
        .discord
        .inject(Fault::new("GET", result.id.to_string(), hidden));
    verify(world.cy(), &link_to(&result))
        .await
        .assert_says("Read Message History");
    world.discord.delete_message(result.id);
    verify(world.cy(), &link_to(&result))
        .await
        .assert_says("has been deleted");
    world.end().await;
}

/// So that the wheel is still turning however slow this machine is.
async fn keep_turning(world: &World) {
    until("the wheel to be noted", async || {
        world.db.count("jobs WHERE lease IS NULL").await == 1
    })
    .await;
    let slowed = "UPDATE jobs SET due_at = due_at + 600000; UPDATE draws SET secret_until = secret_until + 600000";
    world.db.execute(slowed).await;
}

/// Checks that nothing tells the winners of the server's latest record.
async fn assert_no_early_look(world: &World, turning: &Message) {
    let hash: String = sqlx::query_scalar("SELECT hash FROM records WHERE kind <> 'list'")
        .fetch_one(&world.db.pool)
        .await
        .unwrap();
    let refusal = verify(world.ann(), &hash).await;
    assert_eq!(refusal.assert_says("still turning").attachments, []);
    assert_eq!(verify(world.ann(), &link_to(turning)).await.attachments, []);
    assert_eq!(suggested(world, world.ann(), "").await, []);
    for command in ["wheel history", "wheel raffles"] {
        let listing = world.ann().run(command, json!({})).await;
        listing.assert_omits("Guest").assert_omits(&hash[..12]);
    }
    history(world.ann()).await.assert_says("still turning");
}

#[tokio::test]
async fn a_turning_wheel_keeps_its_winner_to_itself() {
    let world = World::start().await;
    let turning = world
        .bo()
        .run("wheel spin", json!({"names": "Guest 1, Guest 2"}))
        .await;
    keep_turning(&world).await;
    assert_no_early_look(&world, turning.assert_says("Spinning")).await;
    run_to_the_end(&world).await;
    history(world.cy()).await.assert_says("Spin 1: Guest");
    verify(world.cy(), &link_to(&turning))
        .await
        .assert_says("**Guest");
    world.end().await;
}

#[tokio::test]
async fn so_does_its_list() {
    let world = World::start().await;
    let class = json!({"name": "Class", "names": "Guest 1, Guest 2"});
    world.bo().run("wheel list save", class).await;
    world.bo().run("wheel spin", json!({"list": "Class"})).await;
    keep_turning(&world).await;
    let show = async || {
        let options = json!({"name": "Class"});
        world.ann().run("wheel list show", options).await
    };
    let early = show().await;
    early.assert_says("still turning").assert_omits("Guest");
    run_to_the_end(&world).await;
    show().await.assert_says("✅ Guest");
    world.end().await;
}

#[tokio::test]
async fn so_does_a_raffles() {
    let world = World::start().await;
    let raffle = Raffle::with(&world, json!({})).await;
    raffle.fill(2, |number| format!("Guest {number}")).await;
    world.advance(60 * MINUTE);
    let slowed = "UPDATE raffles SET wheel = wheel || '{\"stops_at\": \"2100-01-01T00:00:00Z\"}' WHERE wheel IS NOT NULL";
    until("the wheel", async || {
        world.db.count("raffles WHERE wheel IS NOT NULL").await == 1
    })
    .await;
    world.db.execute(slowed).await;
    assert_no_early_look(&world, &with_file(&world, GENERAL, ".gif")[0]).await;
    crate::raffle_faults::crashes::hurry_the_wheel(&world).await;
    run_to_the_end(&world).await;
    history(world.cy()).await.assert_says("Raffle: Guest");
    raffle.pinged();
    world.end().await;
}
