//! `/privacy`, and what follows when a server removes the bot.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::bot::kit::clicks::Clicks;
use crate::bot::kit::confirm::Confirmation;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::{Context, JobRun, Request, Topic};
use crate::casino::privacy::Refusal;
use crate::casino::{Result, compute};
use crate::discord::{Audience, Button, Card, File, Style, members};
use crate::ids::MemberId;

pub const HELP: Topic = (
    "🔒 /privacy",
    "See, download or erase your data, or turn betting off for yourself.",
);

const WHAT_IS_STORED: &str = "In this server, I store your Discord id with:\n\
    - your coins, and every change to them\n\
    - your games, your raffle entries and any saved lists that you made or are on\n\
    - the records of those games and draws, with the name that you had then\n\n\
    I never read your messages, and send you no direct ones. Each server's data is separate, and is erased 30 days after \
    I am removed from it.";

const WHAT_ERASING_DOES: &str = "**Erase your data in this server?** This cannot be undone.\n\
    - Your balance, your carried fraction and your statistics go.\n\
    - You leave every raffle and saved list.\n\
    - Stored records still verify, but no longer name you.\n\
    -# Messages and files that were already posted stay, as does anything that others typed about you. \
    If you have turned betting off, it stays off.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Show,
    Download,
    AskToErase,
    Erase,
    Betting(bool),
}

impl Clicks for Click {
    const FEATURE: &str = "privacy";
}

/// See, download or erase your data, or turn betting off for yourself
#[poise::command(slash_command)]
pub async fn privacy(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(panel(ctx.data()).await?).await
}

async fn panel(request: &Request) -> Result<Card> {
    let opted_out = request.casino().has_opted_out(&request.act).await?;
    let (state, switch) = if opted_out {
        ("off", "Opt back in to betting")
    } else {
        ("on", "Opt out of betting")
    };
    let text = format!("{WHAT_IS_STORED}\n\nBetting is **{state}** for you.");
    Ok(Card::titled("Your privacy").body(text).buttons([
        Button::new("Download my data", Click::Download),
        Button::new(switch, Click::Betting(opted_out)),
        Button::new("Erase my data", Click::AskToErase).style(Style::Danger),
    ]))
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    if click == Click::Download {
        request.expect(Audience::Member);
    }
    // These two read through all of the server's records.
    request
        .queue_if(matches!(click, Click::Download | Click::Erase))
        .await?;
    let view = match click {
        Click::Show => panel(request).await?,
        Click::Betting(allowed) => {
            request.casino().set_betting(&request.act, allowed).await?;
            panel(request).await?
        }
        Click::Download => {
            let (file, limit) = (
                File::new(
                    "my-data.json",
                    request.casino().export(&request.act).await?.into_bytes(),
                ),
                request.upload_limit(),
            );
            let view = Card::text(
                "This is what I store about you in this server. `/verify` gives you any record that it lists.",
            );
            return request
                .whisper(compute(move || view.file_within(file, limit)).await?)
                .await;
        }
        Click::AskToErase => Confirmation {
            question: WHAT_ERASING_DOES.into(),
            go_ahead: Button::new("Erase for good", Click::Erase),
            keep: Some(Button::new("Keep my data", Click::Show)),
        }
        .card(),
        Click::Erase => {
            request
                .casino()
                .erase(&request.as_of_now(&request.act))
                .await?;
            Card::text(
                "Your data in this server has been erased. If you play again, you start as a new player.",
            )
        }
    };
    request.update(view).await
}

pub fn refusal(refusal: Refusal) -> Card {
    Card::text(match refusal {
        Refusal::OptedOut => {
            "You have turned betting off for yourself, so nothing was taken. `/privacy` turns it back on."
        }
        Refusal::StakeInPlay => {
            "You have a stake in play, so nothing was erased. Finish that game first; `/mines` shows an open round again."
        }
        Refusal::AtATable => {
            "You are part of an Uno game that has not ended, so nothing was erased. Please try again when it has."
        }
        Refusal::InADraw => {
            "A raffle that names you is being drawn, so nothing was erased. Please try again once its winners are announced."
        }
    })
}

/// Erases the server, once Discord confirms that the bot is not in it. A missed event or an
/// outage therefore never costs a server its data.
pub async fn erase_server(run: &JobRun<'_>) -> Outcome {
    match members::one(&run.bot.rest, run.guild, run.bot.own_id()).await {
        Ok(Some(_)) => {}
        Err(failure) if !failure.is_gone() && !failure.is_forbidden() => return Err(failure.into()),
        Ok(None) | Err(_) => {
            run.casino().erase_server(run.guild).await?;
            tracing::info!(
                guild = run.guild.0,
                "erased the data of a server that removed the bot"
            );
        }
    }
    Ok(None)
}

/// Finishes an erasure whose handler died.
pub async fn erase_from_records(run: &JobRun<'_>, member: MemberId, until: Timestamp) -> Outcome {
    let _turn = run.queue_if(true).await?;
    run.casino()
        .erase_from_records(run.guild, member, until)
        .await?;
    Ok(None)
}
