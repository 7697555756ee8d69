//! What happens at a table between clicks: computers' moves, and time running out.

use jiff::Timestamp;

use crate::bot::kit::job::Outcome;
use crate::bot::kit::{Bot, JobRun};
use crate::casino::Result;
use crate::casino::uno::TableId;
use crate::casino::uno::table::{End, Stage};
use crate::discord::Code;
use crate::engine::uno::FastRng;
use crate::ids::{ChannelId, GuildId};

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
pub async fn play(run: &JobRun<'_>, id: TableId) -> Outcome {
    let (bot, guild, now) = (run.bot, run.guild, run.now());
    let saved = bot.casino.table(guild, id).await?;
    let (seen, channel_id) = (&saved.table, saved.channel_id);
    if let Stage::Sealed(deal) = &seen.stage {
        return super::sealed::advance(run, &saved, deal.seal).await;
    }
    if seen.is_overdue(now) {
        match tokio::join!(access(bot, channel_id), bot.check_line(guild)).0 {
            Access::DiscordIsDown => bot.outages.lost_server(guild, run.now()),
            Access::Open => {}
            Access::Shut if !seen.is_about_to_forfeit() => {}
            Access::Shut | Access::Gone => {
                channel_gone(bot, guild, channel_id).await?;
                return Ok(None);
            }
        }
    }
    let thought_over = seen.clone();
    // Its generator has nothing to do with the seed, which it must not know.
    let think = move || thought_over.computer_move(now, &mut FastRng::new(rand::random(), 0));
    let chosen = bot.queues.turns.run(think).await?;
    let heard_since = bot.outages.since(guild, bot.shards().number_of(guild));
    // A turn that nobody has been told of cannot run out: its wait starts again.
    let playable_since = match saved.told_since() {
        Some(told) => told.max(heard_since),
        None if seen.options.timer.is_some() && seen.member_on_turn().is_some() => Timestamp::MAX,
        None => heard_since,
    };
    let tended = bot
        .casino
        .tend_table(guild, id, run.now(), |table, moment| match chosen {
            _ if table != seen => Ok(()),
            Some((seat, step)) => table.make_move(seat, step, moment),
            None => table.tick(playable_since, moment),
        });
    Ok(tended.await?.table.next_due())
}

async fn access(bot: &Bot, channel: ChannelId) -> Access {
    match bot.rest.channel(channel).await {
        Ok(channel) if channel.is_locked() => Access::Shut,
        Err(failure) if failure.is(Code::MISSING_ACCESS) => Access::Shut,
        Err(failure) if failure.is(Code::UNKNOWN_CHANNEL) => Access::Gone,
        Err(failure) if failure.is_passing() => Access::DiscordIsDown,
        Ok(_) | Err(_) => Access::Open,
    }
}

pub async fn server_gone(bot: &Bot, guild: GuildId) -> Result<()> {
    for channel in bot.casino.channels_with_tables(guild).await? {
        channel_gone(bot, guild, channel).await?;
    }
    Ok(())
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
