//! Bets, lists and times, as people type and save them.

pub mod bet;
pub mod list;
pub mod phrases;
pub mod time;
pub mod uno;
