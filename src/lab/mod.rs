//! Uno studies: many rounds between computer players, on the engine that live tables use.
//!
//! The model is that of Pragyaan Gaur, "How long is a game of Uno?", arXiv:2610.14076.

mod control;
mod simulation;
mod summary;

#[cfg(test)]
mod tests;

pub use control::Control;
pub use simulation::{Impossible, Simulation, simulate};
pub use summary::Summary;
