//! The buttons under a hand.

use super::Press;
use super::faces::square;
use super::story::Story;
use crate::casino::uno::Saved;
use crate::discord::{Button, Emoji, Style};
use crate::engine::uno::{Card, Move, Rule, Seat};
use crate::text;
use crate::words::say;

/// What can be chosen now, and under it a row that never changes but for what is disabled. A chat
/// grows upward, so that row stays where it is.
pub fn rows(saved: &Saved, story: &Story<'_>, seat: Seat, moves: &[Move]) -> Vec<Vec<Button>> {
    let words = story.faces.words;
    let press = |label, step| Button::new(label, Press::Move(saved.table.step, step).at(saved.id));
    let choice = |&step: &Move| {
        let (label, emoji) = choice(story, seat, step)?;
        let (letters, button) = (label.chars().count(), press(label, step));
        Some(match emoji {
            Some(emoji) => (letters, button.emoji(emoji)),
            None => (letters, button.style(Style::Primary)),
        })
    };
    let fixed = |label, step, style| {
        press(label, step)
            .style(style)
            .disabled(!moves.contains(&step))
    };
    let mut last = vec![
        fixed(say!(words, uno_draw), Move::Draw, Style::Primary),
        fixed(say!(words, uno_pass), Move::Pass, Style::Primary),
    ];
    if !saved.table.options.rules.has(Rule::AutoUno) {
        last.push(fixed(say!(words, uno_call), Move::Uno, Style::Success));
        // It is always enabled, since its lighting up would do the catching.
        last.push(fixed(say!(words, uno_catch), Move::Catch, Style::Danger).disabled(false));
    }
    let mut rows = packed(&Vec::from_iter(moves.iter().filter_map(choice)));
    rows.push(last);
    rows
}

/// The label and the emoji of a move that has no fixed place.
fn choice(story: &Story<'_>, seat: Seat, step: Move) -> Option<(String, Option<Emoji>)> {
    let (faces, words, view) = (
        story.faces,
        story.faces.words,
        story.replay.round.view(seat),
    );
    Some(match step {
        Move::Play(card) => {
            let fits_color =
                |held: Card| held.color().is_some() && held.color() == view.table().color;
            let is_bluff = card == Card::WILD_FOUR
                && view.hand().cards().any(fits_color)
                && !view.table().rules.has(Rule::FreeWildFour);
            let label = match is_bluff {
                true => say!(words, uno_bluff, card = words.card(card)),
                false => words.card(card),
            };
            (label, Some(faces.emoji(card)))
        }
        Move::Color(color) => (words.color(color), Some(square(Some(color)).into())),
        Move::Swap(other) => {
            let name = text::shorten(&story.player(other).name, 20);
            (
                format!("{name} ({})", view.cards_held(other)),
                Some('🔄'.into()),
            )
        }
        Move::Accept => (say!(words, uno_accept, cards = view.table().pending), None),
        Move::Challenge => (say!(words, uno_challenge), None),
        _ => return None,
    })
}

/// Puts buttons, each with its label's length, in rows that a phone need not wrap. Where that
/// takes too many rows they are filled up: at most 18 kinds of card fit a top card.
fn packed<T: Clone>(buttons: &[(usize, T)]) -> Vec<Vec<T>> {
    /// Widths are in letters.
    const PHONE: usize = 38;
    const PADDING: usize = 7;
    const MOST_ROWS: usize = 4;
    const MOST_IN_A_ROW: usize = 5;
    let within = |room: usize| {
        let (mut rows, mut used) = (Vec::<Vec<T>>::new(), 0);
        for (letters, button) in buttons {
            used += letters + PADDING;
            match rows.last_mut() {
                Some(row) if used <= room && row.len() < MOST_IN_A_ROW => row.push(button.clone()),
                _ => {
                    rows.push(vec![button.clone()]);
                    used = letters + PADDING;
                }
            }
        }
        rows
    };
    Some(within(PHONE))
        .filter(|rows| rows.len() <= MOST_ROWS)
        .unwrap_or_else(|| within(usize::MAX))
}

#[cfg(test)]
mod tests {
    use super::packed;

    fn row_lengths(buttons: usize, label: &str) -> Vec<usize> {
        let rows = packed(&vec![(label.len(), ()); buttons]);
        rows.iter().map(Vec::len).collect()
    }

    #[test]
    fn rows_fit_a_phone_for_as_long_as_discord_has_rows_to_spare() {
        assert_eq!(row_lengths(5, "Red 1"), [3, 2]);
        assert_eq!(row_lengths(3, "Green Skip"), [2, 1]);
        assert_eq!(row_lengths(18, "Yellow Reverse"), [5, 5, 5, 3]);
    }
}
