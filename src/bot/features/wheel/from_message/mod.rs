//! `Draw from this`: a spin among a message's reactions, votes, mentions or lines.
//!
//! The names are read for the private preview and kept in its draft, and `Spin` draws those.

mod offers;
mod problem;
mod reading;
mod view;

use poise::serenity_prelude::Message;
use serde::{Deserialize, Serialize};

use self::offers::{Contents, Offer};
use self::problem::Problem;
use super::origin::Origin;
use super::plan::{Goal, Plan, Wish};
use super::pool::{Entrant, Pool};
use super::preview;
use crate::bot::kit::clicks::Guard;
use crate::bot::kit::{Context, Request, queues};
use crate::casino::settings::Game;
use crate::casino::{self, Act, Refusal, Result};
use crate::discord::{Card, TargetMessage};
use crate::engine::wheel::MOST_WINNERS;
use crate::ids::InteractionId;
use crate::record::{Posting, Source};
use crate::words::say;

/// Its content is the message's text.
type Draft = casino::drafts::Draft<Preview>;

/// Stored in drafts.
#[derive(Serialize, Deserialize)]
struct Preview {
    contents: Contents,
    chosen: Offer,
    pool: Result<Pool, Problem>,
    read_at: jiff::Timestamp,
    winners: usize,
    sealed: bool,
    /// The interaction that last changed any of this.
    version: InteractionId,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// With the menu's number, since a message can offer more than one menu holds.
    Source(usize),
    Winners,
    Seal,
    Refresh,
    Adjust,
    /// With the version that was on show.
    Spin(InteractionId),
}

impl Step {
    pub fn guard(self) -> Guard {
        match self {
            Self::Spin(_) | Self::Adjust | Self::Refresh => Guard::Always,
            Self::Source(_) | Self::Winners | Self::Seal => Guard::Never,
        }
    }
}

#[poise::command(context_menu_command = "Draw from this")]
pub async fn draw_from_this(ctx: Context<'_>, message: Message) -> Result<()> {
    begin(ctx.data(), message.into()).await
}

async fn begin(request: &Request, target: TargetMessage) -> Result<()> {
    request.casino().admit(&request.act, Game::Wheel).await?;
    let message = Posting {
        channel: target.channel,
        message: target.id,
    };
    let (reactions, mentioned) = tokio::join!(
        reading::reactions(request, message),
        Entrant::identify(request, target.mentioned),
    );
    let contents = Contents {
        message,
        reactions,
        answers: target.answers,
        files: target.documents,
        mentioned,
        mentions_a_crowd: target.mentions_a_crowd,
        has_lines: offers::may_be_a_list(&target.text),
    };
    let Some(chosen) = contents.likeliest() else {
        let card = view::nothing_to_draw(request, &contents);
        return request.whisper(card).await;
    };
    let draft = Draft {
        id: request.act.id,
        content: target.text.clone().into_bytes(),
        file_name: None,
        plan: Preview {
            pool: reading::pool(request, &contents, &chosen, target.text.as_bytes()).await?,
            contents,
            chosen,
            read_at: request.act.now,
            winners: 1,
            sealed: false,
            version: request.act.id,
        },
    };
    keep_and_show(request, draft).await
}

pub async fn take(request: &Request, id: InteractionId, step: Step) -> Result<()> {
    let mut draft: Draft = request.casino().draft(&request.act, id).await?;
    let preview = &mut draft.plan;
    let picked = || Ok::<_, casino::Error>(request.chosen()?.pop().ok_or(Refusal::Unknown)?);
    match step {
        Step::Spin(seen) => return spin(request, draft, seen).await,
        Step::Adjust => return adjust(request, draft).await,
        Step::Winners => {
            let winners = picked()?
                .parse()
                .ok()
                .filter(|it| (1..=MOST_WINNERS).contains(it));
            preview.winners = winners.ok_or(Refusal::Unknown)?;
        }
        Step::Seal => preview.sealed = picked()?.parse().or(Err(Refusal::Unknown))?,
        Step::Source(_) => {
            let (key, mut offers) = (picked()?, preview.contents.offers().into_iter());
            preview.chosen = offers.find(|it| it.key() == key).ok_or(Refusal::Unknown)?;
            read_again(request, &mut draft).await?;
        }
        Step::Refresh => read_again(request, &mut draft).await?,
    }
    keep_and_show(request, draft).await
}

async fn read_again(request: &Request, draft: &mut Draft) -> Result<()> {
    let preview = &mut draft.plan;
    preview.contents.reactions = reading::reactions(request, preview.contents.message).await;
    preview.pool =
        reading::pool(request, &preview.contents, &preview.chosen, &draft.content).await?;
    preview.read_at = request.act.now;
    Ok(())
}

async fn keep_and_show(request: &Request, mut draft: Draft) -> Result<()> {
    draft.plan.version = request.act.id;
    request.casino().keep_draft(&request.act, &draft).await?;
    request.update(view::preview(request, &draft)).await
}

async fn spin(request: &Request, draft: Draft, seen: InteractionId) -> Result<()> {
    // The result then comes as a follow-up, and the preview stays within reach.
    request.defer().await?;
    let (words, preview) = (request.words(), &draft.plan);
    let pool = match &preview.pool {
        Ok(pool) if preview.version == seen => pool.clone(),
        _ => {
            let card = view::preview(request, &draft).with_text(say!(words, from_changed));
            return request.update(card).await;
        }
    };
    if let Err(Problem::Deleted) = reading::reactions(request, preview.contents.message).await {
        return close(request, draft.id, say!(words, from_deleted)).await;
    }
    request
        .queue_if(pool.names.len() > queues::FEW_ENTRIES)
        .await?;
    let found = preview.origin().credit(pool);
    let as_the_command = Act {
        id: draft.id,
        ..request.act.clone()
    };
    let plan = preview.plan();
    plan.carry_out(request, &as_the_command, found).await?;
    close(request, draft.id, say!(words, from_done)).await
}

/// Goes on in the preview of lists, which has the choices of how to read one.
async fn adjust(request: &Request, draft: Draft) -> Result<()> {
    request.defer().await?;
    let (file_name, content) = reading::list(request, &draft.plan.chosen, &draft.content).await?;
    let mut plan = draft.plan.plan();
    plan.origin = Some(draft.plan.origin());
    let list = casino::drafts::Draft {
        id: request.act.id,
        plan,
        file_name,
        content,
    };
    preview::begin(request, list).await?;
    close(request, draft.id, say!(request.words(), from_goes_on_below)).await
}

async fn close(request: &Request, draft: InteractionId, last_words: String) -> Result<()> {
    let casino = request.casino();
    casino.drop_draft(request.act.guild, draft).await?;
    request.update(Card::text(last_words)).await
}

impl Preview {
    fn plan(&self) -> Plan {
        let wish = Wish {
            wanted: self.winners,
            beacon: self.sealed,
            ..Wish::default()
        };
        Plan::new(Goal::Spin(wish))
    }

    fn origin(&self) -> Origin {
        let source = Source {
            message: self.contents.message,
            among: self.chosen.among(),
        };
        Origin::new(source, self.contents.mentioned.clone())
    }
}
