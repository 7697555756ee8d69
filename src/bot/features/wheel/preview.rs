//! The paste box, and the private preview that keeps a list from being misread in public.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::found::Found;
use super::plan::{Goal, Plan};
use super::{Click, readings};
use crate::bot::kit::{Request, queues};
use crate::casino::{self, Act, Error, Result, compute};
use crate::discord::{
    Audience, Button, Card, Choice, Form, Input, LONGEST_INPUT, Menu, Style, Tone, markdown,
};
use crate::engine::wheel::Weight;
use crate::ids::InteractionId;
use crate::input::list::{self, Answer, Columns, List};
use crate::text;
use crate::words::{Words, say};

type Draft = casino::drafts::Draft<Plan>;

/// Trimming can leave a full box a little short of its size.
const NEARLY_FULL: usize = LONGEST_INPUT - 5;
const ROOM_FOR_NOTES: usize = 2000;
const NAMES_SHOWN: usize = 8;

/// Why a draft cannot be carried out as it stands, and what to choose from instead.
struct Objection {
    reason: String,
    columns: Columns,
    readings: Vec<list::Reading>,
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
    Answer(Answer),
}

pub async fn begin(request: &Request, draft: Draft) -> Result<()> {
    queue_if_large(request, &draft).await?;
    let reading = read(&draft, request.words()).await?;
    match reading {
        Err(objection) if objection.columns.headers.is_empty() && objection.readings.is_empty() => {
            Err(Error::input(objection.reason))
        }
        _ => {
            request.casino().keep_draft(&request.act, &draft).await?;
            request
                .whisper(preview(request.words(), &draft, &reading))
                .await
        }
    }
}

pub async fn open_paste_box(request: &Request, draft: Draft) -> Result<()> {
    request.casino().keep_draft(&request.act, &draft).await?;
    request.open(paste_box(request.words(), &draft)).await
}

/// For typed names that look like a list whose line breaks Discord has turned into spaces.
pub async fn offer_paste_box(request: &Request, draft: Draft) -> Result<()> {
    request.casino().keep_draft(&request.act, &draft).await?;
    let words = request.words();
    request
        .whisper(
            Card::text(say!(words, lists_flattened)).buttons([Button::new(
                say!(words, lists_paste),
                Click::Draft(draft.id, Step::OpenBox),
            )
            .style(Style::Primary)]),
        )
        .await
}

