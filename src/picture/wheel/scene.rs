//! What the wheel looks like, as SVG.

use std::f64::consts::TAU;
use std::ops::{Range, RangeInclusive};

use super::Slice;
use super::layout::{Layout, Stripe, scatter};
use crate::picture::line::Line;
use crate::picture::svg::Color;

pub const SIZE: (usize, usize) = (WIDTH, BANNER + WIDTH);
/// The wheel stands in the middle of a square of this side, below the banner.
pub const WIDTH: usize = 480;
pub const BANNER: usize = 92;
const MIDDLE: f64 = WIDTH as f64 / 2.0;
pub const RADIUS: f64 = 212.0;
const HUB: f64 = 26.0;
/// Labels end this far from the center, clear of the pointer's tip.
const LABEL_END: f64 = RADIUS - 18.0;
const SMALLEST_LABEL: f64 = 11.0;

// The picture brings its own ground, so it looks the same in a dark and a light theme.
pub const GROUND: Color = Color::hex(0x191B2E);
const PANEL: Color = Color::hex(0x2E3252);
const WHITE: Color = Color::hex(0xFFFFFF);
const GOLD: Color = Color::hex(0xFFCB3D);
/// All light enough for dark labels.
pub const COLORS: [Color; 8] = [
    Color::hex(0xFF6F6F),
    Color::hex(0x4FC3F7),
    GOLD,
    Color::hex(0xB392FF),
    Color::hex(0x5FD98A),
    Color::hex(0xFF8FCB),
    Color::hex(0x3FD9CF),
    Color::hex(0xFF9F4A),
];

/// The colors of the scene, and then the blends that smooth its edges.
pub fn palette() -> Vec<Color> {
    let mut palette = [&COLORS[..], &[GROUND, PANEL, WHITE], &COLORS.map(dimmed)].concat();
    for color in COLORS {
        palette.extend([color.mix(GROUND, 0.72), color.mix(WHITE, 0.5)]);
    }
    palette.extend([0.25, 0.5, 0.75].map(|share| PANEL.mix(WHITE, share)));
    palette
}

fn dimmed(color: Color) -> Color {
    color.mix(GROUND, 0.4)
}

pub struct Scene<'a> {
    slices: &'a [Slice<'a>],
    pub layout: Layout,
    pub winner: usize,
    labels: String,
}

