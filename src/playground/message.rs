//! Messages, as tests and the web page see them and as Discord sends them.

use std::{fmt, sync::Arc};

use axum::body::Bytes;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    BOT, Id, Poll, Reaction,
    clock::{as_optional_string, as_string, as_strings, created_ms, iso_8601},
    rules::{BUTTON, embed_texts, items, mentioned_users, number, text},
    world::bot_json,
};

pub(super) const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;
/// Where an embed can show an attachment.
pub(super) const PICTURE_URLS: [&str; 4] = [
    "/image/url",
    "/thumbnail/url",
    "/footer/icon_url",
    "/author/icon_url",
];

/// A message of the bot's or of a member's.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Message {
    #[serde(serialize_with = "as_string")]
    pub id: Id,
    #[serde(serialize_with = "as_string")]
    pub channel: Id,
    /// The user who wrote it, unless that is the bot.
    pub author: Option<Value>,
    pub content: String,
    pub embeds: Vec<Value>,
    /// Shared, because a board of buttons is most of the cost of a copy.
    pub components: Arc<[Value]>,
    pub attachments: Vec<Attachment>,
    pub reactions: Vec<Reaction>,
    pub poll: Option<Poll>,
    #[serde(serialize_with = "as_optional_string")]
    pub private_to: Option<Id>,
    /// Whether this is still the placeholder of a deferred answer.
    pub thinking: bool,
    pub edits: u32,
    /// The users who were notified. An edit notifies nobody.
    #[serde(serialize_with = "as_strings")]
    pub pinged: Vec<Id>,
    /// Whether everyone, here or a role was notified.
    pub pinged_everyone: bool,
    pub timestamp_ms: u64,
    pub invoked: Option<Invoked>,
    #[serde(serialize_with = "as_optional_string")]
    pub reply_to: Option<Id>,
    /// The interaction whose token made it.
    #[serde(skip)]
    pub(super) interaction: Option<Id>,
    #[serde(skip)]
    pub edited_ms: Option<u64>,
    /// Built once, so that a click only has to write it out.
    #[serde(skip)]
    pub(super) interaction_metadata: Option<Arc<Value>>,
}

/// A message as Discord sends it, with no copy of its components.
#[derive(Serialize)]
pub(super) struct Wire {
    #[serde(flatten)]
    rest: Value,
    components: Arc<[Value]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    interaction_metadata: Option<Arc<Value>>,
}

