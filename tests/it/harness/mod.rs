//! What every end-to-end test starts from.
//!
//! ```ignore
//! let world = World::start().await;
//! let board = world.ann().run("mines", json!({"bet": "50"})).await;
//! board.assert_says("50");
//! world.end().await;
//! ```

mod checks;
mod database;
mod member;
mod mines;
mod program;
mod relay;
mod screens;
mod tests;
mod world;

use std::time::Duration;

pub use croupier::playground::*;
pub use serde_json::{Value, json};

pub use self::{
    checks::{Checks, assert_contains, unpadded},
    database::Database,
    member::Member,
    program::{Process, Program, nowhere},
    relay::{Conduct, Relay, Round},
    screens::Screens,
    world::World,
};

/// Only a failing test waits this long, so it can allow for a busy machine.
const PATIENCE: Duration = Duration::from_secs(180);

/// A little longer than the time in which the bot takes a second press for a slip.
pub const BETWEEN_PRESSES: Duration = Duration::from_millis(750);

/// Awaits `work`, and fails the test if that never ends.
pub async fn in_time<T>(what: &str, work: impl Future<Output = T>) -> T {
    let outcome = tokio::time::timeout(PATIENCE, work).await;
    outcome.unwrap_or_else(|_| panic!("gave up waiting for {what}"))
}

/// Repeats `look` until it finds something.
pub async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let search = async {
        loop {
            match look().await {
                Some(found) => return found,
                None => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    };
    in_time(what, search).await
}

/// Repeats `holds` until it is true.
pub async fn until(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    eventually(what, async || holds().await.then_some(())).await;
}
