//! Discord answers 429, 500 or nothing.

use super::*;

/// The tries that the bot makes at one request, before it puts its job off.
const TRIES: usize = 3;
/// The requests with which it looks for the list, before it first sends it.
const LOOK: usize = 3;

fn rate_limit(retry_after: Duration) -> Effect {
    Effect::RateLimit {
        retry_after,
        global: false,
    }
}

/// Each of the list, the wheel and the winners meets `effect` so many times, and the job's next
/// run comes after the nonce has expired.
async fn each_message_meets(effect: Effect, times: usize) {
    for message in 0..3 {
        let world = World::start().await;
        open(&world, GENERAL, json!({}), &ENTRANTS).await;
        let fault = Fault::new("POST", posts_in(GENERAL), effect);
        world.discord.inject(fault.skip(message).times(times));
        run_until(&world, "the fault", async || !world.discord.has_faults()).await;
        world.advance(HOUR);
        assert_ends_once(&world, GENERAL).await;
        assert_eq!(world.public_messages(GENERAL).len(), 4);
        world.end().await;
    }
}

#[tokio::test]
async fn rate_limits() {
    each_message_meets(rate_limit(Duration::from_millis(10)), 8).await;
}

#[tokio::test]
async fn server_errors() {
    each_message_meets(Effect::Status(500), TRIES).await;
}

#[tokio::test]
async fn server_errors_after_the_message_was_taken() {
    each_message_meets(Effect::ProcessThenStatus(502), TRIES).await;
}

#[tokio::test]
async fn an_announcement_that_is_never_answered() {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let silence = Fault::new("POST", posts_in(GENERAL), Effect::ProcessThenHang);
    world.discord.inject(silence.skip(2));
    assert_ends_once(&world, GENERAL).await;
    world.end().await;
}

#[tokio::test]
async fn a_long_outage_before_the_list_does_not_cost_the_wheel() {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let outage = Fault::new("POST", "/channels/", Effect::Status(503));
    world.discord.inject(outage.times(4 * TRIES));
    assert_ends_once(&world, GENERAL).await;
    assert_eq!(with_file(&world, GENERAL, ".png").len(), 1);
    world.end().await;
}

#[tokio::test]
async fn a_wheel_is_not_left_spinning_by_an_outage() {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    run_to(&world, "wheel IS NOT NULL").await;
    let wheel = with_file(&world, GENERAL, ".gif")[0].id;
    let outage = Fault::new("PATCH", wheel.to_string(), Effect::Status(503));
    world.discord.inject(outage.times(4 * TRIES));
    assert_ends_once(&world, GENERAL).await;
    world.end().await;
}

#[tokio::test]
async fn a_wheel_that_arrived_as_an_outage_began_is_stopped_too() {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let unanswered = Fault::new("POST", posts_in(GENERAL), Effect::ProcessThenStatus(502));
    world.discord.inject(unanswered.skip(1).times(TRIES));
    let outage = Fault::new("GET", posts_in(GENERAL), Effect::Status(503));
    world.discord.inject(outage.skip(LOOK).times(2 * TRIES));
    assert_ends_once(&world, GENERAL).await;
    world.end().await;
}

#[tokio::test]
async fn a_wheel_that_cannot_be_sent_does_not_hold_up_the_winners() {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let failing = Fault::new("POST", posts_in(GENERAL), Effect::Status(500));
    world.discord.inject(failing.skip(1).times(3 * TRIES));
    assert_ends_once(&world, GENERAL).await;
    assert_eq!(with_file(&world, GENERAL, ".png"), []);
    world.end().await;
}

#[tokio::test]
async fn a_list_that_may_have_arrived_cannot_be_cancelled() {
    let world = World::start().await;
    open(&world, GENERAL, json!({}), &ENTRANTS).await;
    let unanswered = Fault::new("POST", posts_in(GENERAL), Effect::ProcessThenStatus(502));
    world.discord.inject(unanswered.times(TRIES));
    let outage = Fault::new("GET", posts_in(GENERAL), Effect::Status(503));
    world.discord.inject(outage.skip(LOOK).times(usize::MAX));
    run_to_failure(&world, 1).await;
    assert_eq!(lists(&world, GENERAL).len(), 1);
    let panel = manage(&world).await;
    assert_eq!(panel.button("Cancel"), None);
    panel.assert_says("Discord has not confirmed");
    world.discord.clear_faults();
    assert_ends_once(&world, GENERAL).await;
    world.end().await;
}
