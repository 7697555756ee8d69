//! A raffle ends exactly once, whatever fails between its close and its last message.

mod beacon;
mod channels;
pub mod crashes;
mod delivery;
mod races;
mod versions;
mod winners;

use std::time::Duration;

use crate::harness::*;

const HOUR: Duration = Duration::from_secs(3600);
const ENTRANTS: [Id; 3] = [ANN, BO, CY];

/// A world whose bot has one relay.
pub async fn with_relay() -> (World, Relay) {
    let (mut world, relay) = (World::without_bot().await, Relay::start().await);
    world.relays = vec![relay.url.clone()];
    world.start_bot().await;
    (world, relay)
}

/// Has the next message pick the one recent round whose signature is known.
fn aim_at_the_known_round(world: &World) {
    world
        .discord
        .date_next_message(Relay::NEWEST.due_ms() - 10_000);
}

/// The post of a raffle that ends in an hour, with no beacon unless `options` asks for it.
async fn open(world: &World, channel: Id, mut options: Value, entrants: &[Id]) -> Message {
    (options["prize"], options["ends"]) = ("A hat".into(), "1h".into());
    options["beacon"] = (options["beacon"] == true).into();
    world.ann().at(channel).run("wheel raffle", options).await;
    let post = eventually("the post", async || world.public_messages(channel).pop()).await;
    for &id in entrants {
        let reply = world.member(id).press(&post, "Enter").await;
        reply.assert_says("You are in");
    }
    let is_quiet = async || world.db.count("jobs").await == 1;
    run_until(world, "only the end to be waited for", is_quiet).await;
    world.latest(&post)
}

/// Skips the clock from each job to the next, until `holds`.
pub async fn run_until(world: &World, what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let next = "SELECT coalesce(min(coalesce(due_at, 0) * (lease IS NULL)::int), 0) FROM jobs";
    until(what, async || {
        let due = world.db.number(next).await.unsigned_abs();
        let is_over = holds().await;
        if !is_over {
            let wait = due.saturating_sub(world.discord.now_ms());
            world.advance(Duration::from_millis(wait));
        }
        is_over
    })
    .await;
}

pub async fn run_to_the_end(world: &World) {
    let is_done = async || world.db.count("jobs").await == 0;
    run_until(world, "every job to end", is_done).await;
}

/// Runs until a raffle's row meets an SQL condition.
async fn run_to(world: &World, condition: &str) {
    let rows = format!("raffles WHERE {condition}");
    run_until(world, condition, async || world.db.count(&rows).await > 0).await;
}

/// Runs until a job has failed this many times in a row, and waits for its next try.
async fn run_to_failure(world: &World, times: u32) {
    let rows = format!("jobs WHERE attempts >= {times} AND lease IS NULL");
    run_until(world, "failures", async || world.db.count(&rows).await > 0).await;
}

pub fn posts_in(channel: Id) -> String {
    format!("/channels/{channel}/messages")
}

/// The messages in a channel that carry a file of this kind.
pub fn with_file(world: &World, channel: Id, ending: &str) -> Vec<Message> {
    let mut messages = world.public_messages(channel);
    messages.retain(|it| {
        it.attachments
            .iter()
            .any(|it| it.filename.ends_with(ending))
    });
    messages
}

fn lists(world: &World, channel: Id) -> Vec<Message> {
    with_file(world, channel, ".json")
}

fn announcements(world: &World, channel: Id) -> Vec<Message> {
    let mut messages = world.public_messages(channel);
    messages.retain(|it| !it.pinged.is_empty());
    messages
}

async fn overview(world: &World) -> Message {
    let reader = world.ann().at(LOUNGE);
    reader.run("wheel raffles", json!({})).await
}

/// The only raffle's record, as `/wheel raffles` hands it out.
async fn record(world: &World) -> Value {
    let verdict = world.ann().press(&overview(world).await, "Verify").await;
    verdict.assert_says("The record is valid").record()
}

/// The members in a record's `winners` or `entries`.
fn ids(people: &Value) -> Vec<Id> {
    let id = |it: &Value| it["who"]["id"].as_str().unwrap().parse::<Id>().unwrap();
    people.as_array().unwrap().iter().map(id).collect()
}

fn drawn(record: &Value) -> Vec<Id> {
    ids(&record["game"]["raffle"]["winners"])
}

/// Checks that each of `winners` was pinged once in `channel`, and nobody else.
#[track_caller]
fn assert_pinged_once(world: &World, channel: Id, mut winners: Vec<Id>) {
    let mut pinged = Vec::new();
    for message in announcements(world, channel) {
        world.expect_pings(&message, &message.pinged);
        pinged.extend(message.pinged);
    }
    pinged.sort();
    winners.sort();
    assert_eq!(pinged, winners);
}

/// Runs to the end, and checks for one draw, one list, a wheel at rest and one announcement.
async fn assert_ends_once(world: &World, channel: Id) -> Value {
    run_to_the_end(world).await;
    assert_eq!(world.db.count("records WHERE kind = 'raffle'").await, 1);
    let (record, lists) = (record(world).await, lists(world, channel));
    assert_eq!(lists.len(), 1, "{lists:#?}");
    assert_eq!(lists[0].edits, 0);
    assert_eq!(lists[0].record(), record["game"]["raffle"]["list"]);
    assert_eq!(with_file(world, channel, ".gif"), []);
    assert!(with_file(world, channel, ".png").len() <= 1);
    assert_pinged_once(world, channel, drawn(&record));
    record
}

async fn manage(world: &World) -> Message {
    world.ann().press(&overview(world).await, "Manage").await
}

async fn move_to(world: &World, channel: Id) {
    let panel = manage(world).await;
    let picks = [&*channel.to_string()];
    world.ann().pick(&panel, "Move", &picks).await;
}

/// What `croupier verify` makes of a record.
async fn verify(record: &Value, code: i32) -> String {
    let program = Program::new();
    program.write("raffle.json", record.to_string());
    let output = program.run("verify raffle.json").await;
    output.assert_exit(code).stdout.clone()
}
