//! The job that keeps a raffle's post and announcements current, and posts its notices in order.

use jiff::Timestamp;

use super::{announcement, notices, post, wording};
use crate::bot::kit::JobRun;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Key, Look, Policy};
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Notice, Post, PostedAnnouncement, Raffle, RaffleId, UnpostedNotice};
use crate::discord::{Card, Code};
use crate::record::Posting;
use crate::words::say;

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
    let casino = run.casino();
    // Read first, so that the raffle is at least as new as the notices about it.
    let unposted = casino.unposted_notices(run.guild, id).await?;
    let (mut raffle, now) = (casino.raffle(run.guild, id).await?, run.now());
    let is_new = raffle
        .post
        .is_none_or(|post| post.number < raffle.post_wanted);
    if is_new {
        post_anew(run, &mut raffle).await?;
    }
    let has_news = !unposted.is_empty();
    let mut told = post_notices(run, &raffle, unposted, now).await;
    if has_news {
        raffle = casino.raffle(run.guild, id).await?;
    }
    // After the notices, because a new message reopens an archived thread, in which an edit fails.
    let is_stale = !is_new || run.attempt > 1 || has_news && raffle.stage.announced().is_some();
    if let Some(post) = raffle.post.filter(|_| is_stale) {
        let edited = run
            .outbox(POSTS)
            .edit(&spot_of(post), view(run, &raffle).await?)
            .await;
        let is_archived = edited
            .as_ref()
            .is_err_and(|it| it.cause.is(Code::THREAD_ARCHIVED));
        if is_archived
            && raffle.takes_entries(now).is_ok()
            && casino.announce_opening(&raffle, now).await?
        {
            return Ok(Some(now));
        }
        told = told.and(edited.map(drop).map_err(Into::into));
    }
    // None of the three waits for another to work.
    told.and(redraw_announcements(run, &raffle).await)?;
    Ok(Some(raffle.terms.starts).filter(|&starts| starts > now))
}

async fn view(run: &JobRun<'_>, raffle: &Raffle) -> Outcome<Card> {
    let picture = post::stored_picture(run.casino(), raffle).await?;
    Ok(post::view(raffle, picture, run.now()))
}

async fn post_anew(run: &JobRun<'_>, raffle: &mut Raffle) -> Outcome<()> {
    let (outbox, number) = (run.outbox(POSTS), raffle.post_wanted);
    let key = key(raffle, &format!("post {number}"), raffle.made_at);
    let posted = outbox
        .post(raffle.channel(), &key, view(run, raffle).await?)
        .await?;
    let Posting { channel, message } = posted;
    let new = Post {
        number,
        channel,
        message,
    };
    run.casino()
        .raffle_posted(run.guild, raffle.id, new)
        .await?;
    if let Some(old) = raffle.post.replace(new) {
        outbox.edit(&spot_of(old), moved(raffle, posted)).await.ok();
    }
    Ok(())
}

async fn post_notices(
    run: &JobRun<'_>,
    raffle: &Raffle,
    unposted: Vec<UnpostedNotice>,
    now: Timestamp,
) -> Outcome<()> {
    let casino = run.casino();
    for UnpostedNotice { id, at, notice } in unposted {
        let card = match &notice {
            Notice::Opened if raffle.is_running(now).is_err() => {
                casino.notice_done(raffle, id).await?;
                continue;
            }
            Notice::Opened if now < raffle.terms.starts => continue,
            Notice::Opened => notices::opened(raffle),
            Notice::Changed(change) => notices::changed(raffle, change),
            Notice::Amended {
                change,
                hash,
                swaps,
            } => {
                let shown = swaps.iter().take(notices::MOST_SWAPS_SHOWN);
                let members =
                    Vec::from_iter(shown.flat_map(|&(old, new)| new.into_iter().chain([old])));
                let names = casino.entrants_names(raffle, &members).await?;
                notices::amended(raffle, (change, *hash), swaps, &names)
            }
            Notice::Winners(winners) => announcement::view(raffle, winners, run.now()),
        };
        // After a failure, the message may be an earlier run's.
        let shown = (run.attempt == 1).then(|| card.fingerprint());
        let key = key(raffle, &format!("notice {id}"), at);
        let posting = run
            .outbox(NOTICES)
            .post(raffle.channel(), &key, card)
            .await?;
        match notice {
            Notice::Winners(winners) => {
                let posted = PostedAnnouncement {
                    id,
                    winners,
                    posting,
                    shown,
                };
                casino
                    .announcement_posted(raffle, &posted, run.now())
                    .await?;
                run.bot.new_job.notify_one();
            }
            _ => casino.notice_done(raffle, id).await?,
        }
    }
    Ok(())
}

async fn redraw_announcements(run: &JobRun<'_>, raffle: &Raffle) -> Outcome<()> {
    let casino = run.casino();
    if raffle.stage.announced().is_none() {
        return Ok(());
    }
    for mut posted in casino.posted_announcements(raffle).await? {
        let card = announcement::view(raffle, &posted.winners, run.now());
        let shown = Some(card.fingerprint());
        if shown == std::mem::replace(&mut posted.shown, shown) {
            continue;
        }
        let is_there = match run.outbox(NOTICES).edit(&posted.posting.into(), card).await {
            // Losing an earlier channel is the usual reason for a move.
            Err(it) if posted.posting.channel != raffle.channel() && !it.cause.is_passing() => {
                false
            }
            edited => edited?,
        };
        match is_there && !announcement::is_final(raffle, &posted.winners) {
            true => casino.announcement_redrawn(raffle, &posted).await?,
            false => casino.notice_done(raffle, posted.id).await?,
        }
    }
    Ok(())
}

fn spot_of(post: Post) -> Spot {
    Spot::new(post.channel, Some(post.message))
}

/// An earlier post keeps the seed's hash, to show when that was published, and points to the new one.
fn moved(raffle: &Raffle, to: Posting) -> Card {
    let words = wording::public(raffle);
    let pointer = say!(
        words,
        raffle_moved,
        title = wording::title(raffle),
        url = to.link(raffle.guild_id)
    );
    Card::text(format!("{pointer}\n{}", post::seed_line(words, raffle)))
}
