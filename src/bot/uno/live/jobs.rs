//! What happens at a table between clicks: computers' moves, timers, and its public messages.

use reqwest::Method;

use super::{Click, table_view};
use crate::bot::Bot;
use crate::bot::delivery::Once;
use crate::bot::discord::{Failure, Request};
use crate::bot::easel;
use crate::bot::worker::{Errand, Next};
use crate::casino::jobs::Spot;
use crate::casino::uno::table::{End, Stage};
use crate::casino::uno::{Ping, Saved, TableId};
use crate::casino::{Error, Result};
use crate::engine::uno::FastRng;
use crate::ids::{ChannelId, GuildId, MessageId};

const UNKNOWN_CHANNEL: u32 = 10003;
/// A game goes on without its messages, and its next move asks for them again.
const MOST_ATTEMPTS: u32 = 8;

/// Makes a computer's move if one is due, and otherwise whatever the time calls for.
pub async fn play(errand: &Errand<'_>, id: TableId) -> Result<Next> {
    let (casino, now) = (&errand.bot.casino, errand.now());
    let Saved {
        table: seen,
        channel_id,
        ..
    } = casino.table(errand.guild, id).await?;
    // A thread goes with its channel unannounced, and nobody forfeits for not playing in it.
    if seen.is_about_to_forfeit(now) && is_gone(errand.bot, channel_id).await {
        return channel_gone(errand.bot, errand.guild, channel_id)
            .await
            .map(|()| None);
    }
    let thought_over = seen.clone();
    // Its generator has nothing to do with the seed, which it must not know.
    let chosen =
        easel::paint(move || thought_over.computer_move(now, &mut FastRng::new(rand::random(), 0)))
            .await?;
    let heard_since = errand.bot.hearing.since(errand.guild);
    let saved = casino
        .tend_table(
            errand.guild,
            id,
            errand.now(),
            |table, moment| match chosen {
                Some((seat, step)) if *table == seen => table.make_move(seat, step, moment),
                Some(_) => Ok(()),
                None => table.tick(heard_since, moment),
            },
        )
        .await?;
    Ok(saved.table.next_due())
}

async fn look_for(bot: &Bot, channel: ChannelId) -> Result<(), Failure> {
    let request = Request::new(Method::GET, format!("/channels/{channel}"));
    bot.rest.send(request).await.map(drop)
}

async fn is_gone(bot: &Bot, channel: ChannelId) -> bool {
    look_for(bot, channel)
        .await
        .is_err_and(|failure| failure.code() == Some(UNKNOWN_CHANNEL))
}

/// Ends the channel's table, if it has one, and gives the stakes back.
pub async fn channel_gone(bot: &Bot, guild: GuildId, channel: ChannelId) -> Result<()> {
    if let Some(id) = bot.casino.table_in(guild, channel).await? {
        bot.casino
            .tend_table(guild, id, bot.clock.now(), |table, moment| {
                table.break_off(End::ChannelGone, moment)
            })
            .await?;
    }
    Ok(())
}

/// Redraws the table, and moves the ping on to the player whose turn it is.
pub async fn show_table(errand: &Errand<'_>, id: TableId) -> Result<Next> {
    let saved = errand.bot.casino.table(errand.guild, id).await?;
    if saved.table.stage == Stage::Over(End::ChannelGone) {
        return Ok(None);
    }
    // The ping goes first: it is what a player waits for, and it reopens an archived thread.
    let pinged = move_ping(errand, &saved).await?;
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
    let (casino, channel, turn) = (&errand.bot.casino, saved.channel_id, saved.table.turn);
    let mark = |ping: Ping| Click::Hand(ping.turn).at(saved.id).id();
    let wanted = table_view::ping(saved);
    if let Some(old) = saved
        .ping
        .filter(|ping| ping.turn != turn || wanted.is_none())
    {
        let removed = async {
            let message = match old.message {
                None => {
                    errand
                        .find(
                            channel,
                            &Once {
                                mark: &mark(old),
                                since: old.since,
                            },
                        )
                        .await?
                }
                known => known,
            };
            delete(errand.bot, channel, message).await
        };
        match removed.await {
            Ok(()) | Err(Failure::Refused { .. }) => casino.set_ping(saved, None).await?,
            passing => return Ok(passing),
        }
    }
    let begun = saved.ping.filter(|ping| ping.turn == turn);
    let Some(view) = wanted.filter(|_| begun.is_none_or(|ping| ping.message.is_none())) else {
        return Ok(Ok(()));
    };
    let ping = begun.unwrap_or(Ping {
        turn,
        since: errand.now(),
        message: None,
    });
    casino.set_ping(saved, Some(ping)).await?;
    match errand
        .post(
            channel,
            &view,
            Once {
                mark: &mark(ping),
                since: ping.since,
            },
        )
        .await
    {
        Ok(message) => casino
            .set_ping(
                saved,
                Some(Ping {
                    message: Some(message),
                    ..ping
                }),
            )
            .await
            .map(Ok),
        Err(failure) => Ok(Err(failure)),
    }
}

/// A deleted table stays deleted until someone asks for it, but a result is always posted.
async fn redraw(errand: &Errand<'_>, saved: &Saved) -> Result<Result<(), Failure>> {
    let (channel, view) = (saved.channel_id, super::view(saved, errand.now()).await?);
    match errand
        .edit(&Spot::new(channel, saved.message_id), &view)
        .await
    {
        Ok(None) => {}
        edited => return Ok(edited.map(drop)),
    }
    let mark = match saved.table.stage {
        Stage::Over(_) => Click::Rematch,
        Stage::Lobby if saved.message_id.is_none() => Click::Start,
        Stage::Playing(_) if saved.message_id.is_none() => Click::Hand(0),
        // Asking for the channel tells whether that is what is gone.
        _ => return Ok(look_for(errand.bot, channel).await),
    };
    // The command may have posted the table and then died, so it is always looked for.
    let wary = Errand {
        attempt: errand.attempt.max(2),
        ..*errand
    };
    match wary
        .post(
            channel,
            &view,
            Once {
                mark: &mark.at(saved.id).id(),
                since: saved.made_at,
            },
        )
        .await
    {
        Ok(message) => adopt(errand.bot, saved, message).await.map(Ok),
        Err(failure) => Ok(Err(failure)),
    }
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
