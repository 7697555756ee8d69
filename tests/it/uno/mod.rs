//! Live tables of Uno, played through the real client.

mod emojis;
mod faults;
mod game;
mod hands;
mod leaving;
mod light;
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
/// After this long, a player with a live hand is pinged too.
const NUDGE: Duration = Duration::from_secs(12);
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
            world.expect_pings(&ping, &ping.pinged);
        }
        for message in world.public_messages(channel) {
            let notices = ["you lost your seat", "wants to end the game"];
            if notices.iter().any(|it| message.content.contains(it)) {
                world.expect_pings(&message, &message.pinged);
            }
        }
    }
    world.end().await;
}

fn pings(world: &World, channel: Id) -> Vec<Message> {
    let mut messages = world.public_messages(channel);
    messages.retain(|it| !it.pinged.is_empty() && it.button("Hand").is_some());
    messages
}

async fn uno(member: Member<'_>, command: &str) -> Message {
    member.run(&format!("uno {command}"), json!({})).await
}

/// Gives up a seat, whatever that costs.
pub async fn leave(member: Member<'_>) -> Message {
    let reply = uno(member, "leave").await;
    match reply.button("Leave and forfeit") {
        Some(button) => member.press(&reply, &button.label).await,
        None => reply,
    }
}

/// Picks in a menu, and gives the refusal that follows once the menu has been put back.
async fn refused_pick(
    world: &World,
    member: Member<'_>,
    lobby: &Message,
    menu: &str,
    pick: &str,
) -> Message {
    let own = || {
        world
            .discord
            .messages(GENERAL)
            .into_iter()
            .filter(|it| it.private_to == Some(member.id))
    };
    let (before, shown) = (own().count(), world.latest(lobby));
    let redrawn = member.pick(lobby, menu, &[pick]).await;
    assert_eq!((redrawn.id, redrawn.menus()), (shown.id, shown.menus()));
    eventually("the refusal", async || own().nth(before)).await
}

fn offers(hand: &Message, label: &str) -> bool {
    hand.button(label).is_some_and(|it| !it.disabled)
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