impl<'a> Scene<'a> {
    pub fn new(slices: &'a [Slice<'a>], winner: usize) -> Self {
        let layout = Layout::new(slices, COLORS.len());
        let labels = layout.stripes.iter();
        let labels = labels.filter_map(|stripe| label(slices, stripe)).collect();
        Self {
            slices,
            layout,
            winner,
            labels,
        }
    }

    /// The square of the wheel before it turns. At speed it goes without labels and lights.
    pub fn face(&self, detailed: bool) -> String {
        let sectors = self.sectors(|color| color);
        let mut wheel =
            format!(r#"<g shape-rendering="crispEdges">{sectors}</g>"#) + &rim_and_hub();
        if detailed {
            wheel = wheel + &self.labels + &lights();
        }
        format!(
            r#"{}<g transform="translate({MIDDLE} {MIDDLE})">{wheel}</g>"#,
            ground()
        )
    }

    /// The banner while `slice` passes the pointer. Only a thin bar changes color: no flashing.
    pub fn banner(&self, slice: usize) -> String {
        let name = name(self.slices, slice, 416.0, 24.0..=44.0).centered((MIDDLE, 50.0), WHITE);
        let (ground, panel, color) = (ground(), panel(PANEL), self.color_of(slice));
        format!(
            r#"{ground}{panel}<rect x="200" y="84" width="80" height="5" rx="2.5" fill="{color}"/>{name}"#
        )
    }

    /// The whole picture at rest, with the winner lit.
    pub fn finale(&self) -> String {
        let color = self.color_of(self.winner);
        let wheel = [
            self.sectors(dimmed),
            self.lit_winner(),
            rim_and_hub(),
            lights(),
            self.labels.clone(),
        ];
        let (wheel, degrees) = (wheel.concat(), -360.0 * self.layout.rest(self.winner));
        let name = name(self.slices, self.winner, 416.0, 24.0..=44.0);
        [
            ground(),
            format!(r#"<g transform="translate(0 {BANNER})">{}"#, confetti()),
            format!(r#"<g transform="translate({MIDDLE} {MIDDLE}) rotate({degrees})">{wheel}</g>"#),
            format!("{}</g>", pointer()),
            panel(color),
            name.centered((MIDDLE, 50.0), GROUND),
            ribbon(),
        ]
        .concat()
    }

    pub fn color_of(&self, slice: usize) -> Color {
        COLORS[self.layout.stripe_of(slice).color]
    }

    fn sectors(&self, shade: impl Fn(Color) -> Color) -> String {
        let draw = |stripe: &Stripe| {
            let (outline, color) = (sector(&stripe.arc), shade(COLORS[stripe.color]));
            // The stroke closes the hairline gaps between neighbors.
            format!(
                r#"<path d="{outline}" fill="{color}" stroke="{color}" stroke-width=".4" stroke-linejoin="round"/>"#
            )
        };
        self.layout.stripes.iter().map(draw).collect()
    }

    /// The outline keeps a slice in sight however thin it is.
    fn lit_winner(&self) -> String {
        let outline = sector(&self.layout.arc(self.winner));
        let color = self.color_of(self.winner);
        format!(
            r#"<path d="{outline}" fill="{color}" stroke="{WHITE}" stroke-width="3" stroke-linejoin="round" paint-order="stroke"/>"#
        )
    }
}

/// A slice's name, or its number if the name cannot be drawn.
fn name(slices: &[Slice], slice: usize, width: f64, sizes: RangeInclusive<f64>) -> Line {
    Line::fit(slices[slice].label, width, sizes.clone())
        .or_else(|| Line::fit(&format!("#{}", slice + 1), width, sizes))
        .expect("the built-in font has digits")
}

/// The name along a slice that is wide enough for one.
fn label(slices: &[Slice], stripe: &Stripe) -> Option<String> {
    let Range { start, end } = stripe.arc;
    // A slice narrows toward the hub, so the taller a label is, the shorter it must be.
    let spread = (end - start) * TAU;
    let largest = (spread * 0.55 * RADIUS).min(30.0);
    if largest < SMALLEST_LABEL * 0.75 {
        return None;
    }
    let largest = largest.max(SMALLEST_LABEL);
    let width = LABEL_END - (0.9 * largest / spread).max(HUB + 12.0);
    let smallest = (0.55 * largest).max(SMALLEST_LABEL);
    let name = name(slices, stripe.slices.start, width, smallest..=largest);
    let name = name.centered((LABEL_END - name.width() / 2.0, 0.0), GROUND);
    let degrees = 360.0 * start.midpoint(end);
    Some(format!(r#"<g transform="rotate({degrees})">{name}</g>"#))
}

fn point(angle: f64, radius: f64) -> (f64, f64) {
    let (sin, cos) = (angle * TAU).sin_cos();
    (radius * cos, radius * sin)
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

fn ground() -> String {
    let (width, height) = SIZE;
    format!(r#"<rect width="{width}" height="{height}" fill="{GROUND}"/>"#)
}

fn panel(color: Color) -> String {
    format!(r#"<rect x="16" y="14" width="448" height="73" rx="18" fill="{color}"/>"#)
}

fn ribbon() -> String {
    format!(
        r#"<rect x="180" y="78" width="120" height="22" rx="11" fill="{WHITE}" stroke="{GROUND}" stroke-width="3"/>
        <text x="{MIDDLE}" y="93.5" font-size="13" text-anchor="middle" fill="{GROUND}">★ WINNER ★</text>"#
    )
}

fn rim_and_hub() -> String {
    format!(
        r#"<circle r="{}" fill="none" stroke="{PANEL}" stroke-width="14"/>
        <circle r="{HUB}" fill="{GROUND}"/><circle r="{}" fill="{PANEL}"/><circle r="7" fill="{WHITE}"/>"#,
        RADIUS + 6.0,
        HUB - 6.0,
    )
}

fn lights() -> String {
    let light = |n: u8| {
        let (x, y) = point(f64::from(n) / 24.0, RADIUS + 6.0);
        let color = [GOLD, WHITE][usize::from(n % 2)];
        format!(r#"<circle cx="{x}" cy="{y}" r="3" fill="{color}"/>"#)
    };
    (0..24).map(light).collect()
}

/// It stands at the right, where the label that it points at is level.
pub fn pointer() -> String {
    format!(
        r#"<path d="M{} {MIDDLE}l32 -17v34Z" fill="{WHITE}" stroke="{GROUND}" stroke-width="6" stroke-linejoin="round" paint-order="stroke"/>"#,
        MIDDLE + RADIUS - 11.0
    )
}

/// Strewn over the corners of the wheel's square.
fn confetti() -> String {
    let piece = |n: usize| {
        // One piece to each cell of a grid, so that none lie in a heap.
        let place =
            |cell: usize, salt| 14.0 + 28.3 * (cell as f64 + 0.15 + 0.7 * scatter(3 * n + salt));
        let (x, y) = (place(n % 16, 0), place(n / 16, 1));
        let (degrees, color) = (
            180.0 * scatter(3 * n + 2),
            COLORS[(n + n / 16 * 3) % COLORS.len()],
        );
        ((x - MIDDLE).hypot(y - MIDDLE) > RADIUS + 22.0).then(|| {
            format!(r#"<rect x="-6" y="-2.5" width="12" height="5" rx="1.5" fill="{color}" transform="translate({x} {y}) rotate({degrees})"/>"#)
        })
    };
    (0..16 * 16).filter_map(piece).collect()
}
