//! The commands that open a table, and that act on the one in this channel.

use poise::serenity_prelude::User;

use super::act_at;
use crate::bot::kit::{Context, Request};
use crate::casino::uno::table::{Options, Table};
use crate::casino::uno::{Refusal, Saved, TableId};
use crate::casino::{Error, Result};
use crate::discord::{Audience, Card, markdown};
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
    let request = ctx.data();
    request.expect(Audience::Everyone);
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
        Some(typed) => read_stake(request, &typed).await?,
        None => Coins(0),
    };
    let some = |value: &u32| *value != 0;
    open(
        request,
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

async fn read_stake(request: &Request, typed: &str) -> Result<Coins> {
    let bet = input::bet::bet(typed)
        .map_err(|problem| crate::bot::kit::refusals::amount(request.words(), problem))
        .map_err(|cause| Error::input(format!("{cause} Type a stake like 50, 1k, half or all.")))?;
    let purse = request
        .casino()
        .purse(&request.act, request.act.member)
        .await?;
    match bet.of(purse.balance) {
        Coins(0) => Err(Error::input(
            "That stake comes to no coins. Leave `stake` out to play without one.",
        )),
        stake => Ok(stake),
    }
}

pub async fn rematch(request: &Request, id: TableId) -> Result<()> {
    request.expect(Audience::Everyone);
    let last = request.casino().table(request.act.guild, id).await?.table;
    open(request, last.options, Some(&last)).await
}

pub async fn open(request: &Request, options: Options, after: Option<&Table>) -> Result<()> {
    request.require_channel_access().await?;
    if options.stake > Coins(0) && request.interaction.is_in_private_thread() {
        return Err(Refusal::StakeBarsPrivateThreads.into());
    }
    post(
        request,
        &request
            .casino()
            .open_table(&request.act, options, after)
            .await?,
    )
    .await
}

/// Answers with the table, whose message this then is.
async fn post(request: &Request, saved: &Saved) -> Result<()> {
    request
        .post(super::view(&request.bot, saved).await?)
        .await?;
    if let Some(message) = request.locate().await.message
        && let Some(earlier) = request
            .casino()
            .table_posted(saved, message, request.bot.clock.now())
            .await?
    {
        request.retire(earlier).await;
    }
    Ok(())
}

async fn here(request: &Request) -> Result<TableId> {
    Ok(request
        .casino()
        .table_in(request.act.guild, request.act.channel)
        .await?
        .ok_or(Refusal::NoTable)?)
}

/// Bring this channel's table back to the bottom
#[poise::command(slash_command)]
pub async fn table(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    request.expect(Audience::Everyone);
    post(
        request,
        &request
            .casino()
            .table(request.act.guild, here(request).await?)
            .await?,
    )
    .await
}

/// Leave this channel's table. Once the game has started, your stake is lost
#[poise::command(slash_command)]
pub async fn leave(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    act_at(request, here(request).await?, |table, moment| {
        table.leave(request.act.member, moment)
    })
    .await?;
    request
        .whisper(Card::text("You have left the table."))
        .await
}

/// Remove a player from this channel's table (host or manager)
#[poise::command(slash_command)]
pub async fn kick(ctx: Context<'_>, #[description = "Who has to go"] member: User) -> Result<()> {
    let (request, member) = (ctx.data(), MemberId(member.id.get()));
    request.expect(Audience::Everyone);
    act_at(request, here(request).await?, |table, moment| {
        table.kick((&request.act).into(), member, moment)
    })
    .await?;
    request
        .post(Card::text(format!(
            "{} removed {} from the table.",
            markdown::member(request.act.member),
            markdown::member(member)
        )))
        .await
}

/// End this channel's table with no winner. With stakes, every player has to ask
#[poise::command(slash_command)]
pub async fn end(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    request.expect(Audience::Everyone);
    let table = act_at(request, here(request).await?, |table, moment| {
        table.call_off((&request.act).into(), moment)
    })
    .await?
    .table;
    let asker = markdown::member(request.act.member);
    let missing = table
        .seated()
        .map(|place| &table.players[place])
        .filter(|player| !player.agrees_to_end(request.act.now));
    request.post(Card::text(if table.is_live() {
        let missing = text::list(missing.filter_map(|player| player.member()).map(markdown::member));
        format!("{asker} wants to end the game and share out the pot. That takes `/uno end` from {missing} too, within two minutes and before {asker} plays on.")
    } else {
        format!("{asker} ended the table.")
    }))
    .await
}
