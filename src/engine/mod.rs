//! The rules of each game, as pure functions.

pub mod uno;
