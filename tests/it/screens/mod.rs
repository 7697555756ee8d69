//! Every kind of message and form, held whole in a snapshot.
//!
//! `INSTA_UPDATE=always cargo test screens` rewrites them. Read the difference before committing.

mod coins;
mod from_message;
mod panels;
mod raffle;
mod sealed;
mod uno;
mod wheel;

use crate::harness::*;

async fn run(member: Member<'_>, command: &str) -> Message {
    member.run(command, json!({})).await
}

/// Holds `walk` in its snapshot, and checks that it fits in a language that is 40% longer.
async fn in_two_locales(name: &str, walk: impl AsyncFn(&World, &mut Screens)) {
    let walk_in = async |locale| {
        let (world, mut screens) = (World::start().await, Screens::default());
        world.discord.set_locales(locale, locale);
        walk(&world, &mut screens).await;
        world.end().await;
        screens
    };
    let english = walk_in("en-US").await;
    walk_in("en-XA").await.assert_fits_like(&english);
    english.assert_snapshot(name, &[]);
}

fn newest(world: &World) -> Message {
    world.public_messages(GENERAL).pop().expect("a message")
}
