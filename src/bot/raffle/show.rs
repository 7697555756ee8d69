//! The job that keeps a raffle's post current, and posts its notices in order.

use std::time::Duration;

use jiff::Timestamp;
use reqwest::Method;

use super::{notices, post};
use crate::bot::delivery::Once;
use crate::bot::discord::{Failure, Request};
use crate::bot::view::View;
use crate::bot::worker::{Errand, Next};
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Post, Raffle, RaffleId};
use crate::record::raffle::Posting;

/// About a week of tries. After that it takes a repost, or any other change, to try again.
const MOST_ATTEMPTS: u32 = 1000;
/// A notice this young is still covered by its nonce.
const FRESH_FOR: Duration = Duration::from_secs(60);

pub async fn show(errand: &Errand<'_>, id: RaffleId) -> Result<Next> {
    let casino = &errand.bot.casino;
    // Read first, so that the raffle is at least as new as the notices about it.
    let unposted = casino.unposted_notices(errand.guild, id).await?;
    let (mut raffle, now) = (
        casino.raffle(errand.guild, id).await?,
        errand.bot.clock.now(),
    );
    let view = post::view(&raffle, now);
    let is_new = raffle
        .post
        .is_none_or(|post| post.number < raffle.post_wanted);
    if is_new {
        let purpose = format!("post {}", raffle.post_wanted);
        let new = match post_once(errand, &raffle, &purpose, raffle.made_at, view.clone()).await {
            Ok(Posting { channel, message }) => Post {
                number: raffle.post_wanted,
                channel,
                message,
            },
            Err(failure) => return retry_if_it_can_help(errand, failure),
        };
        casino.raffle_posted(errand.guild, id, new).await?;
        if let Some(old) = raffle.post.replace(new) {
            retire(errand, &raffle, old, new).await;
        }
    }
    for queued in unposted {
        // A job that was given up starts again at its first attempt.
        let is_old = queued.at + FRESH_FOR < now;
        let sender = if is_old { &errand.wary() } else { errand };
        let (purpose, view) = (
            format!("notice {}", queued.id),
            notices::view(&raffle, &queued.notice),
        );
        match post_once(sender, &raffle, &purpose, queued.at, view).await {
            Ok(_) => casino.notice_posted(errand.guild, id, queued.id).await?,
            Err(failure) => return retry_if_it_can_help(errand, failure),
        }
    }
    // Last, because a new message reopens an archived thread, in which an edit fails.
    if let Some(post) = raffle.post.filter(|_| !is_new || errand.attempt > 1)
        && let Err(failure) = errand
            .edit(&Spot::new(post.channel, Some(post.message)), &view)
            .await
    {
        return retry_if_it_can_help(errand, failure);
    }
    Ok(Some(raffle.terms.starts).filter(|&starts| starts > now))
}

/// Posts in the raffle's channel, unless the message for this `purpose` stands in any that it has had.
pub async fn post_once(
    errand: &Errand<'_>,
    raffle: &Raffle,
    purpose: &str,
    since: Timestamp,
    view: View,
) -> Result<Posting, Failure> {
    if errand.attempt > 1
        && let Some(earlier) = find_posted(errand, raffle, purpose, since).await?
    {
        return Ok(earlier);
    }
    let (channel, mark) = (raffle.channel(), raffle.mark(purpose));
    let having_looked = Errand {
        attempt: 1,
        ..*errand
    };
    let once = Once { mark: &mark, since };
    let message = having_looked
        .post(channel, &view.marked(&mark), once)
        .await?;
    Ok(Posting { channel, message })
}

/// The message for this `purpose`, in any channel that the raffle has had.
pub async fn find_posted(
    errand: &Errand<'_>,
    raffle: &Raffle,
    purpose: &str,
    since: Timestamp,
) -> Result<Option<Posting>, Failure> {
    // Before and after, since the permission can come or go between two requests.
    require_history(errand, raffle).await?;
    let mark = raffle.mark(purpose);
    for &channel in &raffle.channels {
        match errand.find(channel, &Once { mark: &mark, since }).await {
            Ok(Some(message)) => return Ok(Some(Posting { channel, message })),
            Ok(None) => {}
            // Losing an earlier channel is the usual reason for the move.
            Err(Failure::Refused { .. }) if channel != raffle.channel() => {}
            Err(failure) => return Err(failure),
        }
    }
    require_history(errand, raffle).await.map(|()| None)
}

/// To a bot that may not read a channel's history, Discord lists no messages, as if there were
/// none. Only the request for one message is refused.
async fn require_history(errand: &Errand<'_>, raffle: &Raffle) -> Result<(), Failure> {
    let Some(post) = raffle.post.filter(|post| post.channel == raffle.channel()) else {
        return Ok(());
    };
    let path = format!("/channels/{}/messages/{}", post.channel, post.message);
    match errand.bot.rest.send(Request::new(Method::GET, path)).await {
        Err(failure) if !failure.is_gone() => Err(failure),
        _ => Ok(()),
    }
}

/// A deleted channel does not come back. What is owed then waits for a host to pick another.
pub fn retry_if_it_can_help(errand: &Errand<'_>, failure: Failure) -> Result<Next> {
    if failure.is_gone() || errand.attempt >= MOST_ATTEMPTS {
        tracing::warn!(%failure, "a raffle cannot reach its channel, and waits to be moved");
        return Ok(None);
    }
    Err(failure.into())
}

/// An earlier post keeps the seed's hash, to show when that was published, and points to the new one.
async fn retire(errand: &Errand<'_>, raffle: &Raffle, old: Post, new: Post) {
    let link = Posting {
        channel: new.channel,
        message: new.message,
    }
    .link(errand.guild);
    let view = View::text(format!(
        "**{}** has moved to {link}\n-# Seed's hash: `{}`",
        post::title(raffle),
        raffle.commitment()
    ));
    if let Err(failure) = errand
        .edit(&Spot::new(old.channel, Some(old.message)), &view)
        .await
    {
        tracing::debug!(%failure, "a raffle's earlier post stays as it is");
    }
}
