//! The turning part of the wheel, as pixels. Nothing is drawn anew for a frame: each pixel looks up
//! its slice by its angle, and its ink in one picture of the labels.

use std::f64::consts::TAU;

use resvg::tiny_skia::PremultipliedColorU8;

use super::scene::Scene;
use super::stand;
use super::style::{BANNER, COLORS, EDGE, GROUND, MIDDLE, RADIUS, SIZE, WIDTH};
use crate::picture::indexed::{CLEAR, Palette};
use crate::picture::svg::{self, Color};

/// The angles of a turn that are told apart: about a twelfth of a pixel at the rim.
const ANGLES: usize = 1 << 14;
/// The side of the labels' picture, which has a sample at every half pixel to be smooth at any angle.
const SIDE: usize = 2 * WIDTH;
/// Positions in that picture have this many bits after the point.
const FRACTION: u32 = 16;

/// The stand, and the pixels in it through which the wheel shows.
pub struct Window {
    pub stand: Vec<u8>,
    spans: Vec<Span>,
}

/// Neighbors in a row.
struct Span {
    start: usize,
    angles: Vec<u16>,
}

impl Window {
    /// `banner` is part of the stand.
    pub fn new(banner: &str, palette: &mut Palette) -> Self {
        // The stand's edges are smoothed against a gray as light as the slices.
        let gray = Color::hex(0xB4B4B4);
        let face = format!(r#"<circle r="{RADIUS}" fill="{gray}"/>"#);
        let picture = svg::render(&(stand::ground() + &stand::around(&face) + banner), SIZE, 1);
        let stand = palette.indices(&picture);
        let cover = svg::render(&stand::around(""), SIZE, 1);
        let open = |pixel: &PremultipliedColorU8| pixel.alpha() < 80;
        let mut spans = Vec::new();
        let mut start = 0;
        for run in cover.pixels().chunk_by(|a, b| open(a) == open(b)) {
            let (across, down) = from_center(start);
            if open(&run[0]) && across.hypot(down) < RADIUS + 1.0 {
                let angles = (0..run.len()).map(|at| angle_of(across + at as f64, down));
                let angles = angles.collect();
                spans.push(Span { start, angles });
            }
            start += run.len();
        }
        Self { stand, spans }
    }
}

/// The face of one wheel.
pub struct Disc {
    /// The color at each angle.
    colors: Box<[u8; ANGLES]>,
    /// [`CLEAR`] where there is no label.
    ink: Vec<u8>,
}

impl Disc {
    pub fn new(scene: &Scene, palette: &mut Palette) -> Self {
        let mut colors = Box::new([CLEAR; ANGLES]);
        for stripe in &scene.layout.stripes {
            let [from, to] =
                [stripe.arc.start, stripe.arc.end].map(|it| (it * ANGLES as f64) as usize);
            colors[from..to].fill(palette.index(COLORS[stripe.color]));
        }
        let ink = ink(&scene.labels, palette);
        Self { colors, ink }
    }

    /// Paints the slices with `angle` under the pointer.
    pub fn paint(&self, canvas: &mut [u8], window: &Window, angle: f64) {
        let turn = (angle.rem_euclid(1.0) * ANGLES as f64) as usize;
        for span in &window.spans {
            for (pixel, &own) in canvas[span.start..].iter_mut().zip(&span.angles) {
                *pixel = self.colors[(usize::from(own) + turn) % ANGLES];
            }
        }
    }

    /// Adds the labels to slices that were painted at `angle`.
    pub fn label(&self, canvas: &mut [u8], window: &Window, angle: f64) {
        if self.ink.is_empty() {
            return;
        }
        let (sin, cos) = (angle * TAU).sin_cos();
        let fixed = |pixels: f64| (2.0 * pixels * f64::from(1 << FRACTION)) as i32;
        let (along_u, along_v) = (fixed(cos), fixed(sin));
        // A sample is the mean of a square, whose center is a quarter pixel past the sample's own.
        let center = MIDDLE - 0.25;
        for span in &window.spans {
            let (across, down) = from_center(span.start);
            let mut u = fixed(center + across * cos - down * sin);
            let mut v = fixed(center + across * sin + down * cos);
            for pixel in &mut canvas[span.start..][..span.angles.len()] {
                let ink = self.ink[(v >> FRACTION) as usize * SIDE + (u >> FRACTION) as usize];
                if ink != CLEAR {
                    *pixel = ink;
                }
                u += along_u;
                v += along_v;
            }
        }
    }
}

/// The labels in two tones, and their emoji in color. Empty if there are none.
fn ink(labels: &str, palette: &mut Palette) -> Vec<u8> {
    if labels.is_empty() {
        return Vec::new();
    }
    let body = format!(r#"<g transform="translate({MIDDLE} {MIDDLE})">{labels}</g>"#);
    let picture = svg::render(&body, (WIDTH, WIDTH), 2);
    let (pixels, _) = picture.data().as_chunks::<4>();
    let (edge, full) = (palette.index(EDGE), palette.index(GROUND));
    let mut ink = vec![CLEAR; pixels.len()];
    let (above, below) = (pixels.array_windows(), pixels[SIDE..].array_windows());
    for ((ink, &[a, b]), &[c, d]) in ink.iter_mut().zip(above).zip(below) {
        let cover = (a[3] as u16 + b[3] as u16 + c[3] as u16 + d[3] as u16) / 4;
        *ink = match cover {
            0..80 => continue,
            // Only an emoji is lighter than the ground.
            _ if a[0].max(a[1]).max(a[2]) > 64 => palette.premultiplied(a),
            80..180 => edge,
            _ => full,
        };
    }
    ink
}

/// How far the middle of a pixel lies right of the wheel's center, and below it.
fn from_center(pixel: usize) -> (f64, f64) {
    let (x, y) = (
        (pixel % WIDTH) as f64,
        (pixel / WIDTH) as f64 - BANNER as f64,
    );
    (x + 0.5 - MIDDLE, y + 0.5 - MIDDLE)
}

fn angle_of(across: f64, down: f64) -> u16 {
    let turns = f64::from((down as f32).atan2(across as f32)) / TAU;
    (((turns + 1.0) * ANGLES as f64) as usize % ANGLES) as u16
}
