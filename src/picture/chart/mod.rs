//! The studies' charts, sized for a phone and colored for a dark theme.

mod bars;
mod heat_map;
mod plot;
mod ruler;
#[cfg(test)]
mod tests;

use super::canvas::{Align, Canvas, Ink};
use super::svg::Color;
use crate::lab::chart::{Chart, Panel};

/// A phone shows this about 300 points wide, so text of size 17 is still easy to read.
const WIDTH: f64 = 480.0;
const MARGIN: f64 = 16.0;
const BACKGROUND: Color = Color::hex(0x2B_2D_31);
const GRID: Color = Color::hex(0x45_48_4F);
const TEXT: Ink = Ink::new(Color::hex(0xF2_F3_F5), 17.0);
const FAINT_TEXT: Ink = Ink::new(Color::hex(0xC0_C4_CA), 16.0);
/// Okabe and Ito's colors, which stay apart under every common kind of color blindness.
const SERIES: [Color; 6] = [
    Color::hex(0x56_B4_E9),
    Color::hex(0xE6_9F_00),
    Color::hex(0x00_9E_73),
    Color::hex(0xF0_E4_42),
    Color::hex(0xCC_79_A7),
    Color::hex(0xD5_5E_00),
];

/// The chart as a PNG file.
pub fn png(chart: &Chart) -> Vec<u8> {
    let mut canvas = Canvas::default();
    canvas.text(
        &chart.title,
        (WIDTH / 2.0, 28.0),
        Align::Center,
        TEXT.sized(22.0),
        WIDTH - 2.0 * MARGIN,
    );
    let bottom = chart.panels.iter().fold(52.0, |top, panel| {
        MARGIN
            + match panel {
                Panel::Plot(plot) => plot::draw(&mut canvas, plot, top),
                Panel::Bars(bars) => bars::draw(&mut canvas, bars, top),
                Panel::HeatMap(map) => heat_map::draw(&mut canvas, map, top),
            }
    });
    canvas.png((WIDTH, bottom), BACKGROUND)
}
