//! The nonces of recent posts, by which a repeated request makes no second message.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use super::Id;
use super::clock::Clock;

/// Discord says only "a few minutes".
const NONCE_LIFE: Duration = Duration::from_secs(3 * 60);

/// The message that each recent nonce made.
#[derive(Default)]
pub struct Nonces {
    messages: HashMap<String, Id>,
    oldest_first: VecDeque<(Id, String)>,
}

impl Nonces {
    /// The nonce that made a message, unless it has expired.
    pub fn of(&self, message: Id) -> Option<&str> {
        let (_, nonce) = self.oldest_first.iter().rfind(|(id, _)| *id == message)?;
        Some(nonce)
    }

    pub fn message_of(&self, nonce: &str) -> Option<Id> {
        self.messages.get(nonce).copied()
    }

    pub fn remember(&mut self, nonce: &str, message: Id) {
        self.messages.insert(nonce.to_owned(), message);
        self.oldest_first.push_back((message, nonce.to_owned()));
    }

    pub fn forget_expired(&mut self, clock: &Clock) {
        while let Some((id, nonce)) = self
            .oldest_first
            .pop_front_if(|(id, _)| clock.age_of(*id) >= NONCE_LIFE)
        {
            if self.messages.get(&nonce) == Some(&id) {
                self.messages.remove(&nonce);
            }
        }
    }
}
