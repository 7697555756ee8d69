//! Uno studies: many rounds between computer players, on the engine that live tables use.
//!
//! The model is that of Pragyaan Gaur, "How long is a game of Uno?", arXiv:2610.14076.

pub mod chart;
mod control;
mod simulation;
mod study;
mod summary;

#[cfg(test)]
mod tests;

pub use chart::Chart;
pub use control::Control;
pub use simulation::{Impossible, Simulation, simulate};
pub use study::{Finding, Study};
pub use summary::Summary;
