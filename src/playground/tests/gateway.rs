//! The gateway's sessions and events.

use serenity::all::GatewayIntents;

use super::*;

#[tokio::test]
async fn a_bad_identify_is_closed_with_its_code() {
    let rig = Rig::start().await;
    for (data, code) in [
        (json!({"token": "wrong", "intents": 1}), 4004),
        (json!({"token": TOKEN, "intents": 1, "shard": [2, 2]}), 4010),
        (json!({"token": TOKEN}), 4013),
        (json!({"token": TOKEN, "intents": 3}), 4014),
    ] {
        assert_eq!(Socket::open(&rig, 2, data).await.next().await, Err(code));
        assert_eq!(rig.discord.take_refusals()[0].code, u32::from(code));
    }
    assert_eq!(rig.discord.identifies(), 4);
}

#[tokio::test]
async fn each_shard_hears_only_of_its_own_server() {
    let rig = Rig::start().await;
    let (mut first, [_, guild]) = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    let (mut second, [_, other]) = Socket::ready(&rig, 1, GatewayIntents::GUILDS).await;
    assert_eq!(
        [&guild["id"], &other["id"]].map(read_id),
        [Some(GUILD), Some(OTHER_GUILD)]
    );
    let sent = rig.ping();
    assert_eq!(
        read_id(&first.event("INTERACTION_CREATE").await["id"]),
        Some(sent.id)
    );
    second.send(1, Value::Null).await;
    assert_eq!(second.next().await.unwrap()["op"], 11);
}

#[tokio::test]
async fn a_resume_replays_what_was_missed() {
    let rig = Rig::start().await;
    let (mut old, [ready, _]) = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    let resume = json!({"token": TOKEN, "session_id": ready["session_id"], "seq": 2});
    rig.discord.drop_connections(true);
    let missed = rig.ping();
    assert_eq!(old.next().await, Err(4000));
    let mut new = Socket::open(&rig, 6, resume.clone()).await;
    let event = new.event("INTERACTION_CREATE").await;
    assert_eq!(read_id(&event["id"]), Some(missed.id));
    new.event("RESUMED").await;
    rig.discord.redeliver(&missed);
    assert_eq!(new.event("INTERACTION_CREATE").await, event);

    rig.discord.drop_connections(false);
    assert_eq!(
        Socket::open(&rig, 6, resume).await.next().await.unwrap()["op"],
        9
    );
}

#[tokio::test]
async fn silence_is_held_against_a_connected_bot_and_a_late_answer_is_refused() {
    let rig = Rig::start().await;
    rig.ping();
    let _connected = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    let sent = rig.ping();
    assert_eq!(rig.discord.answer(&sent).await, Answer::Missed);
    let [refusal] = rig.discord.take_refusals().try_into().unwrap();
    assert_eq!((refusal.path.as_str(), refusal.code), ("ping", 10062));
    rig.refuses(
        "POST",
        &callback_path(&sent),
        json!({"type": 5}),
        (404, 10062),
    )
    .await;
}

#[tokio::test]
async fn serenity_parses_every_interaction() {
    let rig = Rig::start().await;
    let (mut socket, _) = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    let menus = [5, 6, 8].map(|kind| row([json!({"type": kind, "custom_id": kind.to_string()})]));
    let rows = [&menus[..], &[row([button("go")])]].concat();
    let message = rig.post(GENERAL, json!({"components": rows})).await;
    let (ann, file) = (rig.ann(), rig.discord.upload("names.csv", "Ann"));
    let options =
        json!({"amount": "5", "member": BO, "channel": THREAD, "role": VIP, "file": file});
    let click = ann.click(message.id, "go").unwrap();
    rig.answer(&click, 9, modal(1)).await;
    for sent in [
        Ok(click.clone()),
        ann.submit(click.id, &[("input0", "Bo")]),
        ann.command("coins give", options),
        ann.autocomplete("coins give", json!({"note": "th"}), "note"),
        ann.select(message.id, "5", &[BO.to_string()]),
        ann.select(message.id, "6", &[VIP.to_string()]),
        ann.select(message.id, "8", &[GAMES.to_string()]),
        Ok(ann.forge(&message, "anything")),
    ] {
        let event = socket.event("INTERACTION_CREATE").await;
        assert_eq!(read_id(&event["id"]), Some(sent.unwrap().id));
    }
}

#[tokio::test]
async fn serenity_parses_every_change() {
    let rig = Rig::start().await;
    let discord = &rig.discord;
    discord.grant_members_intent(true);
    let intents = GatewayIntents::non_privileged() | GatewayIntents::GUILD_MEMBERS;
    let (mut socket, [_, guild]) = Socket::ready(&rig, 0, intents).await;
    assert_eq!(rules::items(&guild["voice_states"]).len(), 3);
    let ed = discord.add_member("Ed");
    socket.event("GUILD_MEMBER_ADD").await;
    discord.set_roles(ed, &[VIP]);
    socket.event("GUILD_MEMBER_UPDATE").await;
    discord.set_voice(CY, Some(LOUNGE));
    socket.event("VOICE_STATE_UPDATE").await;
    discord.remove_member(ed);
    socket.event("GUILD_MEMBER_REMOVE").await;
    discord.delete_message(rig.post(GENERAL, says("a")).await.id);
    socket.event("MESSAGE_DELETE").await;
    discord.archive_thread(true);
    socket.event("THREAD_UPDATE").await;
    discord.delete_channel(THREAD);
    socket.event("THREAD_DELETE").await;
    discord.delete_channel(GAMES);
    socket.event("CHANNEL_DELETE").await;
    discord.outage(GUILD);
    assert_eq!(socket.event("GUILD_DELETE").await["unavailable"], true);
    discord.restore_guild(GUILD);
    socket.event("GUILD_CREATE").await;
    discord.remove_bot(GUILD);
    assert!(socket.event("GUILD_DELETE").await["unavailable"].is_null());
}
