//! A study's progress and its answer, and the front door to all of them.

use jiff::Timestamp;

use super::bench::{Interruption, TIME_LIMIT};
use super::{Click, Topic};
use crate::answers::{self, Answer, Told};
use crate::casino::studies::Kept;
use crate::discord::{Button, Card, File, markdown};
use crate::ids::InteractionId;
use crate::lab::{Finding, Question};
use crate::words::{Words, say};

/// A finding, and what its card has to know besides.
pub struct Shown {
    study: InteractionId,
    finding: Finding,
    /// Whether it has rules and strategies to pick.
    can_change: bool,
    /// When it was worked out, if that was for an earlier question.
    stored_at: Option<Timestamp>,
}

impl Shown {
    pub fn fresh(study: InteractionId, question: &Question, finding: Finding) -> Self {
        Self {
            study,
            finding,
            can_change: question.table().is_some(),
            stored_at: None,
        }
    }

    pub fn stored(kept: Kept<Question, Finding>) -> Self {
        Self {
            stored_at: Some(kept.made_at),
            ..Self::fresh(kept.id, &kept.question, kept.finding)
        }
    }
}

/// `done` is None in the queue.
pub fn progress(words: Words, done: Option<u64>, of: u64) -> String {
    const BLOCKS: usize = 12;
    match done {
        None => say!(words, study_queued),
        Some(0) => say!(words, study_starting),
        Some(done) => {
            let share = (done as f64 / of.max(1) as f64).min(1.0);
            let full = (share * BLOCKS as f64) as usize;
            let bar = "▰".repeat(full) + &"▱".repeat(BLOCKS - full);
            say!(
                words,
                study_working,
                bar = bar,
                share = words.percent(share, 0)
            )
        }
    }
}

pub fn cancellable(words: Words, progress: &str, study: InteractionId) -> Card {
    Card::text(progress).buttons([Button::new(say!(words, study_cancel), Click::Cancel(study))])
}

fn cause(interruption: Interruption) -> &'static str {
    match interruption {
        Interruption::Cancel => "cancel",
        Interruption::Shutdown => "shutdown",
        Interruption::TimeLimit => "time",
    }
}

pub fn never_begun(words: Words, interruption: Interruption) -> Card {
    Card::text(say!(words, study_never_begun, cause = cause(interruption)))
}

pub fn cut_short(words: Words, answer: Card, interruption: Interruption) -> Card {
    let seconds = TIME_LIMIT.as_secs();
    answer.with_text(say!(
        words,
        study_cut_short,
        cause = cause(interruption),
        seconds = seconds
    ))
}

fn bullets(lines: &[String]) -> String {
    match lines {
        [only] => only.clone(),
        _ => Vec::from_iter(lines.iter().map(|line| format!("- {line}"))).join("\n"),
    }
}

/// What a player reads first, with the chart of `told`. It draws, so call it off the async threads.
pub fn answer(words: Words, answer: Answer, told: &dyn Told, small_print: Option<String>) -> Card {
    let mut body = vec![answer.lead.clone()];
    body.extend(small_print.map(markdown::small));
    let mut card = Card::titled(answer.title).body(body.join("\n"));
    for (heading, lines) in answer.sections {
        card = card.section(heading, bullets(&lines));
    }
    let Some((title, png)) = told.picture(words) else {
        return card;
    };
    // Alt text has no Markdown, so a name in it needs no backslashes.
    let lead = answer.lead.replace('\\', "");
    let alt_text = say!(words, study_alt_text, title = title, answer = lead);
    card.picture(File::new("chart.png", png).described(alt_text))
}

pub fn finding(words: Words, shown: &Shown) -> Card {
    let (told, study) = (answers::of(&shown.finding), shown.study);
    let stored = shown
        .stored_at
        .map(|at| say!(words, study_stored, when = markdown::relative(at)));
    let buttons = [
        Some((say!(words, study_details), Click::Details(study))),
        Some((say!(words, study_data), Click::Data(study))),
        shown
            .can_change
            .then(|| (say!(words, study_change), Click::Change(study))),
        stored
            .is_some()
            .then(|| (say!(words, study_afresh), Click::Afresh(study))),
    ];
    let buttons = buttons
        .into_iter()
        .flatten()
        .map(|(label, click)| Button::new(label, click));
    answer(words, told.answer(words), told, stored).buttons(buttons)
}

pub fn details(answer: Answer) -> Card {
    let card = Card::titled(answer.title).body(bullets(&answer.details));
    match &answer.appendix[..] {
        [] => card,
        lines => card.file(File::new("details.txt", lines.join("\n").into_bytes())),
    }
}

pub fn details_of(words: Words, finding: &Finding) -> Card {
    let mut answer = answers::of(finding).answer(words);
    answer
        .details
        .push(say!(words, study_seed, seed = finding.seed().to_string()));
    details(answer)
}

pub fn data(words: Words, csv: Vec<u8>) -> Card {
    Card::text(say!(words, study_data_file)).file(File::new("data.csv", csv))
}

pub fn front_door(words: Words, answer: Card, players: usize, cards: u32) -> Card {
    let button = |(name, topic): (&str, _)| {
        Button::new(
            say!(words, study_button, study = name),
            Click::Ask(topic, players, cards),
        )
    };
    let topics = [
        ("simulate", Topic::Simulate),
        ("compare", Topic::WhichRule),
        ("shortest", Topic::Shortest),
        ("large-hands", Topic::LargeHands),
        ("tournament", Topic::Tournament),
    ];
    answer
        .section(say!(words, study_more), say!(words, study_guide))
        .buttons(topics.map(button))
}
