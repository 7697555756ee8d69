//! The paste box, and the private preview that keeps a list from being misread in public.

use std::collections::HashSet;

use poise::serenity_prelude::{
    ButtonStyle, CreateActionRow, CreateEmbed, CreateInputText, CreateModal, CreateSelectMenu,
    CreateSelectMenuKind, CreateSelectMenuOption, InputTextStyle,
};
use serde::{Deserialize, Serialize};

use super::Click;
use super::plan::{Goal, Plan};
use crate::bot::action::Action;
use crate::bot::discord::Audience;
use crate::bot::view::{View, button, form, tone};
use crate::bot::visit::Visit;
use crate::bot::{bulk, markdown};
use crate::casino::{self, Act, Error, Result, compute};
use crate::engine::wheel::Weight;
use crate::ids::InteractionId;
use crate::input::list::{self, Columns, List};
use crate::text;

type Draft = casino::wheel::Draft<Plan>;

/// The most that Discord lets a box hold. It cuts a longer paste without a word.
pub const BOX_SIZE: usize = 4000;
/// Trimming can leave a full box a little short of its size.
const NEARLY_FULL: usize = BOX_SIZE - 5;
const ROOM_FOR_NOTES: usize = 2000;
const NAMES_SHOWN: usize = 8;
const MENU_SIZE: usize = 25;

/// Why a draft cannot be carried out as it stands, and the columns to choose from instead.
struct Objection {
    reason: String,
    columns: Columns,
}

type Reading = Result<List, Objection>;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    OpenBox,
    Pasted,
    NameColumn,
    WeightColumn,
    Dedupe,
    Confirm,
}

pub async fn begin(visit: &Visit, draft: Draft) -> Result<()> {
    queue_if_large(visit, &draft).await?;
    let reading = read(&draft).await?;
    match reading {
        Err(objection) if objection.columns.headers.is_empty() => {
            Err(Error::input(objection.reason))
        }
        _ => {
            visit.casino().keep_draft(&visit.act, &draft).await?;
            visit.whisper(preview(&draft, &reading)).await
        }
    }
}

pub async fn open_paste_box(visit: &Visit, draft: Draft) -> Result<()> {
    visit.casino().keep_draft(&visit.act, &draft).await?;
    visit.open(paste_box(&draft)).await
}

/// For typed names that look like a list whose line breaks Discord has turned into spaces.
pub async fn offer_paste_box(visit: &Visit, draft: Draft) -> Result<()> {
    visit.casino().keep_draft(&visit.act, &draft).await?;
    let text = "That reads as a single name, because Discord turns the line breaks in an option into spaces. \
                Separate the names with commas, or paste them into a box, one a line.";
    visit
        .whisper(
            View::text(text).buttons([button(
                "Paste names",
                Click::Draft(draft.id, Step::OpenBox),
            )
            .style(ButtonStyle::Primary)]),
        )
        .await
}

pub async fn take(visit: &Visit, id: InteractionId, step: Step) -> Result<()> {
    let mut draft: Draft = visit.casino().draft(&visit.act, id).await?;
    queue_if_large(visit, &draft).await?;
    let options = &mut draft.plan.options;
    match step {
        Step::OpenBox => return visit.open(paste_box(&draft)).await,
        Step::Pasted => draft.content = visit.typed("names")?.into(),
        Step::NameColumn => options.column = visit.chosen()?.pop(),
        Step::WeightColumn => options.weight_column = visit.chosen()?.pop(),
        Step::Dedupe => options.dedupe = !options.dedupe,
        Step::Confirm => {}
    }
    if step != Step::Confirm {
        visit.casino().keep_draft(&visit.act, &draft).await?;
    }
    match read(&draft).await? {
        Ok(list) if step == Step::Confirm || step == Step::Pasted && !is_full(&draft) => {
            carry_out(visit, draft, list).await
        }
        reading => visit.update(preview(&draft, &reading)).await,
    }
}

async fn carry_out(visit: &Visit, draft: Draft, list: List) -> Result<()> {
    if matches!(draft.plan.goal, Goal::Spin(_) | Goal::Teams { .. }) {
        visit.expect(Audience::Everyone);
    }
    if visit.is_on_message() {
        // The result then comes as a follow-up, and the preview stays within reach.
        visit.defer().await?;
    }
    let as_the_command = Act {
        id: draft.id,
        ..visit.act.clone()
    };
    draft
        .plan
        .carry_out(visit, &as_the_command, list.into())
        .await?;
    visit.casino().drop_draft(visit.act.guild, draft.id).await?;
    if visit.is_on_message() {
        visit.update(View::text("Done.")).await?;
    }
    Ok(())
}

async fn queue_if_large(visit: &Visit, draft: &Draft) -> Result<()> {
    visit
        .queue_if(list::is_zip(&draft.content) || draft.content.len() > bulk::SMALL_BYTES)
        .await
}

