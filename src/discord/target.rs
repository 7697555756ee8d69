//! The message that a message command was used on.
//!
//! Without the Message Content intent, only that interaction shows its text, files and poll.

use poise::serenity_prelude::{self as serenity, Attachment};
use serde::{Deserialize, Serialize};

use super::members::Account;
use crate::ids::{ChannelId, MessageId};
use crate::text;

pub struct TargetMessage {
    pub channel: ChannelId,
    pub id: MessageId,
    pub text: String,
    /// In the order of the text.
    pub mentioned: Vec<Account>,
    pub mentions_a_crowd: bool,
    /// Without pictures, sound and video.
    pub documents: Vec<Attachment>,
    pub answers: Vec<PollAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PollAnswer {
    pub id: u64,
    pub text: String,
    /// A rough count, and zero where Discord gives none.
    pub votes: u64,
}

impl From<serenity::Message> for TargetMessage {
    fn from(message: serenity::Message) -> Self {
        // A forward has nothing of its own, and holds a copy of the original.
        let (text, users, files) = match message.message_snapshots.into_iter().next() {
            Some(copy) => (copy.content, copy.mentions, copy.attachments),
            None => (message.content, message.mentions, message.attachments),
        };
        // Discord also lists the author of the message that this one replies to.
        let place = |user: &serenity::User| {
            let spellings = [format!("<@{}>", user.id), format!("<@!{}>", user.id)];
            spellings.iter().filter_map(|it| text.find(it)).min()
        };
        let mut named = Vec::from_iter(users.iter().filter(|it| place(it).is_some()));
        named.sort_by_cached_key(|it| place(it));
        Self {
            channel: ChannelId(message.channel_id.get()),
            id: MessageId(message.id.get()),
            mentioned: named.into_iter().map(Into::into).collect(),
            mentions_a_crowd: message.mention_everyone || text.contains("<@&"),
            documents: files.into_iter().filter(is_a_document).collect(),
            answers: message.poll.as_deref().map(answers).unwrap_or_default(),
            text,
        }
    }
}

fn is_a_document(file: &Attachment) -> bool {
    let kind = file.content_type.as_deref().unwrap_or_default();
    !matches!(kind.split('/').next(), Some("image" | "audio" | "video"))
}

fn answers(poll: &serenity::Poll) -> Vec<PollAnswer> {
    let answer = |answer: &serenity::PollAnswer| {
        let mut counts = poll.results.iter().flat_map(|it| &it.answer_counts);
        let count = counts.find(|it| it.id == answer.answer_id);
        let words = match (&answer.poll_media.text, &answer.poll_media.emoji) {
            (Some(words), _) | (None, Some(serenity::PollMediaEmoji::Name(words))) => words.clone(),
            _ => format!("#{}", answer.answer_id),
        };
        PollAnswer {
            id: answer.answer_id.get(),
            text: text::printable(&words),
            votes: count.map_or(0, |it| it.count),
        }
    };
    poll.answers.iter().map(answer).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn message(content: &str, mentioned: &[u64]) -> Value {
        let user = |id: &u64| json!({"id": id.to_string(), "username": format!("user{id}")});
        json!({
            "id": "1", "channel_id": "2", "type": 0, "author": user(&3), "content": content,
            "timestamp": "2026-01-01T00:00:00Z", "tts": false, "pinned": false,
            "mention_everyone": false, "mentions": Vec::from_iter(mentioned.iter().map(user)),
            "mention_roles": [], "attachments": [], "embeds": [],
        })
    }

    fn target(json: Value) -> (String, Vec<u64>) {
        let message: serenity::Message = serde_json::from_value(json).unwrap();
        let target = TargetMessage::from(message);
        let ids = target.mentioned.iter().map(|it| it.id.0).collect();
        (target.text, ids)
    }

    #[test]
    fn the_author_who_is_replied_to_is_not_mentioned() {
        assert_eq!(target(message("<@!6> <@5>", &[4, 5, 6])).1, [6, 5]);
    }

    #[test]
    fn a_forward_is_read_as_its_original() {
        let mut forward = message("", &[]);
        forward["message_snapshots"] = json!([{"message": message("Ada\n<@5>", &[5])}]);
        assert_eq!(target(forward), ("Ada\n<@5>".into(), vec![5]));
    }
}
