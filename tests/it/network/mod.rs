//! The real binary on a network that is slow, rationed and failing.

mod access;
mod answers;
mod gateway;
mod limits;
mod start;

use std::time::Duration;

use crate::harness::*;
use crate::operations::Monitor;

const SECOND: Duration = Duration::from_secs(1);
const TOO_LATE: u32 = 10062;
const ANSWERED_ALREADY: u32 = 40060;
const NO_ACCESS: u32 = 50001;

async fn start() -> (World, Process) {
    let world = World::without_bot().await;
    let bot = world.spawn_bot(&Monitor::enable(world.program())).await;
    (world, bot)
}

fn command(member: Member<'_>, name: &str, options: Value) -> Sent {
    member.actor().command(name, options).unwrap()
}

fn requests(world: &World, method: &str, path: &str) -> Vec<Request> {
    let mut requests = world.discord.requests();
    requests.retain(|it| it.method == method && it.path.contains(path));
    requests
}

async fn until_shown(world: &World) {
    until("the wheel's result", async || {
        world.db.count("wheels WHERE shown = spins").await == 1
    })
    .await;
}
