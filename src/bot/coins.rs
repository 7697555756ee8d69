//! `/coins`: balance, refill, history and the ranking.

use poise::serenity_prelude::{self as serenity, ButtonStyle, CreateButton, CreateEmbed};
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::discord::Audience;
use super::view::{View, button, tone};
use super::visit::Visit;
use super::{Context, markdown};
use crate::casino::coins::{LedgerEntry, Purse, Reason, Refusal, Standing};
use crate::casino::{Error, Result};
use crate::engine::coins::{Coins, Fraction};
use crate::ids::MemberId;
use crate::{record, text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Refill,
    /// The entries before this one, or the newest.
    History(Option<i64>),
}

impl From<Click> for Action {
    fn from(click: Click) -> Self {
        Self::Coins(click)
    }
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
    let visit = ctx.data();
    if member.as_ref().is_some_and(|user| user.bot) {
        return Err(Error::input("Bots have no coins."));
    }
    let member = member.map_or(visit.act.member, |user| MemberId(user.id.get()));
    let purse = visit.casino().purse(visit.act.guild, member).await?;
    let own = member == visit.act.member;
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
    visit
        .whisper(View::text(lines.join("\n")).buttons(refill_button(purse).filter(|_| own)))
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
    let visit = ctx.data();
    visit.whisper(history_page(visit, None).await?).await
}

/// Who has won the most at mines (refills do not count)
#[poise::command(slash_command)]
async fn top(ctx: Context<'_>) -> Result<()> {
    let visit = ctx.data();
    visit.expect(Audience::Everyone);
    let lines: Vec<_> = visit
        .casino()
        .top(&visit.act)
        .await?
        .iter()
        .map(standing_line)
        .collect();
    let text = if lines.is_empty() {
        "Nobody has finished a round yet. Start one with `/mines`.".into()
    } else {
        lines.join("\n")
    };
    visit
        .post(View::embed(
            CreateEmbed::new()
                .title("Net winnings at mines")
                .color(tone::NEUTRAL)
                .description(text),
        ))
        .await
}

pub async fn click(visit: &Visit, click: Click) -> Result<()> {
    match click {
        Click::Refill => {
            let purse = visit.casino().refill(&visit.act).await?;
            visit
                .whisper(View::text(format!(
                    "Refilled. You have **{}**.",
                    purse.balance
                )))
                .await
        }
        Click::History(before) => visit.update(history_page(visit, before).await?).await,
    }
}

/// The button, when a refill is allowed.
pub fn refill_button(purse: Purse) -> Option<CreateButton> {
    purse
        .check_refill()
        .ok()
        .map(|()| button("Refill", Click::Refill).style(ButtonStyle::Success))
}

pub fn refusal(refusal: Refusal) -> View {
    View::text(match refusal {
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

async fn history_page(visit: &Visit, before: Option<i64>) -> Result<View> {
    let history = visit.casino().history(&visit.act, before).await?;
    let Some(oldest) = history.entries.last() else {
        return Ok(View::text(format!(
            "Nothing yet. You start with {}; try `/mines`.",
            Coins::GRANT
        )));
    };
    let lines: Vec<_> = history.entries.iter().map(entry_line).collect();
    let text = format!(
        "{}\n-# Check a result with `/verify` and its id.",
        lines.join("\n")
    );
    let newest = before.map(|_| button("Newest", Click::History(None)));
    let older = history
        .has_older
        .then(|| button("Older", Click::History(Some(oldest.id))));
    let embed = CreateEmbed::new()
        .title("Your coins, newest first")
        .color(tone::NEUTRAL)
        .description(text);
    Ok(View::embed(embed).buttons(newest.into_iter().chain(older)))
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
