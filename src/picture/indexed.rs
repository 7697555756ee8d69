//! The 256 colors of a GIF, and the way from full color to them.

use resvg::tiny_skia::Pixmap;

use super::svg::Color;

/// Colors that agree in this many leading bits of each channel share one search.
const BITS: usize = 6;
/// The spread keeps this squared distance from the wanted colors, or it would speckle their edges.
const CLEARANCE: u32 = 40 * 40;

/// The index that no color has, for pixels that show what lies below.
pub const CLEAR: u8 = 0;

pub struct Palette {
    /// From index 1 on.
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
        let colors = colors.take(255).collect();
        let nearest = vec![None; 1 << (3 * BITS)];
        Self { colors, nearest }
    }

    /// The colors as a GIF's table.
    pub fn table(&self) -> Vec<u8> {
        let colors = self.colors.iter().flat_map(|color| color.0);
        [0; 3].into_iter().chain(colors).collect()
    }

    /// The place of the nearest color.
    pub fn index(&mut self, color: Color) -> u8 {
        let [red, green, blue] = color.0;
        let lead = |channel: u8| channel as usize >> (8 - BITS);
        let key = (lead(red) << BITS | lead(green)) << BITS | lead(blue);
        *self.nearest[key].get_or_insert_with(|| {
            let places = self.colors.iter().zip(1..=u8::MAX);
            let nearest = places.min_by_key(|&(&had, _)| distance(had, color));
            nearest.map_or(CLEAR, |(_, place)| place)
        })
    }

    /// A picture's pixels, row by row. Those that are mostly transparent are [`CLEAR`].
    pub fn indices(&mut self, picture: &Pixmap) -> Vec<u8> {
        let (pixels, _) = picture.data().as_chunks();
        // Most pixels repeat their neighbor.
        let mut last = ([0; 4], CLEAR);
        let index = |&pixel: &[u8; 4]| {
            if pixel != last.0 {
                last = (pixel, self.premultiplied(pixel));
            }
            last.1
        };
        pixels.iter().map(index).collect()
    }

    /// The place of the color nearest to a pixel, or [`CLEAR`] if it is mostly transparent.
    pub fn premultiplied(&mut self, [red, green, blue, alpha]: [u8; 4]) -> u8 {
        let whole = |channel: u8| (u16::from(channel) * 255 / u16::from(alpha)) as u8;
        match alpha {
            0..128 => CLEAR,
            255 => self.index(Color([red, green, blue])),
            _ => self.index(Color([whole(red), whole(green), whole(blue)])),
        }
    }
}

fn distance(Color(a): Color, Color(b): Color) -> u32 {
    let squared = |a: u8, b: u8| u32::from(a.abs_diff(b)).pow(2);
    squared(a[0], b[0]) + squared(a[1], b[1]) + squared(a[2], b[2])
}
