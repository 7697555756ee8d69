//! What the bot asks of Discord about messages, channels, its emojis and itself.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::render::PRIVATE;
use super::route::{Listing, ReplyPath, Route};
use super::{Card, Code, Failure, Rest, render};
use super::{Emoji, Emojis};
use crate::ids::{ChannelId, MessageId};

const LOADING: u32 = 1 << 7;
/// The type of the command that starts an application's Activity.
const ENTRY_POINT: u8 = 4;

/// The part of a message that Discord adds.
#[derive(Clone, Copy, Deserialize)]
pub struct Posted {
    pub id: MessageId,
    #[serde(default)]
    flags: u32,
}

/// A way to reach a message.
#[derive(Clone, Copy)]
pub enum Target<'a> {
    InChannel(ChannelId, MessageId),
    /// By a route from [`Responder`](super::Responder), while its token lasts.
    ByToken(&'a str),
}

#[derive(Deserialize)]
pub struct Channel {
    thread_metadata: Option<Thread>,
}

#[derive(Deserialize)]
struct Thread {
    #[serde(default)]
    locked: bool,
}

impl Posted {
    pub fn is_public(&self) -> bool {
        self.flags & PRIVATE == 0
    }

    pub(super) fn is_placeholder(&self) -> bool {
        self.flags & LOADING != 0
    }
}

impl Channel {
    pub fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|it| it.locked)
    }
}

impl Rest {
    /// For some minutes, a second post with the same `nonce` gives the first one's message.
    pub async fn post(&self, to: ChannelId, card: &Card, nonce: &str) -> Result<Posted, Failure> {
        let message = render::message(card).once(nonce);
        self.fetch(Route::Post(to).with(message, &card.files)).await
    }

    pub async fn edit(&self, target: Target<'_>, card: &Card) -> Result<Posted, Failure> {
        let route = match target {
            Target::InChannel(channel, message) => Route::Edit(channel, message),
            Target::ByToken(path) => Route::EditReply(ReplyPath(path.into())),
        };
        self.fetch(route.with(render::message(card), &card.files))
            .await
    }

    /// A message that is gone already counts as deleted.
    pub async fn delete(&self, target: Target<'_>) -> Result<(), Failure> {
        let route = match target {
            Target::InChannel(channel, message) => Route::Delete(channel, message),
            Target::ByToken(path) => Route::DeleteReply(ReplyPath(path.into())),
        };
        match self.send(&mut route.into()).await {
            Err(failure) if !failure.is(Code::UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    }

    pub async fn channel(&self, id: ChannelId) -> Result<Channel, Failure> {
        self.fetch(Route::Channel(id)).await
    }

    /// Whether at least `count` messages have come after this one.
    pub async fn is_buried(
        &self,
        channel: ChannelId,
        message: MessageId,
        count: usize,
    ) -> Result<bool, Failure> {
        let listing = Listing {
            after: Some(message.0),
            most: count,
        };
        let later: Vec<IgnoredAny> = self.fetch(Route::Messages(channel, listing)).await?;
        Ok(later.len() == count)
    }

    /// Replaces the application's commands, and gives them as Discord now has them.
    pub async fn set_commands(
        &self,
        app: u64,
        mut list: Vec<Value>,
    ) -> Result<Vec<Value>, Failure> {
        match self.fetch(Route::SetCommands(app).with(&list, &[])).await {
            // Switching Activities on makes a command that the list may not leave out.
            Err(failure) if failure.is(Code::ENTRY_POINT_LEFT_OUT) => {
                let present: Vec<Value> = self.fetch(Route::Commands(app)).await?;
                list.extend(present.into_iter().filter(|it| it["type"] == ENTRY_POINT));
                self.fetch(Route::SetCommands(app).with(&list, &[])).await
            }
            result => result,
        }
    }
}

#[derive(Deserialize)]
struct EmojiList {
    items: Vec<Emoji>,
}

impl Rest {
    pub async fn list_emojis(&self, app: u64) -> Result<Emojis, Failure> {
        let EmojiList { items } = self.fetch(Route::Emojis(app)).await?;
        let by_name = items.into_iter().map(|it| (it.name.clone(), it));
        Ok(Arc::new(by_name.collect()))
    }

    /// After a failure, only the list tells whether it was made.
    pub async fn add_emoji(&self, app: u64, name: &str, png: &[u8]) -> Result<Emoji, Failure> {
        let image = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        let body = json!({"name": name, "image": image});
        self.fetch(Route::AddEmoji(app).with(body, &[])).await
    }
}
