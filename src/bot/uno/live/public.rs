//! A table's public messages: the table itself, and the ping that starts a turn.

use std::time::Duration;

use jiff::Timestamp;
use reqwest::Method;
use serde::de::IgnoredAny;

use super::timers::{UNKNOWN_CHANNEL, channel_gone, look_at};
use super::{Click, table_view};
use crate::bot::Bot;
use crate::bot::delivery::Once;
use crate::bot::discord::{Failure, Request};
use crate::bot::view::View;
use crate::bot::worker::{Errand, Next};
use crate::casino::jobs::Spot;
use crate::casino::uno::table::{End, Stage};
use crate::casino::uno::{Ping, Saved, TableId};
use crate::casino::{Error, Result};
use crate::ids::{ChannelId, MessageId};

/// A game goes on without its messages, and its next move asks for them again.
const MOST_ATTEMPTS: u32 = 8;
/// Discord rations edits to messages that are over an hour old.
const RENEW_AFTER: Duration = Duration::from_secs(50 * 60);
/// This many later messages push the table off a phone's screen.
const BURIED_UNDER: usize = 5;

/// Redraws the table, and moves the ping on to the player whose turn it is.
pub async fn show_table(errand: &Errand<'_>, id: TableId) -> Result<Next> {
    let saved = errand.bot.casino.table(errand.guild, id).await?;
    if saved.table.stage == Stage::Over(End::ChannelGone) {
        return Ok(None);
    }
    // The ping goes first: it is what a player waits for, and it reopens an archived thread.
    let pinged = move_ping(errand, &saved).await?;
    if let Err(Failure::Unanswered(_) | Failure::RateLimited(_)) = pinged {
        errand.bot.hearing.lost_server(errand.guild, errand.now());
    }
    // A bot that may no longer post here can still edit, so the table does not wait for the ping.
    match redraw(errand, &saved).await?.and(pinged) {
        Err(failure) if failure.code() == Some(UNKNOWN_CHANNEL) => {
            channel_gone(errand.bot, errand.guild, saved.channel_id)
                .await
                .map(|()| None)
        }
        Err(failure) if errand.attempt < MOST_ATTEMPTS => Err(Error::from(failure)),
        _ => Ok(None),
    }
}

async fn move_ping(errand: &Errand<'_>, saved: &Saved) -> Result<Result<(), Failure>> {
    let (casino, turn) = (&errand.bot.casino, saved.table.turn);
    let wanted = table_view::ping(saved);
    let is_over = |ping: &Ping| ping.turn != turn || wanted.is_none();
    if let Some(old) = saved.ping.filter(is_over) {
        match remove_ping(errand, saved, old).await {
            Ok(()) | Err(Failure::Refused { .. }) => casino.set_ping(saved, None).await?,
            passing => return Ok(passing),
        }
    }
    let Some(view) = wanted else {
        return Ok(Ok(()));
    };
    let until = saved.table.deadline();
    let ping = saved.ping.filter(|ping| ping.turn == turn).unwrap_or(Ping {
        turn,
        since: errand.now(),
        message: None,
        until,
    });
    let shown = match ping.message {
        Some(_) if ping.until == until => return Ok(Ok(())),
        // An outage has moved the deadline. An edit notifies nobody.
        Some(message) => {
            let spot = Spot::new(saved.channel_id, Some(message));
            errand.edit(&spot, &view).await.map(|_| message)
        }
        None => {
            casino.set_ping(saved, Some(ping)).await?;
            let (mark, since) = (&ping_mark(saved, ping), ping.since);
            errand
                .post(saved.channel_id, &view, Once { mark, since })
                .await
        }
    };
    match shown.map(Some) {
        Ok(message) => {
            let ping = Ping {
                message,
                until,
                ..ping
            };
            casino.set_ping(saved, Some(ping)).await.map(Ok)
        }
        Err(failure) => Ok(Err(failure)),
    }
}

fn ping_mark(saved: &Saved, ping: Ping) -> String {
    Click::Hand(ping.turn).at(saved.id).id()
}