async fn read(draft: &Draft) -> Result<Reading> {
    let Draft {
        plan,
        file_name,
        content,
        ..
    } = draft.clone();
    compute(move || {
        let list = match file_name {
            Some(name) => list::read_file(&name, &content, &plan.options),
            None => list::read_text(&String::from_utf8_lossy(&content), &plan.options),
        };
        let list = list.map_err(|bad| Objection {
            reason: bad.to_string(),
            columns: bad.columns(),
        })?;
        match plan.goal.objection_to(list.items.len()) {
            Some(reason) => Err(Objection {
                reason,
                columns: list.columns,
            }),
            None => Ok(list),
        }
    })
    .await
}

fn has_duplicates(list: &List) -> bool {
    let mut seen = HashSet::new();
    !list.items.iter().all(|item| seen.insert(&item.label))
}

fn is_full(draft: &Draft) -> bool {
    draft.file_name.is_none()
        && text::width(&String::from_utf8_lossy(&draft.content)) >= NEARLY_FULL
}

fn paste_box(draft: &Draft) -> CreateModal {
    let input = CreateInputText::new(InputTextStyle::Paragraph, "One name a line", "names")
        .placeholder("Ann\nBo *3\nLee, Cy")
        .max_length(BOX_SIZE as u16);
    let so_far = String::from_utf8_lossy(&draft.content);
    let input = if so_far.is_empty() || so_far.chars().count() > BOX_SIZE {
        input
    } else {
        input.value(so_far)
    };
    form("Names", Click::Draft(draft.id, Step::Pasted), [input])
}

fn preview(draft: &Draft, reading: &Reading) -> View {
    let (mut lines, columns, color) = match reading {
        Ok(list) => (summary(list), list.columns.clone(), tone::NEUTRAL),
        Err(objection) => (
            vec![markdown::escape(&text::shorten(&objection.reason, 900))],
            objection.columns.clone(),
            tone::BAD,
        ),
    };
    if is_full(draft) {
        let full = "⚠️ The box was full, so your list may have been cut short. A longer list can be sent as a `file`.";
        lines.insert(0, full.into());
    }
    let title = format!(
        "Preview of {}",
        draft.file_name.as_deref().unwrap_or("your names")
    );
    let embed = CreateEmbed::new()
        .title(markdown::escape(&text::shorten(&title, 100)))
        .color(color)
        .description(lines.join("\n"));
    let click = |step| Click::Draft(draft.id, step);
    let buttons = [
        Some(
            button(draft.plan.goal.verb(), click(Step::Confirm))
                .style(ButtonStyle::Primary)
                .disabled(reading.is_err()),
        ),
        if draft.plan.options.dedupe {
            Some(button("Keep duplicates", click(Step::Dedupe)))
        } else {
            reading
                .as_ref()
                .is_ok_and(has_duplicates)
                .then(|| button("Drop duplicates", click(Step::Dedupe)))
        },
        draft
            .file_name
            .is_none()
            .then(|| button("Edit names", click(Step::OpenBox))),
    ];
    column_menus(draft, &columns)
        .into_iter()
        .fold(View::embed(embed), View::row)
        .buttons(buttons.into_iter().flatten())
}

fn summary(list: &List) -> Vec<String> {
    let weighted = list.items.iter().any(|item| item.weight != Weight::ONE);
    let mut lines = vec![format!(
        "**{}**, {}:",
        text::count(list.items.len(), "entry"),
        if weighted { "weighted" } else { "not weighted" }
    )];
    for item in list.items.iter().take(NAMES_SHOWN) {
        let weight = if weighted {
            format!(" × {}", item.weight)
        } else {
            String::new()
        };
        lines.push(format!(
            "- {}{weight}",
            markdown::escape(&text::shorten(&item.label, 60))
        ));
    }
    lines.extend((list.items.len() > NAMES_SHOWN).then(|| {
        format!(
            "… and {} more",
            text::thousands(list.items.len() - NAMES_SHOWN)
        )
    }));
    lines.push(String::new());
    let notes = list
        .notes
        .iter()
        .map(|note| markdown::escape(&text::shorten(note, 450)));
    lines.push(markdown::fit_lines(notes, ROOM_FOR_NOTES));
    lines
}

fn column_menus(draft: &Draft, columns: &Columns) -> Vec<CreateActionRow> {
    if columns.headers.len() < 2 {
        return Vec::new();
    }
    let choices = |role: &str, chosen: Option<usize>| -> Vec<_> {
        let choice = |(at, header)| {
            let label = text::shorten(&text::printable(&format!("{role}: {header}")), 100);
            CreateSelectMenuOption::new(label, format!("#{}", at + 1))
                .default_selection(chosen == Some(at))
        };
        columns
            .headers
            .iter()
            .enumerate()
            .map(choice)
            .take(MENU_SIZE - 1)
            .collect()
    };
    let menu = |step, placeholder, options| {
        let id = Action::from(Click::Draft(draft.id, step)).id();
        CreateActionRow::SelectMenu(
            CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
                .placeholder(placeholder),
        )
    };
    let mut weights = vec![CreateSelectMenuOption::new("No weights", "none")];
    weights.extend(choices("Weights", columns.weight));
    vec![
        menu(
            Step::NameColumn,
            "Column of names",
            choices("Names", columns.name),
        ),
        menu(Step::WeightColumn, "Column of weights", weights),
    ]
}
