//! The job that keeps a raffle's post current, and posts its notices in order.

use jiff::Timestamp;

use super::{notices, post};
use crate::bot::kit::JobRun;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Key, Look, Policy};
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Post, Raffle, RaffleId};
use crate::discord::Card;
use crate::record::Posting;

/// About a week of tries. After that, or once its channel is gone, what a raffle owes waits for a
/// repost or any other change.
const A_WEEK: u32 = 1000;
pub const POSTS: Policy = Policy::new(A_WEEK, Look::AfterFailureOnly);
const NOTICES: Policy = Policy::new(A_WEEK, Look::WhenOld);
/// A second message would put the beacon's round in doubt.
pub const FROZEN_LISTS: Policy = Policy::new(A_WEEK, Look::Always);

/// The key of the raffle's message for this `purpose`, in any channel that it has had.
pub fn key(raffle: &Raffle, purpose: &str, since: Timestamp) -> Key {
    Key::tagged(raffle.mark(purpose), since).perhaps_in(&raffle.channels)
}

pub async fn show(run: &JobRun<'_>, id: RaffleId) -> Outcome {
    let (casino, outbox) = (run.casino(), run.outbox(POSTS));
    // Read first, so that the raffle is at least as new as the notices about it.
    let unposted = casino.unposted_notices(run.guild, id).await?;
    let (mut raffle, now) = (casino.raffle(run.guild, id).await?, run.now());
    let (card, number) = (post::view(&raffle, now), raffle.post_wanted);
    let is_new = raffle.post.is_none_or(|post| post.number < number);
    if is_new {
        let key = key(&raffle, &format!("post {number}"), raffle.made_at);
        let posted = outbox.post(raffle.channel(), &key, card.clone()).await?;
        let Posting { channel, message } = posted;
        let new = Post {
            number,
            channel,
            message,
        };
        casino.raffle_posted(run.guild, id, new).await?;
        if let Some(old) = raffle.post.replace(new) {
            outbox
                .edit(&spot_of(old), moved(&raffle, posted))
                .await
                .ok();
        }
    }
    for queued in unposted {
        let key = key(&raffle, &format!("notice {}", queued.id), queued.at);
        let notice = notices::view(&raffle, &queued.notice);
        run.outbox(NOTICES)
            .post(raffle.channel(), &key, notice)
            .await?;
        casino.notice_posted(run.guild, id, queued.id).await?;
    }
    // Last, because a new message reopens an archived thread, in which an edit fails.
    if let Some(post) = raffle.post.filter(|_| !is_new || run.attempt > 1) {
        outbox.edit(&spot_of(post), card).await?;
    }
    Ok(Some(raffle.terms.starts).filter(|&starts| starts > now))
}

fn spot_of(post: Post) -> Spot {
    Spot::new(post.channel, Some(post.message))
}

/// An earlier post keeps the seed's hash, to show when that was published, and points to the new one.
fn moved(raffle: &Raffle, to: Posting) -> Card {
    Card::text(format!(
        "**{}** has moved to {}\n-# Seed's hash: `{}`",
        post::title(raffle),
        to.link(raffle.guild_id),
        raffle.commitment()
    ))
}
