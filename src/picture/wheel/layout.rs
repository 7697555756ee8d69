//! Where each slice lies. Angles are in turns, clockwise from the start of the first slice.

use std::f64::consts::TAU;
use std::ops::Range;

use crate::engine::wheel::Weight;

/// Slices thinner than this would shimmer, so neighbors among them share a stripe.
const THINNEST: f64 = 1.0 / 120.0;
/// A shared stripe takes in slices until it is this wide.
const SHARED: f64 = 1.0 / 40.0;
/// The eye follows a wheel of up to this many slices at any speed.
const FEW: usize = 12;
/// The farthest that the pointer rests from a slice's middle, which keeps its label level.
const FARTHEST: f64 = 0.025;

/// A sector of one color: a slice, or several thin ones.
pub struct Stripe {
    pub arc: Range<f64>,
    pub slices: Range<usize>,
    /// A place among the wheel's colors.
    pub color: usize,
}

pub struct Layout {
    /// Where each slice starts, and then 1.
    edges: Vec<f64>,
    pub stripes: Vec<Stripe>,
}

impl Layout {
    pub fn new(weights: impl Iterator<Item = Weight>, colors: usize) -> Self {
        let mut sums = vec![0];
        let mut total = 0;
        for weight in weights {
            total += weight.millionths();
            sums.push(total);
        }
        let edges: Vec<_> = sums.iter().map(|&sum| sum as f64 / total as f64).collect();
        let stripes = stripes(&edges, colors);
        Self { edges, stripes }
    }

    pub fn arc(&self, slice: usize) -> Range<f64> {
        self.edges[slice]..self.edges[slice + 1]
    }

    pub fn width(&self, slice: usize) -> f64 {
        self.edges[slice + 1] - self.edges[slice]
    }

    pub fn slice_count(&self) -> usize {
        self.edges.len() - 1
    }

    pub fn has_few(&self) -> bool {
        self.slice_count() <= FEW
    }

    pub fn slice_at(&self, angle: f64) -> usize {
        let angle = angle.rem_euclid(1.0);
        self.edges[1..self.edges.len() - 1].partition_point(|&edge| edge <= angle)
    }

    pub fn stripe_of(&self, slice: usize) -> &Stripe {
        let before = |stripe: &Stripe| stripe.slices.end <= slice;
        &self.stripes[self.stripes.partition_point(before)]
    }

    /// Where the pointer comes to rest: off the slice's middle, and well clear of its edges.
    pub fn rest(&self, winner: usize) -> f64 {
        let Range { start, end } = self.arc(winner);
        let sway = 2.0 * scatter(winner + self.edges.len()) - 1.0;
        start.midpoint(end) + sway * FARTHEST.min(0.25 * (end - start))
    }
}

/// A number from 0 to 1 that looks random, and is the same each time.
pub fn scatter(n: usize) -> f64 {
    let mixed = (n as u32).wrapping_add(1).wrapping_mul(0x9E37_79B9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
    f64::from(mixed) / f64::from(u32::MAX)
}

fn stripes(edges: &[f64], colors: usize) -> Vec<Stripe> {
    let thin = |slice: usize| edges[slice + 1] - edges[slice] < THINNEST;
    let mut stripes: Vec<Stripe> = Vec::new();
    for (slice, &[start, end]) in edges.array_windows().enumerate() {
        let (arc, color) = (start..end, stripes.len() % colors);
        match stripes.last_mut() {
            Some(last) if thin(slice - 1) && thin(slice) && start - last.arc.start < SHARED => {
                last.arc.end = end;
                last.slices.end += 1;
            }
            _ => {
                let slices = slice..slice + 1;
                stripes.push(Stripe { arc, slices, color });
            }
        }
    }
    if let [first, .., last] = &mut stripes[..]
        && first.color == last.color
    {
        last.color = colors / 2 - 1;
    }
    stripes
}

pub fn point(angle: f64, radius: f64) -> (f64, f64) {
    let (sin, cos) = (angle * TAU).sin_cos();
    (radius * cos, radius * sin)
}
