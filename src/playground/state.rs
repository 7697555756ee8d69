//! Everything that the stand-in knows, behind one lock.

use std::{
    collections::{BTreeSet, HashMap, VecDeque},
    net::SocketAddr,
    sync::Arc,
    time::Instant,
};

use axum::body::Bytes;
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::sync::{Notify, watch};

use super::{
    Attachment, Fault, Hang, Id, Message, Network, Refusal, Request, bounded::push_bounded,
    clock::Clock, emojis::Emojis, faults::Planned, interaction::Interactions,
    message::attachment_url, network::Trips, nonces::Nonces, sessions::Sessions, store::Store,
    window::Limits, world::World,
};

const LOG_LENGTH: usize = 10_000;

#[derive(Clone)]
pub(super) struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub fn new(address: SocketAddr) -> Self {
        let clock = Clock::default();
        Self(Arc::new(Mutex::new(State {
            address,
            world: World::new(clock.now_ms()),
            clock,
            store: Store::default(),
            sessions: Sessions::default(),
            interactions: Interactions::default(),
            commands: HashMap::new(),
            emojis: Emojis::default(),
            nonces: Nonces::default(),
            limits: Limits::default(),
            trips: Trips::over(Network::INSTANT),
            faults: Vec::new(),
            refused_logins: Planned::none(),
            hung_handshakes: Planned::none(),
            refusals: VecDeque::new(),
            requests: VecDeque::new(),
            changes: watch::Sender::new(0),
            unsaved: None,
        })))
    }

    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }
}

pub(super) struct State {
    address: SocketAddr,
    pub clock: Clock,
    pub world: World,
    pub store: Store,
    pub sessions: Sessions,
    pub interactions: Interactions,
    /// Each server's commands, and the global ones under `None`.
    pub commands: HashMap<Option<Id>, Vec<Value>>,
    pub emojis: Emojis,
    pub nonces: Nonces,
    pub limits: Limits,
    pub trips: Trips,
    pub faults: Vec<Fault>,
    /// The close codes for the next identifies.
    pub refused_logins: Planned<u16>,
    pub hung_handshakes: Planned<Hang>,
    pub refusals: VecDeque<Refusal>,
    pub requests: VecDeque<Arc<Request>>,
    pub changes: watch::Sender<u64>,
    /// `None` unless an archive is kept.
    pub unsaved: Option<Unsaved>,
}

/// What has changed since the archive's last write.
#[derive(Default)]
pub(super) struct Unsaved {
    pub messages: BTreeSet<Id>,
    pub tokens: BTreeSet<Id>,
    pub wake: Arc<Notify>,
}

impl State {
    pub fn origin(&self) -> String {
        format!("http://{}", self.address)
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}", self.address)
    }

    pub fn is_ready(&self) -> bool {
        self.sessions.any_connected() && self.commands.values().any(|list| !list.is_empty())
    }

    pub fn commands_in(&self, guild: Id) -> impl Iterator<Item = &Value> {
        [Some(guild), None]
            .into_iter()
            .filter_map(|scope| self.commands.get(&scope))
            .flatten()
    }

    pub fn changed(&self) {
        self.changes.send_modify(|count| *count += 1);
    }

    pub fn note_refusal(&mut self, refusal: Refusal) {
        tracing::warn!(
            refusal.method,
            refusal.code,
            refusal.detail,
            "the stand-in refused"
        );
        push_bounded(&mut self.refusals, refusal, LOG_LENGTH);
    }

    pub fn note_request(&mut self, request: Arc<Request>) {
        push_bounded(&mut self.requests, request, LOG_LENGTH);
    }

    fn note_message_changed(&mut self, id: Id) {
        if let Some(unsaved) = &mut self.unsaved {
            unsaved.messages.insert(id);
            unsaved.wake.notify_one();
        }
    }

    pub fn note_token_changed(&mut self, interaction: Id) {
        if let Some(unsaved) = &mut self.unsaved {
            unsaved.tokens.insert(interaction);
            unsaved.wake.notify_one();
        }
    }

    pub fn save(&mut self, message: Message) {
        self.note_message_changed(message.id);
        self.store.put(message);
        self.changed();
    }

    pub fn delete(&mut self, message: Id) -> Option<Message> {
        let deleted = self.store.remove(message)?;
        self.note_message_changed(message);
        self.changed();
        Some(deleted)
    }

    pub fn new_attachment(&mut self, filename: &str, bytes: Bytes) -> Attachment {
        let id = self.clock.next_id();
        Attachment {
            id,
            filename: filename.to_owned(),
            description: None,
            url: attachment_url(&self.origin(), id, filename),
            size: bytes.len(),
            bytes,
        }
    }

    /// Notes missed answers, and forgets what has expired.
    pub fn sweep(&mut self) {
        for refusal in self.interactions.take_missed(&self.sessions) {
            self.note_refusal(refusal);
        }
        self.interactions.forget_expired(&self.clock);
        self.nonces.forget_expired(&self.clock);
        self.limits.forget_expired(Instant::now());
    }
}
