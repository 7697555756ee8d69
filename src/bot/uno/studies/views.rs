//! A study's progress and its answer, and the front door to all of them.

use poise::serenity_prelude::{
    CreateActionRow, CreateEmbed, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
};

use super::laboratory::{Interruption, TIME_LIMIT};
use super::options::RULES_TO_STUDY;
use super::{Click, Question};
use crate::bot::action::Action;
use crate::bot::uno::words;
use crate::bot::view::{File, View, button, tone};
use crate::ids::InteractionId;
use crate::lab::Finding;
use crate::{picture, text};

/// `done` is None in the queue.
pub fn progress(done: Option<u64>, of: u64) -> String {
    const BLOCKS: usize = 12;
    match done {
        None => "Waiting for its turn in the queue…".into(),
        Some(0) => "Starting…".into(),
        Some(done) => {
            let share = (done as f64 / of.max(1) as f64).min(1.0);
            let full = (share * BLOCKS as f64) as usize;
            let bar = "▰".repeat(full) + &"▱".repeat(BLOCKS - full);
            format!("Working: {bar} {:.0}%", 100.0 * share)
        }
    }
}

pub fn cancellable(progress: &str, study: InteractionId) -> View {
    View::text(progress).buttons([button("Cancel", Click::Cancel(study))])
}

pub fn never_begun(interruption: Interruption) -> View {
    View::text(match interruption {
        Interruption::Shutdown => "The bot shut down before this study began. Please ask again.",
        _ => "Cancelled before it began.",
    })
}

pub fn cut_short(answer: View, interruption: Interruption) -> View {
    let cause = match interruption {
        Interruption::Cancel => "Cancelled".into(),
        Interruption::Shutdown => "Stopped because the bot is shutting down".into(),
        Interruption::TimeLimit => format!(
            "Stopped at the time limit of {} seconds",
            TIME_LIMIT.as_secs()
        ),
    };
    answer.with_text(format!("{cause}. This is what it had by then."))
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
        "{}\n\n{body}\n\n-# {}\n-# Seed {}.",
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
