//! The gateway, through a bare WebSocket. Every event must parse in serenity.

use futures_util::{SinkExt, StreamExt};
use serenity::all::{Event, GatewayEvent, GatewayIntents};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message as Frame,
};

use super::*;

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    /// Connects, and answers the hello with one frame.
    async fn open(rig: &Rig, op: u8, data: Value) -> Self {
        let gateway = rig.accepts("GET", "/gateway", Value::Null).await;
        let mut socket = Self(connect_async(rules::text(&gateway["url"])).await.unwrap().0);
        assert_eq!(socket.next().await.unwrap()["op"], 10);
        socket.send(op, data).await;
        socket
    }

    async fn identify(rig: &Rig, shard: u8, intents: GatewayIntents) -> Self {
        Self::open(
            rig,
            2,
            json!({"token": TOKEN, "intents": intents.bits(), "shard": [shard, 2]}),
        )
        .await
    }

    /// A session that has had its READY and its one GUILD_CREATE.
    async fn ready(rig: &Rig, shard: u8, intents: GatewayIntents) -> (Self, [Value; 2]) {
        let mut socket = Self::identify(rig, shard, intents).await;
        let events = [
            socket.event("READY").await,
            socket.event("GUILD_CREATE").await,
        ];
        (socket, events)
    }

    async fn send(&mut self, op: u8, data: Value) {
        self.0
            .send(Frame::text(json!({"op": op, "d": data}).to_string()))
            .await
            .unwrap();
    }

    /// The next frame, or the close code.
    async fn next(&mut self) -> Result<Value, u16> {
        match tokio::time::timeout(MINUTE, self.0.next())
            .await
            .unwrap()
            .unwrap()
            .unwrap()
        {
            Frame::Close(close) => Err(close.unwrap().code.into()),
            frame => Ok(serde_json::from_slice(&frame.into_data()).unwrap()),
        }
    }

    async fn event(&mut self, name: &str) -> Value {
        let frame = self.next().await.unwrap();
        assert_eq!(frame["t"], name);
        match serde_json::from_value(frame.clone()).unwrap() {
            GatewayEvent::Dispatch(_, event) if !matches!(event, Event::Unknown(_)) => {
                frame["d"].clone()
            }
            other => panic!("serenity did not understand {other:?}"),
        }
    }
}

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
