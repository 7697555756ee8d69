//! `/wheel list`: saved lists.

use poise::serenity_prelude::{Attachment, PartialChannel, Role};

use super::plan::{Goal, Plan, one_line};
use super::sources::{self, Given};
use super::{preview, saved_list};
use crate::bot::kit::options::{Chosen, Suggestions, suggestions};
use crate::bot::kit::{Context, Request};
use crate::casino::drafts::Draft;
use crate::casino::wheel::{self, Name, SavedList};
use crate::casino::{Error, Refusal, Result};
use crate::discord::{Card, File, LONGEST_INPUT, markdown};
use crate::engine::wheel::{Mode, Weight};
use crate::input::list::{self, Item, Options};
use crate::text;

/// Lists that remember who has had a turn
#[poise::command(slash_command, subcommands("save", "show", "edit", "reset", "delete"))]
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

/// Save names as a list. With no names, it opens a box to paste them into
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn save(
    ctx: Context<'_>,
    #[description = "What to call the list"]
    #[max_length = 100]
    name: String,
    #[description = "Names, separated by commas"] names: Option<String>,
    #[description = "A text, CSV, TSV or xlsx file; you get a private preview first"] file: Option<
        Attachment,
    >,
    #[description = "Another saved list to copy"]
    #[autocomplete = "suggest"]
    list: Option<String>,
    #[description = "Everyone who has this role now"] role: Option<Role>,
    #[description = "Everyone who is in this voice channel now"]
    #[channel_types("Voice", "Stage")]
    voice: Option<PartialChannel>,
    #[description = "Whether a winner can win again (everyone-once if left out)"] mode: Option<
        Chosen<Mode>,
    >,
    #[description = "Count a name that appears twice only once"] dedupe: Option<bool>,
    #[description = "The table's column of names: its header, letter or number"] column: Option<
        String,
    >,
    #[description = "The table's column of weights, or none"] weight_column: Option<String>,
) -> Result<()> {
    let request = ctx.data();
    let name = one_line(Some(name)).ok_or_else(|| Error::input("A list needs a name."))?;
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
    let plan = Plan::new(
        goal,
        Options {
            dedupe: dedupe.unwrap_or(false),
            column,
            weight_column,
        },
    );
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

/// See a list, and who has had a turn
#[poise::command(slash_command)]
async fn show(
    ctx: Context<'_>,
    #[description = "The list"]
    #[autocomplete = "suggest"]
    name: String,
) -> Result<()> {
    let request = ctx.data();
    request
        .whisper(view(&saved_list(request, &name).await?))
        .await
}

/// Change a list's names or mode. Whoever stays keeps their turn
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn edit(
    ctx: Context<'_>,
    #[description = "The list"]
    #[autocomplete = "suggest"]
    name: String,
    #[description = "All the names that it should have; leave out to edit them in a box"]
    names: Option<String>,
    #[description = "A file with all the names that it should have"] file: Option<Attachment>,
    #[description = "Everyone who has this role now"] role: Option<Role>,
    #[description = "Everyone who is in this voice channel now"]
    #[channel_types("Voice", "Stage")]
    voice: Option<PartialChannel>,
    #[description = "A new mode"] mode: Option<Chosen<Mode>>,
    #[description = "The table's column of names: its header, letter or number"] column: Option<
        String,
    >,
    #[description = "The table's column of weights, or none"] weight_column: Option<String>,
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
    let plan = Plan::new(
        Goal::Edit {
            list: saved.id,
            mode,
        },
        Options {
            dedupe: false,
            column,
            weight_column,
        },
    );
    if !given.options().is_empty() {
        return sources::gather(request, given, plan).await;
    }
    if mode.is_some() {
        return request
            .whisper(
                view(
                    &request
                        .casino()
                        .edit_list(&request.act, saved.id, None, mode)
                        .await?,
                )
                .with_text("Saved."),
            )
            .await;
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
            let plan = Plan::new(plan.goal, Options::default());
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
            let text = "This list does not fit an edit box. Change this file, and send it back with `/wheel list edit` and `file`.";
            request
                .whisper(Card::text(text).file_within(file_of(&saved), request.upload_limit()))
                .await
        }
    }
}

/// Give everyone on a list their turn back
#[poise::command(slash_command)]
async fn reset(
    ctx: Context<'_>,
    #[description = "The list"]
    #[autocomplete = "suggest"]
    name: String,
) -> Result<()> {
    let request = ctx.data();
    let saved = request
        .casino()
        .reset_list(&request.act, own_list(request, &name).await?.id)
        .await?;
    request
        .whisper(view(&saved).with_text("Everyone has their turn back."))
        .await
}

/// Delete a list. The records of its draws stay
#[poise::command(slash_command)]
async fn delete(
    ctx: Context<'_>,
    #[description = "The list"]
    #[autocomplete = "suggest"]
    name: String,
) -> Result<()> {
    let request = ctx.data();
    let saved = request
        .casino()
        .delete_list(&request.act, own_list(request, &name).await?.id)
        .await?;
    // The copy makes a slip of the finger harmless.
    let text = format!(
        "Deleted **{}**. This file brings its names and weights back with `/wheel list save`.",
        markdown::escape(&saved.name)
    );
    request
        .whisper(Card::text(text).file_within(file_of(&saved), request.upload_limit()))
        .await
}

async fn own_list(request: &Request, name: &str) -> Result<SavedList> {
    let saved = saved_list(request, name).await?;
    saved.require_owner(&request.act).map(|()| saved)
}

pub fn view(saved: &SavedList) -> Card {
    let has_turns = saved.mode.0 != Mode::Repeat;
    let line = |name: &Name| {
        let weight = if name.weight == Weight::ONE {
            String::new()
        } else {
            format!(" × {}", name.weight)
        };
        let mark = match (has_turns, saved.has_called(name)) {
            (false, _) => "-",
            (true, false) => "⬜",
            (true, true) => "✅",
        };
        format!(
            "{mark} {}{weight}",
            markdown::escape(&text::shorten(&name.label, 60))
        )
    };
    let lines: Vec<_> = saved.names.iter().map(line).collect();
    let shown = markdown::fit_lines(&lines, 3000);
    let (called, everyone) = saved.progress();
    let progress = if has_turns {
        format!(
            ": **{} of {} called**",
            text::thousands(called),
            text::thousands(everyone)
        )
    } else {
        String::new()
    };
    let maker = saved
        .maker_id
        .map(|id| format!(" Made by {}.", markdown::member(id)))
        .unwrap_or_default();
    let text = format!(
        "{}, {}{progress}.{maker}\n{shown}",
        text::count(lines.len(), "entry"),
        saved.mode.0
    );
    let view = Card::titled(markdown::escape(&saved.name)).body(text);
    if shown == lines.join("\n") {
        view
    } else {
        view.file_within(file_of(saved), list::LARGEST_FILE)
    }
}

fn file_of(saved: &SavedList) -> File {
    let row = |name: &Name| {
        vec![
            name.label.clone(),
            name.weight.to_string(),
            if saved.has_called(name) { "yes" } else { "no" }.into(),
        ]
    };
    File::new(
        "list.csv",
        list::to_csv(&["name", "weight", "called"], saved.names.iter().map(row)),
    )
}
