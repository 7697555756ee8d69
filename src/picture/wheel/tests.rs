use std::f64::consts::TAU;

use resvg::tiny_skia::Pixmap;

use super::layout::Layout;
use super::scene::{BANNER, COLORS, RADIUS, WIDTH};
use super::*;
use crate::engine::fair::{Seed, Stream};
use crate::picture::svg::Color;

/// Pixels are read this far from the center: past the labels' ends, short of the pointer.
const RING: f64 = RADIUS - 16.0;

fn slices(weights: impl IntoIterator<Item = u128>) -> Vec<Slice<'static>> {
    let slice = |millionths| Slice {
        label: "Ann",
        weight: Weight::from_millionths(millionths).unwrap(),
    };
    weights.into_iter().map(slice).collect()
}

fn random_slices(random: &mut Stream, count: usize, lightest: u128) -> Vec<Slice<'static>> {
    slices((0..count).map(|_| lightest + random.below(1000)))
}

/// The share of the whole weight that `some` slices have.
fn share(some: &[Slice], all: &[Slice]) -> f64 {
    let sum = |slices: &[Slice]| slices.iter().map(|s| s.weight.millionths()).sum::<u128>();
    sum(some) as f64 / sum(all) as f64
}

/// A GIF, decoded.
struct Film {
    colors: Vec<[u8; 3]>,
    frames: Vec<gif::Frame<'static>>,
}

impl Film {
    fn of(gif: &[u8]) -> Self {
        let decoder = gif::Decoder::new(gif).unwrap();
        Self {
            colors: decoder.global_palette().unwrap().as_chunks().0.to_vec(),
            frames: decoder.into_iter().map(Result::unwrap).collect(),
        }
    }

    /// The color of the wheel at `turns` clockwise from the pointer.
    fn color(&self, frame: usize, turns: f64) -> Color {
        let (sin, cos) = (turns * TAU).sin_cos();
        let [x, y] = [cos, sin].map(|part| (WIDTH as f64 / 2.0 + RING * part) as usize);
        let index = self.frames[frame].buffer[(BANNER + y) * WIDTH + x];
        Color(self.colors[usize::from(index)])
    }

    /// How far `color` reaches from the pointer, clockwise (1) or the other way (-1).
    fn reach(&self, frame: usize, color: Color, way: f64) -> f64 {
        let mut steps = (0..2000).map(|step| f64::from(step) / 2000.0);
        let end = steps.find(|turns| self.color(frame, way * turns) != color);
        end.unwrap_or(1.0)
    }
}

#[test]
fn the_last_frame_has_the_pointer_inside_the_winners_slice() {
    let mut random = Seed::from_bytes([1; 32]).stream();
    for count in [2, 7, 25] {
        let slices = random_slices(&mut random, count, 500);
        let winner = random.index(count);
        let film = Film::of(&animation(&slices, winner).gif);
        let color = |slice| Scene::new(&slices, winner).color_of(slice % count);
        let last = film.frames.len() - 1;

        let [ahead, behind] = [1.0, -1.0].map(|way| film.reach(last, color(winner), way));
        assert!(ahead > 0.002 && behind > 0.002, "{ahead} {behind}");
        let arc = share(&slices[winner..=winner], &slices);
        assert!((ahead + behind - arc).abs() < 0.004, "{count} slices");

        // The frame before, in which no slice is dimmed, has the whole wheel in the same place.
        for slice in 0..count {
            let middle =
                share(&slices[..slice], &slices).midpoint(share(&slices[..=slice], &slices));
            let pointer = share(&slices[..winner], &slices) + behind;
            assert_eq!(film.color(last - 1, middle - pointer), color(slice));
        }
    }
}

#[test]
fn the_resting_angle_is_inside_a_slice_however_thin() {
    let mut random = Seed::from_bytes([2; 32]).stream();
    for count in (1..200).chain([5_000, 100_000]) {
        let slices = random_slices(&mut random, count, 1);
        let layout = Layout::new(&slices, COLORS.len());
        for winner in [0, random.index(count), count - 1] {
            let rest = layout.rest(winner);
            assert!(share(&slices[..winner], &slices) < rest);
            assert!(rest < share(&slices[..=winner], &slices));
            assert_eq!(layout.slice_at(rest), winner);
        }
    }
}

#[test]
fn neighbors_differ_in_color_all_the_way_round() {
    for count in (2..=130).chain([5_000]) {
        let stripes = Layout::new(&slices(vec![1; count]), COLORS.len()).stripes;
        assert!(count > 100 || stripes.len() == count);
        for (stripe, next) in stripes.iter().zip(stripes.iter().cycle().skip(1)) {
            assert_ne!(stripe.color, next.color, "{count} slices");
        }
    }
}

#[test]
fn a_spin_slows_down_and_plays_once() {
    let spin = animation(&slices([1, 1]), 1);
    assert!(!spin.gif.windows(8).any(|bytes| bytes == b"NETSCAPE"));
    let film = Film::of(&spin.gif);
    let last = film.frames.len() - 1;
    let delays = film.frames[..last]
        .iter()
        .map(|frame| u64::from(frame.delay));
    assert_eq!(
        Duration::from_millis(10 * delays.sum::<u64>()),
        spin.duration
    );

    // An edge between the two halves passes every half turn.
    let edge = |frame| film.reach(frame, film.color(frame, 0.0), 1.0);
    let speed = |frame| (edge(frame + 1) - edge(frame)).rem_euclid(0.5);
    let speeds: Vec<_> = (1..last - 1).step_by(10).map(speed).collect();
    assert!(speeds.is_sorted_by(|a, b| a > b), "{speeds:?}");
    assert!(speeds[0] > 0.05 && speeds[speeds.len() - 1] < 0.005);
}

#[test]
fn a_name_that_no_font_covers_is_drawn_as_its_number() {
    let still_with = |label| {
        let mut slices = slices([1; 12]);
        slices[11].label = label;
        still(&slices, 11)
    };
    // Unicode has no letter at U+0378.
    assert!(still_with("Bob \u{378}") == still_with("#12"));
    assert!(still_with("Bob") != still_with("#12"));
}

#[test]
fn extreme_wheels_are_drawn() {
    let long = "</svg>\u{202E}\0".repeat(25);
    let mut lopsided = slices(vec![1_000_000_000_000_000; 100_000]);
    lopsided[99_999] = Slice {
        label: &long,
        ..slices([1])[0]
    };
    for slices in [slices([1]), lopsided] {
        let winner = slices.len() - 1;
        let picture = Pixmap::decode_png(&still(&slices, winner)).unwrap();
        let banner = picture.pixel(picture.width() / 2, 34).unwrap();
        let lit = Color([banner.red(), banner.green(), banner.blue()]);
        assert_eq!(lit, Scene::new(&slices, winner).color_of(winner));
    }
}
