//! A study's progress and its answer, and the front door to all of them.

use super::bench::{Interruption, TIME_LIMIT};
use super::options::RULES_TO_STUDY;
use super::{Click, Question};
use crate::discord::{Button, Card, Choice, File, Menu};
use crate::ids::InteractionId;
use crate::lab::Finding;
use crate::words::Words;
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

pub fn cancellable(progress: &str, study: InteractionId) -> Card {
    Card::text(progress).buttons([Button::new("Cancel", Click::Cancel(study))])
}

pub fn never_begun(interruption: Interruption) -> Card {
    Card::text(match interruption {
        Interruption::Shutdown => "The bot shut down before this study began. Please ask again.",
        _ => "Cancelled before it began.",
    })
}

pub fn cut_short(answer: Card, interruption: Interruption) -> Card {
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

pub fn finding(finding: &Finding) -> Card {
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

pub fn front_door(finding: &Finding, players: usize, cards: u32) -> Card {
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
        questions
            .map(|(label, _, question)| Button::new(label, Click::Ask(question, players, cards))),
    )
}

fn with_chart(finding: &Finding, body: &str) -> Card {
    let text = format!(
        "{}\n\n{body}\n\n-# {}\n-# Seed {}.",
        finding.answer, finding.caveat, finding.seed
    );
    let card = Card::titled(&finding.title).body(text);
    let Some(chart) = &finding.chart else {
        return card;
    };
    let picture = File::new("chart.png", picture::chart::png(chart))
        .described(format!("A chart: {}. {}", chart.title, finding.answer));
    card.picture(picture)
}

pub fn rule_menu(players: usize, cards: u32) -> Card {
    let words = Words::english();
    let option = |rule| Choice::new(words.rule_name(rule), rule).meaning(words.rule_meaning(rule));
    let click = Click::Ask(Question::Compare, players, cards);
    Card::text("Which house rule shall I compare with the classic rules?").menu(Menu::of(
        "House rule",
        click,
        RULES_TO_STUDY.map(option),
    ))
}
