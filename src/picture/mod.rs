//! Pictures as image bytes. Drawing takes CPU time, so call it off the async threads.

mod canvas;
pub mod cards;
pub mod chart;
mod fonts;
mod indexed;
mod line;
mod reel;
mod svg;
pub mod wheel;
