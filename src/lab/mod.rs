//! Uno studies: many rounds between computer players, on the engine that live tables use.
//!
//! The model is that of Pragyaan Gaur, "How long is a game of Uno?", arXiv:2610.14076.

pub mod chart;
mod compare;
mod control;
mod kernel;
mod lengths;
mod shortest;
mod simulation;
mod study;
mod summary;
mod tally;

#[cfg(test)]
mod tests;

pub use chart::Chart;
pub use compare::Comparison;
pub use control::Control;
pub use shortest::Shortest;
pub use simulation::{Impossible, Simulation, simulate, simulate_plainly};
pub use study::{Finding, Study};
pub use summary::{Summary, Tail};
