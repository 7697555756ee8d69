//! Sending and editing messages from a job, when no interaction is waiting for them.

use jiff::Timestamp;
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use serde_json::Value;

use super::discord::{Failure, Posted, Request};
use super::view::View;
use super::worker::Errand;
use crate::casino::jobs::Spot;
use crate::engine::fair::Digest;
use crate::ids::{ChannelId, MessageId};

/// Allows for our clock being ahead of Discord's.
const CLOCK_SLACK: std::time::Duration = std::time::Duration::from_secs(120);
const PAGE: usize = 100;
const MOST_PAGES: usize = 200;

/// What makes a post happen once.
pub struct Once<'a> {
    /// Text that this message holds, in its words or a button's id, and no other of the bot's does.
    pub mark: &'a str,
    /// A time before the first try to send it.
    pub since: Timestamp,
}

impl Failure {
    /// Whether the channel, the message or the token no longer exists, so that no retry can help.
    pub fn is_gone(&self) -> bool {
        const EXPIRED_TOKEN: u32 = 50027;
        matches!(
            self,
            Self::Refused {
                status: StatusCode::NOT_FOUND,
                ..
            }
        ) || self.code() == Some(EXPIRED_TOKEN)
    }
}

impl Errand<'_> {
    /// The same errand, but one that looks for a message before it sends it.
    pub fn wary(&self) -> Self {
        Self {
            attempt: self.attempt.max(2),
            ..*self
        }
    }

    /// Redraws the message at `spot`, and gives its id. None if there is no such message.
    pub async fn edit(&self, spot: &Spot, view: &View) -> Result<Option<MessageId>, Failure> {
        Ok(self.redraw(spot, view).await?.map(|message| message.id))
    }

    /// The same, but None also if the message is private. A command whose handler failed or died
    /// may have had a private note for its reply.
    pub async fn edit_in_public(
        &self,
        spot: &Spot,
        view: &View,
    ) -> Result<Option<MessageId>, Failure> {
        let message = self.redraw(spot, view).await?;
        Ok(message.filter(Posted::is_public).map(|message| message.id))
    }

    async fn redraw(&self, spot: &Spot, view: &View) -> Result<Option<Posted>, Failure> {
        let shortcut = spot
            .shortcut
            .iter()
            .filter(|shortcut| shortcut.until > self.bot.clock.now());
        let in_channel = spot
            .message
            .map(|message| format!("/channels/{}/messages/{message}", spot.channel));
        for route in shortcut
            .map(|shortcut| shortcut.route.clone())
            .chain(in_channel)
            .collect::<Vec<_>>()
        {
            let request = Request::new(Method::PATCH, route)
                .body(view.payload())
                .files(view.files());
            match self.bot.rest.fetch::<Posted>(request).await {
                Err(failure) if failure.is_gone() => {}
                edited => return edited.map(Some),
            }
        }
        Ok(None)
    }

    /// Posts `view`, unless an earlier run did. Discord's nonce covers quick retries, and
    /// since it lasts only minutes, a later run first looks through the channel.
    pub async fn post(
        &self,
        channel: ChannelId,
        view: &View,
        once: Once<'_>,
    ) -> Result<MessageId, Failure> {
        if self.attempt > 1
            && let Some(earlier) = self.find(channel, &once).await?
        {
            return Ok(earlier);
        }
        let nonce = Digest::of(format!("{channel} {} {}", once.since, once.mark));
        let request = Request::new(Method::POST, format!("/channels/{channel}/messages"))
            .body(view.payload().once(format!("{nonce:.25}")))
            .files(view.files());
        Ok(self.bot.rest.fetch::<Posted>(request).await?.id)
    }

    /// The bot's first message in `channel` that holds the mark.
    pub async fn find(
        &self,
        channel: ChannelId,
        once: &Once<'_>,
    ) -> Result<Option<MessageId>, Failure> {
        let mut after = MessageId::first_at(once.since - CLOCK_SLACK);
        let own_id = self.bot.own_id().to_string();
        let id = |message: &Value| Posted::deserialize(message).ok().map(|message| message.id);
        for _ in 0..MOST_PAGES {
            let request = Request::new(
                Method::GET,
                format!("/channels/{channel}/messages?after={after}&limit={PAGE}"),
            );
            let page: Vec<Value> = self.bot.rest.fetch(request).await?;
            let is_it = |message: &&Value| {
                message["author"]["id"] == own_id
                    && ["content", "embeds", "components"]
                        .iter()
                        .any(|part| holds(&message[part], once.mark))
            };
            let found = page.iter().filter(is_it).filter_map(id).min();
            match page.iter().filter_map(id).max() {
                Some(newest) if found.is_none() && page.len() == PAGE => after = newest,
                _ => return Ok(found),
            }
        }
        Ok(None)
    }
}

fn holds(part: &Value, mark: &str) -> bool {
    match part {
        Value::String(text) => text.contains(mark),
        Value::Array(items) => items.iter().any(|item| holds(item, mark)),
        Value::Object(fields) => fields.values().any(|field| holds(field, mark)),
        _ => false,
    }
}
