//! The paste box, and the private preview that keeps a list from being misread in public.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::Click;
use super::plan::{Goal, Plan};
use crate::bot::kit::{Request, queues};
use crate::casino::{self, Act, Error, Result, compute};
use crate::discord::{
    Audience, Button, Card, Choice, Form, Input, LONGEST_INPUT, Menu, Style, Tone, markdown,
};
use crate::engine::wheel::Weight;
use crate::ids::InteractionId;
use crate::input::list::{self, Columns, List};
use crate::text;

type Draft = casino::drafts::Draft<Plan>;

/// Trimming can leave a full box a little short of its size.
const NEARLY_FULL: usize = LONGEST_INPUT - 5;
const ROOM_FOR_NOTES: usize = 2000;
const NAMES_SHOWN: usize = 8;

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

pub async fn begin(request: &Request, draft: Draft) -> Result<()> {
    queue_if_large(request, &draft).await?;
    let reading = read(request, &draft).await?;
    match reading {
        Err(objection) if objection.columns.headers.is_empty() => {
            Err(Error::input(objection.reason))
        }
        _ => {
            request.casino().keep_draft(&request.act, &draft).await?;
            request.whisper(preview(&draft, &reading)).await
        }
    }
}

pub async fn open_paste_box(request: &Request, draft: Draft) -> Result<()> {
    request.casino().keep_draft(&request.act, &draft).await?;
    request.open(paste_box(&draft)).await
}

/// For typed names that look like a list whose line breaks Discord has turned into spaces.
pub async fn offer_paste_box(request: &Request, draft: Draft) -> Result<()> {
    request.casino().keep_draft(&request.act, &draft).await?;
    let text = "That reads as a single name, because Discord turns the line breaks in an option into spaces. \
                Separate the names with commas, or paste them into a box, one a line.";
    request
        .whisper(Card::text(text).buttons([
            Button::new("Paste names", Click::Draft(draft.id, Step::OpenBox)).style(Style::Primary),
        ]))
        .await
}

pub async fn take(request: &Request, id: InteractionId, step: Step) -> Result<()> {
    let mut draft: Draft = request.casino().draft(&request.act, id).await?;
    queue_if_large(request, &draft).await?;
    let options = &mut draft.plan.options;
    match step {
        Step::OpenBox => return request.open(paste_box(&draft)).await,
        Step::Pasted => draft.content = request.typed("names")?.into(),
        Step::NameColumn => options.column = request.chosen()?.pop(),
        Step::WeightColumn => options.weight_column = request.chosen()?.pop(),
        Step::Dedupe => options.dedupe = !options.dedupe,
        Step::Confirm => {}
    }
    if step != Step::Confirm {
        request.casino().keep_draft(&request.act, &draft).await?;
    }
    match read(request, &draft).await? {
        Ok(list) if step == Step::Confirm || step == Step::Pasted && !is_full(&draft) => {
            carry_out(request, draft, list).await
        }
        reading => request.update(preview(&draft, &reading)).await,
    }
}

async fn carry_out(request: &Request, draft: Draft, list: List) -> Result<()> {
    if request.is_on_message() {
        // The result then comes as a follow-up, and the preview stays within reach.
        request.defer().await?;
    } else if matches!(draft.plan.goal, Goal::Spin(_) | Goal::Teams { .. }) {
        request.expect(Audience::Everyone);
    }
    let as_the_command = Act {
        id: draft.id,
        ..request.act.clone()
    };
    draft
        .plan
        .carry_out(request, &as_the_command, list.into())
        .await?;
    request
        .casino()
        .drop_draft(request.act.guild, draft.id)
        .await?;
    if request.is_on_message() {
        request.update(Card::text("Done.")).await?;
    }
    Ok(())
}

async fn queue_if_large(request: &Request, draft: &Draft) -> Result<()> {
    request
        .queue_if(list::is_zip(&draft.content) || draft.content.len() > queues::SMALL_BYTES)
        .await
}

async fn read(request: &Request, draft: &Draft) -> Result<Reading> {
    let words = request.words();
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
        match plan.goal.objection_to(words, list.items.len()) {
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

fn paste_box(draft: &Draft) -> Form {
    let input = Input::new("One name a line", "names", LONGEST_INPUT)
        .with_lines()
        .hint("Ann\nBo *3\nLee, Cy")
        .value(String::from_utf8_lossy(&draft.content));
    Form::new("Names", Click::Draft(draft.id, Step::Pasted), [input])
}

fn preview(draft: &Draft, reading: &Reading) -> Card {
    let (mut lines, columns, color) = match reading {
        Ok(list) => (summary(list), list.columns.clone(), Tone::NEUTRAL),
        Err(objection) => (
            vec![markdown::escape(&text::shorten(&objection.reason, 900))],
            objection.columns.clone(),
            Tone::BAD,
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
    let card = Card::titled(markdown::escape(&text::shorten(&title, 100)))
        .tone(color)
        .body(lines.join("\n"));
    let click = |step| Click::Draft(draft.id, step);
    let buttons = [
        Some(
            Button::new(draft.plan.goal.verb(), click(Step::Confirm))
                .style(Style::Primary)
                .disabled(reading.is_err()),
        ),
        if draft.plan.options.dedupe {
            Some(Button::new("Keep duplicates", click(Step::Dedupe)))
        } else {
            reading
                .as_ref()
                .is_ok_and(has_duplicates)
                .then(|| Button::new("Drop duplicates", click(Step::Dedupe)))
        },
        draft
            .file_name
            .is_none()
            .then(|| Button::new("Edit names", click(Step::OpenBox))),
    ];
    column_menus(draft, &columns)
        .into_iter()
        .fold(card, Card::menu)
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

fn column_menus(draft: &Draft, columns: &Columns) -> Vec<Menu> {
    if columns.headers.len() < 2 {
        return Vec::new();
    }
    let choices = |role: &str, chosen: Option<usize>| -> Vec<_> {
        let choice = |(at, header)| {
            let label = text::printable(&format!("{role}: {header}"));
            Choice::new(label, format!("#{}", at + 1)).chosen(chosen == Some(at))
        };
        columns.headers.iter().enumerate().map(choice).collect()
    };
    let menu =
        |step, placeholder, choices| Menu::of(placeholder, Click::Draft(draft.id, step), choices);
    let mut weights = vec![Choice::new("No weights", "none")];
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
