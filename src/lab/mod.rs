//! Uno studies: many rounds between computer players, on the engine that live tables use.
//!
//! The model is that of Pragyaan Gaur, "How long is a game of Uno?", arXiv:2610.14076.

pub mod compare;
mod control;
mod data;
mod defaults;
mod impossible;
mod jobs;
mod kernel;
pub mod large_hands;
mod lengths;
pub mod odds;
mod replay;
pub mod review;
pub mod shortest;
mod simulation;
mod study;
mod summary;
mod tally;
pub mod tournament;

#[cfg(test)]
mod tests;

pub use compare::Comparison;
pub use control::Control;
pub use defaults::fresh_seed;
pub use impossible::Impossible;
pub use large_hands::LargeHands;
pub use odds::Odds;
pub use replay::Replay;
pub use review::Review;
pub use shortest::Shortest;
pub use simulation::{RULES_TO_STUDY, Simulation, simulate, simulate_plainly};
pub use study::{Finding, Question, Study};
pub use summary::{Summary, Tail};
pub use tournament::Tournament;
