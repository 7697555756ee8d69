//! The rules of each game, as pure functions: no async, SQL, Discord or clock.

pub mod coins;
pub mod fair;
pub mod mines;
pub mod uno;
pub mod wheel;
