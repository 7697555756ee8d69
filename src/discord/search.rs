//! Reading the bot's own messages, mostly to find out whether one of unknown fate has arrived.

use serde::Deserialize;
use serde_json::Value;

use super::route::{Listing, Route};
use super::{Code, Failure, Posted, Rest};
use crate::ids::{ChannelId, MemberId, MessageId};

const PAGE: usize = 100;
const MOST_PAGES: usize = 200;

/// The first message by `author` in `channel` after an id that holds `mark`.
pub struct Search<'a> {
    pub channel: ChannelId,
    pub author: MemberId,
    pub after: MessageId,
    /// Whether one of the channel's newest messages counts even if it is not after that id.
    pub doubts_the_clock: bool,
    /// Part of the message's words, or of a button's id.
    pub mark: &'a str,
}

impl Rest {
    /// None only if the message is certainly not there. Any doubt is a failure.
    pub async fn find(&self, search: Search<'_>) -> Result<Option<MessageId>, Failure> {
        let mut after = search.after;
        let is_it = |message: &&Value| {
            let texts = texts_by(search.author, message);
            texts.iter().any(|it| it.contains(search.mark))
        };
        if search.doubts_the_clock {
            let newest = Listing {
                after: None,
                most: PAGE,
            };
            let page: Vec<Value> = self.fetch(Route::Messages(search.channel, newest)).await?;
            if let Some(found) = page.iter().filter(is_it).filter_map(id_of).min() {
                return Ok(Some(found));
            }
        }
        for _ in 0..MOST_PAGES {
            let page = self.page_after(search.channel, after).await?;
            let found = page.iter().filter(is_it).filter_map(id_of).min();
            match page.iter().filter_map(id_of).max() {
                Some(newest) if found.is_none() && page.len() == PAGE => after = newest,
                _ => return Ok(found),
            }
        }
        Err(Failure::TooMuchHistory)
    }

    /// Every text in a message, those of its buttons first. Anyone else's message has none.
    pub async fn texts_by(
        &self,
        author: MemberId,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<Vec<String>, Failure> {
        let message = self.fetch(Route::Message(channel, message)).await?;
        Ok(Vec::from_iter(
            texts_by(author, &message).into_iter().map(Into::into),
        ))
    }

    /// To a bot that may not read a channel's history, Discord lists no messages, as if there were
    /// none. So an empty page is believed only on other evidence.
    async fn page_after(&self, channel: ChannelId, id: MessageId) -> Result<Vec<Value>, Failure> {
        let list = async |after, most| -> Result<Vec<Value>, Failure> {
            self.fetch(Route::Messages(channel, Listing { after, most }))
                .await
        };
        let page = list(Some(id.0), PAGE).await?;
        if !page.is_empty() {
            return Ok(page);
        }
        match list(None, 1).await?.first().and_then(id_of) {
            Some(newest) if newest <= id => return Ok(page),
            Some(_) => {}
            // Asking for one message is refused outright where listing them is not.
            None => match self.send(&mut Route::Message(channel, id).into()).await {
                Err(failure) if !failure.is(Code::UNKNOWN_MESSAGE) => return Err(failure),
                _ => {}
            },
        }
        // The permission may have come only after the first request.
        list(Some(id.0), PAGE).await
    }
}

fn id_of(message: &Value) -> Option<MessageId> {
    Posted::deserialize(message).ok().map(|message| message.id)
}

fn texts_by(author: MemberId, message: &Value) -> Vec<&str> {
    let parts = ["components", "content", "embeds"].map(|part| &message[part]);
    let is_theirs = message["author"]["id"] == author.to_string();
    Vec::from_iter(parts.into_iter().filter(|_| is_theirs).flat_map(texts_in))
}

fn texts_in(part: &Value) -> Vec<&str> {
    match part {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts_in).collect(),
        Value::Object(fields) => fields.values().flat_map(texts_in).collect(),
        _ => Vec::new(),
    }
}
