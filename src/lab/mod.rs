//! Uno studies: many rounds between computer players, on the engine that live tables use.
//!
//! The model is that of Pragyaan Gaur, "How long is a game of Uno?", arXiv:2610.14076.

pub mod chart;
mod compare;
mod control;
mod defaults;
mod jobs;
mod kernel;
mod large_hands;
mod lengths;
mod shortest;
mod simulation;
mod study;
mod summary;
mod tally;
mod tournament;

#[cfg(test)]
mod tests;

pub use chart::Chart;
pub use compare::Comparison;
pub use control::Control;
pub use defaults::fresh_seed;
pub use large_hands::LargeHands;
pub use shortest::Shortest;
pub use simulation::{Impossible, Simulation, simulate, simulate_plainly};
pub use study::{Finding, Study};
pub use summary::{Summary, Tail};
pub use tournament::Tournament;
