//! The bot while its database or Discord is slow, busy or down.

use std::time::{Duration, Instant};

use crate::harness::*;

fn rate_limit(retry_after: Duration) -> Effect {
    Effect::RateLimit {
        retry_after,
        global: false,
    }
}

/// Sends interactions while the database is stalled, and lets it go on once all are deferred.
async fn deferred<const N: usize>(world: &World, send: impl FnOnce() -> [Sent; N]) -> [Sent; N] {
    let _gate = world.db.lock("accounts, settings, records").await;
    let sent = send();
    for one in &sent {
        assert_eq!(world.discord.answer(one).await, Answer::Deferred);
    }
    sent
}

fn command(member: Member, name: &str, options: Value) -> Sent {
    member.actor().command(name, options).unwrap()
}

#[tokio::test]
async fn a_slow_database_defers_every_interaction_and_then_completes_it() {
    let world = World::start().await;
    let (ann, bo, cy) = (world.ann(), world.bo(), world.cy());
    let end = cy.lose("20").await;
    let sent = deferred(&world, || {
        [
            command(ann, "mines", json!({})),
            command(bo, "mines", json!({"private": true})),
            cy.click(&end, "Play again"),
            ann.click(&end, "Verify"),
            command(ann, "settings", json!({})),
            command(ann, "coins top", json!({})),
        ]
    })
    .await;
    let replies = world.replies(&sent).await;
    replies[0].assert_public().cell(16);
    replies[1].assert_private_to(BO).cell(16);
    world.latest(&end).the_button("Collect");
    replies[3].assert_private_to(ANN).record();
    replies[4].assert_private_to(ANN);
    replies[5].assert_says("Cy:");
    world.end().await;
}

#[tokio::test]
async fn a_refusal_stays_private_after_a_public_deferral() {
    let world = World::start().await;
    let board = world.ann().bet("20").await;
    let bo = world.bo();
    let sent = deferred(&world, || {
        [
            command(bo, "mines", json!({"bet": "5000"})),
            bo.click(&board, "cell 4"),
        ]
    })
    .await;
    for (sent, cause) in sent.iter().zip(["not enough", "/mines"]) {
        world
            .reply(sent)
            .await
            .assert_private_to(BO)
            .assert_says(cause);
    }
    until("the placeholder to go", async || {
        world.public_messages(GENERAL) == [board.clone()]
    })
    .await;
    world.end().await;
}

#[tokio::test]
async fn a_database_that_is_down_gets_a_private_apology_and_loses_nothing() {
    let mut world = World::around(Database::alone().await).await;
    world.start_bot().await;
    let ann = world.ann();
    let board = ann.bet("20").await;
    ann.rig(&[4], &[]).await;
    let board = ann.open(&board, &[4]).await;

    world.db.crash().await;
    let sent = [
        ann.click(&board, "Collect"),
        command(ann, "mines", json!({})),
        command(ann, "coins balance", json!({})),
    ];
    ann.run("help", json!({})).await.assert_says("/mines");
    for sent in &sent {
        let apology = world.reply(sent).await;
        apology
            .assert_says("went wrong")
            .assert_private_to(ANN)
            .assert_omits("pool")
            .assert_omits("os error");
    }
    assert_eq!(world.latest(&board), board);

    world.db.revive().await;
    world
        .ann()
        .press(&board, "Collect")
        .await
        .assert_says("1,002");
    world.end().await;
}

#[tokio::test]
async fn a_rate_limit_is_waited_out() {
    let world = World::start().await;
    let wait = Duration::from_millis(300);
    world
        .discord
        .inject(Fault::new("POST", "/callback", rate_limit(wait)).times(2));
    let start = Instant::now();
    world.ann().bet("20").await.cell(16);
    assert!(start.elapsed() >= 2 * wait);
    assert_eq!(world.ann().balance().await, 980);
    world.end().await;
}

#[tokio::test]
async fn one_interactions_rate_limit_holds_up_no_other() {
    let world = World::start().await;
    let [limited] = deferred(&world, || {
        let sent = command(world.ann(), "mines", json!({}));
        let fault = Fault::new(
            "PATCH",
            sent.id.to_string(),
            rate_limit(Duration::from_secs(3)),
        );
        world.discord.inject(fault.times(usize::MAX));
        [sent]
    })
    .await;
    let is_its_edit =
        |it: &Request| it.method == "PATCH" && it.path.contains(&limited.id.to_string());
    until("the first 429", async || {
        world.discord.requests().iter().any(is_its_edit)
    })
    .await;

    let [other] = deferred(&world, || [command(world.bo(), "mines", json!({}))]).await;
    world.reply(&other).await.cell(16);
    assert!(world.discord.messages_of(&limited)[0].thinking);
    world.discord.clear_faults();
    world.end().await;
}

#[tokio::test]
async fn an_answer_that_meets_a_server_error_is_sent_again() {
    let world = World::start().await;
    world
        .discord
        .inject(Fault::new("POST", "/callback", Effect::Status(500)));
    world.ann().bet("20").await.cell(16);

    // Discord acted on this one before it failed, so it refuses the second try.
    world.discord.inject(Fault::new(
        "POST",
        "/callback",
        Effect::ProcessThenStatus(502),
    ));
    world.allow_refusals(40060);
    world.bo().bet("20").await.cell(16);
    world.cy().bet("20").await;
    assert_eq!(world.discord.messages(GENERAL).len(), 3);
    assert_eq!(world.db.count("mines_rounds").await, 3);
    world.end().await;
}

#[tokio::test]
async fn a_request_that_hangs_times_out_and_is_sent_again() {
    let world = World::start().await;
    world
        .discord
        .inject(Fault::new("PATCH", "/messages/", Effect::Hang));
    let [sent] = deferred(&world, || [command(world.ann(), "mines", json!({}))]).await;
    world.reply(&sent).await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn a_board_that_never_arrived_is_shown_by_the_next_command() {
    let world = World::start().await;
    let lost = command(world.ann(), "mines", json!({"bet": "100"}));
    world
        .discord
        .inject(Fault::new("*", lost.id.to_string(), Effect::Status(500)).times(usize::MAX));
    world.expect_refusal(10062).await;
    world.ann().bet("100").await.cell(16);
    assert_eq!(world.ann().balance().await, 900);
    world.end().await;
}

#[tokio::test]
async fn a_round_goes_on_after_the_gateway_drops() {
    let world = World::start().await;
    let board = world.ann().bet("20").await;
    world.discord.drop_connections(false);
    world.until_connected(2).await;
    world
        .ann()
        .press(&board, "Give up")
        .await
        .the_button("Keep playing");
    world.end().await;
}

#[tokio::test]
async fn an_event_that_comes_again_after_a_restart_leaves_the_first_reply_alone() {
    let mut world = World::start().await;
    let sent = command(world.ann(), "mines", json!({}));
    let board = world.reply(&sent).await;
    world.allow_refusals(40060);
    for failures in [0, 1] {
        world.start_bot().await;
        let is_its_answer = |it: &&Request| it.path.ends_with("/callback");
        let answers = || {
            world
                .discord
                .requests()
                .iter()
                .filter(is_its_answer)
                .count()
        };
        let before = answers();
        let fault = Fault::new("POST", "/callback", Effect::Status(500));
        world.discord.inject(fault.times(failures));

        let gate = world.db.lock("interactions").await;
        world.discord.redeliver(&sent);
        until("the deferral", async || answers() > before + failures).await;
        drop(gate);
        world.stop_bot().await;
        assert_eq!(world.public_messages(GENERAL), std::slice::from_ref(&board));
    }
    world.end().await;
}
