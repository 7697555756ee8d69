//! A member gets one answer, whole, or nothing is done for them.

use super::*;

async fn confirm_a_spin(world: &World, fault: Fault) {
    let file = world.discord.upload("a.txt", "Ada\nBen").to_string();
    let options = json!({"file": file, "animate": false});
    let preview = world.bo().run("wheel spin", options).await;
    world.discord.inject(fault);
    world.bo().click(&preview, "Spin");
}

#[tokio::test]
async fn no_first_answer_carries_a_file() {
    let (world, _bot) = start().await;
    let (ann, bo) = (world.ann(), world.bo());
    let end = ann.win("20").await;
    world.discord.set_network(Network {
        upload: 2 * SECOND..=2 * SECOND,
        ..Network::INSTANT
    });
    let sent = [
        bo.click(&end, "Verify"),
        command(
            bo,
            "wheel spin",
            json!({"names": "Ada, Ben", "animate": false}),
        ),
    ];
    let replies = world.replies(&sent).await;
    assert!(replies.iter().all(|it| it.attachments.len() == 1));
    assert!(
        requests(&world, "POST", "/callback")
            .iter()
            .all(|it| !it.has_file)
    );
    world.end().await;
}

#[tokio::test]
async fn a_public_follow_up_of_unknown_fate_stands_once() {
    for effect in [Effect::ProcessThenStatus(502), Effect::Status(502)] {
        let (world, _bot) = start().await;
        world.bo().bet("20").await;
        confirm_a_spin(&world, Fault::new("POST", "/webhooks/", effect)).await;
        until_shown(&world).await;
        assert_eq!(world.public_messages(GENERAL).len(), 2, "{effect:?}");
        world.end().await;
    }
}

#[tokio::test]
async fn a_private_follow_up_is_sent_again_only_after_an_outage() {
    let (world, _bot) = start().await;
    let board = world.ann().bet("20").await;
    for fault in [
        Fault::new("POST", "/webhooks/", Effect::ProcessThenStatus(502)),
        Fault::new("*", "/webhooks/", Effect::Status(500)).times(4),
    ] {
        let stall = world.db.lock("accounts").await;
        let sent = world.bo().click(&board, "Give up");
        assert_eq!(world.discord.answer(&sent).await, Answer::Deferred);
        world.discord.inject(fault);
        drop(stall);
        world.reply(&sent).await.assert_private_to(BO);
        tokio::time::sleep(SECOND).await;
        assert_eq!(world.discord.messages_of(&sent).len(), 1);
    }
    world.end().await;
}

#[tokio::test]
async fn a_history_that_cannot_be_read_is_no_reason_to_post_again() {
    let (world, _bot) = start().await;
    world.allow_refusals(NO_ACCESS);
    let all = serenity::all::Permissions::all() - serenity::all::Permissions::ADMINISTRATOR;
    let unreadable = all - serenity::all::Permissions::READ_MESSAGE_HISTORY;
    world
        .discord
        .set_bot_permissions(GENERAL, unreadable.bits());
    let fault = Fault::new("POST", "/webhooks/", Effect::ProcessThenStatus(502));
    confirm_a_spin(&world, fault).await;
    until("the worker to have tried", async || {
        world.db.count("jobs WHERE attempts > 1").await
            + world.db.count("wheels WHERE shown = spins").await
            > 0
    })
    .await;
    world.discord.set_bot_permissions(GENERAL, all.bits());
    until_shown(&world).await;
    assert_eq!(world.public_messages(GENERAL).len(), 1);
    world.end().await;
}

#[tokio::test]
async fn an_interaction_that_arrives_too_late_does_nothing() {
    let (world, bot) = start().await;
    world.allow_refusals(TOO_LATE);
    let board = world.ann().bet("20").await;
    world.discord.delay_events(4 * SECOND);
    world.ann().click(&board, "cell 4");
    command(world.bo(), "mines", json!({}));
    let monitor = Monitor::of(&bot).await;
    monitor
        .until_metric("croupier_interaction_seconds_count 3")
        .await;
    assert_eq!(world.db.count("mines_rounds").await, 1);
    assert_eq!(world.db.count("mines_rounds WHERE moves = '[]'").await, 1);
    world.end().await;
}

