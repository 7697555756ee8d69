//! Places from which a command arrives, though the bot could not post there.

use serenity::all::Permissions;

use super::*;
use crate::raffle::terms;

async fn assert_refused(world: &World, channel: Id, cause: &str) {
    for (name, options) in [("wheel raffle", terms(json!({}))), ("uno play", json!({}))] {
        let reply = world.ann().at(channel).run(name, options).await;
        reply.assert_private_to(ANN).assert_says(cause);
    }
    assert_eq!(world.db.count("raffles").await, 0);
    assert_eq!(world.db.count("uno_tables").await, 0);
}

#[tokio::test]
async fn a_private_thread_that_the_bot_is_not_in() {
    let (world, _bot) = start().await;
    world.allow_refusals(NO_ACCESS);
    world.discord.shut_bot_out_of_thread();
    assert_refused(&world, THREAD, "mention me").await;
    world.end().await;
}

#[tokio::test]
async fn a_voice_channels_chat_without_connect() {
    let (world, _bot) = start().await;
    let granted = Permissions::all() - Permissions::ADMINISTRATOR - Permissions::CONNECT;
    world.discord.set_bot_permissions(LOUNGE, granted.bits());
    assert_refused(&world, LOUNGE, "Connect").await;
    world.end().await;
}

#[tokio::test]
async fn a_server_that_has_only_the_commands() {
    let (world, _bot) = start().await;
    world.allow_refusals(NO_ACCESS);
    // Events are handled side by side, so a removal could overtake the server's arrival.
    let known = format!("guilds WHERE guild_id = {GUILD}");
    until("the arrival", async || world.db.count(&known).await == 1).await;
    world.discord.remove_bot(GUILD);
    until("the removal", async || world.db.count("jobs").await == 1).await;
    assert_refused(&world, GENERAL, &format!("authorize?client_id={BOT}")).await;
    world.end().await;
}
