//! `/coins`: balance, refill, history and the ranking.

use poise::serenity_prelude::{self as serenity};
use serde::{Deserialize, Serialize};

use crate::bot::kit::clicks::Clicks;
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Context, Request, Topic, refill};
use crate::casino::coins::{LedgerEntry, Reason, Refusal, Standing};
use crate::casino::{Error, Result};
use crate::discord::{Audience, Card, markdown};
use crate::engine::coins::{Coins, Fraction};
use crate::ids::MemberId;
use crate::{record, text};

const PAGE: usize = 12;

pub const HELP: Topic = (
    "🪙 /coins",
    "You start with 1,000 play coins in each server, and can refill when you have fewer than 10. \
     They cannot be bought, sold or redeemed.",
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Refill,
    /// The entries before this one, or the newest.
    History(Option<i64>),
}

impl Clicks for Click {
    const FEATURE: &str = "coins";
}

/// Your play coins in this server
#[poise::command(slash_command, subcommands("balance", "refill", "history", "top"))]
pub async fn coins(_: Context<'_>) -> Result<()> {
    Err(crate::casino::Refusal::Unknown.into())
}

/// How many coins you have
#[poise::command(slash_command)]
async fn balance(
    ctx: Context<'_>,
    #[description = "Someone else to look at"] member: Option<serenity::User>,
) -> Result<()> {
    let request = ctx.data();
    if member.as_ref().is_some_and(|user| user.bot) {
        return Err(Error::input("Bots have no coins."));
    }
    let member = member.map_or(request.act.member, |user| MemberId(user.id.get()));
    let purse = request.casino().purse(request.act.guild, member).await?;
    let own = member == request.act.member;
    let subject = if own {
        "You have".into()
    } else {
        format!("{} has", markdown::member(member))
    };
    let mut lines = vec![format!("{subject} **{}**.", purse.balance)];
    if purse.staked > Coins(0) {
        lines.push(format!("In play besides: {}.", purse.staked));
    }
    if purse.fraction != Fraction::default() {
        lines.push(format!(
            "-# A fraction of {} is carried to the next payout.",
            purse.fraction
        ));
    }
    request
        .whisper(Card::text(lines.join("\n")).buttons(refill::button(purse).filter(|_| own)))
        .await
}

/// Go back to 1,000 coins when you have fewer than 10
#[poise::command(slash_command)]
async fn refill(ctx: Context<'_>) -> Result<()> {
    click(ctx.data(), Click::Refill).await
}

/// Every change to your coins, with the ids of the records
#[poise::command(slash_command)]
async fn history(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    request.whisper(history_page(request, None).await?).await
}

/// Who has won the most at mines (refills do not count)
#[poise::command(slash_command)]
async fn top(ctx: Context<'_>) -> Result<()> {
    let request = ctx.data();
    request.expect(Audience::Everyone);
    let lines: Vec<_> = request
        .casino()
        .top(&request.act)
        .await?
        .iter()
        .map(standing_line)
        .collect();
    let text = if lines.is_empty() {
        "Nobody has finished a round yet. Start one with `/mines`.".into()
    } else {
        lines.join("\n")
    };
    request
        .post(Card::titled("Net winnings at mines").body(text))
        .await
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    match click {
        Click::Refill => {
            let purse = request.casino().refill(&request.act).await?;
            request
                .whisper(Card::text(format!(
                    "Refilled. You have **{}**.",
                    purse.balance
                )))
                .await
        }
        Click::History(before) => request.update(history_page(request, before).await?).await,
    }
}

pub fn refusal(refusal: Refusal) -> Card {
    Card::text(match refusal {
        Refusal::EnoughToBet(balance) => format!(
            "You have {balance}. A refill is for when you have fewer than {}.",
            Coins::SMALLEST_BET.0
        ),
        Refusal::StakeInPlay(staked) => {
            format!(
                "You still have {staked} in play. Finish that game first; `/mines` shows an open round again."
            )
        }
    })
}

async fn history_page(request: &Request, before: Option<i64>) -> Result<Card> {
    let entries = request
        .casino()
        .history(&request.act, before, PAGE + 1)
        .await?;
    let page = Page::newest_first(entries, PAGE, before.is_none(), |last| {
        Click::History(last.map(|it| it.id))
    });
    if page.items.is_empty() {
        return Ok(Card::text(format!(
            "Nothing yet. You start with {}; try `/mines`.",
            Coins::GRANT
        )));
    }
    let lines: Vec<_> = page.items.iter().map(entry_line).collect();
    let text = format!(
        "{}\n-# Check a result with `/verify` and its id.",
        lines.join("\n")
    );
    Ok(Card::titled("Your coins, newest first")
        .body(text)
        .buttons(page.buttons()))
}

fn entry_line(entry: &LedgerEntry) -> String {
    let what = match entry.reason {
        Reason::Welcome => "Welcome",
        Reason::Refill => "Refill",
        Reason::MinesBet => "Mines bet",
        Reason::MinesResult if entry.amount == Coins(0) => "Mines lost",
        Reason::MinesResult => "Mines paid",
        Reason::Erased => "Erased",
        Reason::UnoStake => "Uno stake",
        Reason::UnoRefund => "Uno refund",
        Reason::UnoResult if entry.amount == Coins(0) => "Uno lost",
        Reason::UnoResult => "Uno pot",
    };
    let id = entry
        .record
        .map(|hash| format!(" · `{}`", record::short_id(hash)))
        .unwrap_or_default();
    let (amount, balance) = (entry.amount.signed(), text::thousands(entry.balance.0));
    format!(
        "**{amount}** {what} → {balance} · {}{id}",
        markdown::relative(entry.at)
    )
}

fn standing_line(standing: &Standing) -> String {
    let (member, rounds) = (
        markdown::member(standing.member_id),
        text::count(standing.mines_rounds, "round"),
    );
    format!(
        "**{}.** {member} **{}** in {rounds}",
        standing.place,
        standing.mines_net.signed()
    )
}
