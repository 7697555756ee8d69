//! `/coins`: balance, refill and the ranking.

mod history;
mod refusals;
mod transfers;

use poise::serenity_prelude::User;
use serde::{Deserialize, Serialize};

pub use self::refusals::refusal;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::options::Chosen;
use crate::bot::kit::{Context, Request, Topic, ranking, refill};
use crate::casino::Result;
use crate::casino::coins::Refusal;
use crate::casino::ranking::Period;
use crate::discord::{Card, markdown};
use crate::engine::coins::{Coins, Fraction};
use crate::ids::MemberId;
use crate::words::say;

pub const HELP: Topic = Topic {
    id: "coins",
    emoji: '🪙',
    name: |words| say!(words, coins_name),
    page: |words| say!(words, coins_page),
    game: None,
};

const WINNINGS: ranking::Screen<Click> = ranking::Screen {
    title: |words| say!(words, coins_top),
    when_empty: |words| say!(words, coins_top_empty),
    line: |words, name, it| {
        say!(
            words,
            coins_top_line,
            name = name,
            net = words.signed(Coins(it.score)),
            rounds = it.games
        )
    },
    to_page: Click::Top,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Refill,
    /// The entries before this one, or the newest.
    History(Option<i64>),
    Top(Period, u32),
}

impl Clicks for Click {
    const FEATURE: &str = "coins";

    fn guard(&self) -> Guard {
        match self {
            // A second one would only be told that there is enough.
            Self::Refill => Guard::Always,
            Self::History(_) | Self::Top(..) => Guard::Never,
        }
    }
}

#[poise::command(
    slash_command,
    subcommands(
        "balance",
        "refill",
        "history::history",
        "top",
        "transfers::give",
        "transfers::grant"
    )
)]
pub async fn coins(_: Context<'_>) -> Result<()> {
    Err(crate::casino::Refusal::Unknown.into())
}

#[poise::command(slash_command)]
async fn balance(ctx: Context<'_>, member: Option<User>) -> Result<()> {
    let (request, words) = (ctx.data(), ctx.data().words());
    let other = member.filter(|user| user.id.get() != request.act.member.0);
    if other.as_ref().is_some_and(|user| user.bot) {
        return Err(Refusal::Bot.into());
    }
    let member = other
        .as_ref()
        .map_or(request.act.member, |user| MemberId(user.id.get()));
    let purse = request.casino().purse(&request.act, member).await?;
    let mut lines = vec![match &other {
        None => say!(words, coins_own_balance, balance = purse.balance),
        Some(user) => say!(
            words,
            coins_their_balance,
            name = request.name_of(Some(user)),
            balance = purse.balance
        ),
    }];
    if purse.staked > Coins(0) {
        lines.push(say!(words, coins_in_play, staked = purse.staked));
    }
    if purse.fraction != Fraction::default() {
        lines.push(markdown::small(say!(
            words,
            coins_fraction,
            fraction = words.figure(purse.fraction)
        )));
    }
    let refill = refill::button(words, purse, Click::Refill).filter(|_| other.is_none());
    request
        .whisper(Card::text(lines.join("\n")).buttons(refill))
        .await
}

#[poise::command(slash_command)]
async fn refill(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(refilled(ctx.data()).await?).await
}

async fn refilled(request: &Request) -> Result<Card> {
    let balance = request.casino().refill(&request.act).await?.balance;
    Ok(Card::text(match balance {
        Coins::GRANT => say!(request.words(), coins_refilled, balance = balance),
        _ => say!(request.words(), coins_refilled_less, balance = balance),
    }))
}

#[poise::command(slash_command)]
async fn top(ctx: Context<'_>, period: Option<Chosen<Period>>) -> Result<()> {
    click(
        ctx.data(),
        Click::Top(period.map_or(Period::AllTime, |it| it.0), 0),
    )
    .await
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    match click {
        Click::Refill => request.whisper(refilled(request).await?).await,
        Click::History(before) => request.update(history::page(request, before).await?).await,
        Click::Top(period, page) => {
            let ranking = request.casino().mines_top(&request.act, period, page);
            WINNINGS.show(request, period, page, ranking).await
        }
    }
}