pub async fn take(request: &Request, id: InteractionId, step: Step) -> Result<()> {
    let mut draft: Draft = request.casino().draft(&request.act, id).await?;
    queue_if_large(request, &draft).await?;
    let options = &mut draft.plan.options;
    if step == Step::Pasted {
        // They were about other text.
        options.answers.clear();
    }
    match step {
        Step::OpenBox => return request.open(paste_box(request.words(), &draft)).await,
        Step::Pasted => {
            let typed = request.typed("names")?.as_bytes();
            let origin = draft.plan.origin.as_mut();
            if let Some(origin) = origin.filter(|_| typed != draft.content) {
                origin.note_edit();
            }
            draft.content = typed.into();
        }
        Step::NameColumn => options.column = request.chosen()?.pop(),
        Step::WeightColumn => options.weight_column = request.chosen()?.pop(),
        Step::Dedupe => options.dedupe = !options.dedupe,
        Step::Answer(answer) if !options.answers.contains(&answer) => options.answers.push(answer),
        Step::Answer(_) | Step::Confirm => {}
    }
    if step != Step::Confirm {
        request.casino().keep_draft(&request.act, &draft).await?;
    }
    let is_ready = matches!(step, Step::Pasted | Step::Answer(_)) && !needs_confirming(&draft);
    match read(&draft, request.words()).await? {
        Ok(list) if step == Step::Confirm || is_ready => carry_out(request, draft, list).await,
        reading => {
            request
                .update(preview(request.words(), &draft, &reading))
                .await
        }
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
    let mut found = found(&draft.plan, list);
    if let Some(picks) = &draft.plan.picks {
        found = picks.put_into(found, request.words())?;
    }
    draft
        .plan
        .carry_out(request, &as_the_command, found)
        .await?;
    request
        .casino()
        .drop_draft(request.act.guild, draft.id)
        .await?;
    if request.is_on_message() {
        request
            .update(Card::text(say!(request.words(), lists_done)))
            .await?;
    }
    Ok(())
}

fn found(plan: &Plan, list: List) -> Found {
    match &plan.origin {
        Some(origin) => origin.found(list),
        None => Found::of(list),
    }
}

async fn queue_if_large(request: &Request, draft: &Draft) -> Result<()> {
    request
        .queue_if(list::is_zip(&draft.content) || draft.content.len() > queues::SMALL_BYTES)
        .await
}

async fn read(draft: &Draft, words: Words) -> Result<Reading> {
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
        let list = list.map_err(|mut bad| {
            let reason = plan.spelled_out(&words.list_problem(&bad));
            let samples = bad.readings.iter_mut().flat_map(|it| &mut it.sample);
            for item in samples.flat_map(|sample| &mut sample.items) {
                item.label = plan.spelled_out(&item.label);
            }
            Objection {
                reason,
                columns: bad.columns,
                readings: bad.readings,
            }
        })?;
        match plan.goal.objection_to(words, list.items.len()) {
            Some(reason) => Err(Objection {
                reason,
                columns: list.columns,
                readings: Vec::new(),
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

/// Whoever typed a list has seen all of it, unless the box cut it short.
fn needs_confirming(draft: &Draft) -> bool {
    draft.file_name.is_some() || is_full(draft)
}

fn is_full(draft: &Draft) -> bool {
    draft.file_name.is_none()
        && text::width(&String::from_utf8_lossy(&draft.content)) >= NEARLY_FULL
}

fn paste_box(words: Words, draft: &Draft) -> Form {
    let input = Input::new(say!(words, lists_box_label), "names", LONGEST_INPUT)
        .with_lines()
        .hint(say!(words, lists_box_hint))
        .value(String::from_utf8_lossy(&draft.content));
    Form::new(
        say!(words, lists_box_title),
        Click::Draft(draft.id, Step::Pasted),
        [input],
    )
}

fn preview(words: Words, draft: &Draft, reading: &Reading) -> Card {
    let (mut lines, columns, color) = match reading {
        Ok(list) => {
            let summary = summary(words, &found(&draft.plan, list.clone()));
            (summary, list.columns.clone(), Tone::NEUTRAL)
        }
        Err(objection) => (
            vec![markdown::escape(&text::shorten(&objection.reason, 900))],
            objection.columns.clone(),
            Tone::BAD,
        ),
    };
    let doubts = reading.as_ref().err().map_or(&[][..], |it| &it.readings);
    if !doubts.is_empty() {
        lines.push(match needs_confirming(draft) {
            true => say!(words, lists_choose),
            false => say!(words, lists_choose_and_go),
        });
    }
    if is_full(draft) {
        lines.insert(0, say!(words, lists_box_was_full));
    }
    let title = match draft.file_name.as_deref() {
        Some(file) => say!(words, lists_preview_of_file, file = file),
        None => say!(words, lists_preview_of_names),
    };
    let card = Card::titled(markdown::escape(&text::shorten(&title, 100)))
        .tone(if doubts.is_empty() {
            color
        } else {
            Tone::NEUTRAL
        })
        .body(lines.join("\n"));
    let click = |step| Click::Draft(draft.id, step);
    let answering = |answer| click(Step::Answer(answer));
    let card = readings::add_to(card, words, answering, doubts, &columns);
    let buttons = [
        Some(
            Button::new(draft.plan.goal.verb(words), click(Step::Confirm))
                .style(Style::Primary)
                .disabled(reading.is_err()),
        ),
        if draft.plan.options.dedupe {
            Some(Button::new(
                say!(words, lists_keep_duplicates),
                click(Step::Dedupe),
            ))
        } else {
            reading
                .as_ref()
                .is_ok_and(has_duplicates)
                .then(|| Button::new(say!(words, lists_drop_duplicates), click(Step::Dedupe)))
        },
        draft
            .file_name
            .is_none()
            .then(|| Button::new(say!(words, lists_edit), click(Step::OpenBox))),
    ];
    column_menus(words, draft, &columns)
        .into_iter()
        .fold(card, Card::menu)
        .buttons(buttons.into_iter().flatten())
}

fn summary(words: Words, Found { names, notes, .. }: &Found) -> Vec<String> {
    let is_weighted = names.iter().any(|it| it.weight != Weight::ONE);
    let mut lines = vec![say!(
        words,
        lists_summary,
        entries = words.list_entries(names.len()),
        weighted = if is_weighted { "yes" } else { "no" }
    )];
    for item in names.iter().take(NAMES_SHOWN) {
        let name = markdown::escape(&text::shorten(&item.label, 60));
        let shown = match is_weighted {
            true => say!(
                words,
                lists_weighted_name,
                name = name,
                weight = words.figure(item.weight)
            ),
            false => name,
        };
        lines.push(format!("- {shown}"));
    }
    let more = names.len().saturating_sub(NAMES_SHOWN);
    lines.extend((more > 0).then(|| say!(words, list_cut, count = more)));
    lines.push(String::new());
    let notes = notes.iter().map(|note| super::notes::one(words, note));
    lines.push(markdown::fit_lines(words, notes, ROOM_FOR_NOTES));
    lines
}

fn column_menus(words: Words, draft: &Draft, columns: &Columns) -> Vec<Menu> {
    if columns.headers.len() < 2 {
        return Vec::new();
    }
    let choices = |label: &dyn Fn(&str) -> String, chosen: Option<usize>| -> Vec<_> {
        let choice = |(at, header): (usize, &String)| {
            let label = text::printable(&label(header));
            Choice::new(label, format!("#{}", at + 1)).chosen(chosen == Some(at))
        };
        columns.headers.iter().enumerate().map(choice).collect()
    };
    let menu =
        |step, placeholder, choices| Menu::of(placeholder, Click::Draft(draft.id, step), choices);
    let mut weights = vec![Choice::new(say!(words, lists_answer_no_weights), "none")];
    weights.extend(choices(
        &|it| say!(words, lists_answer_weights, column = it),
        columns.weight,
    ));
    vec![
        menu(
            Step::NameColumn,
            say!(words, lists_name_menu),
            choices(
                &|it| say!(words, lists_answer_names, column = it),
                columns.name,
            ),
        ),
        menu(Step::WeightColumn, say!(words, lists_weight_menu), weights),
    ]
}
