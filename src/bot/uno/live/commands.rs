//! The commands that open a table, and that act on the one in this channel.

use poise::serenity_prelude::{ChannelType, User};

use super::{act_at, public};
use crate::bot::discord::Audience;
use crate::bot::view::View;
use crate::bot::visit::Visit;
use crate::bot::{Context, markdown};
use crate::casino::uno::table::{Options, Table};
use crate::casino::uno::{Refusal, Saved, TableId};
use crate::casino::{Error, Result};
use crate::engine::coins::Coins;
use crate::engine::uno::{Rules, Setup};
use crate::ids::MemberId;
use crate::{input, text};

pub const USUAL_TIMER: u32 = 60;
const TIMERS: std::ops::RangeInclusive<u32> = 10..=600;
const TARGETS: std::ops::RangeInclusive<u32> = 0..=2000;

/// Open a table in this channel, for 2 to 10 players
#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    #[description = "Coins that each player puts in the pot: 50, 1k, half or all"] stake: Option<
        String,
    >,
    #[description = "Cards dealt to each (7 if left out)"] cards: Option<u32>,
    #[description = "Play a match to this many points, such as 500 (one round if left out)"] target: Option<u32>,
    #[description = "Seconds a turn, 10 to 600, or 0 for no timer (60 if left out)"] timer: Option<
        u32,
    >,
) -> Result<()> {
    let visit = ctx.data();
    visit.expect(Audience::Everyone);
    let (usual, timer) = (Setup::new(2), timer.unwrap_or(USUAL_TIMER));
    let cards = cards.unwrap_or(usual.cards);
    if let Err(cause) = (Setup { cards, ..usual }).check() {
        return Err(Error::input(if cards == 0 {
            cause.to_string()
        } else {
            "The deck is enough for at most 53 cards each.".into()
        }));
    }
    if timer != 0 && !TIMERS.contains(&timer) {
        return Err(Error::input(
            "A turn's timer is 10 to 600 seconds, or 0 for none.",
        ));
    }
    if target.is_some_and(|target| !TARGETS.contains(&target)) {
        return Err(Error::input("A match goes to at most 2,000 points."));
    }
    let stake = match stake {
        Some(typed) => read_stake(visit, &typed).await?,
        None => Coins(0),
    };
    let some = |value: &u32| *value != 0;
    open(
        visit,
        Options {
            stake,
            cards,
            target: target.filter(some),
            timer: Some(timer).filter(some),
            rules: Rules::CLASSIC,
        },
        None,
    )
    .await
}

async fn read_stake(visit: &Visit, typed: &str) -> Result<Coins> {
    let bet = input::bet::bet(typed)
        .map_err(|cause| Error::input(format!("{cause} Type a stake like 50, 1k, half or all.")))?;
    let purse = visit
        .casino()
        .purse(visit.act.guild, visit.act.member)
        .await?;
    match bet.of(purse.balance) {
        Coins(0) => Err(Error::input(
            "That stake comes to no coins. Leave `stake` out to play without one.",
        )),
        stake => Ok(stake),
    }
}

pub async fn rematch(visit: &Visit, id: TableId) -> Result<()> {
    let last = visit.casino().table(visit.act.guild, id).await?.table;
    open(visit, last.options, Some(&last)).await
}

async fn open(visit: &Visit, options: Options, after: Option<&Table>) -> Result<()> {
    visit.require_channel_access()?;
    if options.stake > Coins(0) && visit.channel_kind() == Some(ChannelType::PrivateThread) {
        return Err(Refusal::StakeBarsPrivateThreads.into());
    }
    post(
        visit,
        &visit
            .casino()
            .open_table(&visit.act, options, after)
            .await?,
    )
    .await
}

/// Answers with the table, whose message this then is.
async fn post(visit: &Visit, saved: &Saved) -> Result<()> {
    visit.post(super::view(saved, visit.act.now).await?).await?;
    match visit.locate().await.message {
        Some(message) => public::adopt(&visit.bot, saved, message).await,
        None => Ok(()),
    }
}

async fn here(visit: &Visit) -> Result<TableId> {
    Ok(visit
        .casino()
        .table_in(visit.act.guild, visit.act.channel)
        .await?
        .ok_or(Refusal::NoTable)?)
}

/// Bring this channel's table back to the bottom
#[poise::command(slash_command)]
pub async fn table(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    visit.expect(Audience::Everyone);
    post(
        visit,
        &visit
            .casino()
            .table(visit.act.guild, here(visit).await?)
            .await?,
    )
    .await
}

/// Leave this channel's table. Once the game has started, your stake is lost
#[poise::command(slash_command)]
pub async fn leave(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    act_at(visit, here(visit).await?, |table, moment| {
        table.leave(visit.act.member, moment)
    })
    .await?;
    visit.whisper(View::text("You have left the table.")).await
}

/// Remove a player from this channel's table (host or manager)
#[poise::command(slash_command)]
pub async fn kick(ctx: Context<'_>, #[description = "Who has to go"] member: User) -> Result<()> {
    let (visit, member) = (ctx.data(), MemberId(member.id.get()));
    visit.expect(Audience::Everyone);
    act_at(visit, here(visit).await?, |table, moment| {
        table.kick((&visit.act).into(), member, moment)
    })
    .await?;
    visit
        .post(View::text(format!(
            "{} removed {} from the table.",
            markdown::member(visit.act.member),
            markdown::member(member)
        )))
        .await
}

/// End this channel's table with no winner. With stakes, every player has to ask
#[poise::command(slash_command)]
pub async fn end(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    visit.expect(Audience::Everyone);
    let table = act_at(visit, here(visit).await?, |table, moment| {
        table.call_off((&visit.act).into(), moment)
    })
    .await?
    .table;
    let asker = markdown::member(visit.act.member);
    let missing = table
        .seated()
        .map(|place| &table.players[place])
        .filter(|player| !player.agrees_to_end(visit.act.now));
    visit.post(View::text(if table.is_live() {
        let missing = text::list(missing.filter_map(|player| player.member()).map(markdown::member));
        format!("{asker} wants to end the game and share out the pot. That takes `/uno end` from {missing} too, within two minutes and before {asker} plays on.")
    } else {
        format!("{asker} ended the table.")
    }))
    .await
}
