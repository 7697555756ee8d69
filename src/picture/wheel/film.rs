//! The spin as a GIF. The wheel is drawn once, and each frame only turns its pixels.

use std::borrow::Cow;
use std::collections::HashMap;
use std::f64::consts::TAU;
use std::time::Duration;

use gif::{Encoder, EncodingError, Frame};

use super::scene::{self, BANNER, SIZE, Scene, WIDTH};
use crate::picture::indexed::Palette;
use crate::picture::svg::{self, Color};

/// The frames before the last.
const FRAMES: u16 = 76;
/// In hundredths of a second.
const DELAY: u16 = 5;
pub const DURATION: Duration = Duration::from_millis(10 * (FRAMES * DELAY) as u64);
/// Some viewers loop every GIF, so the last frame stays as long as the format allows.
const HOLD: u16 = u16::MAX;
/// Whole turns, before the part of a turn that reaches the winner.
const LAPS: f64 = 2.0;
/// The first frame slow enough to read. Labels make up most of the file, so they wait for it.
const READABLE: u16 = 46;
/// A wheel of up to this many slices can afford its labels at any speed.
const FEW: usize = 12;

pub fn gif(scene: &Scene) -> Result<Vec<u8>, EncodingError> {
    let mut palette = Palette::new(&scene::palette());
    let mut encoder = Encoder::new(Vec::new(), SIZE.0 as u16, SIZE.1 as u16, &palette.table())?;
    let [plain, detailed] =
        [false, true].map(|detail| Disc::new(&scene.face(detail), &mut palette));
    let pointer = inked_pixels(&scene::pointer());
    let mut banners = HashMap::new();
    let rest = scene.layout.rest(scene.winner);
    let few = scene.layout.stripes.len() <= FEW;
    for at in 0..FRAMES {
        let angle = angle_at(at, rest);
        // The first frame is also the preview, where GIFs do not play by themselves.
        let readable = at == 0 || at >= READABLE || few;
        let mut wheel = if readable { &detailed } else { &plain }.turned_to(angle);
        for &(place, pixel) in &pointer {
            wheel[place] = palette.under(wheel[place], pixel);
        }
        let slice = scene.layout.slice_at(angle);
        let banner = banners.entry(slice).or_insert_with(|| {
            palette.indices(&svg::render(&scene.banner(slice), (WIDTH, BANNER), 1))
        });
        encoder.write_frame(&frame([&banner[..], &wheel].concat(), DELAY))?;
    }
    let finale = palette.indices(&svg::render(&scene.finale(), SIZE, 1));
    encoder.write_frame(&frame(finale, HOLD))?;
    encoder.into_inner()
}

/// The angle under the pointer. It falls, as the wheel turns clockwise, from a start that
/// gives nothing away down to `rest`.
fn angle_at(frame: u16, rest: f64) -> f64 {
    let time_left = 1.0 - f64::from(frame) / f64::from(FRAMES);
    rest + (LAPS + 1.0 - rest) * time_left.powf(2.6)
}

fn frame(pixels: Vec<u8>, delay: u16) -> Frame<'static> {
    Frame {
        width: SIZE.0 as u16,
        height: SIZE.1 as u16,
        delay,
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    }
}

/// The pixels that `body` touches in the wheel's square, each with its place.
fn inked_pixels(body: &str) -> Vec<(usize, [u8; 4])> {
    let picture = svg::render(body, (WIDTH, WIDTH), 1);
    let pixels = picture
        .data()
        .as_chunks::<4>()
        .0
        .iter()
        .copied()
        .enumerate();
    pixels.filter(|&(_, [.., alpha])| alpha > 0).collect()
}

/// The wheel's square, sampled at every half pixel so that it stays smooth at any angle.
struct Disc(Vec<u8>);

impl Disc {
    const SIDE: usize = 2 * WIDTH;

    fn new(face: &str, palette: &mut Palette) -> Self {
        let picture = svg::render(face, (WIDTH, WIDTH), 2);
        let (pixels, _) = picture.data().as_chunks::<4>();
        let mut samples = vec![palette.index(scene::GROUND); pixels.len()];
        for at in 0..pixels.len() - Self::SIDE - 1 {
            let below = at + Self::SIDE;
            let square = [pixels[at], pixels[at + 1], pixels[below], pixels[below + 1]];
            samples[at] = palette.index(blend(square));
        }
        Self(samples)
    }

    /// The square's pixels with `angle` under the pointer.
    fn turned_to(&self, angle: f64) -> Vec<u8> {
        let (sin, cos) = (angle * TAU).sin_cos();
        let middle = (WIDTH - 1) as f64 / 2.0;
        let center = (Self::SIDE - 1) as f64 / 2.0;
        let mut pixels = vec![self.0[0]; WIDTH * WIDTH];
        for (y, row) in pixels.chunks_exact_mut(WIDTH).enumerate() {
            // Only the circle inside the square turns. The corners are bare ground.
            let down = y as f64 - middle;
            let margin = (middle + 1.0 - (middle * middle - down * down).sqrt()) as usize;
            let across = margin as f64 - middle;
            let mut u = center + 2.0 * (across * cos - down * sin);
            let mut v = center + 2.0 * (across * sin + down * cos);
            for pixel in &mut row[margin..WIDTH - margin] {
                *pixel = self.0[v as u32 as usize * Self::SIDE + u as u32 as usize];
                u += 2.0 * cos;
                v += 2.0 * sin;
            }
        }
        pixels
    }
}

/// Four pixels as one. An edge between two slices stays hard, as a soft one swells the file.
fn blend([a, b, c, d]: [[u8; 4]; 4]) -> Color {
    let bright = |[red, green, blue, _]: [u8; 4]| red > 200 || green > 200 || blue > 200;
    if bright(a) && bright(b) && bright(c) && bright(d) {
        return Color([a[0], a[1], a[2]]);
    }
    let mean = |n: usize| ((a[n] as u16 + b[n] as u16 + c[n] as u16 + d[n] as u16) / 4) as u8;
    Color([mean(0), mean(1), mean(2)])
}
