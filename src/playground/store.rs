//! Messages and files, kept within a memory budget.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use super::{Attachment, Id, Message, bounded::push_bounded};

/// Past this many bytes, the messages that have gone longest without an edit are dropped.
const BUDGET: usize = 512 << 20;
const UPLOADS_KEPT: usize = 64;

#[derive(Default)]
pub(super) struct Store {
    /// Each message, with its key in `by_last_write`.
    messages: HashMap<Id, (u64, Message)>,
    by_last_write: BTreeMap<u64, Id>,
    /// Channel, whether private, and message.
    by_channel: BTreeSet<(Id, bool, Id)>,
    files: HashMap<Id, Attachment>,
    uploads: VecDeque<Id>,
    writes: u64,
    weight: usize,
}

impl Store {
    pub fn get(&self, id: Id) -> Option<&Message> {
        self.messages.get(&id).map(|(_, message)| message)
    }

    pub fn file(&self, id: Id) -> Option<&Attachment> {
        self.files.get(&id)
    }

    pub fn add_upload(&mut self, file: Attachment) {
        if let Some(oldest) = push_bounded(&mut self.uploads, file.id, UPLOADS_KEPT) {
            self.files.remove(&oldest);
        }
        self.files.insert(file.id, file);
    }

    /// Adds a message, or replaces the one with its id.
    pub fn put(&mut self, message: Message) {
        self.remove(message.id);
        self.writes += 1;
        self.weight += weight(&message);
        self.by_last_write.insert(self.writes, message.id);
        self.by_channel.insert(channel_key(&message));
        self.files.extend(
            message
                .attachments
                .iter()
                .map(|file| (file.id, file.clone())),
        );
        self.messages.insert(message.id, (self.writes, message));
        while self.weight > BUDGET
            && let Some((_, stalest)) = self.by_last_write.pop_first()
        {
            self.remove(stalest);
        }
    }

    pub fn remove(&mut self, id: Id) -> Option<Message> {
        let (write, message) = self.messages.remove(&id)?;
        self.weight -= weight(&message);
        self.by_last_write.remove(&write);
        self.by_channel.remove(&channel_key(&message));
        for file in &message.attachments {
            self.files.remove(&file.id);
        }
        Some(message)
    }

    /// A channel's private or public messages with ids from `first` to `last`, oldest first.
    pub fn range(
        &self,
        channel: Id,
        private: bool,
        first: Id,
        last: Id,
    ) -> impl DoubleEndedIterator<Item = &Message> {
        let keys = self
            .by_channel
            .range((channel, private, first)..=(channel, private, last));
        keys.filter_map(|&(.., id)| self.get(id))
    }

    pub fn all_in(&self, channel: Id) -> Vec<Message> {
        let both = [false, true].map(|private| self.range(channel, private, 0, Id::MAX));
        let mut all: Vec<Message> = both.into_iter().flatten().cloned().collect();
        all.sort_by_key(|message| message.id);
        all
    }
}

fn channel_key(message: &Message) -> (Id, bool, Id) {
    (message.channel, message.private_to.is_some(), message.id)
}

/// Roughly the bytes that a message holds.
fn weight(message: &Message) -> usize {
    let files: usize = message.attachments.iter().map(|file| file.size).sum();
    let metadata = 2 * usize::from(message.interaction_metadata.is_some());
    let kibibytes = 1 + metadata + message.controls().count() + 4 * message.embeds.len();
    files + message.content.len() + (kibibytes << 10)
}
