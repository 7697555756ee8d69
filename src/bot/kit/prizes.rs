//! Prizes by place, as a host types them.

use crate::casino::{Error, Result};
use crate::text;
use crate::words::{Words, say};

pub const LONGEST_PRIZE: usize = 100;

/// Splits `typed` at each `|`.
pub fn read(words: Words, typed: &str) -> Result<Vec<String>> {
    let prize = |(place, typed): (usize, &str)| {
        let prize = text::printable(typed).trim().to_owned();
        match prize.chars().count() {
            0 => Err(Error::input(say!(words, spin_blank_prize, place = place))),
            1..=LONGEST_PRIZE => Ok(prize),
            _ => Err(Error::input(say!(
                words,
                spin_long_prize,
                place = place,
                most = LONGEST_PRIZE
            ))),
        }
    };
    (1..).zip(typed.split('|')).map(prize).collect()
}
