//! Every kind of message and form, held whole in a snapshot.
//!
//! `INSTA_UPDATE=always cargo test screens` rewrites them. Read the difference before committing.

mod coins;
mod panels;
mod raffle;
mod uno;
mod wheel;

use crate::harness::*;

async fn run(member: Member<'_>, command: &str) -> Message {
    member.run(command, json!({})).await
}

fn newest(world: &World) -> Message {
    world.public_messages(GENERAL).pop().expect("a message")
}
