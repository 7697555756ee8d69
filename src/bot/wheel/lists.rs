//! `/wheel list`: saved lists.

use poise::serenity_prelude::{
    Attachment, CreateAutocompleteResponse, CreateEmbed, PartialChannel, Role,
};

use super::plan::{Goal, ModeChoice, Plan, one_line};
use super::sources::{self, Given};
use super::{preview, saved_list};
use crate::bot::commands::suggestions;
use crate::bot::view::{File, View, tone};
use crate::bot::visit::Visit;
use crate::bot::{Context, markdown};
use crate::casino::wheel::{self, Draft, Name, SavedList};
use crate::casino::{Error, Refusal, Result};
use crate::engine::wheel::{Mode, Weight};
use crate::input::list::{self, Item, Options};
use crate::text;

/// Lists that remember who has had a turn
#[poise::command(slash_command, subcommands("save", "show", "edit", "reset", "delete"))]
pub async fn list(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

pub async fn suggest(ctx: Context<'_>, part: &str) -> CreateAutocompleteResponse {
    let visit = ctx.data();
    suggestions(async {
        Ok(visit
            .casino()
            .list_names(&visit.act, part)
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
        ModeChoice,
    >,
    #[description = "Count a name that appears twice only once"] dedupe: Option<bool>,
    #[description = "The table's column of names: its header, letter or number"] column: Option<
        String,
    >,
    #[description = "The table's column of weights, or none"] weight_column: Option<String>,
) -> Result<()> {
    let visit = ctx.data();
    let name = one_line(Some(name)).ok_or_else(|| Error::input("A list needs a name."))?;
    // Said now, before anyone has pasted a long list for nothing.
    if visit.casino().size_of_list(visit.act.guild, &name).await? > 0 {
        return Err(wheel::Refusal::ListExists(name).into());
    }
    let goal = Goal::Save {
        name,
        mode: mode.map_or(Mode::EveryoneOnce, Into::into),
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
        visit,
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
    let visit = ctx.data();
    visit.whisper(view(&saved_list(visit, &name).await?)).await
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
    #[description = "A new mode"] mode: Option<ModeChoice>,
    #[description = "The table's column of names: its header, letter or number"] column: Option<
        String,
    >,
    #[description = "The table's column of weights, or none"] weight_column: Option<String>,
) -> Result<()> {
    let visit = ctx.data();
    let saved = own_list(visit, &name).await?;
    let (given, mode) = (
        Given {
            names,
            file,
            list: None,
            role,
            voice,
        },
        mode.map(Mode::from),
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
        return sources::gather(visit, given, plan).await;
    }
    if mode.is_some() {
        return visit
            .whisper(
                view(
                    &visit
                        .casino()
                        .edit_list(&visit.act, saved.id, None, mode)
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
    match list::to_text(&items).filter(|text| text::width(text) < preview::BOX_SIZE) {
        Some(text) => {
            // The box's text is written to be read back with no column chosen.
            let plan = Plan::new(plan.goal, Options::default());
            preview::open_paste_box(
                visit,
                Draft {
                    id: visit.act.id,
                    plan,
                    file_name: None,
                    content: text.into_bytes(),
                },
            )
            .await
        }
        None => {
            let text = "This list does not fit an edit box. Change this file, and send it back with `/wheel list edit` and `file`.";
            visit
                .whisper(View::text(text).file_within(file_of(&saved), visit.upload_limit()))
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
    let visit = ctx.data();
    let saved = visit
        .casino()
        .reset_list(&visit.act, own_list(visit, &name).await?.id)
        .await?;
    visit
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
    let visit = ctx.data();
    let saved = visit
        .casino()
        .delete_list(&visit.act, own_list(visit, &name).await?.id)
        .await?;
    // The copy makes a slip of the finger harmless.
    let text = format!(
        "Deleted **{}**. This file brings its names and weights back with `/wheel list save`.",
        markdown::escape(&saved.name)
    );
    visit
        .whisper(View::text(text).file_within(file_of(&saved), visit.upload_limit()))
        .await
}

async fn own_list(visit: &Visit, name: &str) -> Result<SavedList> {
    let saved = saved_list(visit, name).await?;
    saved.require_owner(&visit.act).map(|()| saved)
}

pub fn view(saved: &SavedList) -> View {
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
    let view = View::embed(
        CreateEmbed::new()
            .title(markdown::escape(&saved.name))
            .color(tone::NEUTRAL)
            .description(text),
    );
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
