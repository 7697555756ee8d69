//! Gateway sessions: who hears of which server, and what a resume replays.

use std::collections::{BTreeMap, VecDeque};

use axum::extract::ws::Utf8Bytes;
use serenity::all::GatewayIntents;

use super::{
    Id,
    bounded::push_bounded,
    clock::TIME_SHIFT,
    link::Link,
    network::{Due, Lag},
};

const EVENTS_KEPT: usize = 2048;
const MUTED_KEPT: usize = 64;
const UNKNOWN_ERROR: u16 = 4000;

/// Whether a session outlives a close by Discord with this code.
fn can_resume_after(code: u16) -> bool {
    !matches!(code, 4004 | 4007 | 4009..=4014)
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
    recent: VecDeque<(Utf8Bytes, Due)>,
}

impl Session {
    pub fn send(&mut self, event: &str, data: &str, due: Due) {
        self.sequence += 1;
        let frame = format!(
            r#"{{"op":0,"s":{},"t":"{event}","d":{data}}}"#,
            self.sequence
        );
        let frame = Utf8Bytes::from(frame);
        if let Some(link) = &self.link {
            link.send_event(frame.clone(), due);
        }
        push_bounded(&mut self.recent, (frame, due), EVENTS_KEPT);
    }

    fn is_on(&self, link: Id) -> bool {
        self.link.as_ref().is_some_and(|own| own.id == link)
    }
}

#[derive(Default)]
pub(super) struct Sessions {
    /// A session has the id of the link that opened it.
    open: BTreeMap<Id, Session>,
    /// The connections that are neither closed nor muted, with or without a session.
    live: BTreeMap<Id, Link>,
    /// A muted connection stays open for as long as its link is here.
    muted: VecDeque<Link>,
    pub lag: Lag,
    pub connections: usize,
    pub identifies: usize,
    pub identifies_before_today: usize,
    pub gateway_is_down: bool,
}

impl Sessions {
    pub fn add_link(&mut self, link: &Link) {
        self.live.insert(link.id, link.clone());
    }

    pub fn is_live(&self, link: Id) -> bool {
        self.live.contains_key(&link)
    }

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
        let due = self.lag.next_due();
        for (frame, first_due) in session.recent.range(first..) {
            link.send_event(frame.clone(), due.max(*first_due));
        }
        let old = session.link.replace(link.clone());
        session.send("RESUMED", "{}", due);
        if let Some(old) = old {
            self.close(&old, UNKNOWN_ERROR, "Resumed elsewhere");
        }
        Some(())
    }

    pub fn detach(&mut self, link: Id, resumable: bool) {
        self.live.remove(&link);
        self.open.retain(|_, session| {
            let ended = session.link.take_if(|own| own.id == link).is_some();
            resumable || !ended
        });
    }

    pub fn close(&mut self, link: &Link, code: u16, reason: &str) {
        self.detach(link.id, can_resume_after(code));
        link.close(code, reason);
    }

    pub fn close_all(&mut self, code: u16) {
        while let Some((_, link)) = self.live.pop_first() {
            self.close(&link, code, "");
        }
    }

    pub fn mute_all(&mut self) {
        while let Some((id, link)) = self.live.pop_first() {
            self.detach(id, true);
            link.mute();
            push_bounded(&mut self.muted, link, MUTED_KEPT);
        }
    }

    pub fn drop_all(&mut self, resumable: bool) {
        let attached = self
            .open
            .values()
            .filter_map(|session| session.link.clone());
        for link in attached.collect::<Vec<_>>() {
            self.close(&link, UNKNOWN_ERROR, "Unknown error");
        }
        if !resumable {
            self.open.clear();
        }
    }

    /// Sends an event to each session that holds the server and asked for the intent.
    pub fn dispatch(&mut self, guild: Id, intent: GatewayIntents, event: &str, data: &str) {
        for session in self.open.values_mut() {
            if session.shard.holds(guild) && session.intents.contains(intent) {
                session.send(event, data, self.lag.next_due());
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
