//! The job that keeps a raffle's post current, and posts its notices in order.

use super::{notices, post};
use crate::bot::delivery::Once;
use crate::bot::discord::Failure;
use crate::bot::view::View;
use crate::bot::worker::{Errand, Next};
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Post, Raffle, RaffleId};
use crate::ids::{ChannelId, MessageId};
use crate::record::raffle::Posting;

/// About a week of tries. After that it takes a repost, or any other change, to try again.
const MOST_ATTEMPTS: u32 = 1000;

pub async fn show(errand: &Errand<'_>, id: RaffleId) -> Result<Next> {
    let casino = &errand.bot.casino;
    // Read first, so that the raffle is at least as new as the notices about it.
    let owed = casino.owed_notices(errand.guild, id).await?;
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
            Ok((channel, message)) => Post {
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
    for notice in owed {
        match post_once(
            errand,
            &raffle,
            &format!("notice {}", notice.id),
            notice.at,
            notices::view(&raffle, &notice.notice),
        )
        .await
        {
            Ok(_) => casino.notice_posted(errand.guild, id, notice.id).await?,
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
    since: jiff::Timestamp,
    view: View,
) -> Result<(ChannelId, MessageId), Failure> {
    let mark = raffle.mark(purpose);
    let once = Once { mark: &mark, since };
    for &earlier in raffle
        .channels
        .iter()
        .filter(|&&channel| channel != raffle.channel() && errand.attempt > 1)
    {
        match errand.find(earlier, &once).await {
            Ok(Some(message)) => return Ok((earlier, message)),
            // Losing that channel is the usual reason for the move.
            Ok(None) | Err(Failure::Refused { .. }) => {}
            Err(failure) => return Err(failure),
        }
    }
    Ok((
        raffle.channel(),
        errand
            .post(raffle.channel(), &view.marked(&mark), once)
            .await?,
    ))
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