async fn remove_ping(errand: &Errand<'_>, saved: &Saved, ping: Ping) -> Result<(), Failure> {
    let (mark, since) = (&ping_mark(saved, ping), ping.since);
    let message = match ping.message {
        None => errand.find(saved.channel_id, &Once { mark, since }).await?,
        known => known,
    };
    delete(errand.bot, saved.channel_id, message).await
}

/// A deleted table stays deleted until someone asks for it or it is due to move, but a result is always posted.
async fn redraw(errand: &Errand<'_>, saved: &Saved) -> Result<Result<(), Failure>> {
    let (channel, view) = (saved.channel_id, super::view(saved, errand.now()).await?);
    if let Some(since) = due_to_move(errand, saved).await {
        match post(errand, saved, &view, since).await {
            Ok(message) if Some(message) != saved.message_id => {
                return take_up(errand, saved, message).await.map(Ok);
            }
            // It may have arrived, so the next run has to look for it.
            Err(failure @ Failure::Unanswered(_)) => return Ok(Err(failure)),
            _ => {}
        }
    }
    match errand
        .edit(&Spot::new(channel, saved.message_id), &view)
        .await
    {
        Ok(None) => {}
        edited => return Ok(edited.map(drop)),
    }
    match saved.table.stage {
        Stage::Over(_) => {}
        Stage::Lobby | Stage::Playing(_) if saved.message_id.is_none() => {}
        // Asking for the channel tells whether that is what is gone.
        _ => return Ok(look_at(errand.bot, channel).await.map(drop)),
    }
    match post(errand, saved, &view, saved.made_at).await {
        Ok(message) => take_up(errand, saved, message).await.map(Ok),
        Err(failure) => Ok(Err(failure)),
    }
}

/// Since when the table has needed a new message: because it is old, or because nobody would
/// see the result where it is.
async fn due_to_move(errand: &Errand<'_>, saved: &Saved) -> Option<Timestamp> {
    let message = saved.message_id?;
    let old_from = message.time() + RENEW_AFTER;
    match saved.table.stage {
        Stage::Playing(_) => (old_from <= errand.now()).then_some(old_from),
        Stage::Over(_) => {
            let path = format!(
                "/channels/{}/messages?after={message}&limit={BURIED_UNDER}",
                saved.channel_id
            );
            let request = Request::new(Method::GET, path);
            let later: Vec<IgnoredAny> = errand.bot.rest.fetch(request).await.ok()?;
            (later.len() == BURIED_UNDER).then_some(message.time())
        }
        Stage::Lobby | Stage::BetweenRounds => None,
    }
}

/// A command or an earlier run may have posted the table and then died, so it is always looked for.
async fn post(
    errand: &Errand<'_>,
    saved: &Saved,
    view: &View,
    since: Timestamp,
) -> Result<MessageId, Failure> {
    let button = match saved.table.stage {
        Stage::Lobby => Click::Start,
        Stage::Playing(_) | Stage::BetweenRounds => Click::Hand(0),
        Stage::Over(_) => Click::Rematch,
    };
    let mark = &button.at(saved.id).id();
    errand
        .wary()
        .post(saved.channel_id, view, Once { mark, since })
        .await
}

/// Adopts `message`. If an earlier run posted it, it shows the table as it was then.
async fn take_up(errand: &Errand<'_>, saved: &Saved, message: MessageId) -> Result<()> {
    adopt(errand.bot, saved, message).await?;
    if errand.attempt > 1 {
        errand.bot.casino.redraw_table(saved, errand.now()).await?;
    }
    Ok(())
}

/// Makes `message` the table's own. The one before it would only mislead, so it goes if it can.
pub async fn adopt(bot: &Bot, saved: &Saved, message: MessageId) -> Result<()> {
    let earlier = bot
        .casino
        .table_posted(saved, message, bot.clock.now())
        .await?;
    delete(bot, saved.channel_id, earlier).await.ok();
    Ok(())
}

async fn delete(bot: &Bot, channel: ChannelId, message: Option<MessageId>) -> Result<(), Failure> {
    let Some(message) = message else {
        return Ok(());
    };
    bot.rest
        .send(Request::new(
            Method::DELETE,
            format!("/channels/{channel}/messages/{message}"),
        ))
        .await
        .map(drop)
}
