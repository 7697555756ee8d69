//! The turning wheel becomes its result, whatever happens meanwhile.

use super::*;

/// Spins with the animation, and waits until the bot has noted where its message is.
async fn turning(world: &World) -> Message {
    let message = world
        .bo()
        .run("wheel spin", json!({"names": "Ada, Ben"}))
        .await;
    message.assert_public().assert_says("Spinning");
    until("the message to be noted", async || {
        world
            .db
            .count("wheels WHERE spot->>'message' IS NOT NULL")
            .await
            == 1
    })
    .await;
    message
}

/// Waits for the result, and checks that there is one draw and one message.
async fn the_result(world: &World) -> Message {
    until("a draw", async || world.db.count("draws").await > 0).await;
    until_all_shown(world).await;
    let [result] = world.public_messages(GENERAL).try_into().unwrap();
    result.assert_says(&format!("**{}**", winner(world, &result).await));
    assert_eq!(world.db.count("draws").await, 1);
    result
}

fn files(message: &Message) -> Vec<&str> {
    message.attachments.iter().map(|it| &*it.filename).collect()
}

#[tokio::test]
async fn the_gif_gives_way_to_the_still_and_the_winner() {
    let world = World::start().await;
    let message = turning(&world).await;
    assert_eq!(files(&message), ["wheel.gif"]);
    assert!(message.attachments[0].bytes.starts_with(b"GIF89a"));
    assert!(message.attachments[0].description.is_some());
    assert!(
        message
            .assert_omits("Ada")
            .assert_omits("Ben")
            .buttons()
            .is_empty()
    );

    world.advance(MINUTE);
    let result = the_result(&world).await;
    assert_eq!((result.id, files(&result)), (message.id, vec!["wheel.png"]));
    until("the job to end", async || world.db.count("jobs").await == 0).await;
    assert_eq!(
        world
            .db
            .count("wheels WHERE spot::text LIKE '%webhooks%'")
            .await,
        0
    );

    let again = world.bo().press(&result, "Spin again").await;
    assert_eq!(files(again.assert_says("Spin 1: ")), ["wheel.gif"]);
    until_all_shown(&world).await;
    assert_eq!(
        files(world.latest(&message).assert_says("spin 2")),
        ["wheel.png"]
    );
    world.end().await;
}

#[tokio::test]
async fn a_bot_killed_while_it_spins_shows_the_same_draw_afterwards() {
    let mut world = World::without_bot().await;
    let bot = world.spawn_bot(&world.program()).await;
    let message = turning(&world).await;
    bot.kill().await;
    world.latest(&message).assert_says("Spinning");
    world.start_bot().await;
    world.advance(MINUTE);
    assert_eq!(the_result(&world).await.id, message.id);
    world.end().await;
}

#[tokio::test]
async fn a_wheel_whose_poster_died_unanswered_is_found_in_the_channel() {
    let mut world = World::without_bot().await;
    let bot = world.spawn_bot(&world.program()).await;
    let options = json!({"file": upload(&world, "a.txt", "Ada\nBen")});
    let preview = world.bo().run("wheel spin", options).await;
    world
        .discord
        .inject(Fault::new("POST", "/webhooks/", Effect::ProcessThenHang));
    world.bo().click(&preview, "Spin");
    let message = eventually("the wheel", async || world.public_messages(GENERAL).pop()).await;
    bot.kill().await;
    world.start_bot().await;
    world.advance(MINUTE);
    assert_eq!(the_result(&world).await.id, message.id);
    world.end().await;
}

#[tokio::test]
async fn after_its_token_has_expired_the_message_is_edited_in_its_channel() {
    let mut world = World::start().await;
    let message = turning(&world).await;
    world.stop_bot().await;
    world.advance(20 * MINUTE);
    world.start_bot().await;
    assert_eq!(the_result(&world).await.id, message.id);
    world.end().await;
}

