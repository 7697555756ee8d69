//! The wheel as it stands in one round, and its face as SVG.

use std::f64::consts::TAU;
use std::ops::{Range, RangeInclusive};

use super::layout::{Layout, Stripe, point};
use super::style::{COLORS, GROUND, HUB, PANEL, RADIUS, WHITE, dimmed};
use super::{Slice, stand};
use crate::picture::line::Line;
use crate::picture::svg::Color;

/// Labels end this far from the center, clear of the pointer's tip.
const LABEL_END: f64 = RADIUS - 18.0;
const SMALLEST_LABEL: f64 = 11.0;
/// Of more slices than this, the labels are too small to read on a phone, or missing.
const CROWD: usize = 64;

/// A *place* counts in the whole list, and a *slice* among those that are on this wheel.
pub struct Scene<'a> {
    list: &'a [Slice<'a>],
    /// Ascending.
    places: &'a [usize],
    pub layout: Layout,
    /// About the origin, before the wheel turns.
    pub labels: String,
}

impl<'a> Scene<'a> {
    pub fn new(list: &'a [Slice<'a>], places: &'a [usize]) -> Self {
        let weights = places.iter().map(|&place| list[place].weight);
        let layout = Layout::new(weights, COLORS.len());
        let label = |stripe: &Stripe| label(list, places[stripe.slices.start], stripe);
        let labels = layout.stripes.iter().filter_map(label).collect();
        Self {
            list,
            places,
            layout,
            labels,
        }
    }

    /// The slice of a place that is on this wheel.
    pub fn slice_of(&self, place: usize) -> usize {
        self.places.partition_point(|&other| other < place)
    }

    pub fn is_crowded(&self) -> bool {
        self.places.len() > CROWD
    }

    pub fn name(&self, slice: usize, width: f64, sizes: RangeInclusive<f64>) -> Line {
        name(self.list, self.places[slice], width, sizes)
    }

    pub fn label(&self, slice: usize) -> &str {
        self.list[self.places[slice]].label
    }

    pub fn color_of(&self, slice: usize) -> Color {
        COLORS[self.layout.stripe_of(slice).color]
    }

    /// The wheel at rest on the first of `winners`, which are lit.
    pub fn won_by(&self, winners: &[usize]) -> String {
        let lit = |&slice: &usize| self.outlined(slice, self.color_of(slice));
        let lit: String = winners.iter().rev().map(lit).collect();
        self.at_rest(winners[0], &(self.sectors(dimmed) + &lit))
    }

    /// The wheel at rest on `slice`, dark wherever it holds a place that `next` does not.
    pub fn reduced_to(&self, next: &[usize], slice: usize) -> String {
        let leaves = |&slice: &usize| next.binary_search(&self.places[slice]).is_err();
        let darken = |stripe: &Stripe| {
            let leaving = stripe.slices.clone().filter(leaves);
            let width: f64 = leaving.map(|slice| self.layout.width(slice)).sum();
            let start = stripe.arc.start;
            (width > 0.0).then(|| filled(&(start..start + width), PANEL))
        };
        let dark: String = self.layout.stripes.iter().filter_map(darken).collect();
        let face = self.sectors(|color| color) + &dark + &self.outlined(slice, PANEL);
        self.at_rest(slice, &face)
    }

    fn at_rest(&self, slice: usize, face: &str) -> String {
        let (degrees, labels) = (-360.0 * self.layout.rest(slice), &self.labels);
        stand::around(&format!(
            r#"<g transform="rotate({degrees})">{face}{labels}</g>"#
        ))
    }

    fn sectors(&self, shade: impl Fn(Color) -> Color) -> String {
        let draw = |stripe: &Stripe| filled(&stripe.arc, shade(COLORS[stripe.color]));
        self.layout.stripes.iter().map(draw).collect()
    }

    /// The outline keeps a slice in sight however thin it is.
    fn outlined(&self, slice: usize, color: Color) -> String {
        let outline = sector(&self.layout.arc(slice));
        format!(
            r#"<path d="{outline}" fill="{color}" stroke="{WHITE}" stroke-width="3" stroke-linejoin="round" paint-order="stroke"/>"#
        )
    }
}

/// The name at `place`, or its number if the name cannot be drawn.
pub fn name(list: &[Slice], place: usize, width: f64, sizes: RangeInclusive<f64>) -> Line {
    Line::fit(list[place].label, width, sizes.clone())
        .unwrap_or_else(|| signs(&format!("#{}", place + 1), width, sizes))
}

/// A line of our own digits and symbols.
pub fn signs(text: &str, width: f64, sizes: RangeInclusive<f64>) -> Line {
    Line::fit(text, width, sizes).expect("the built-in font has our digits and symbols")
}

/// The name along a slice that is wide enough for one.
fn label(list: &[Slice], place: usize, stripe: &Stripe) -> Option<String> {
    let Range { start, end } = stripe.arc;
    // A slice narrows toward the hub, so the taller a label is, the shorter it must be.
    let spread = (end - start) * TAU;
    let largest = (spread * 0.55 * RADIUS).min(30.0);
    if stripe.slices.len() > 1 || largest < SMALLEST_LABEL * 0.75 {
        return None;
    }
    let largest = largest.max(SMALLEST_LABEL);
    let width = LABEL_END - (0.9 * largest / spread).max(HUB + 12.0);
    let smallest = (0.55 * largest).max(SMALLEST_LABEL);
    let name = name(list, place, width, smallest..=largest);
    let name = name.centered((LABEL_END - name.width() / 2.0, 0.0), GROUND);
    let degrees = 360.0 * start.midpoint(end);
    Some(format!(r#"<g transform="rotate({degrees})">{name}</g>"#))
}

/// A sector's outline, in two halves because one SVG arc cannot be a whole circle.
fn sector(&Range { start, end }: &Range<f64>) -> String {
    let [from, half, to] = [start, start.midpoint(end), end].map(|angle| {
        let (x, y) = point(angle, RADIUS);
        format!("{x:.3} {y:.3}")
    });
    let lead = if end - start < 1.0 { "M0 0L" } else { "M" };
    let arc = format!("A{RADIUS} {RADIUS} 0 0 1");
    format!("{lead}{from}{arc} {half}{arc} {to}Z")
}

fn filled(arc: &Range<f64>, color: Color) -> String {
    let outline = sector(arc);
    // The stroke closes the hairline gaps between neighbors.
    format!(
        r#"<path d="{outline}" fill="{color}" stroke="{color}" stroke-width=".4" stroke-linejoin="round"/>"#
    )
}
