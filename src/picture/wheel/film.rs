//! A script as a GIF.

use std::collections::HashMap;
use std::time::Duration;

use super::board::Page;
use super::disc::{Disc, Window};
use super::motion::{self, Step};
use super::scene::Scene;
use super::script::{PAGE_TIME, Script};
use super::style::{self, Area, GROUND, SIZE, WIDTH};
use super::{Animation, banner, loupe, tableau};
use crate::picture::indexed::{CLEAR, Palette};
use crate::picture::reel::Reel;
use crate::picture::svg;

/// Delays are in hundredths of a second.
const OPENING: u16 = 5;
/// Between the rows of a page as they appear.
const ROW_DELAY: u16 = 5;
/// Some viewers loop every GIF, so the last frame stays as long as the format allows.
const HOLD: u16 = u16::MAX;
/// Labels double the size of a frame, so they wait until the rest of a spin fits in this many
/// bytes with them. With the first frame and the last, that is under 1 MB.
const SPIN_BYTES: usize = 880_000;
/// The same for all the spins of a show.
const SHOW_BYTES: usize = 2_400_000;

pub fn shoot(script: &Script) -> Animation {
    let mut studio = Studio::new();
    let whole = Scene::new(script.list, &script.rounds[0].wheel);
    let whole_disc = Disc::new(&whole, &mut studio.palette);
    studio.open(&whole_disc);
    let budget = Budget {
        spin: SPIN_BYTES.min(SHOW_BYTES / script.rounds.len()),
        labeled_frame: studio.reel.bytes_so_far(),
    };

    let mut angle = 0.0;
    for (index, round) in script.rounds.iter().enumerate() {
        let reduced = (round.wheel.len() < script.list.len()).then(|| {
            let scene = Scene::new(script.list, &round.wheel);
            let disc = Disc::new(&scene, &mut studio.palette);
            (scene, disc)
        });
        let (scene, disc) = reduced
            .as_ref()
            .map_or((&whole, &whole_disc), |it| (&it.0, &it.1));
        let stop = scene.slice_of(round.stop);
        let steps = motion::steps(&scene.layout, angle, stop, script.spin);
        studio.spin(scene, disc, &steps, budget);
        angle = scene.layout.rest(stop);
        if script.pause > 0 {
            studio.show(&tableau::verdict(script, index, scene), script.pause);
        }
    }

    let last = if script.last_wheel.len() < script.list.len() {
        Scene::new(script.list, &script.last_wheel)
    } else {
        whole
    };
    for page in &script.pages {
        studio.unroll(&tableau::listing(script, &last, page), page);
    }
    studio.close(&tableau::finale(script, &last))
}

/// In bytes.
#[derive(Clone, Copy)]
struct Budget {
    spin: usize,
    /// Going by the first frame.
    labeled_frame: usize,
}

struct Studio {
    palette: Palette,
    window: Window,
    reel: Reel,
    /// The delays so far.
    elapsed: u16,
}

impl Studio {
    fn new() -> Self {
        let mut palette = Palette::new(&style::palette());
        Self {
            window: Window::new(&banner::undecided(), &mut palette),
            reel: Reel::new(SIZE, &palette),
            palette,
            elapsed: 0,
        }
    }

    /// The first frame is also the preview, where GIFs do not play by themselves.
    fn open(&mut self, disc: &Disc) {
        let mut canvas = self.window.stand.clone();
        disc.paint(&mut canvas, &self.window, 0.0);
        disc.label(&mut canvas, &self.window, 0.0);
        self.add(&canvas, OPENING);
    }

    fn spin(&mut self, scene: &Scene, disc: &Disc, steps: &[Step], budget: Budget) {
        let mut canvas = self.window.stand.clone();
        let mut banners = HashMap::new();
        let mut labeled = scene.layout.has_few();
        let limit = self.reel.bytes_so_far() + budget.spin;
        for (at, step) in steps.iter().enumerate() {
            let slice = scene.layout.slice_at(step.angle);
            // At speed, a name that stays for two frames is easier to catch, and cheaper.
            if step.slow || at % 2 == 0 {
                let banner = banners.entry(slice);
                let banner = banner
                    .or_insert_with(|| self.cut(&banner::passing(scene, slice), banner::PASSING));
                paste(&mut canvas, banner, banner::PASSING);
            }
            disc.paint(&mut canvas, &self.window, step.angle);
            let rest_labeled = (steps.len() - at) * budget.labeled_frame;
            labeled |= step.slow && self.reel.bytes_so_far() + rest_labeled <= limit;
            if labeled {
                disc.label(&mut canvas, &self.window, step.angle);
            }
            if step.slow && scene.is_crowded() {
                let names = self.cut(&loupe::around(scene, slice), loupe::AREA);
                paste(&mut canvas, &names, loupe::AREA);
            }
            self.add(&canvas, step.delay);
        }
    }

    /// Shows the rows of `page` one after another. `layers` have them all.
    fn unroll(&mut self, layers: &[String], page: &Page) {
        let whole = self.pixels(layers);
        let mut canvas = vec![self.palette.index(GROUND); whole.len()];
        let rows = page.row_ends().len();
        for (row, end) in page.row_ends().enumerate() {
            canvas[..end * WIDTH].copy_from_slice(&whole[..end * WIDTH]);
            let time_left = PAGE_TIME - ROW_DELAY * row as u16;
            self.add(&canvas, if row + 1 < rows { ROW_DELAY } else { time_left });
        }
    }

    fn show(&mut self, layers: &[String], delay: u16) {
        let pixels = self.pixels(layers);
        self.add(&pixels, delay);
    }

    fn close(mut self, layers: &[String]) -> Animation {
        let pixels = self.pixels(layers);
        self.reel.add(&pixels, HOLD);
        Animation {
            gif: self.reel.finish(),
            duration: Duration::from_millis(10 * u64::from(self.elapsed)),
        }
    }

    fn add(&mut self, pixels: &[u8], delay: u16) {
        self.reel.add(pixels, delay);
        self.elapsed += delay;
    }

    fn pixels(&mut self, layers: &[String]) -> Vec<u8> {
        self.palette.indices(&svg::render_layers(layers, SIZE, 1))
    }

    /// The pixels of `body` in `area`.
    fn cut(&mut self, body: &str, Area { left, top, size }: Area) -> Vec<u8> {
        let moved = format!(r#"<g transform="translate(-{left} -{top})">{body}</g>"#);
        self.palette.indices(&svg::render(&moved, size, 1))
    }
}

fn paste(canvas: &mut [u8], pixels: &[u8], area: Area) {
    let rows = canvas.chunks_mut(WIDTH).skip(area.top);
    for (row, source) in rows.zip(pixels.chunks(area.size.0)) {
        for (pixel, &new) in row[area.left..].iter_mut().zip(source) {
            *pixel = if new == CLEAR { *pixel } else { new };
        }
    }
}
