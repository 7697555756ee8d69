//! What lets a doubter trust a draw: its number, its seal, and what Verify says of it.

mod crashes;
mod finding;
mod numbers;
mod reports;
mod sealed;
mod sealed_deals;

use std::time::Duration;

use croupier::record::{Contents, examine};

use crate::harness::*;
use crate::raffle_faults::{posts_in, run_to_the_end, run_until, with_file, with_relay};

const MINUTE: Duration = Duration::from_secs(60);
const NAMES: &str = "Ada, Ben, Cleo, Dev";

/// Has the next message in a channel pick the one recent round whose signature is known.
pub fn aim_a_seal(world: &World) {
    world
        .discord
        .date_next_message(Relay::NEWEST.due_ms() - 2000);
}

/// `options`, with [`NAMES`] unless they have a source.
fn of_names(mut options: Value) -> Value {
    if ["names", "list", "file"]
        .iter()
        .all(|it| options[it].is_null())
    {
        options["names"] = NAMES.into();
    }
    options
}

/// Spins without the animation.
async fn spin(host: Member<'_>, mut options: Value) -> Message {
    options["animate"] = false.into();
    host.run("wheel spin", of_names(options)).await
}

/// The record behind a message's `Verify`, which has to be valid.
async fn record(world: &World, result: &Message) -> Value {
    let verdict = world.member(DI).press(result, "Verify").await;
    verdict.assert_says("The record is valid").record()
}

fn contents(record: &Value) -> Contents {
    examine(record.to_string().as_bytes()).unwrap().1.unwrap()
}

async fn history(member: Member<'_>) -> Message {
    member.run("wheel history", json!({})).await
}

async fn verify(member: Member<'_>, id: &str) -> Message {
    member.run("verify", json!({"id": id})).await
}

fn link_to(message: &Message) -> String {
    format!(
        "https://discord.com/channels/{GUILD}/{}/{}",
        message.channel, message.id
    )
}

fn seals(world: &World) -> Vec<Message> {
    with_file(world, GENERAL, ".json")
}

/// Checks that `record` was drawn from the one seal that is posted, with the round that it picks.
#[track_caller]
fn assert_follows_its_seal(world: &World, record: &Value) {
    let [seal] = seals(world).try_into().unwrap();
    let sealed = contents(record).record.game.sealed().cloned().unwrap();
    assert_eq!((seal.id, seal.edits), (sealed.message.0, 0));
    assert_eq!(seal.record()["hash"], sealed.hash.to_string());
    assert_contains(&seal.content, &sealed.hash.to_string());
    assert_eq!(sealed.beacon.round, Relay::NEWEST.number);
}
