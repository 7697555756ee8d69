//! Keeping a table's public messages current.

use std::time::Duration;

use jiff::Timestamp;

use super::timers::channel_gone;
use super::tracking::{self, Shown};
use super::{Press, ping};
use crate::bot::kit::JobRun;
use crate::bot::kit::job::{Outcome, Setback};
use crate::bot::kit::outbox::{Key, Look, Policy};
use crate::casino::jobs::Spot;
use crate::casino::uno::table::{End, Stage};
use crate::casino::uno::{Saved, TableId, Tracked};
use crate::discord::{Card, CustomId};

/// A command may have posted the table and then died.
const TABLES: Policy = Policy::new(8, Look::Always);
/// The least time between two edits, by a token and by the channel's rationed route.
const PAUSE: Duration = Duration::from_secs(1);
const RATIONED_PAUSE: Duration = Duration::from_secs(3);
/// Discord rations edits to messages that are over an hour old.
const RENEW_AFTER: Duration = Duration::from_secs(50 * 60);
/// This many later messages push the table off a phone's screen.
const BURIED_UNDER: usize = 5;

/// Redraws the table, and moves the ping on to the player whose turn it is.
pub async fn show_table(run: &JobRun<'_>, id: TableId) -> Outcome {
    let tracked = run.casino().tracked(run.guild, id).await?;
    let saved = run.casino().table(run.guild, id).await?;
    let mut next = None;
    if saved.table.stage != Stage::Over(End::ChannelGone) {
        // The ping goes first: it is what a player waits for, and it reopens an archived thread.
        let pinged = ping::move_on(run, &saved, &tracked).await;
        if matches!(&pinged, Err(Setback::Undelivered(it)) if it.cause.is_passing()) {
            run.bot.outages.lost_server(run.guild, run.now());
        }
        let is_own = |it: &&Tracked| {
            saved.message_id.is_some() && it.spot(&saved).message == saved.message_id
        };
        // A bot that may no longer post here can still edit, so the table does not wait for the ping.
        let redrawn = redraw(run, &saved, tracked.iter().find(is_own)).await;
        match redrawn.and_then(|redrawn| Ok(redrawn.into_iter().chain(pinged?).min())) {
            Err(Setback::Undelivered(it)) if it.is_channel_gone() => {
                channel_gone(run.bot, run.guild, saved.channel_id).await?
            }
            shown => next = shown?,
        }
    }
    if next.is_none() && !saved.table.is_live() {
        for message in tracked.iter().filter(|it| it.member_id.is_none()) {
            run.casino().untrack(&saved, message).await?;
        }
    }
    Ok(next)
}

/// A deleted table stays deleted until someone asks for it or it is due to move, but a result is always posted.
async fn redraw(run: &JobRun<'_>, saved: &Saved, own: Option<&Tracked>) -> Outcome {
    let card = super::view(run.bot, saved).await?;
    if let Some(since) = due_to_move(run, saved).await {
        match show(
            run,
            saved,
            Spot::new(saved.channel_id, None),
            since,
            card.clone(),
        )
        .await
        {
            // One that may have arrived has to be looked for by the next run.
            Err(Setback::Undelivered(it)) if !it.cause.may_have_worked() => {}
            moved => return moved,
        }
    }
    if let Some(message) = own {
        let pause = match saved.table.stage {
            Stage::Playing(_) if message.token_ends() <= run.now() => RATIONED_PAUSE,
            Stage::Playing(_) => PAUSE,
            _ => Duration::ZERO,
        };
        match tracking::refresh(
            run,
            &run.outbox(TABLES),
            saved,
            message,
            card.clone(),
            pause,
        )
        .await?
        {
            Shown::Later(time) => return Ok(Some(time)),
            Shown::Gone if !saved.table.is_live() => {}
            Shown::Yes | Shown::Gone => return Ok(None),
        }
    }
    let spot = Spot::new(saved.channel_id, saved.message_id);
    show(run, saved, spot, saved.made_at, card).await
}

/// Since when the table has needed a new message: because it is old, or because nobody would
/// see the result where it is.
async fn due_to_move(run: &JobRun<'_>, saved: &Saved) -> Option<Timestamp> {
    let message = saved.message_id?;
    let old_from = message.time() + RENEW_AFTER;
    match saved.table.stage {
        Stage::Playing(_) => (old_from <= run.now()).then_some(old_from),
        Stage::Over(_) => {
            let is_buried = run
                .bot
                .rest
                .is_buried(saved.channel_id, message, BURIED_UNDER);
            is_buried.await.ok()?.then_some(message.time())
        }
        Stage::Lobby | Stage::Sealed(_) | Stage::BetweenRounds => None,
    }
}

/// Shows `card` at `spot` or in a message posted `since`, which then is the table's own. The one
/// before it would only mislead, so it goes if it can.
async fn show(
    run: &JobRun<'_>,
    saved: &Saved,
    spot: Spot,
    since: Timestamp,
    card: Card,
) -> Outcome {
    let button = match saved.table.stage {
        Stage::Lobby => Press::Start,
        Stage::Sealed(_) | Stage::Playing(_) | Stage::BetweenRounds => Press::Hand(0),
        Stage::Over(_) => Press::Rematch,
    };
    let key = Key::holding(button.at(saved.id).custom_id(), since);
    let (outbox, fingerprint) = (run.outbox(TABLES), card.fingerprint());
    let message = outbox.show(&spot, &key, card).await?;
    if let Some(left_over) = run
        .casino()
        .table_posted(saved, message, fingerprint, run.now())
        .await?
    {
        outbox.remove(saved.channel_id, left_over).await.ok();
    }
    Ok(None)
}
