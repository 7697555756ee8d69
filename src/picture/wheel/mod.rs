//! The wheel as a still and as an animation. The winners are drawn first: pictures decide nothing.

mod banner;
mod board;
mod disc;
mod film;
mod layout;
mod loupe;
mod motion;
mod plot;
mod scene;
mod script;
mod stand;
mod style;
mod tableau;
#[cfg(test)]
mod tests;

use std::time::Duration;

use super::svg;
use crate::engine::wheel::Weight;
pub use plot::Plot;
use scene::Scene;
use script::Script;

/// One entry on the wheel.
#[derive(Clone, Copy, Debug)]
pub struct Slice<'a> {
    pub label: &'a str,
    pub weight: Weight,
    /// Any number that tells entrants apart. The slices of one entrant leave the wheel together.
    pub entrant: usize,
}

/// A show that plays once.
pub struct Animation {
    pub gif: Vec<u8>,
    /// How long it takes to reach its last frame: at most 10 s.
    pub duration: Duration,
}

/// The result, as a PNG: the animation's last frame in full color.
pub fn still(slices: &[Slice], plot: &Plot) -> Vec<u8> {
    let script = Script::new(slices, plot);
    let scene = Scene::new(slices, &script.last_wheel);
    let picture = svg::render_layers(&tableau::finale(&script, &scene), style::SIZE, 2);
    picture.encode_png().expect("writing to memory cannot fail")
}

/// The show that leads to the result. Its first frame is the same for every plot.
pub fn animation(slices: &[Slice], plot: &Plot) -> Animation {
    film::shoot(&Script::new(slices, plot))
}
