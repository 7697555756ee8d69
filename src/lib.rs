//! Games of chance that anyone can check.
//!
//! The crate is the `croupier` Discord bot. As a library it offers the games' rules, in
//! [`engine`], and [`record::verify`], which recomputes any record that the bot has posted.
//!
//! ```
//! use croupier::engine::coins::Coins;
//! use croupier::engine::fair::Seed;
//! use croupier::engine::mines::{Cap, Cell, Hazards, Move, Round};
//!
//! let mut round = Round::new(Hazards::default(), Cap::default(), Seed::from_bytes([0; 32]));
//! let cell = Cell::try_from(4)?;
//! assert_eq!(round.chance(cell).to_string(), "84.7%");
//!
//! round.play(Move::Open(cell))?;
//! round.play(Move::Collect)?;
//! assert_eq!(round.return_on(Coins(20)).to_string(), "22.898360655");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod engine;
pub mod record;

// The rest is public only for the binary, the tests and the benchmarks, and may change at any time.
mod answers;
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod casino;
#[doc(hidden)]
pub mod db;
mod discord;
mod gzip;
#[doc(hidden)]
pub mod ids;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod lab;
#[doc(hidden)]
pub mod picture;
#[cfg(feature = "playground")]
#[doc(hidden)]
pub mod playground;
mod text;
mod words;
