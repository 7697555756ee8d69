//! Gateway sessions: who hears of which server, and what a resume replays.

use std::collections::{BTreeMap, VecDeque};

use axum::extract::ws::{CloseFrame, Message as Frame, Utf8Bytes};
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::sync::mpsc::UnboundedSender;

use super::{Id, clock::TIME_SHIFT, state::push_bounded};

const EVENTS_KEPT: usize = 2048;
const UNKNOWN_ERROR: u16 = 4000;

/// One connection. A session outlives it, and a resume gives the session another.
#[derive(Clone)]
pub(super) struct Link {
    pub id: Id,
    pub frames: UnboundedSender<Frame>,
}

impl Link {
    pub fn send(&self, frame: Frame) {
        // A connection that has just ended is detached by its own task.
        let _ = self.frames.send(frame);
    }

    pub fn send_op(&self, op: u8, data: Value) {
        self.send(Frame::text(
            json!({"op": op, "d": data, "s": null, "t": null}).to_string(),
        ));
    }

    pub fn close(&self, code: u16, reason: &str) {
        self.send(Frame::Close(Some(CloseFrame {
            code,
            reason: reason.into(),
        })));
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Shard {
    pub index: u64,
    pub count: u64,
}

impl Shard {
    pub fn holds(self, guild: Id) -> bool {
        (guild >> TIME_SHIFT) % self.count == self.index
    }
}

pub(super) struct Session {
    shard: Shard,
    intents: GatewayIntents,
    link: Option<Link>,
    sequence: u64,
    recent: VecDeque<Utf8Bytes>,
}

impl Session {
    pub fn send(&mut self, event: &str, data: &str) {
        self.sequence += 1;
        let frame = format!(
            r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#,
            self.sequence
        );
        let frame = Utf8Bytes::from(frame);
        if let Some(link) = &self.link {
            link.send(Frame::Text(frame.clone()));
        }
        push_bounded(&mut self.recent, frame, EVENTS_KEPT);
    }

    fn is_on(&self, link: Id) -> bool {
        self.link.as_ref().is_some_and(|own| own.id == link)
    }
}

#[derive(Default)]
pub(super) struct Sessions {
    /// A session has the id of the link that opened it.
    open: BTreeMap<Id, Session>,
    pub identifies: usize,
    pub gateway_is_down: bool,
}

impl Sessions {
    pub fn open(&mut self, link: &Link, shard: Shard, intents: GatewayIntents) -> &mut Session {
        self.open
            .retain(|_, old| old.link.is_some() || old.shard != shard);
        self.open.entry(link.id).or_insert(Session {
            shard,
            intents,
            link: Some(link.clone()),
            sequence: 0,
            recent: VecDeque::new(),
        })
    }

    /// Replays what came after `sequence`, or returns `None` if that cannot be done.
    pub fn resume(&mut self, id: Id, sequence: u64, link: &Link) -> Option<()> {
        let session = self.open.get_mut(&id)?;
        let missed = session.sequence.checked_sub(sequence)?;
        let first = session.recent.len().checked_sub(missed as usize)?;
        for frame in session.recent.range(first..) {
            link.send(Frame::Text(frame.clone()));
        }
        if let Some(old) = session.link.replace(link.clone()) {
            old.close(UNKNOWN_ERROR, "Resumed elsewhere");
        }
        session.send("RESUMED", "{}");
        Some(())
    }

    pub fn detach(&mut self, link: Id, resumable: bool) {
        self.open.retain(|_, session| {
            let ended = session.link.take_if(|own| own.id == link).is_some();
            resumable || !ended
        });
    }

    pub fn drop_all(&mut self, resumable: bool) {
        for link in self
            .open
            .values_mut()
            .filter_map(|session| session.link.take())
        {
            link.close(UNKNOWN_ERROR, "Unknown error");
        }
        if !resumable {
            self.open.clear();
        }
    }

    /// Sends an event to each session that holds the server and asked for the intent.
    pub fn dispatch(&mut self, guild: Id, intent: GatewayIntents, event: &str, data: &str) {
        for session in self.open.values_mut() {
            if session.shard.holds(guild) && session.intents.contains(intent) {
                session.send(event, data);
            }
        }
    }

    /// The newest connection that hears of a server.
    pub fn link_for(&self, guild: Id) -> Option<Id> {
        let holders = self
            .open
            .values()
            .filter(|session| session.shard.holds(guild));
        holders
            .filter_map(|session| Some(session.link.as_ref()?.id))
            .max()
    }

    pub fn is_attached(&self, link: Id) -> bool {
        self.open.values().any(|session| session.is_on(link))
    }

    pub fn any_connected(&self) -> bool {
        self.open.values().any(|session| session.link.is_some())
    }
}
