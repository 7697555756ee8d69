//! `/wheel list`: saved lists.

use poise::serenity_prelude::{Attachment, PartialChannel, Role};

use super::plan::{Goal, Plan, one_line};
use super::sources::{self, Given};
use super::{list_edits, list_views, preview, saved_list};
use crate::bot::kit::options::{Chosen, Suggestions, suggestions};
use crate::bot::kit::{Context, Request};
use crate::casino::drafts::Draft;
use crate::casino::wheel::{self, ListEdit, SavedList};
use crate::casino::{Error, Refusal, Result};
use crate::discord::{Card, LONGEST_INPUT};
use crate::engine::wheel::Mode;
use crate::input::list::{self, Item};
use crate::text;
use crate::words::say;

#[poise::command(
    slash_command,
    subcommands("save", "show", "add", "remove", "edit", "reset", "delete")
)]
pub async fn list(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

pub async fn suggest(ctx: Context<'_>, part: &str) -> Suggestions {
    let request = ctx.data();
    suggestions(async {
        Ok(request
            .casino()
            .list_names(&request.act, part)
            .await?
            .into_iter()
            .map(|name| (name.clone(), name)))
    })
    .await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn save(
    ctx: Context<'_>,
    #[max_length = 100] name: String,
    names: Option<String>,
    file: Option<Attachment>,
    #[autocomplete = "suggest"] list: Option<String>,
    role: Option<Role>,
    #[channel_types("Voice", "Stage")] voice: Option<PartialChannel>,
    mode: Option<Chosen<Mode>>,
    dedupe: Option<bool>,
    column: Option<String>,
    weight_column: Option<String>,
) -> Result<()> {
    let request = ctx.data();
    let name =
        one_line(Some(name)).ok_or_else(|| Error::input(say!(request.words(), list_unnamed)))?;
    // Said now, before anyone has pasted a long list for nothing.
    if request
        .casino()
        .size_of_list(request.act.guild, &name)
        .await?
        > 0
    {
        return Err(wheel::Refusal::ListExists(name).into());
    }
    let goal = Goal::Save {
        name,
        mode: mode.map_or(Mode::EveryoneOnce, |it| it.0),
    };
    let plan = Plan::new(goal).reading(dedupe, column, weight_column);
    sources::gather(
        request,
        Given {
            names,
            file,
            list,
            role,
            voice,
        },
        plan,
    )
    .await
}

#[poise::command(slash_command)]
async fn show(ctx: Context<'_>, #[autocomplete = "suggest"] name: String) -> Result<()> {
    let request = ctx.data();
    let saved = saved_list(request, &name).await?;
    let casino = request.casino();
    casino.require_list_at_rest(&request.act, &saved).await?;
    let card = list_views::view(request.words(), &saved);
    request.whisper(card).await
}

#[poise::command(slash_command)]
async fn add(
    ctx: Context<'_>,
    #[autocomplete = "suggest"] name: String,
    names: String,
) -> Result<()> {
    let request = ctx.data();
    let goal = Goal::Add(own_list(request, &name).await?.id);
    let given = Given {
        names: Some(names),
        ..Given::default()
    };
    sources::gather(request, given, Plan::new(goal)).await
}

#[poise::command(slash_command)]
async fn remove(
    ctx: Context<'_>,
    #[autocomplete = "suggest"] name: String,
    names: String,
) -> Result<()> {
    let request = ctx.data();
    let goal = Goal::Remove(own_list(request, &name).await?.id);
    let given = Given {
        names: Some(names),
        ..Given::default()
    };
    sources::gather(request, given, Plan::new(goal)).await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn edit(
    ctx: Context<'_>,
    #[autocomplete = "suggest"] name: String,
    names: Option<String>,
    file: Option<Attachment>,
    role: Option<Role>,
    #[channel_types("Voice", "Stage")] voice: Option<PartialChannel>,
    mode: Option<Chosen<Mode>>,
    column: Option<String>,
    weight_column: Option<String>,
) -> Result<()> {
    let request = ctx.data();
    let saved = own_list(request, &name).await?;
    let (given, mode) = (
        Given {
            names,
            file,
            list: None,
            role,
            voice,
        },
        mode.map(|it| it.0),
    );
    let list = saved.id;
    let plan = Plan::new(Goal::Edit { list, mode }).reading(None, column, weight_column);
    if !given.options().is_empty() {
        return sources::gather(request, given, plan).await;
    }
    if mode.is_some() {
        return change(request, &saved, ListEdit::Replace(None, mode)).await;
    }
    let items: Vec<_> = saved
        .names
        .iter()
        .map(|name| Item {
            label: name.label.clone(),
            weight: name.weight,
        })
        .collect();
    match list::to_text(&items).filter(|text| text::width(text) < LONGEST_INPUT) {
        Some(text) => {
            // The box's text is written to be read back with no column chosen.
            let plan = Plan::new(plan.goal);
            preview::open_paste_box(
                request,
                Draft {
                    id: request.act.id,
                    plan,
                    file_name: None,
                    content: text.into_bytes(),
                },
            )
            .await
        }
        None => {
            let text = say!(request.words(), list_too_long_to_edit);
            request
                .whisper(Card::text(text).file_within(
                    request.words(),
                    list_views::file_of(&saved),
                    request.upload_limit(),
                ))
                .await
        }
    }
}

#[poise::command(slash_command)]
async fn reset(ctx: Context<'_>, #[autocomplete = "suggest"] name: String) -> Result<()> {
    let request = ctx.data();
    change(request, &own_list(request, &name).await?, ListEdit::Reset).await
}

#[poise::command(slash_command)]
async fn delete(ctx: Context<'_>, #[autocomplete = "suggest"] name: String) -> Result<()> {
    let request = ctx.data();
    change(request, &own_list(request, &name).await?, ListEdit::Delete).await
}

async fn own_list(request: &Request, name: &str) -> Result<SavedList> {
    let saved = saved_list(request, name).await?;
    saved.require_owner(&request.act).map(|()| saved)
}

async fn change(request: &Request, list: &SavedList, edit: ListEdit) -> Result<()> {
    let card = list_edits::make(request, &request.act, (list.id, edit), &[]).await?;
    request.whisper(card).await
}
