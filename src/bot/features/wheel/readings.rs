//! The question about a list in doubt: what each reading would make of it, and a button for each.

use super::Click;
use crate::discord::{Button, Card, Style, markdown};
use crate::input::list::{Answer, Columns, Reading};
use crate::words::Words;

pub fn add_to(
    mut card: Card,
    words: Words,
    click: impl Fn(Answer) -> Click,
    readings: &[Reading],
    columns: &Columns,
) -> Card {
    let mut buttons = Vec::new();
    for Reading { answer, sample } in readings {
        let label = words.list_answer(*answer, columns);
        let sample = words.list_sample(sample.as_ref());
        card = card.section(markdown::escape(&label), markdown::escape(&sample));
        buttons.push(Button::new(label, click(*answer)).style(Style::Primary));
    }
    card.buttons(buttons)
}
