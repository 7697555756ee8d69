//! Messages and tokens as their files hold them.

use std::sync::Arc;

use axum::body::Bytes;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::playground::{
    Attachment, Id, Invoked, Message, Poll, Reaction,
    interaction::{Cause, Interaction},
    message::{PICTURE_URLS, attachment_url},
    rules::check_message,
};

#[derive(Serialize, Deserialize)]
pub(super) struct SavedMessage {
    pub id: Id,
    pub files: Vec<SavedFile>,
    pub nonce: Option<String>,
    channel: Id,
    content: String,
    embeds: Vec<Value>,
    components: Arc<[Value]>,
    private_to: Option<Id>,
    thinking: bool,
    edits: u32,
    pinged: Vec<Id>,
    pinged_everyone: bool,
    timestamp_ms: u64,
    invoked: Option<(Id, String)>,
    reply_to: Option<Id>,
    interaction: Option<Id>,
    edited_ms: Option<u64>,
    interaction_metadata: Option<Arc<Value>>,
    author: Option<Value>,
    #[serde(default)]
    reactions: Vec<Reaction>,
    poll: Option<Poll>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedFile {
    pub id: Id,
    pub size: usize,
    /// In a file of their own, so that an edit does not write them again. `None` if that is lost.
    #[serde(skip)]
    pub bytes: Option<Bytes>,
    filename: String,
    description: Option<String>,
    /// What the embeds call it.
    url: String,
}

impl SavedMessage {
    pub fn new(message: &Message, nonce: Option<&str>) -> Self {
        let Message {
            id,
            channel,
            content,
            embeds,
            components,
            attachments,
            private_to,
            thinking,
            edits,
            pinged,
            pinged_everyone,
            timestamp_ms,
            invoked,
            reply_to,
            interaction,
            edited_ms,
            interaction_metadata,
            author,
            reactions,
            poll,
        } = message.clone();
        let file = |file: Attachment| SavedFile {
            id: file.id,
            size: file.size,
            bytes: Some(file.bytes),
            filename: file.filename,
            description: file.description,
            url: file.url,
        };
        Self {
            id,
            files: attachments.into_iter().map(file).collect(),
            nonce: nonce.map(str::to_owned),
            channel,
            content,
            embeds,
            components,
            private_to,
            thinking,
            edits,
            pinged,
            pinged_everyone,
            timestamp_ms,
            invoked: invoked.map(|it| (it.user, it.command)),
            reply_to,
            interaction,
            edited_ms,
            interaction_metadata,
            author,
            reactions,
            poll,
        }
    }

    /// Whether the stand-in could have accepted it, which the page relies on.
    pub fn is_valid(&self) -> bool {
        let body =
            json!({"content": self.content, "embeds": self.embeds, "components": self.components});
        check_message(&body).is_ok()
    }

    pub fn newest_id(&self) -> Id {
        self.files.iter().map(|it| it.id).fold(self.id, Id::max)
    }

    pub fn last_write_ms(&self) -> u64 {
        self.edited_ms.unwrap_or(self.timestamp_ms)
    }

    /// The message, with its files served from `origin`.
    pub fn into_message(mut self, origin: &str) -> Message {
        let mut attachments = Vec::new();
        for file in self.files {
            let Some(bytes) = file.bytes else {
                for embed in self.embeds.iter_mut().filter_map(Value::as_object_mut) {
                    embed.retain(|_, part| part["url"] != file.url);
                }
                continue;
            };
            let url = attachment_url(origin, file.id, &file.filename);
            for embed in &mut self.embeds {
                for pointer in PICTURE_URLS {
                    if let Some(shown) = embed.pointer_mut(pointer).filter(|it| **it == file.url) {
                        *shown = url.as_str().into();
                    }
                }
            }
            attachments.push(Attachment {
                id: file.id,
                filename: file.filename,
                description: file.description,
                url,
                size: bytes.len(),
                bytes,
            });
        }
        Message {
            id: self.id,
            channel: self.channel,
            content: self.content,
            embeds: self.embeds,
            components: self.components,
            attachments,
            private_to: self.private_to,
            thinking: self.thinking,
            edits: self.edits,
            pinged: self.pinged,
            pinged_everyone: self.pinged_everyone,
            timestamp_ms: self.timestamp_ms,
            invoked: self
                .invoked
                .map(|(user, command)| Invoked { user, command }),
            reply_to: self.reply_to,
            interaction: self.interaction,
            edited_ms: self.edited_ms,
            interaction_metadata: self.interaction_metadata,
            author: self.author,
            reactions: self.reactions,
            poll: self.poll,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedToken {
    /// The interaction's.
    pub id: Id,
    cause: Cause,
    answered: bool,
    original: Option<Id>,
    modal: Option<Value>,
}

impl SavedToken {
    pub fn new(id: Id, interaction: &Interaction) -> Self {
        Self {
            id,
            cause: interaction.cause.clone(),
            answered: interaction.answered,
            original: interaction.original,
            modal: interaction.modal.clone(),
        }
    }
}

impl From<SavedToken> for Interaction {
    fn from(saved: SavedToken) -> Self {
        let mut interaction = Self::past_its_deadline(saved.cause);
        interaction.answered = saved.answered;
        interaction.original = saved.original;
        interaction.modal = saved.modal;
        interaction
    }
}