#[tokio::test]
async fn a_deleted_message_is_posted_anew_once_even_if_its_poster_is_cut_off() {
    let mut world = World::start().await;
    world.allow_refusals(10008);
    let message = turning(&world).await;
    world
        .discord
        .inject(Fault::new("POST", "/channels/", Effect::ProcessThenHang));
    world.discord.delete_message(message.id);
    world.advance(MINUTE);
    let posted = eventually("the post", async || world.public_messages(GENERAL).pop()).await;
    let lease = "(extract(epoch FROM leased_until) * 1000)::bigint";
    let held_until = world.db.number(&format!("SELECT {lease} FROM jobs")).await;
    until("the lease to be extended", async || {
        world
            .db
            .count(&format!("jobs WHERE {lease} > {held_until}"))
            .await
            == 1
    })
    .await;

    world.stop_bot().await;
    // By now Discord has forgotten the nonce.
    world.advance(20 * MINUTE);
    world
        .db
        .execute("UPDATE jobs SET leased_until = now()")
        .await;
    world.start_bot().await;
    assert_eq!(the_result(&world).await.id, posted.id);
    world.end().await;
}

#[tokio::test]
async fn a_deleted_channel_leaves_the_draw_in_the_history() {
    let world = World::start().await;
    for unknown in [10003, 10008, 10015] {
        world.allow_refusals(unknown);
    }
    turning(&world).await;
    world.discord.delete_channel(GENERAL);
    world.advance(MINUTE);
    until("the job to end", async || world.db.count("jobs").await == 0).await;
    world
        .bo()
        .at(GAMES)
        .run("wheel history", json!({}))
        .await
        .assert_says("Spin 1");
    world.end().await;
}

#[tokio::test]
async fn a_failed_upload_of_the_gif_still_shows_the_result() {
    let world = World::start().await;
    world
        .discord
        .inject(Fault::new("PATCH", "/messages/", Effect::Status(413)));
    world
        .bo()
        .run("wheel spin", json!({"names": "Ada, Ben"}))
        .await;
    assert_eq!(files(&the_result(&world).await), ["wheel.png"]);
    world.end().await;
}

#[tokio::test]
async fn when_no_upload_works_the_result_comes_as_text() {
    let world = World::start().await;
    world
        .discord
        .inject(Fault::new("PATCH", "/messages/", Effect::Status(413)).times(3));
    world
        .bo()
        .run("wheel spin", json!({"names": "Ada, Ben"}))
        .await;
    assert!(the_result(&world).await.attachments.is_empty());
    world.end().await;
}

#[tokio::test]
async fn a_spin_whose_command_cannot_be_answered_is_posted_in_the_channel() {
    let world = World::start().await;
    for unanswered in [10015, 10062] {
        world.allow_refusals(unanswered);
    }
    let lock = world.db.lock("interactions").await;
    let options = json!({"names": "Ada, Ben", "animate": false});
    let sent = world.bo().actor().command("wheel spin", options).unwrap();
    world
        .discord
        .inject(Fault::new("POST", sent.id.to_string(), Effect::Status(500)).times(usize::MAX));
    drop(lock);
    assert_eq!(files(&the_result(&world).await), ["wheel.png"]);
    world.end().await;
}

#[tokio::test]
async fn a_spin_whose_command_got_a_private_reply_is_still_shown_to_everyone() {
    let world = World::start().await;
    let wheel = spin(world.ann(), json!({"names": "Ada, Ben"})).await;
    until_all_shown(&world).await;
    world.discord.delete_message(wheel.id);

    // As if the handler had died after the draw, and a second delivery had been told so.
    let sent = world.ann().actor().command("settings", json!({})).unwrap();
    world.reply(&sent).await.assert_private_to(ANN);
    let route = format!("/webhooks/{BOT}/token-{}/messages/@original", sent.id);
    let spot =
        json!({"message": null, "shortcut": {"route": route, "until": "2100-01-01T00:00:00Z"}});
    let undo = format!(
        r#"UPDATE wheels SET shown = 0, spot = spot || '{spot}';
           INSERT INTO jobs (guild_id, intent, due_at) SELECT guild_id, format('{{"reveal_spin":%s}}', id), 0 FROM wheels
           ON CONFLICT (guild_id, intent) DO UPDATE SET due_at = 0"#
    );
    world.db.execute(&undo).await;
    until_all_shown(&world).await;
    let [shown] = world.public_messages(GENERAL).try_into().unwrap();
    assert_eq!(shown.text(), wheel.text());
    world.end().await;
}
