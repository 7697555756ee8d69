//! Simple shapes and text, collected as SVG.

use super::line::Line;
use super::svg::{self, Color};

pub type Point = (f64, f64);

/// Which part of a text stands at its point.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Center,
    Right,
}

#[derive(Clone, Copy)]
pub struct Ink {
    pub color: Color,
    pub size: f64,
}

impl Ink {
    pub const fn new(color: Color, size: f64) -> Self {
        Self { color, size }
    }

    pub const fn sized(self, size: f64) -> Self {
        Self { size, ..self }
    }

    /// `text`, shrunk a little and then cut short to fit `room`.
    fn fit(self, text: &str, room: f64) -> Option<Line> {
        Line::fit(text, room.max(self.size), 0.75 * self.size..=self.size)
    }

    pub fn width(self, text: &str, room: f64) -> f64 {
        self.fit(text, room).map_or(0.0, |line| line.width())
    }
}

#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    /// Adds SVG in which all outside text is escaped.
    pub fn add(&mut self, element: impl AsRef<str>) {
        self.0.push_str(element.as_ref());
    }

    /// One line of text, centered on `y` and at most `room` wide.
    pub fn text(&mut self, text: &str, (x, y): Point, align: Align, ink: Ink, room: f64) {
        let Some(line) = ink.fit(text, room) else {
            return;
        };
        let center = match align {
            Align::Left => x + line.width() / 2.0,
            Align::Center => x,
            Align::Right => x - line.width() / 2.0,
        };
        self.add(line.centered((center, y), ink.color));
    }

    /// Centered text below `top`, on two lines if one would be too small. Returns its bottom.
    pub fn heading(&mut self, text: &str, (x, top): Point, ink: Ink, room: f64) -> f64 {
        let lines = match 0.9 * ink.width(text, f64::MAX) <= room {
            true => Vec::from_iter(ink.fit(text, room)),
            false => {
                Line::fit_two(text, room, 0.75 * ink.size..=ink.size).map_or(Vec::new(), Vec::from)
            }
        };
        let height = 1.35 * ink.size;
        lines.iter().fold(top, |top, line| {
            self.add(line.centered((x, top + height / 2.0), ink.color));
            top + height
        })
    }

    /// The rectangle between two opposite corners.
    pub fn rectangle(&mut self, (x1, y1): Point, (x2, y2): Point, color: Color) {
        self.add(format!(
            r#"<path d="M{x1} {y1}H{x2}V{y2}H{x1}Z" fill="{color}" shape-rendering="crispEdges"/>"#
        ));
    }

    pub fn line(&mut self, points: &[Point], color: Color, width: f64) {
        self.stroke(points, color, width, "none");
    }

    pub fn dashes(&mut self, points: &[Point], color: Color) {
        self.stroke(points, color, 1.5, "6 4");
    }

    fn stroke(&mut self, points: &[Point], color: Color, width: f64, dashes: &str) {
        let points: String = points
            .iter()
            .map(|(x, y)| format!("{x:.2},{y:.2} "))
            .collect();
        self.add(format!(
            r#"<polyline points="{points}" fill="none" stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}" stroke-linejoin="round"/>"#
        ));
    }

    /// A circle, a square, a triangle or a diamond, by `kind`, so that color is never the only cue.
    pub fn shape(&mut self, kind: usize, (x, y): Point, radius: f64, color: Color) {
        let outline = match kind % 4 {
            0 => "M-1 0A1 1 0 0 0 1 0A1 1 0 0 0-1 0",
            1 => "M-.9-.9H.9V.9H-.9Z",
            2 => "M0-1.1L1.15.9H-1.15Z",
            _ => "M0-1.2L1.2 0L0 1.2L-1.2 0Z",
        };
        self.add(format!(
            r#"<path d="{outline}" transform="translate({x} {y}) scale({radius})" fill="{color}"/>"#
        ));
    }

    /// An emoji of 64 by 64 units as a PNG file, clear where nothing is drawn.
    pub fn emoji(self) -> Vec<u8> {
        svg::png(&self.0, (64, 64), 2)
    }

    /// The picture as a PNG file, with two pixels to the unit.
    pub fn png(self, (width, height): Point, background: Color) -> Vec<u8> {
        let (width, height) = (width.ceil(), height.ceil());
        let body = format!(
            r#"<rect width="{width}" height="{height}" fill="{background}"/>{}"#,
            self.0
        );
        svg::png(&body, (width as usize, height as usize), 2)
    }
}
