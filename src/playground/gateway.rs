//! The gateway's protocol: hello, identify, heartbeats and resume.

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
use tokio::sync::mpsc;

use super::{
    BOT, Id, Refusal, TOKEN,
    clock::read_id,
    rules::{number, text},
    sessions::{Link, Shard},
    state::{Shared, State},
    world::bot_json,
};

const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE_UPDATE: u64 = 3;
const RESUME: u64 = 6;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

const HEARTBEAT_INTERVAL_MS: u64 = 41_250;
const LARGEST_FRAME: usize = 4096;

/// A close code and its reason.
struct Close(u16, &'static str);

pub(super) async fn connect(
    Extract(state): Extract<Shared>,
    upgrade: WebSocketUpgrade,
) -> Response {
    if state.lock().sessions.gateway_is_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|socket| converse(socket, state))
}

async fn converse(mut socket: WebSocket, state: Shared) {
    let (frames, mut outbox) = mpsc::unbounded_channel();
    let link = Link {
        id: state.lock().clock.next_id(),
        frames,
    };
    link.send_op(HELLO, json!({"heartbeat_interval": HEARTBEAT_INTERVAL_MS}));
    let resumable = loop {
        tokio::select! {
            Some(frame) = outbox.recv() => {
                if socket.send(frame).await.is_err() {
                    break true;
                }
            }
            received = socket.recv() => match received {
                Some(Ok(Frame::Text(frame))) => state.lock().receive(&link, &frame),
                Some(Ok(Frame::Close(Some(close)))) => break !matches!(close.code, 1000 | 1001),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break true,
            },
        }
    };
    state.lock().hang_up(&link, resumable);
    // A close frame is answered with one, which goes out only now.
    socket.flush().await.ok();
}

impl State {
    fn hang_up(&mut self, link: &Link, resumable: bool) {
        self.sessions.detach(link.id, resumable);
        self.changed();
    }

    fn receive(&mut self, link: &Link, frame: &str) {
        if let Err(Close(code, reason)) = self.obey(link, frame) {
            self.note_refusal(Refusal::on_gateway("/".to_owned(), code.into(), reason));
            link.close(code, reason);
        }
    }

    fn obey(&mut self, link: &Link, frame: &str) -> Result<(), Close> {
        let frame = serde_json::from_str::<Value>(frame)
            .ok()
            .filter(|_| frame.len() <= LARGEST_FRAME)
            .ok_or(Close(4002, "Error while decoding payload"))?;
        match (number(&frame["op"]), self.sessions.is_attached(link.id)) {
            (HEARTBEAT, _) => link.send_op(HEARTBEAT_ACK, Value::Null),
            (IDENTIFY | RESUME, true) => return Err(Close(4005, "Already authenticated")),
            (IDENTIFY, false) => self.identify(link, &frame["d"])?,
            (RESUME, false) => self.resume(link, &frame["d"])?,
            (PRESENCE_UPDATE, true) => {}
            (_, true) => return Err(Close(4001, "Unknown opcode")),
            (_, false) => return Err(Close(4003, "Not authenticated")),
        }
        self.changed();
        Ok(())
    }

    fn identify(&mut self, link: &Link, data: &Value) -> Result<(), Close> {
        self.sessions.identifies += 1;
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
        let session = self.sessions.open(link, shard, intents);
        session.send("READY", &ready.to_string());
        if intents.guilds() {
            for guild in guilds {
                let mut guild = self.world.guild_json(guild);
                if !intents.guild_voice_states() {
                    guild["voice_states"] = json!([]);
                }
                session.send("GUILD_CREATE", &guild.to_string());
            }
        }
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
