//! A study's progress and its answer, and the front door to all of them.

use poise::serenity_prelude::{
    CreateActionRow, CreateEmbed, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::options::RULES_TO_STUDY;
use super::{Click, Question};
use crate::bot::action::Action;
use crate::bot::uno::words;
use crate::bot::view::{File, View, button, tone};
use crate::ids::InteractionId;
use crate::lab::Finding;
use crate::{picture, text};

pub fn progress(study: InteractionId, done: u64, of: u64) -> View {
    const BLOCKS: usize = 12;
    let share = (done as f64 / of.max(1) as f64).min(1.0);
    let full = (share * BLOCKS as f64) as usize;
    let text = match done {
        0 => "Waiting for its turn in the queue, or only just begun…".into(),
        _ => format!(
            "Working: {}{} {:.0}%",
            "▰".repeat(full),
            "▱".repeat(BLOCKS - full),
            100.0 * share
        ),
    };
    View::text(text).buttons([button("Cancel", Click::Cancel(study))])
}

pub fn finding(finding: &Finding) -> View {
    let details: Vec<_> = finding
        .details
        .iter()
        .map(|(label, value)| format!("**{label}:** {value}"))
        .collect();
    let view = with_chart(finding, &text::shorten(&details.join("\n"), 2800));
    match &finding.appendix[..] {
        [] => view,
        lines => view.file(File::new("details.txt", lines.join("\n").into_bytes())),
    }
}

pub fn front_door(finding: &Finding, players: usize, cards: u32) -> View {
    let questions = [
        (
            "Simulate",
            "every figure for this table",
            Question::Simulate,
        ),
        (
            "Compare",
            "what does a house rule change?",
            Question::WhichRule,
        ),
        ("Shortest", "how short can a round be?", Question::Shortest),
        (
            "Large hands",
            "what if hands are enormous?",
            Question::LargeHands,
        ),
        (
            "Tournament",
            "which strategy is best?",
            Question::Tournament,
        ),
    ];
    let guide = questions
        .map(|(label, meaning, _)| format!("**{label}:** {meaning}"))
        .join("\n");
    with_chart(finding, &guide).buttons(
        questions.map(|(label, _, question)| button(label, Click::Ask(question, players, cards))),
    )
}

fn with_chart(finding: &Finding, body: &str) -> View {
    let text = format!(
        "{}\n\n{body}\n-# {} Seed {}.",
        finding.answer, finding.caveat, finding.seed
    );
    let embed = CreateEmbed::new()
        .title(text::shorten(&finding.title, 256))
        .color(tone::NEUTRAL)
        .description(text::shorten(&text, 4096));
    let Some(chart) = &finding.chart else {
        return View::embed(embed);
    };
    let picture = File::new("chart.png", picture::chart::png(chart))
        .described(format!("A chart: {}. {}", chart.title, finding.answer));
    View::embed(embed.image(picture.url())).file(picture)
}

pub fn rule_menu(players: usize, cards: u32) -> View {
    let option = |rule| {
        CreateSelectMenuOption::new(words::rule(rule).0, format!("{rule}"))
            .description(words::rule(rule).1)
    };
    let id = Action::from(Click::Ask(Question::Compare, players, cards)).id();
    let menu = CreateSelectMenu::new(
        id,
        CreateSelectMenuKind::String {
            options: RULES_TO_STUDY.map(option).into(),
        },
    );
    View::text("Which house rule shall I compare with the classic rules?")
        .row(CreateActionRow::SelectMenu(menu.placeholder("House rule")))
}
