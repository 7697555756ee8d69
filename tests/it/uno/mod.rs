//! Live tables of Uno, played through the real client.

mod faults;
mod game;
mod hands;
mod leaving;
mod lobby;
mod position;
mod rules;
mod stakes;
mod timers;
mod whole_games;

use std::time::Duration;

use croupier::{
    casino::uno::table::{End, Stage},
    engine::uno::{Card, Move, Phase, Rank, Round},
};

pub use self::{game::Game, leaving::can_challenge, position::*};
use crate::harness::*;

const MINUTE: Duration = Duration::from_secs(60);
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;

/// Neither of them is a manager, and the first is the host.
pub const TWO: &[Id] = &[BO, CY];
pub const THREE: &[Id] = &[BO, CY, DI];

/// Ends the test. A table that is still in play may have left one ping behind.
pub async fn finish(mut world: World) {
    world.stop_bot().await;
    for channel in [GENERAL, GAMES, THREAD] {
        if let Some(ping) = pings(&world, channel).pop() {
            ping.the_button("Hand");
            world.expect_pings(&ping, &ping.pinged[..1]);
        }
    }
    world.end().await;
}

fn pings(world: &World, channel: Id) -> Vec<Message> {
    let mut messages = world.public_messages(channel);
    messages.retain(|it| !it.pinged.is_empty());
    messages
}

async fn uno(member: Member<'_>, command: &str) -> Message {
    member.run(&format!("uno {command}"), json!({})).await
}

async fn kick(asker: Member<'_>, member: Id) -> Message {
    asker
        .run("uno kick", json!({"member": member.to_string()}))
        .await
}

async fn balances(world: &World, members: &[Id]) -> Vec<i64> {
    futures_util::future::join_all(members.iter().map(|&id| world.member(id).balance())).await
}

/// Waits until a message, as it is by then, passes a check.
async fn once(world: &World, message: &Message, holds: impl Fn(&Message) -> bool) -> Message {
    eventually("a message to be redrawn", async || {
        Some(world.latest(message)).filter(&holds)
    })
    .await
}
