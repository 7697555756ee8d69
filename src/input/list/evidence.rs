//! Whether a column's numbers look like weights, or like phone numbers and ids.

use std::collections::HashSet;

use super::grid::Row;
use super::{contact, number};

/// So many rows show what a column is.
const ROWS_LOOKED_AT: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Amounts,
    /// In doubt, unless a header says that they are weights.
    PerhapsIds,
    /// In doubt even then.
    Serials,
    Phones,
}

pub fn look(rows: &[Row<'_>], column: usize) -> Look {
    let cells = rows.iter().take(ROWS_LOOKED_AT).map(|row| row.cell(column));
    let cells = Vec::from_iter(
        cells
            .filter(|it| number::is_numeric(it))
            .map(crate::text::in_ascii),
    );
    let wholes = Vec::from_iter(cells.iter().map_while(|cell| cell.parse::<u64>().ok()));
    let are_whole = wholes.len() == cells.len() && cells.len() > 1;
    let counts_up = are_whole
        && wholes
            .windows(2)
            .all(|it| it[0].checked_add(1) == Some(it[1]));
    let is_padded = |cell: &str| cell.len() > 2 && cell.starts_with('0') && is_digits(cell);
    let are_alike = || {
        let is_alike = |cell: &str| cell.len() > 2 && cell.len() == cells[0].len();
        cells.iter().all(|cell| is_alike(cell))
            && wholes.iter().any(|whole| whole % 5 != 0)
            && HashSet::<_>::from_iter(&wholes).len() == wholes.len()
    };
    if 2 * cells.iter().filter(|cell| contact::is_phone(cell)).count() > cells.len() {
        Look::Phones
    } else if cells.iter().any(|cell| is_padded(cell)) || counts_up && wholes[0] > 99 {
        Look::Serials
    } else if cells
        .iter()
        .any(|cell| is_like_id(cell) || contact::is_phone(cell))
        || are_whole && (are_alike() || wholes.iter().all(|year| (1920..2100).contains(year)))
        || counts_up && cells.len() > 4
    {
        Look::PerhapsIds
    } else {
        Look::Amounts
    }
}

/// Five digits or more that make no round number.
pub fn is_like_id(number: &str) -> bool {
    let digits = crate::text::in_ascii(number);
    digits.len() > 4 && is_digits(&digits) && !digits.ends_with("00")
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
