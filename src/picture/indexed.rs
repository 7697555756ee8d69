//! The 256 colors of a GIF, and the way from full color to them.

use resvg::tiny_skia::Pixmap;

use super::svg::Color;

/// Colors that agree in this many leading bits of each channel share one search.
const BITS: usize = 6;
/// The spread keeps this squared distance from the wanted colors, or it would speckle their edges.
const CLEARANCE: u32 = 40 * 40;

pub struct Palette {
    colors: Vec<Color>,
    nearest: Vec<Option<u8>>,
}

impl Palette {
    /// The `wanted` colors, and then an even spread for emoji.
    pub fn new(wanted: &[Color]) -> Self {
        let level = |n: u32| (n % 5 * 255 / 4) as u8;
        let spread = (0..125).map(|n| Color([n / 25, n / 5, n].map(level)));
        let clear = |&color: &Color| wanted.iter().all(|&had| distance(had, color) >= CLEARANCE);
        let colors = wanted.iter().copied().chain(spread.filter(clear));
        let colors = colors.take(256).collect();
        let nearest = vec![None; 1 << (3 * BITS)];
        Self { colors, nearest }
    }

    /// The colors as a GIF's table.
    pub fn table(&self) -> Vec<u8> {
        self.colors.iter().flat_map(|color| color.0).collect()
    }

    /// The place of the nearest color.
    pub fn index(&mut self, color: Color) -> u8 {
        let [red, green, blue] = color.0;
        let lead = |channel: u8| channel as usize >> (8 - BITS);
        let key = (lead(red) << BITS | lead(green)) << BITS | lead(blue);
        *self.nearest[key].get_or_insert_with(|| {
            let places = self.colors.iter().zip(0..=u8::MAX);
            let nearest = places.min_by_key(|&(&had, _)| distance(had, color));
            nearest.map_or(0, |(_, place)| place)
        })
    }

    /// An opaque picture's pixels, row by row.
    pub fn indices(&mut self, picture: &Pixmap) -> Vec<u8> {
        let (pixels, _) = picture.data().as_chunks();
        let index = |&[red, green, blue, _]: &[u8; 4]| self.index(Color([red, green, blue]));
        pixels.iter().map(index).collect()
    }

    /// The color at `index`, seen through a premultiplied pixel.
    pub fn under(&mut self, index: u8, pixel: [u8; 4]) -> u8 {
        let Color(below) = self.colors[usize::from(index)];
        let through = |channel: u8| (u16::from(channel) * u16::from(255 - pixel[3]) / 255) as u8;
        self.index(Color([0, 1, 2].map(|at| pixel[at] + through(below[at]))))
    }
}

fn distance(Color(a): Color, Color(b): Color) -> u32 {
    let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
    squared(a[0], b[0]) + squared(a[1], b[1]) + squared(a[2], b[2])
}
