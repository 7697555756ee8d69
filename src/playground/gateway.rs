//! The gateway's protocol: hello, identify, heartbeats and resume.

use std::{
    future::pending,
    time::{Duration, Instant},
};

use axum::{
    extract::{
        State as Extract,
        ws::{Message as Frame, WebSocket, WebSocketUpgrade},
    },
    http::StatusCode,
    response::{IntoResponse, Response},
};
use futures_util::SinkExt;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;

use super::{
    BOT, Hang, Id, Refusal, TOKEN,
    clock::read_id,
    link::Link,
    rules::{items, number, text},
    sessions::Shard,
    state::{Shared, State},
    window::{Limit, Window},
    world::bot_json,
};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE_UPDATE: u64 = 3;
const RESUME: u64 = 6;
const REQUEST_GUILD_MEMBERS: u64 = 8;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

const HEARTBEAT_INTERVAL_MS: u64 = 41_250;
const LARGEST_FRAME: usize = 4096;
const CLIENT_FRAMES: Limit = Limit {
    most: 120,
    per: Duration::from_secs(60),
};

/// A close code and its reason.
struct Close(u16, &'static str);

/// A connection, as its own task knows it.
struct Peer {
    link: Link,
    hang: Option<Hang>,
    frames: Window,
}

pub(super) async fn connect(
    Extract(state): Extract<Shared>,
    upgrade: WebSocketUpgrade,
) -> Response {
    let (id, hang) = {
        let mut state = state.lock();
        state.sessions.connections += 1;
        state.changed();
        if state.sessions.gateway_is_down {
            return StatusCode::SERVICE_UNAVAILABLE.into_response();
        }
        (
            state.sessions.connections as Id,
            state.hung_handshakes.take(),
        )
    };
    if hang == Some(Hang::BeforeUpgrade) {
        return pending().await;
    }
    upgrade.on_upgrade(move |socket| converse(socket, state, id, hang))
}

async fn converse(mut socket: WebSocket, state: Shared, id: Id, hang: Option<Hang>) {
    let (link, mut outbox) = Link::new(id);
    if hang != Some(Hang::BeforeHello) {
        link.send_op(HELLO, json!({"heartbeat_interval": HEARTBEAT_INTERVAL_MS}));
    }
    state.lock().sessions.add_link(&link);
    let mut peer = Peer {
        link,
        hang,
        frames: Window::default(),
    };
    let resumable = loop {
        tokio::select! {
            // A mute must be seen before the next read, which would answer a ping or a close.
            biased;
            frame = outbox.next() => {
                let Some(frame) = frame else {
                    drop((peer, state));
                    return outbox.forgotten().await;
                };
                if socket.send(frame).await.is_err() {
                    break true;
                }
            }
            received = socket.recv() => match received {
                Some(Ok(Frame::Text(frame))) => state.lock().receive(&mut peer, &frame),
                Some(Ok(Frame::Close(Some(close)))) => break !matches!(close.code, 1000 | 1001),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break true,
            },
        }
    };
    state.lock().hang_up(&peer.link, resumable);
    // A close frame is answered with one, which goes out only now.
    socket.flush().await.ok();
}

impl State {
    fn hang_up(&mut self, link: &Link, resumable: bool) {
        self.sessions.detach(link.id, resumable);
        self.changed();
    }

    fn receive(&mut self, peer: &mut Peer, frame: &str) {
        if peer.hang == Some(Hang::BeforeHello) || !self.sessions.is_live(peer.link.id) {
            return;
        }
        if let Err(Close(code, reason)) = self.obey(peer, frame) {
            self.note_refusal(Refusal::on_gateway("/".to_owned(), code.into(), reason));
            self.sessions.close(&peer.link, code, reason);
        }
        self.changed();
    }

    fn obey(&mut self, peer: &mut Peer, frame: &str) -> Result<(), Close> {
        if peer.frames.spend(CLIENT_FRAMES, Instant::now()).exceeded() {
            return Err(Close(4008, "Rate limited"));
        }
        let link = &peer.link;
        let frame = serde_json::from_str::<Value>(frame)
            .ok()
            .filter(|_| frame.len() <= LARGEST_FRAME)
            .ok_or(Close(4002, "Error while decoding payload"))?;
        match (number(&frame["op"]), self.sessions.is_attached(link.id)) {
            (HEARTBEAT, _) => link.send_op(HEARTBEAT_ACK, Value::Null),
            (op, _) if peer.hang == Some(Hang::BeforeReady) => {
                self.sessions.identifies += usize::from(op == IDENTIFY);
            }
            (IDENTIFY | RESUME, true) => return Err(Close(4005, "Already authenticated")),
            (IDENTIFY, false) => self.identify(link, &frame["d"])?,
            (RESUME, false) => self.resume(link, &frame["d"])?,
            (PRESENCE_UPDATE, true) => {}
            (REQUEST_GUILD_MEMBERS, true) => self.send_members(&frame["d"])?,
            (_, true) => return Err(Close(4001, "Unknown opcode")),
            (_, false) => return Err(Close(4003, "Not authenticated")),
        }
        Ok(())
    }

    fn identify(&mut self, link: &Link, data: &Value) -> Result<(), Close> {
        self.sessions.identifies += 1;
        if let Some(code) = self.refused_logins.take() {
            self.sessions.close(link, code, "");
            return Ok(());
        }
        check_token(data)?;
        let shard = read_shard(&data["shard"])?;
        let intents = self.read_intents(&data["intents"])?;
        let guilds: Vec<Id> = self
            .world
            .guilds
            .iter()
            .copied()
            .filter(|&id| shard.holds(id))
            .collect();
        let unavailable = guilds
            .iter()
            .map(|id| json!({"id": id.to_string(), "unavailable": true}));
        let ready = json!({
            "v": 10, "user": bot_json(), "guilds": unavailable.collect::<Vec<_>>(),
            "session_id": link.id.to_string(), "resume_gateway_url": self.gateway_url(),
            "shard": [shard.index, shard.count], "application": {"id": BOT.to_string(), "flags": 0},
        });
        let due = self.sessions.lag.next_due();
        let session = self.sessions.open(link, shard, intents);
        session.send("READY", &ready.to_string(), due);
        if intents.guilds() {
            for guild in guilds {
                let mut guild = self.world.guild_json(guild);
                if !intents.guild_voice_states() {
                    guild["voice_states"] = json!([]);
                }
                session.send("GUILD_CREATE", &guild.to_string(), due);
            }
        }
        Ok(())
    }

    /// The stand-in has only the request by ids, which needs no intent and is answered for 100.
    fn send_members(&mut self, data: &Value) -> Result<(), Close> {
        let ids: Option<Vec<Id>> = items(&data["user_ids"]).iter().map(read_id).collect();
        let (guild, ids) = read_id(&data["guild_id"])
            .zip(ids.filter(|ids| !ids.is_empty()))
            .ok_or(Close(4002, "Error while decoding payload"))?;
        if !self.world.guilds.contains(&guild) {
            return Ok(());
        }
        let (mut members, mut not_found) = (Vec::new(), Vec::new());
        for id in ids.into_iter().take(100) {
            match self.world.members.get(&id) {
                Some(member) => members.push(member.to_json(guild)),
                None => not_found.push(id.to_string()),
            }
        }
        let chunk = json!({
            "guild_id": guild.to_string(), "members": members, "not_found": not_found,
            "chunk_index": 0, "chunk_count": 1,
            "nonce": data["nonce"].as_str().filter(|it| it.len() <= 32),
        });
        let (intent, event) = (GatewayIntents::empty(), "GUILD_MEMBERS_CHUNK");
        self.sessions
            .dispatch(guild, intent, event, &chunk.to_string());
        Ok(())
    }

    fn read_intents(&self, bits: &Value) -> Result<GatewayIntents, Close> {
        let intents = bits.as_u64().and_then(GatewayIntents::from_bits);
        let intents = intents.ok_or(Close(4013, "Invalid intent(s)"))?;
        let mut withheld = GatewayIntents::privileged();
        withheld.set(GatewayIntents::GUILD_MEMBERS, !self.world.members_intent);
        if intents.intersects(withheld) {
            return Err(Close(4014, "Disallowed intent(s)"));
        }
        Ok(intents)
    }

    fn resume(&mut self, link: &Link, data: &Value) -> Result<(), Close> {
        check_token(data)?;
        let resumed = read_id(&data["session_id"])
            .and_then(|id| self.sessions.resume(id, number(&data["seq"]), link));
        if resumed.is_none() {
            link.send_op(INVALID_SESSION, false.into());
        }
        Ok(())
    }
}

fn check_token(data: &Value) -> Result<(), Close> {
    let token = text(&data["token"]);
    if token.strip_prefix("Bot ").unwrap_or(token) != TOKEN {
        return Err(Close(4004, "Authentication failed"));
    }
    Ok(())
}

fn read_shard(pair: &Value) -> Result<Shard, Close> {
    match (pair[0].as_u64(), pair[1].as_u64()) {
        _ if pair.is_null() => Ok(Shard { index: 0, count: 1 }),
        (Some(index), Some(count)) if index < count => Ok(Shard { index, count }),
        _ => Err(Close(4010, "Invalid shard")),
    }
}
