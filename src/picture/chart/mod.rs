//! The studies' charts, sized for a phone and colored for a dark theme.

mod bars;
mod data;
mod plot;
mod ruler;
#[cfg(test)]
mod tests;

pub use self::data::{Axis, Bar, Bars, Chart, Guide, Mark, Panel, Plot, Scale, Series};
use super::canvas::{Canvas, Ink};
use super::svg::Color;

/// A phone of 360 points shows this about 280 wide, so its text has a size of 12 there.
const WIDTH: f64 = 370.0;
const MARGIN: f64 = 12.0;
const ROOM: f64 = WIDTH - 2.0 * MARGIN;
const BACKGROUND: Color = Color::hex(0x2B_2D_31);
const GRID: Color = Color::hex(0x45_48_4F);
const TEXT: Ink = Ink::new(Color::hex(0xF2_F3_F5), 16.0);
const FAINT_TEXT: Ink = Ink::new(Color::hex(0xC0_C4_CA), 15.0);
/// Okabe and Ito's colors, which stay apart under every common kind of color blindness.
const SERIES: [Color; 6] = [
    Color::hex(0x56_B4_E9),
    Color::hex(0xE6_9F_00),
    Color::hex(0x00_9E_73),
    Color::hex(0xF0_E4_42),
    Color::hex(0xCC_79_A7),
    Color::hex(0xD5_5E_00),
];

/// Turns a number as English writes it into the reader's.
pub type Figure<'a> = &'a dyn Fn(String) -> String;

/// Whether this machine has the fonts for `text`, and it leaves any ink.
pub fn can_show(text: &str) -> bool {
    TEXT.width(text, ROOM) > 0.0
}

impl Chart {
    pub fn has_its_fonts(&self) -> bool {
        self.texts()
            .into_iter()
            .all(|it| it.is_empty() || can_show(it))
    }

    /// The chart as a PNG file.
    pub fn png(&self, figure: Figure<'_>) -> Vec<u8> {
        let mut canvas = Canvas::default();
        let top = canvas.heading(&self.title, (WIDTH / 2.0, MARGIN), TEXT.sized(18.0), ROOM) + 6.0;
        let bottom = match &self.panel {
            Panel::Plot(plot) => plot::draw(&mut canvas, plot, top, figure),
            Panel::Bars(bars) => bars::draw(&mut canvas, bars, top),
        };
        canvas.png((WIDTH, bottom + MARGIN), BACKGROUND)
    }
}
