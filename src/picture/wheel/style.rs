//! The measures and colors that all parts of the picture share.

use crate::picture::svg::Color;

pub const SIZE: (usize, usize) = (WIDTH, BANNER + WIDTH);
/// The wheel stands in the middle of a square of this side, below the banner.
pub const WIDTH: usize = 480;
pub const BANNER: usize = 92;
pub const MIDDLE: f64 = WIDTH as f64 / 2.0;
pub const RADIUS: f64 = 212.0;
pub const HUB: f64 = 26.0;

/// A rectangle of the picture, in whole pixels.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub size: (usize, usize),
}

// The picture brings its own ground, so it looks the same in a dark and a light theme.
pub const GROUND: Color = Color::hex(0x191B2E);
pub const PANEL: Color = Color::hex(0x2E3252);
pub const WHITE: Color = Color::hex(0xFFFFFF);
pub const GOLD: Color = Color::hex(0xFFCB3D);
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

/// Halfway between the ground and any slice. It smooths the edges in a turning wheel, where one
/// blend for all slices takes far fewer bytes than one for each.
pub const EDGE: Color = Color::hex(0x66666E);

/// The colors of the picture, and then the blends that smooth its edges. Those of a turning wheel
/// come first, as low indices have shorter codes.
pub fn palette() -> Vec<Color> {
    let mut palette = [&COLORS[..], &[GROUND, PANEL, WHITE, EDGE]].concat();
    palette.extend([0.5, 0.75].map(|share| PANEL.mix(WHITE, share)));
    for color in COLORS {
        palette.extend([
            dimmed(color),
            color.mix(GROUND, 0.72),
            color.mix(WHITE, 0.5),
        ]);
    }
    palette
}

pub fn dimmed(color: Color) -> Color {
    color.mix(GROUND, 0.4)
}
