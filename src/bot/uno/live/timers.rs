//! What happens at a table between clicks: computers' moves, and time running out.

use reqwest::Method;
use serde_json::Value;

use crate::bot::discord::{Failure, Request};
use crate::bot::worker::{Errand, Next};
use crate::bot::{Bot, easel};
use crate::casino::Result;
use crate::casino::uno::table::End;
use crate::casino::uno::{Saved, TableId};
use crate::engine::uno::FastRng;
use crate::ids::{ChannelId, GuildId};

pub const UNKNOWN_CHANNEL: u32 = 10003;
const MISSING_ACCESS: u32 = 50001;

/// Whether the players could have moved, as far as the bot can tell.
enum Access {
    Open,
    /// The thread is locked, or the channel hidden.
    Shut,
    /// A thread goes with its channel unannounced.
    Gone,
    DiscordIsDown,
}

/// Makes a computer's move if one is due, and otherwise whatever the time calls for.
pub async fn play(errand: &Errand<'_>, id: TableId) -> Result<Next> {
    let (bot, guild, now) = (errand.bot, errand.guild, errand.now());
    let Saved {
        table: seen,
        channel_id,
        ..
    } = bot.casino.table(guild, id).await?;
    if seen.is_overdue(now) {
        match access(bot, channel_id).await {
            Access::DiscordIsDown => bot.hearing.lost_server(guild, errand.now()),
            Access::Open => {}
            Access::Shut if !seen.is_about_to_forfeit() => {}
            Access::Shut | Access::Gone => {
                return channel_gone(bot, guild, channel_id).await.map(|()| None);
            }
        }
    }
    let thought_over = seen.clone();
    // Its generator has nothing to do with the seed, which it must not know.
    let think = move || thought_over.computer_move(now, &mut FastRng::new(rand::random(), 0));
    let chosen = easel::paint(think).await?;
    let heard_since = bot.hearing.since(guild, bot.shards().number_of(guild));
    let tended = bot
        .casino
        .tend_table(guild, id, errand.now(), |table, moment| match chosen {
            Some((seat, step)) if *table == seen => table.make_move(seat, step, moment),
            Some(_) => Ok(()),
            None => table.tick(heard_since, moment),
        });
    Ok(tended.await?.table.next_due())
}

pub async fn look_at(bot: &Bot, channel: ChannelId) -> Result<Value, Failure> {
    let request = Request::new(Method::GET, format!("/channels/{channel}"));
    bot.rest.fetch(request).await
}

async fn access(bot: &Bot, channel: ChannelId) -> Access {
    match look_at(bot, channel).await {
        Ok(channel) if channel["thread_metadata"]["locked"] == true => Access::Shut,
        Err(Failure::Refused {
            code: MISSING_ACCESS,
            ..
        }) => Access::Shut,
        Err(Failure::Refused {
            code: UNKNOWN_CHANNEL,
            ..
        }) => Access::Gone,
        Err(Failure::Unanswered(_) | Failure::RateLimited(_)) => Access::DiscordIsDown,
        Ok(_) | Err(Failure::Refused { .. }) => Access::Open,
    }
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
