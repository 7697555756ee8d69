//! A table's public messages: the table itself, and the ping that starts a turn.

use std::time::Duration;

use jiff::Timestamp;

use super::timers::channel_gone;
use super::{Press, table_view};
use crate::bot::kit::JobRun;
use crate::bot::kit::job::{Outcome, Setback};
use crate::bot::kit::outbox::{Delivery, Key, Look, Outbox, Policy};
use crate::casino::jobs::Spot;
use crate::casino::uno::table::{End, Stage};
use crate::casino::uno::{Ping, Saved, TableId};
use crate::discord::CustomId;
use crate::ids::MessageId;

/// A game goes on without its messages, and its next move asks for them again.
const PINGS: Policy = Policy::new(8, Look::WhenOld);
/// A command may have posted the table and then died.
const TABLES: Policy = Policy::new(8, Look::Always);
/// Discord rations edits to messages that are over an hour old.
const RENEW_AFTER: Duration = Duration::from_secs(50 * 60);
/// This many later messages push the table off a phone's screen.
const BURIED_UNDER: usize = 5;

/// Redraws the table, and moves the ping on to the player whose turn it is.
pub async fn show_table(run: &JobRun<'_>, id: TableId) -> Outcome {
    let saved = run.casino().table(run.guild, id).await?;
    if saved.table.stage == Stage::Over(End::ChannelGone) {
        return Ok(None);
    }
    // The ping goes first: it is what a player waits for, and it reopens an archived thread.
    let pinged = move_ping(run, &saved).await;
    if matches!(&pinged, Err(Setback::Undelivered(it)) if it.cause.is_passing()) {
        run.bot.outages.lost_server(run.guild, run.now());
    }
    // A bot that may no longer post here can still edit, so the table does not wait for the ping.
    match redraw(run, &saved).await.and(pinged) {
        Err(Setback::Undelivered(it)) if it.is_channel_gone() => {
            channel_gone(run.bot, run.guild, saved.channel_id).await?
        }
        shown => shown?,
    }
    Ok(None)
}

async fn move_ping(run: &JobRun<'_>, saved: &Saved) -> Outcome<()> {
    let (casino, outbox, turn) = (run.casino(), run.outbox(PINGS), saved.table.turn);
    let wanted = table_view::ping(saved);
    let is_over = |ping: &Ping| ping.turn != turn || wanted.is_none();
    if let Some(old) = saved.ping.filter(is_over) {
        match remove_ping(&outbox, saved, old).await {
            Err(it) if it.cause.is_passing() => return Err(it.into()),
            _ => casino.set_ping(saved, None).await?,
        }
    }
    let Some(card) = wanted else {
        return Ok(());
    };
    let until = saved.table.deadline();
    let mut ping = saved.ping.filter(|ping| ping.turn == turn).unwrap_or(Ping {
        turn,
        since: run.now(),
        message: None,
        until,
    });
    match ping.message {
        Some(_) if ping.until == until => return Ok(()),
        // An outage has moved the deadline. An edit notifies nobody.
        Some(_) => {
            _ = outbox
                .edit(&Spot::new(saved.channel_id, ping.message), card)
                .await?
        }
        None => {
            casino.set_ping(saved, Some(ping)).await?;
            let posted = outbox
                .post(saved.channel_id, &ping_key(saved, ping), card)
                .await?;
            ping.message = Some(posted.message);
        }
    }
    Ok(casino.set_ping(saved, Some(Ping { until, ..ping })).await?)
}

fn ping_key(saved: &Saved, ping: Ping) -> Key {
    Key::holding(Press::Hand(ping.turn).at(saved.id).custom_id(), ping.since)
}

async fn remove_ping(outbox: &Outbox<'_>, saved: &Saved, ping: Ping) -> Delivery<()> {
    let channel = saved.channel_id;
    let message = match ping.message {
        None => outbox
            .find(channel, &ping_key(saved, ping))
            .await?
            .map(|it| it.message),
        known => known,
    };
    match message {
        Some(message) => outbox.remove(channel, message).await,
        None => Ok(()),
    }
}

/// A deleted table stays deleted until someone asks for it or it is due to move, but a result is always posted.
async fn redraw(run: &JobRun<'_>, saved: &Saved) -> Outcome<()> {
    let (outbox, card) = (run.outbox(TABLES), super::view(run.bot, saved).await?);
    if let Some(since) = due_to_move(run, saved).await {
        let anew = Spot::new(saved.channel_id, None);
        match outbox
            .show(&anew, &table_key(saved, since), card.clone())
            .await
        {
            Ok(message) => return adopt(run, saved, message).await,
            // It may have arrived, so the next run has to look for it.
            Err(it) if it.cause.may_have_worked() => return Err(it.into()),
            Err(_) => {}
        }
    }
    let spot = Spot::new(saved.channel_id, saved.message_id);
    if saved.table.is_live() && saved.message_id.is_some() {
        outbox.edit(&spot, card).await?;
        return Ok(());
    }
    let message = outbox
        .show(&spot, &table_key(saved, saved.made_at), card)
        .await?;
    adopt(run, saved, message).await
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
        Stage::Lobby | Stage::BetweenRounds => None,
    }
}

fn table_key(saved: &Saved, since: Timestamp) -> Key {
    let button = match saved.table.stage {
        Stage::Lobby => Press::Start,
        Stage::Playing(_) | Stage::BetweenRounds => Press::Hand(0),
        Stage::Over(_) => Press::Rematch,
    };
    Key::holding(button.at(saved.id).custom_id(), since)
}

/// Makes `message` the table's own. The one before it would only mislead, so it goes if it can.
async fn adopt(run: &JobRun<'_>, saved: &Saved, message: MessageId) -> Outcome<()> {
    if saved.message_id != Some(message)
        && let Some(earlier) = run.casino().table_posted(saved, message, run.now()).await?
    {
        run.outbox(TABLES)
            .remove(saved.channel_id, earlier)
            .await
            .ok();
    }
    Ok(())
}
