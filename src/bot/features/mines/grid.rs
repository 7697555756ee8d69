//! The 16 cells. A button is as wide as its label, so each label is padded to one width: a cell that
//! shrank would move its neighbors under the player's finger.

use super::Click;
use crate::casino::mines::Board;
use crate::discord::{Button, Card, Style};
use crate::engine::mines::{Cell, Chance, Move, Outcome};
use crate::words::Words;

/// Spaces as wide as a digit, a point, and half and a third of an em.
const DIGIT: char = '\u{2007}';
const POINT: char = '\u{2008}';
const HALF: char = '\u{2002}';
const THIRD: char = '\u{2004}';
/// Has no width, and keeps the spaces inside it from being trimmed.
const EDGE: char = '\u{200B}';

pub fn under(card: Card, words: Words, board: &Board) -> Card {
    let cells = Vec::from_iter(Cell::all().map(|cell| button(words, board, cell)));
    cells
        .chunks(4)
        .fold(card, |card, row| card.buttons(row.to_vec()))
}

fn button(words: Words, board: &Board, cell: Cell) -> Button {
    let (round, open) = (&board.round, Move::Open(cell));
    let marked = |emoji| mark(emoji, board.narrow_grid);
    let (label, style) = match round.layout() {
        _ if round.opened().contains(cell) => (marked('💎'), Style::Success),
        Some(_) if round.outcome() == Some(Outcome::Hit(cell)) => (marked('💥'), Style::Danger),
        Some(layout) if layout.contains(cell) => (marked('💣'), Style::Danger),
        Some(_) => (marked('➖'), Style::Secondary),
        None => {
            let chance = round.chance(cell);
            let label = if board.narrow_grid {
                whole_percent(chance)
            } else {
                to_a_tenth(words, chance)
            };
            let style = match chance.safe {
                0 => Style::Danger,
                _ if chance.is_certain() => Style::Success,
                _ => Style::Secondary,
            };
            (label, style)
        }
    };
    let button = Button::new(label, Click::Play(board.id, board.step, open));
    button.style(style).disabled(round.check(open).is_err())
}

/// Five characters, as wide as `84.7%`.
fn to_a_tenth(words: Words, chance: Chance) -> String {
    // The space that some languages put before the sign would make the row too wide.
    let label = words.figure(chance.to_string().trim_end_matches('%')) + "%";
    match label.chars().count() {
        _ if chance.is_certain() => format!("{POINT}{label}"),
        2 => format!("{EDGE}\u{2003}{THIRD}{label}"),
        4 => format!("{DIGIT}{label}"),
        _ => label,
    }
}

/// As wide as `85%`. Only a certainty is rounded to one.
fn whole_percent(chance: Chance) -> String {
    let percent = match chance.safe {
        _ if chance.is_certain() => return mark('✅', true),
        0 => 0,
        safe => ((200 * safe + chance.of) / (2 * chance.of)).clamp(1, 99),
    };
    format!("{EDGE}{percent:\u{2007}>2}%")
}

fn mark(emoji: char, narrow: bool) -> String {
    match narrow {
        true => format!("{EDGE}{HALF}{emoji}{POINT}{EDGE}"),
        false => format!("{EDGE}{HALF}{THIRD}{emoji}{HALF}{THIRD}{EDGE}"),
    }
}