/// The command that a message answers.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Invoked {
    #[serde(serialize_with = "as_string")]
    pub user: Id,
    pub command: String,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Attachment {
    #[serde(serialize_with = "as_string")]
    pub id: Id,
    pub filename: String,
    pub description: Option<String>,
    pub url: String,
    pub size: usize,
    #[serde(skip)]
    pub bytes: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// Empty for a link.
    pub custom_id: String,
    pub disabled: bool,
    pub style: u8,
    pub emoji: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub custom_id: String,
    /// Discord's component type: 3 string, 5 user, 6 role, 7 mentionable, 8 channel.
    pub kind: u8,
    pub placeholder: String,
    pub disabled: bool,
    pub options: Vec<MenuOption>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct MenuOption {
    pub label: String,
    pub value: String,
    pub default: bool,
}

impl Message {
    pub(super) fn blank(id: Id, channel: Id) -> Self {
        Self {
            id,
            channel,
            timestamp_ms: created_ms(id),
            ..Self::default()
        }
    }

    /// The content and all the text of the embeds, a line for each part.
    pub fn text(&self) -> String {
        let parts = [self.content.as_str()]
            .into_iter()
            .chain(self.embeds.iter().flat_map(embed_texts));
        parts
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The buttons, in reading order.
    pub fn buttons(&self) -> Vec<Button> {
        self.controls()
            .filter(|control| control["type"] == BUTTON)
            .map(|button| Button {
                label: text(&button["label"]).to_owned(),
                custom_id: text(&button["custom_id"]).to_owned(),
                disabled: button["disabled"] == true,
                style: number(&button["style"]) as u8,
                emoji: button["emoji"]["name"].as_str().map(str::to_owned),
            })
            .collect()
    }

    /// The first button whose label starts with `label_prefix`.
    pub fn button(&self, label_prefix: &str) -> Option<Button> {
        self.buttons()
            .into_iter()
            .find(|button| button.label.starts_with(label_prefix))
    }

    pub fn menus(&self) -> Vec<Menu> {
        let option = |option: &Value| MenuOption {
            label: text(&option["label"]).to_owned(),
            value: text(&option["value"]).to_owned(),
            default: option["default"] == true,
        };
        self.controls()
            .filter(|control| control["type"] != BUTTON)
            .map(|menu| Menu {
                custom_id: text(&menu["custom_id"]).to_owned(),
                kind: number(&menu["type"]) as u8,
                placeholder: text(&menu["placeholder"]).to_owned(),
                disabled: menu["disabled"] == true,
                options: items(&menu["options"]).iter().map(option).collect(),
            })
            .collect()
    }

    pub(super) fn controls(&self) -> impl Iterator<Item = &Value> {
        self.components
            .iter()
            .flat_map(|row| items(&row["components"]))
    }

    pub(super) fn flags(&self) -> u64 {
        u64::from(self.private_to.is_some()) * EPHEMERAL + u64::from(self.thinking) * LOADING
    }

    /// As the HTTP API gives it to a bot without the Message Content intent.
    pub(super) fn to_json(&self) -> Value {
        let is_withheld = self.author.is_some() && !mentioned_users(&self.content).contains(&BOT);
        let mut json = json!(self.on_the_wire());
        if let Some(fields) = json.as_object_mut().filter(|_| is_withheld) {
            fields.insert("content".into(), "".into());
            fields.insert("attachments".into(), json!([]));
            fields.remove("poll");
        }
        if !self.reactions.is_empty() {
            json["reactions"] = self.reactions.iter().map(Reaction::to_json).collect();
        }
        json
    }

    /// As an interaction has it. Discord calls that a partial message, so it promises no reactions.
    pub(super) fn on_the_wire(&self) -> Wire {
        let kind = match (&self.invoked, self.reply_to) {
            (Some(_), _) => 20,
            (None, Some(_)) => 19,
            (None, None) => 0,
        };
        let reference = self.reply_to.map(|id| {
            json!({"type": 0, "message_id": id.to_string(), "channel_id": self.channel.to_string()})
        });
        let application = self.interaction.map(|_| BOT.to_string());
        let mut rest = json!({
            "id": self.id.to_string(), "channel_id": self.channel.to_string(), "type": kind,
            "author": self.author.clone().unwrap_or_else(bot_json),
            "application_id": application, "webhook_id": application,
            "content": self.content, "embeds": self.embeds,
            "attachments": self.attachments.iter().map(Attachment::to_json).collect::<Vec<_>>(),
            "timestamp": iso_8601(self.timestamp_ms), "edited_timestamp": self.edited_ms.map(iso_8601),
            "flags": self.flags(), "message_reference": reference,
            "mention_everyone": self.pinged_everyone, "mentions": [], "mention_roles": [],
            "tts": false, "pinned": false,
        });
        if let Some(poll) = &self.poll {
            rest["poll"] = poll.to_json(self.timestamp_ms);
        }
        Wire {
            rest,
            components: self.components.clone(),
            interaction_metadata: self.interaction_metadata.clone(),
        }
    }
}

impl Attachment {
    /// The media type, judged by the file's name.
    pub fn content_type(&self) -> &'static str {
        let extension = self.filename.rsplit('.').next().unwrap_or_default();
        match extension.to_ascii_lowercase().as_str() {
            "png" => "image/png",
            "jpg" | "jpeg" => "image/jpeg",
            "gif" => "image/gif",
            "webp" => "image/webp",
            "json" => "application/json",
            "csv" => "text/csv",
            "txt" => "text/plain",
            _ => "application/octet-stream",
        }
    }

    pub(super) fn to_json(&self) -> Value {
        json!({
            "id": self.id.to_string(), "filename": self.filename, "description": self.description,
            "size": self.size, "url": self.url, "proxy_url": self.url,
            "content_type": self.content_type(),
        })
    }
}

/// Leaves out the bytes, which would drown a failed test's output.
impl fmt::Debug for Attachment {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?} ({} bytes)", self.filename, self.size)
    }
}

pub(super) fn attachment_url(origin: &str, id: Id, filename: &str) -> String {
    let in_url = filename.replace(|letter| !is_plain(letter), "_");
    format!("{origin}/attachments/{id}/{in_url}")
}

/// Whether Discord leaves a character of a file's name as it is.
pub(super) fn is_plain(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "._-".contains(letter)
}
