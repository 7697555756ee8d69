//! The raffle's messages, its channel or the bot's rights there are taken away.

use serenity::all::Permissions;

use super::*;

const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const NO_ACCESS: u32 = 50001;
const NO_PERMISSION: u32 = 50013;
const ARCHIVED: u32 = 50083;
const LOCKED: u32 = 160_005;

fn deny(world: &World, channel: Id, denied: Permissions) {
    let rest = Permissions::all() - Permissions::ADMINISTRATOR - denied;
    world.discord.set_bot_permissions(channel, rest.bits());
}

async fn assert_overview_has_the_winner(world: &World) {
    let winner = drawn(&record(world).await)[0];
    overview(world).await.assert_says(&format!("<@{winner}>"));
}

#[tokio::test]
async fn a_deleted_post_and_a_deleted_wheel_lose_nothing() {
    let world = World::start().await;
    world.allow_refusals(UNKNOWN_MESSAGE);
    let post = open(&world, GENERAL, json!({}), &ENTRANTS).await;
    world.discord.delete_message(post.id);
    run_to(&world, "wheel IS NOT NULL").await;
    let wheel = &with_file(&world, GENERAL, ".gif")[0];
    world.discord.delete_message(wheel.id);
    assert_ends_once(&world, GENERAL).await;
    assert_overview_has_the_winner(&world).await;
    world.end().await;
}

#[tokio::test]
async fn a_deleted_channel_is_given_up_until_the_raffle_is_moved() {
    let world = World::start().await;
    world.allow_refusals(UNKNOWN_CHANNEL);
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    world.discord.delete_channel(GENERAL);
    run_to_the_end(&world).await;
    assert_overview_has_the_winner(&world).await;
    let first = record(&world).await;
    assert_contains(&verify(&first, 0).await, "not posted before the draw");

    move_to(&world, GAMES).await;
    assert_eq!(assert_ends_once(&world, GAMES).await, first);
    world.end().await;
}

#[tokio::test]
async fn with_a_beacon_the_draw_waits_for_another_channel() {
    let (world, relay) = with_relay().await;
    world.allow_refusals(UNKNOWN_CHANNEL);
    open(&world, GENERAL, json!({"beacon": true}), &ENTRANTS).await;
    world.discord.delete_channel(GENERAL);
    run_to_the_end(&world).await;
    let waiting = overview(&world).await;
    waiting.assert_says("cannot post the frozen list");
    assert_eq!((waiting.button("Verify"), relay.asked()), (None, vec![]));

    // The new post goes first, so that the list is the message that is dated.
    let no_post = Fault::new("GET", posts_in(GAMES), Effect::Status(500));
    world.discord.inject(no_post.times(usize::MAX));
    move_to(&world, GAMES).await;
    until("the new post", async || {
        !world.public_messages(GAMES).is_empty()
    })
    .await;
    aim_at_the_known_round(&world);
    world.discord.clear_faults();
    let record = assert_ends_once(&world, GAMES).await;
    let link = format!("{GAMES}/{}", lists(&world, GAMES)[0].id);
    assert_contains(&verify(&record, 0).await, &link);
    world.end().await;
}

#[tokio::test]
async fn an_archived_thread_is_reopened() {
    let world = World::start().await;
    world.allow_refusals(ARCHIVED);
    let post = open(&world, THREAD, json!({}), &ENTRANTS).await;
    world.discord.archive_thread(false);
    run_to(&world, "wheel IS NOT NULL").await;
    world.discord.archive_thread(false);
    assert_ends_once(&world, THREAD).await;
    world.latest(&post).assert_says("Ended");
    world.end().await;
}

#[tokio::test]
async fn a_locked_thread_keeps_the_result_for_another_channel() {
    let world = World::start().await;
    world.allow_refusals(ARCHIVED);
    world.allow_refusals(LOCKED);
    open(&world, THREAD, json!({}), &ENTRANTS).await;
    world.discord.archive_thread(true);
    run_to(&world, "stage = 'announced'").await;
    assert_overview_has_the_winner(&world).await;
    move_to(&world, GENERAL).await;
    assert_ends_once(&world, GENERAL).await;
    assert_eq!(world.public_messages(THREAD).len(), 1);
    world.end().await;
}

#[tokio::test]
async fn delivery_goes_on_when_a_permission_is_given_back() {
    for denied in [
        Permissions::VIEW_CHANNEL,
        Permissions::SEND_MESSAGES,
        Permissions::EMBED_LINKS,
        Permissions::ATTACH_FILES,
    ] {
        let world = World::start().await;
        world.allow_refusals(NO_ACCESS);
        world.allow_refusals(NO_PERMISSION);
        let post = open(&world, GENERAL, json!({}), &ENTRANTS).await;
        deny(&world, GENERAL, denied);
        run_to_failure(&world, 5).await;
        assert_overview_has_the_winner(&world).await;
        deny(&world, GENERAL, Permissions::empty());
        assert_ends_once(&world, GENERAL).await;
        world.latest(&post).assert_says("Ended");
        world.end().await;
    }
}

/// The list (0) or the winners (2) arrive, but the bot is not told, and is then stopped.
async fn cut_off_after_sending(message: usize) -> World {
    let mut world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let silence = Fault::new("POST", posts_in(GENERAL), Effect::ProcessThenHang);
    world.discord.inject(silence.skip(message));
    run_until(&world, "the fault", async || !world.discord.has_faults()).await;
    world.stop_bot().await;
    world
}

#[tokio::test]
async fn a_history_that_cannot_be_read_is_not_taken_for_an_empty_one() {
    for message in [0, 2] {
        let mut world = cut_off_after_sending(message).await;
        world.allow_refusals(NO_ACCESS);
        deny(&world, GENERAL, Permissions::READ_MESSAGE_HISTORY);
        crashes::take_over(&mut world).await;
        run_until(&world, "a try", async || {
            world.db.count("jobs").await == 0 || world.db.count("jobs WHERE attempts > 3").await > 0
        })
        .await;
        deny(&world, GENERAL, Permissions::empty());
        assert_ends_once(&world, GENERAL).await;
        world.end().await;
    }
}

#[tokio::test]
async fn a_delivery_that_was_given_up_is_not_repeated_by_a_repost() {
    let mut world = cut_off_after_sending(2).await;
    world.allow_refusals(NO_ACCESS);
    deny(&world, GENERAL, Permissions::VIEW_CHANNEL);
    world.db.execute("UPDATE jobs SET attempts = 1000").await;
    crashes::take_over(&mut world).await;
    run_to_the_end(&world).await;
    deny(&world, GENERAL, Permissions::empty());
    move_to(&world, GENERAL).await;
    run_to_the_end(&world).await;
    assert_pinged_once(&world, GENERAL, drawn(&record(&world).await));
    world.end().await;
}

#[tokio::test]
async fn a_move_does_not_repeat_what_arrived_in_the_old_channel() {
    for message in [0, 2] {
        let mut world = cut_off_after_sending(message).await;
        // The dead bot's leases keep its jobs from this one until the raffle has moved.
        let hold = "UPDATE jobs SET leased_until = now() + '1h' WHERE lease IS NOT NULL";
        world.db.execute(hold).await;
        world.start_bot().await;
        move_to(&world, GAMES).await;
        crashes::take_over(&mut world).await;
        run_to_the_end(&world).await;

        let counts = [GENERAL, GAMES].map(|channel| lists(&world, channel).len());
        assert_eq!(counts, [1, 0]);
        let announced_in = if message == 0 { GAMES } else { GENERAL };
        assert_pinged_once(&world, announced_in, drawn(&record(&world).await));
        world.end().await;
    }
}
