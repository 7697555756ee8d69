//! One round of Uno: the classic rules, and nine house [`Rules`].
//!
//! A round is decided by its [`Setup`], its [`Chance`] and its list of `(Seat, Move)`, so those
//! three replay it.
//!
//! ```
//! use croupier::engine::uno::{Chance, Round, Setup};
//!
//! struct Counter(u32);
//!
//! impl Chance for Counter {
//!     fn below(&mut self, n: u32) -> u32 {
//!         self.0 += 7;
//!         self.0 % n
//!     }
//! }
//!
//! let mut chance = Counter(0);
//! let mut round = Round::deal(Setup::new(3), &mut chance)?;
//! while round.outcome().is_none() {
//!     let seat = round.table().turn;
//!     round.play(seat, round.legal_moves(seat)[0], &mut chance)?;
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # How chance is used
//!
//! The *fresh deck* is red, yellow, green and blue, each as `0 1 1 2 2 … 9 9 S S R R D D`, then
//! four `W` and four `W4`. A pile's top is the end of its list. To *shuffle* a list, go from its
//! last index `i` down to 1 and swap the cards at `i` and `below(i + 1)`.
//!
//! 1. The deal shuffles the fresh deck. Seat 0 takes its whole hand from the top, then seat 1, and
//!    so on, and the next card is turned. A Wild Draw Four goes back on top and the stock is
//!    shuffled again; if the stock holds nothing else, the deal starts over.
//! 2. A draw from an empty stock shuffles the discards under the top card, oldest first.
//! 3. A leaver's cards are put in the fresh deck's order, shuffled, and go under the stock.
//!
//! The endless deck shuffles nothing: each card is the one at `below(108)` in the fresh deck.

mod card;
mod effects;
#[doc(hidden)]
pub mod expert;
mod hand;
mod moves;
mod piles;
mod report;
mod rng;
mod round;
mod rules;
mod seat;
mod setup;
mod strategy;
mod text;
mod view;

#[cfg(test)]
mod tests;

pub use card::{Card, Color, Rank};
pub use hand::Hand;
pub use moves::{Illegal, Move};
pub use piles::Chance;
pub use report::{Challenge, Drew, Ending, Exchange, Outcome, Report};
pub use round::Round;
pub use rules::{Rule, Rules};
pub use seat::{Direction, Seat, Seats};
pub(crate) use setup::MAX_PLAYERS;
pub use setup::{BadSetup, Deck, Setup};
pub use text::ParseError;
pub use view::{Phase, Table, View};

#[doc(hidden)]
pub use {rng::FastRng, strategy::Strategy};

/// Raised whenever the same seed and moves would play out differently. Records and saved games
/// carry it, so the rules of every earlier version have to be kept.
pub const RULES_VERSION: u32 = 1;
