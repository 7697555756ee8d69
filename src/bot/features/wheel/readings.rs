//! The question about a list in doubt: what each reading would make of it, and a button for each.

use super::Click;
use super::preview::Step;
use crate::discord::{Button, Card, Style, markdown};
use crate::ids::InteractionId;
use crate::input::list::{Columns, Reading};
use crate::words::Words;

pub fn add_to(
    mut card: Card,
    words: Words,
    draft: InteractionId,
    readings: &[Reading],
    columns: &Columns,
) -> Card {
    let mut buttons = Vec::new();
    for Reading { answer, sample } in readings {
        let label = words.list_answer(*answer, columns);
        let sample = words.list_sample(sample.as_ref());
        card = card.section(markdown::escape(&label), markdown::escape(&sample));
        let click = Click::Draft(draft, Step::Answer(*answer));
        buttons.push(Button::new(label, click).style(Style::Primary));
    }
    card.buttons(buttons)
}
