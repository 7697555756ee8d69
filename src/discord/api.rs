//! What the bot asks of Discord about messages, channels and itself.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::Value;

use super::render::PRIVATE;
use super::route::{Listing, ReplyPath, Route};
use super::{Card, Code, Failure, Rest, render};
use crate::ids::{ChannelId, MessageId};

const LOADING: u32 = 1 << 7;
/// The type of the command that starts an application's Activity.
const ENTRY_POINT: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Everyone,
    Member,
}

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
