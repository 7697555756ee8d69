//! `/privacy`, and what follows when a server removes the bot.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::confirm::Confirmation;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::{Context, JobRun, Request, Topic};
use crate::casino::privacy::Refusal;
use crate::casino::{Result, compute};
use crate::discord::{Audience, Button, Card, File, Style, markdown, members};
use crate::ids::MemberId;
use crate::words::{Words, say};

pub const HELP: Topic = Topic {
    id: "privacy",
    emoji: '🔒',
    name: |words| say!(words, privacy_title),
    page: |words| say!(words, privacy_page),
    game: None,
};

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

    fn guard(&self) -> Guard {
        match self {
            Self::Erase | Self::Download => Guard::Always,
            Self::Show | Self::AskToErase | Self::Betting(_) => Guard::AfterAnother,
        }
    }
}

#[poise::command(slash_command)]
pub async fn privacy(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(panel(ctx.data()).await?).await
}

async fn panel(request: &Request) -> Result<Card> {
    let words = request.words();
    let opted_out = request.casino().has_opted_out(&request.act).await?;
    let (state, switch) = match opted_out {
        true => (
            say!(words, privacy_betting_off),
            say!(words, privacy_opt_in),
        ),
        false => (
            say!(words, privacy_betting_on),
            say!(words, privacy_opt_out),
        ),
    };
    let stored = format!("{state}\n\n{}", say!(words, privacy_stored));
    let lines = [stored, markdown::small(say!(words, privacy_promises))].into_iter();
    let text = Vec::from_iter(lines.chain(request.bot.guide.operator_lines(words))).join("\n");
    Ok(Card::titled(say!(words, privacy_title))
        .body(text)
        .buttons([
            Button::new(say!(words, privacy_download), Click::Download),
            Button::new(switch, Click::Betting(opted_out)),
            Button::new(say!(words, privacy_erase), Click::AskToErase).style(Style::Danger),
        ]))
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    let (casino, act, words) = (request.casino(), &request.act, request.words());
    let view = match click {
        Click::Show => panel(request).await?,
        Click::Betting(allowed) => {
            casino.set_betting(act, allowed).await?;
            panel(request).await?
        }
        Click::Download => return download(request).await,
        Click::AskToErase => {
            let balance = casino.purse(act, act.member).await?.balance;
            let what_stays = markdown::small(say!(words, privacy_what_stays));
            Confirmation {
                question: format!(
                    "{}\n{what_stays}",
                    say!(words, privacy_ask_to_erase, balance = balance)
                ),
                go_ahead: Button::new(say!(words, privacy_erase_for_good), Click::Erase),
                keep: Some(Button::new(say!(words, privacy_keep), Click::Show)),
            }
            .card()
        }
        Click::Erase => {
            // It reads through all of the server's records, as a download does.
            request.queue_if(true).await?;
            casino.erase(&request.as_of_now(act)).await?;
            Card::text(say!(words, privacy_erased))
        }
    };
    request.update(view).await
}

async fn download(request: &Request) -> Result<()> {
    request.expect(Audience::Member);
    request.queue_if(true).await?;
    let json = request.casino().export(&request.act).await?;
    let (file, limit) = (
        File::new("my-data.json", json.into_bytes()),
        request.upload_limit(),
    );
    let words = request.words();
    let view = Card::text(say!(words, privacy_file));
    request
        .whisper(compute(move || view.file_within(words, file, limit)).await?)
        .await
}

pub fn refusal(words: Words, refusal: Refusal) -> Card {
    Card::text(match refusal {
        Refusal::OptedOut => say!(words, privacy_opted_out),
        Refusal::StakeInPlay => say!(words, privacy_stake_in_play),
        Refusal::AtATable => say!(words, privacy_at_a_table),
        Refusal::InADraw => say!(words, privacy_in_a_draw),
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
