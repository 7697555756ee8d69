//! The life of an interaction: its deadline, its token, and who waits for its answer.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::{Arc, Weak},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::all::GatewayIntents;
use tokio::{
    sync::watch,
    time::{Instant, timeout, timeout_at},
};

use super::{Discord, Id, Message, Refusal, clock::Clock, refusal::ApiError, sessions::Sessions};

const FIRST_ANSWER_WITHIN: Duration = Duration::from_secs(3);
pub(super) const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const OUTCOME_WITHIN: Duration = Duration::from_secs(30);
const INTERACTIONS_KEPT: usize = 250_000;

/// How the bot answered an interaction.
#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// A new message, or the filled placeholder of a deferral.
    Message(Message),
    /// An edit of the message that was clicked.
    Updated(Message),
    Deferred,
    /// Suggestions, by name and value.
    Choices(Vec<(String, Value)>),
    Modal(Value),
    /// Nothing came within Discord's 3 seconds.
    Missed,
}

/// An interaction that was sent to the bot.
#[derive(Clone, Debug)]
pub struct Sent {
    pub id: Id,
    pub(super) guild: Id,
    pub(super) event: Arc<str>,
    deadline: Instant,
    progress: Arc<watch::Sender<Progress>>,
}

#[derive(Debug, Default)]
pub(super) struct Progress {
    pub first: Option<Answer>,
    /// The first message that the token made or edited after its first answer.
    pub next: Option<Answer>,
    pub made: Vec<Id>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

/// What a member did.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Cause {
    pub kind: Kind,
    pub user: Id,
    pub channel: Id,
    /// The command's path, or the custom id.
    pub name: String,
    /// The message that was clicked, also when the click led to this modal.
    pub clicked: Option<Id>,
    /// The interaction that was answered with this modal.
    pub opener: Option<(Id, Kind)>,
}

pub(super) struct Interaction {
    pub cause: Cause,
    pub deadline: Instant,
    pub answered: bool,
    /// The message that `@original` names.
    pub original: Option<Id>,
    pub modal: Option<Value>,
    /// The connection that it was sent over, unless it was held back.
    link: Option<Id>,
    /// Weak, so that copies of messages live only while a [`Sent`] could ask for them.
    progress: Weak<watch::Sender<Progress>>,
}

impl Interaction {
    /// One from before a restart, which nobody waits for.
    pub fn past_its_deadline(cause: Cause) -> Self {
        Self {
            cause,
            deadline: Instant::now(),
            answered: false,
            original: None,
            modal: None,
            link: None,
            progress: Weak::new(),
        }
    }

    pub fn report(&self, update: impl FnOnce(&mut Progress)) {
        if let Some(progress) = self.progress.upgrade() {
            progress.send_modify(update);
        }
    }
}

#[derive(Default)]
pub(super) struct Interactions {
    live: BTreeMap<Id, Interaction>,
    deadlines: VecDeque<(Instant, Id)>,
}

pub(super) fn token_of(id: Id) -> String {
    format!("token-{id}")
}

impl Interactions {
    pub fn send(
        &mut self,
        id: Id,
        guild: Id,
        cause: Cause,
        event: String,
        sessions: &mut Sessions,
    ) -> Sent {
        let deadline = Instant::now() + FIRST_ANSWER_WITHIN;
        let sent = Sent {
            id,
            guild,
            event: event.into(),
            deadline,
            progress: Arc::default(),
        };
        let interaction = Interaction {
            cause,
            deadline,
            answered: false,
            original: None,
            modal: None,
            link: sessions
                .link_for(guild)
                .filter(|_| !sessions.lag.is_holding()),
            progress: Arc::downgrade(&sent.progress),
        };
        self.live.insert(id, interaction);
        self.deadlines.push_back((deadline, id));
        sent.deliver(sessions);
        sent
    }

    pub fn restore(&mut self, id: Id, interaction: Interaction) {
        self.live.insert(id, interaction);
    }

    pub fn get(&self, id: Id) -> Option<&Interaction> {
        self.live.get(&id)
    }

    pub fn get_mut(&mut self, id: Id) -> Option<&mut Interaction> {
        self.live.get_mut(&id)
    }

    /// The interaction that a token belongs to, unless it has expired.
    pub fn by_token(&self, token: &str, clock: &Clock) -> Option<(Id, &Interaction)> {
        let id = token.strip_prefix("token-")?.parse().ok()?;
        Some((id, self.get(id).filter(|_| clock.age_of(id) < TOKEN_LIFE)?))
    }

    /// A bot is not blamed if it lost its connection in the meantime, or the event was held back.
    pub fn take_missed(&mut self, sessions: &Sessions) -> Vec<Refusal> {
        let now = Instant::now();
        let due = self
            .deadlines
            .partition_point(|&(deadline, _)| deadline <= now);
        self.deadlines
            .drain(..due)
            .filter_map(|(_, id)| self.live.get(&id))
            .filter(|it| !it.answered && it.link.is_some_and(|link| sessions.is_attached(link)))
            .map(|missed| {
                let code = ApiError::UNKNOWN_INTERACTION.code;
                Refusal::on_gateway(missed.cause.name.clone(), code, "not answered within 3 s")
            })
            .collect()
    }

    pub fn forget_expired(&mut self, clock: &Clock) {
        while let Some((&oldest, _)) = self.live.first_key_value()
            && (clock.age_of(oldest) >= TOKEN_LIFE || self.live.len() > INTERACTIONS_KEPT)
        {
            self.live.pop_first();
        }
    }
}

impl Sent {
    fn deliver(&self, sessions: &mut Sessions) {
        sessions.dispatch(
            self.guild,
            GatewayIntents::empty(),
            "INTERACTION_CREATE",
            &self.event,
        );
    }
}

impl Discord {
    /// Waits for the first answer, for as long as Discord does.
    pub async fn answer(&self, sent: &Sent) -> Answer {
        let mut progress = sent.progress.subscribe();
        let _ = timeout_at(sent.deadline, progress.wait_for(|it| it.first.is_some())).await;
        // An answer that was accepted at the last moment may still be under the lock.
        drop(self.state.lock());
        progress.borrow().first.clone().unwrap_or(Answer::Missed)
    }

    /// Like [`answer`](Self::answer), but after a deferral it waits up to 30 seconds
    /// for the next message that the token makes or edits.
    pub async fn outcome(&self, sent: &Sent) -> Answer {
        let first = self.answer(sent).await;
        if first != Answer::Deferred {
            return first;
        }
        let mut progress = sent.progress.subscribe();
        let _ = timeout(OUTCOME_WITHIN, progress.wait_for(|it| it.next.is_some())).await;
        progress.borrow().next.clone().unwrap_or(first)
    }

    /// The messages that an interaction's token made and that still exist.
    pub fn messages_of(&self, sent: &Sent) -> Vec<Message> {
        let state = self.state.lock();
        let progress = sent.progress.borrow();
        progress
            .made
            .iter()
            .filter_map(|&id| state.store.get(id).cloned())
            .collect()
    }

    /// Sends the same event again.
    pub fn redeliver(&self, sent: &Sent) {
        sent.deliver(&mut self.state.lock().sessions);
    }
}
