//! Places where commands arrive although the bot cannot reach the channel.

use serenity::all::{GatewayIntents, Permissions};

use super::*;

const NO_ACCESS: (u16, u32) = (403, 50001);

/// Runs and answers a command, and returns its `app_permissions`.
async fn app_permissions(rig: &Rig, socket: &mut Socket, channel: Id) -> Permissions {
    let sent = rig.discord.member(BO, channel).command("ping", json!({}));
    let event = socket.event("INTERACTION_CREATE").await;
    rig.answer(&sent.unwrap(), 4, says("a")).await;
    serde_json::from_value(event["app_permissions"].clone()).unwrap()
}

#[tokio::test]
async fn a_private_thread_needs_membership_or_manage_threads() {
    let rig = Rig::start().await;
    let message = rig.post(THREAD, says("a")).await;
    rig.discord.shut_bot_out_of_thread();
    let (mut socket, [_, guild]) = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    assert_eq!(guild["threads"], json!([]));
    let ordinary = app_permissions(&rig, &mut socket, GENERAL).await;
    assert_eq!(app_permissions(&rig, &mut socket, THREAD).await, ordinary);
    let routes = [
        ("GET", format!("/channels/{THREAD}")),
        ("GET", messages_path(THREAD)),
        ("POST", messages_path(THREAD)),
        ("PATCH", message_path(&message)),
    ];
    for (method, path) in &routes {
        rig.refuses(method, path, says("b"), NO_ACCESS).await;
    }
    rig.discord
        .set_bot_permissions(GAMES, (ordinary | Permissions::MANAGE_THREADS).bits());
    for (method, path) in &routes {
        rig.accepts(method, path, says("b")).await;
    }
}

#[tokio::test]
async fn a_voice_channels_chat_needs_connect() {
    let rig = Rig::start().await;
    let message = rig.post(LOUNGE, says("a")).await;
    let rest = Permissions::all() - Permissions::ADMINISTRATOR - Permissions::CONNECT;
    rig.discord.set_bot_permissions(LOUNGE, rest.bits());
    let list = messages_path(LOUNGE);
    assert_eq!(rig.accepts("GET", &list, Value::Null).await, json!([]));
    rig.refuses("GET", &message_path(&message), Value::Null, NO_ACCESS)
        .await;
    rig.refuses("POST", &list, says("b"), NO_ACCESS).await;
    rig.discord.set_bot_permissions(GENERAL, rest.bits());
    rig.post(GENERAL, says("b")).await;
}

#[tokio::test]
async fn commands_outlast_the_bots_removal() {
    let rig = Rig::start().await;
    let (mut socket, _) = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    let ordinary = app_permissions(&rig, &mut socket, GENERAL).await;
    assert!(ordinary.view_channel() && ordinary.connect());
    rig.discord
        .set_bot_permissions(GENERAL, Permissions::ADMINISTRATOR.bits());
    rig.discord.remove_bot(GUILD);
    socket.event("GUILD_DELETE").await;
    assert_eq!(app_permissions(&rig, &mut socket, GENERAL).await, ordinary);
    for (path, error) in [
        (format!("/channels/{GENERAL}"), NO_ACCESS),
        (format!("/guilds/{GUILD}"), (404, 10004)),
        (format!("/guilds/{GUILD}/members/{BO}"), (404, 10004)),
    ] {
        rig.refuses("GET", &path, Value::Null, error).await;
    }
}
