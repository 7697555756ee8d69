//! `/privacy`, and what follows when a server removes the bot.

use poise::serenity_prelude::{ButtonStyle, CreateEmbed};
use reqwest::StatusCode;
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::discord::Failure;
use super::view::{File, View, button, tone};
use super::visit::Visit;
use super::worker::{Errand, Next};
use super::{Context, members};
use crate::casino::privacy::Refusal;
use crate::casino::{Result, compute};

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

impl From<Click> for Action {
    fn from(click: Click) -> Self {
        Self::Privacy(click)
    }
}

/// See, download or erase your data, or turn betting off for yourself
#[poise::command(slash_command)]
pub async fn privacy(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(panel(ctx.data()).await?).await
}

async fn panel(visit: &Visit) -> Result<View> {
    let opted_out = visit.casino().has_opted_out(&visit.act).await?;
    let (state, switch) = if opted_out {
        ("off", "Opt back in to betting")
    } else {
        ("on", "Opt out of betting")
    };
    let text = format!("{WHAT_IS_STORED}\n\nBetting is **{state}** for you.");
    Ok(View::embed(
        CreateEmbed::new()
            .title("Your privacy")
            .color(tone::NEUTRAL)
            .description(text),
    )
    .buttons([
        button("Download my data", Click::Download),
        button(switch, Click::Betting(opted_out)),
        button("Erase my data", Click::AskToErase).style(ButtonStyle::Danger),
    ]))
}

pub async fn click(visit: &Visit, click: Click) -> Result<()> {
    // These two read through all of the server's records.
    visit
        .queue_if(matches!(click, Click::Download | Click::Erase))
        .await?;
    let view = match click {
        Click::Show => panel(visit).await?,
        Click::Betting(allowed) => {
            visit.casino().set_betting(&visit.act, allowed).await?;
            panel(visit).await?
        }
        Click::Download => {
            let (file, limit) = (
                File::new(
                    "my-data.json",
                    visit.casino().export(&visit.act).await?.into_bytes(),
                ),
                visit.upload_limit(),
            );
            let view = View::text(
                "This is what I store about you in this server. `/verify` gives you any record that it lists.",
            );
            return visit
                .whisper(compute(move || view.file_within(file, limit)).await?)
                .await;
        }
        // The button to erase is not where the last one was, so that a double tap erases nothing.
        Click::AskToErase => View::text(WHAT_ERASING_DOES).buttons([
            button("Erase for good", Click::Erase).style(ButtonStyle::Danger),
            button("Keep my data", Click::Show),
        ]),
        Click::Erase => {
            visit.casino().erase(&visit.as_of_now(&visit.act)).await?;
            View::text(
                "Your data in this server has been erased. If you play again, you start as a new player.",
            )
        }
    };
    visit.update(view).await
}

pub fn refusal(refusal: Refusal) -> View {
    View::text(match refusal {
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
pub async fn erase_server(errand: &Errand<'_>) -> Result<Next> {
    match members::one(&errand.bot.rest, errand.guild, errand.bot.own_id()).await {
        Ok(Some(_)) => {}
        Ok(None)
        | Err(Failure::Refused {
            status: StatusCode::NOT_FOUND | StatusCode::FORBIDDEN,
            ..
        }) => {
            errand.bot.casino.erase_server(errand.guild).await?;
            tracing::info!(
                guild = errand.guild.0,
                "erased the data of a server that removed the bot"
            );
        }
        Err(failure) => return Err(failure.into()),
    }
    Ok(None)
}
