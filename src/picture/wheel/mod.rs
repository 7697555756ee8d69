//! The wheel as a still and as an animation. The winner is drawn first: pictures decide nothing.

mod film;
mod layout;
mod scene;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::svg;
use crate::engine::wheel::Weight;
use scene::Scene;

/// One entry on the wheel.
#[derive(Clone, Copy, Debug)]
pub struct Slice<'a> {
    pub label: &'a str,
    pub weight: Weight,
}

/// A spin that plays once.
pub struct Animation {
    pub gif: Vec<u8>,
    /// How long it takes to reach its last frame.
    pub duration: Duration,
}

/// The wheel at rest on `slices[winner]`, as a PNG: the animation's last frame in full color.
pub fn still(slices: &[Slice], winner: usize) -> Vec<u8> {
    svg::png(&Scene::new(slices, winner).finale(), scene::SIZE, 2)
}

/// The wheel slowing down until it rests on `slices[winner]`.
pub fn animation(slices: &[Slice], winner: usize) -> Animation {
    Animation {
        gif: film::gif(&Scene::new(slices, winner)).expect("writing to memory cannot fail"),
        duration: film::DURATION,
    }
}