#[tokio::test]
async fn a_bot_that_has_fallen_behind_a_crowd_says_busy_and_takes_no_bet() {
    let (world, bot) = start().await;
    let (monitor, lock) = (Monitor::of(&bot).await, world.db.lock("accounts").await);
    let crowd = Vec::from_iter((0..64).map(|number| {
        let member = world.discord.add_member(&format!("Member {number}"));
        command(world.member(member), "mines", json!({}))
    }));
    monitor
        .until_metric("croupier_interactions_in_progress 64")
        .await;
    world.discord.delay_events(SECOND * 9 / 10);
    let refusal = world.bo().run("mines", json!({})).await;
    refusal.assert_private_to(BO).assert_says("busy");
    drop(lock);
    for sent in &crowd {
        world.reply(sent).await;
    }
    let own = format!("accounts WHERE member_id = {BO}");
    assert_eq!(world.db.count(&own).await, 0);
    // With the crowd gone, the same delay is only the network's.
    world.bo().run("mines", json!({})).await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn a_host_whose_clock_is_a_minute_off_is_served_at_once() {
    for is_ahead in [true, false] {
        let world = World::without_bot().await;
        match is_ahead {
            true => world.discord.set_clock_back(60 * SECOND),
            false => world.discord.advance(60 * SECOND),
        }
        let _bot = world.spawn_bot(&world.program()).await;
        let sent = command(world.bo(), "mines", json!({}));
        let answer = world.discord.answer(&sent).await;
        assert!(matches!(answer, Answer::Message(_)), "{answer:?}");
        world.end().await;
    }
}

#[tokio::test]
async fn a_deferral_that_landed_is_filled_though_it_was_reported_as_failed() {
    let (world, _bot) = start().await;
    world.allow_refusals(ANSWERED_ALREADY);
    let discord = &world.discord;
    discord.inject(Fault::new(
        "POST",
        "/callback",
        Effect::ProcessThenStatus(502),
    ));
    discord.inject(Fault::new("POST", "/callback", Effect::Status(502)).times(usize::MAX));
    discord.inject(Fault::new("GET", "/webhooks/", Effect::Status(502)).times(3));
    let options = json!({"names": "Ada, Ben"});
    let stall = world.db.lock("settings").await;
    let sent = command(world.bo(), "wheel teams", options);
    assert_eq!(discord.answer(&sent).await, Answer::Deferred);
    drop(stall);
    let teams = world.reply(&sent).await;
    assert_eq!(world.public_messages(GENERAL), [teams]);
    assert_eq!(world.db.count("jobs WHERE attempts > 0").await, 0);
    world.end().await;
}

#[tokio::test]
async fn a_deferred_reply_outlasts_a_burst_of_server_errors() {
    let (world, _bot) = start().await;
    let stall = world.db.lock("accounts").await;
    let sent = command(world.bo(), "mines", json!({}));
    assert_eq!(world.discord.answer(&sent).await, Answer::Deferred);
    let burst = Fault::new("*", "/api/", Effect::Status(503));
    world.discord.inject(burst.times(usize::MAX));
    drop(stall);
    tokio::time::sleep(2 * SECOND).await;
    world.discord.clear_faults();
    world.reply(&sent).await.cell(16);
    world.end().await;
}

#[tokio::test]
async fn a_slow_gif_is_not_overtaken_by_its_result() {
    let mut world = World::start().await;
    let slow = Fault::new("PATCH", "/webhooks/", Effect::Delay(3 * SECOND));
    world.discord.inject(slow);
    let sent = command(world.bo(), "wheel spin", json!({"names": "Ada, Ben"}));
    until("the upload", async || !world.discord.has_faults()).await;
    world.advance(60 * SECOND);
    world.reply(&sent).await.assert_says("Spinning");
    until("the result", async || {
        world.advance(SECOND);
        world.db.count("jobs").await == 0
    })
    .await;
    world.stop_bot().await;
    world.discord.messages_of(&sent)[0].the_button("Spin again");
    world.end().await;
}

#[tokio::test]
async fn a_member_with_an_odd_profile_is_served_like_anyone() {
    let world = World::without_bot().await;
    world.discord.give_odd_profile(BO);
    let _bot = world.spawn_bot(&world.program()).await;
    world.bo().win("20").await.assert_says("1,002");
    let asked = json!({"member": BO.to_string()});
    world
        .ann()
        .run("coins balance", asked)
        .await
        .assert_says("1,002");
    let in_voice = json!({"voice": LOUNGE.to_string()});
    world
        .ann()
        .run("wheel teams", in_voice)
        .await
        .assert_says("Bo");
    world.end().await;
}
