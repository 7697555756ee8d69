//! Every kind of message and form, held whole in a snapshot.
//!
//! `INSTA_UPDATE=always cargo test screens` rewrites them. Read the difference before committing.

mod coins;
mod from_message;
mod languages;
mod panels;
mod raffle;
mod sealed;
mod uno;
mod wheel;

use crate::harness::*;

async fn run(member: Member<'_>, command: &str) -> Message {
    member.run(command, json!({})).await
}

/// Holds `walk` in its snapshot, and checks that it fits in the pseudo-locale, and so in every
/// language. The walk is given the locale. `masks` are patterns for what chance decides in it.
async fn walk_twice(name: &str, masks: &[(&str, &str)], walk: impl AsyncFn(&str, &mut Screens)) {
    let (mut english, mut longest) = (Screens::default(), Screens::default());
    walk("en-US", &mut english).await;
    walk("en-XA", &mut longest).await;
    longest.assert_fits_like(&english);
    english.assert_snapshot(name, masks);
}

/// The same for a walk in an ordinary world.
async fn in_two_locales(
    name: &str,
    masks: &[(&str, &str)],
    walk: impl AsyncFn(&World, &mut Screens),
) {
    walk_twice(name, masks, async |locale, screens| {
        let world = World::start().await;
        world.discord.set_locales(locale, locale);
        walk(&world, screens).await;
        world.end().await;
    })
    .await;
}

fn newest(world: &World) -> Message {
    world.public_messages(GENERAL).pop().expect("a message")
}
