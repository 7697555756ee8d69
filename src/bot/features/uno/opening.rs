//! Opening a table, by `/uno play` or a rematch, and posting one that exists.

use super::{here, tracking};
use crate::bot::kit::{Context, Request, refusals};
use crate::casino::uno::table::{Options, Stage};
use crate::casino::uno::{Opening, Refusal, Saved, TableId};
use crate::casino::{self, Error, OwnRefusal, Result};
use crate::discord::{Audience, Card};
use crate::engine::coins::Coins;
use crate::engine::uno::{Rules, Setup};
use crate::words::say;

pub const USUAL: Options = Options {
    stake: Coins(0),
    cards: 7,
    target: None,
    timer: Some(60),
    rules: Rules::CLASSIC,
    beacon: false,
};
const TIMERS: std::ops::RangeInclusive<u32> = 10..=600;
const HIGHEST_TARGET: u32 = 2000;

#[poise::command(slash_command)]
pub async fn play(
    ctx: Context<'_>,
    stake: Option<String>,
    cards: Option<u32>,
    target: Option<u32>,
    timer: Option<u32>,
    beacon: Option<bool>,
) -> Result<()> {
    let (request, words) = (ctx.data(), ctx.data().words());
    request.expect(Audience::Everyone);
    let some = |value: &u32| *value != 0;
    let (cards, timer) = (
        cards.unwrap_or(USUAL.cards),
        timer.or(USUAL.timer).filter(some),
    );
    if (Setup {
        cards,
        ..Setup::new(2)
    })
    .check()
    .is_err()
    {
        return Err(Error::input(say!(words, uno_bad_cards)));
    }
    if timer.is_some_and(|seconds| !TIMERS.contains(&seconds)) {
        let (least, most) = TIMERS.into_inner();
        return Err(Error::input(say!(
            words,
            uno_bad_timer,
            least = least,
            most = most
        )));
    }
    if target.is_some_and(|target| target > HIGHEST_TARGET) {
        return Err(Error::input(say!(
            words,
            uno_bad_target,
            most = HIGHEST_TARGET
        )));
    }
    let stake = match stake {
        Some(typed) => read_stake(request, &typed).await?,
        None => Coins(0),
    };
    let options = Options {
        stake,
        cards,
        target: target.filter(some),
        timer,
        beacon: beacon.unwrap_or(USUAL.beacon),
        ..USUAL
    };
    open(request, Opening::Anew(options)).await
}

async fn read_stake(request: &Request, typed: &str) -> Result<Coins> {
    let words = request.words();
    let bet = crate::words::read_bet(typed).map_err(|problem| {
        Error::input(say!(
            words,
            uno_bad_stake,
            cause = refusals::amount(words, problem)
        ))
    })?;
    let purse = request
        .casino()
        .purse(&request.act, request.act.member)
        .await?;
    match bet.of(purse.balance) {
        Coins(0) => Err(Error::input(say!(words, uno_empty_stake))),
        stake => Ok(stake),
    }
}

/// The first to press opens the lobby, and the others join it.
pub async fn rematch(request: &Request, id: TableId) -> Result<()> {
    let (casino, act) = (request.casino(), &request.act);
    request.expect(Audience::Everyone);
    let last = casino.table(act.guild, id).await?;
    match open(request, Opening::After(&last)).await {
        Err(Error::Refused(casino::Refusal::Own(OwnRefusal::Uno(Refusal::TableExists)))) => {}
        opened => return opened,
    }
    let next = casino.table(act.guild, here(request).await?).await?;
    if next.table.follows != Some(id) || next.table.stage != Stage::Lobby {
        return Err(Refusal::TableExists.into());
    }
    casino.join_table(act, next.id).await?;
    request.bot.new_job.notify_one();
    let joined = say!(
        request.words(),
        uno_rematch_joined,
        stake = next.table.options.stake
    );
    request.whisper(Card::text(joined)).await
}

pub async fn open(request: &Request, opening: Opening<'_>) -> Result<()> {
    request.require_channel_access().await?;
    if opening.options().stake > Coins(0) && request.interaction.is_in_private_thread() {
        return Err(Refusal::StakeBarsPrivateThreads.into());
    }
    let language = request.words_for(Audience::Everyone).await?.tag();
    let saved = request
        .casino()
        .open_table(&request.act, opening, language)
        .await?;
    post(request, &saved).await
}

#[poise::command(slash_command)]
pub async fn table(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    request.expect(Audience::Everyone);
    let id = here(request).await?;
    post(
        request,
        &request.casino().table(request.act.guild, id).await?,
    )
    .await
}

/// Answers with the table, whose message this then is.
async fn post(request: &Request, saved: &Saved) -> Result<()> {
    let card = super::view(&request.bot, saved).await?;
    let fingerprint = card.fingerprint();
    request.post(card).await?;
    let (spot, now) = (request.locate().await, request.bot.clock.now());
    let Some(message) = spot.message else {
        return Ok(());
    };
    let left_over = request
        .casino()
        .table_posted(saved, message, fingerprint, now)
        .await?;
    tracking::note(
        request,
        saved,
        Audience::Everyone,
        spot,
        fingerprint,
        Some(0),
    )
    .await?;
    if let Some(left_over) = left_over {
        request.retire(left_over).await;
    }
    Ok(())
}
