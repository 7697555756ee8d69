//! The name above the wheel, as SVG.

use super::Plot;
use super::scene::{Scene, signs};
use super::style::{Area, COLORS, GROUND, MIDDLE, PANEL, WHITE};
use crate::picture::line::Line;
use crate::picture::svg::Color;

/// All that changes while names pass.
pub const PASSING: Area = Area {
    left: 28,
    top: 14,
    size: (424, 72),
};
const CENTER: (f64, f64) = (MIDDLE, 44.0);
const ROOM: f64 = 416.0;
/// The largest size at which two lines fit.
const TWO_LINES: f64 = 27.0;

/// Before the wheel turns. A name here would pass for the winner's in a preview.
pub fn undecided() -> String {
    panel(PANEL) + &signs("?", MIDDLE, 44.0..=44.0).centered(CENTER, WHITE)
}

/// While `slice` passes the pointer. Only a thin bar changes color: no flashing.
pub fn passing(scene: &Scene, slice: usize) -> String {
    let Area {
        left,
        top,
        size: (width, height),
    } = PASSING;
    let (name, color) = (
        one_line(scene, slice).centered(CENTER, WHITE),
        scene.color_of(slice),
    );
    format!(
        r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="{PANEL}"/>
        <rect x="200" y="81" width="80" height="5" fill="{color}"/>{name}"#
    )
}

/// The winner at `rank`, whose slice is `slice`, with their prize.
pub fn winner(scene: &Scene, slice: usize, plot: &Plot, rank: usize) -> String {
    let place = if plot.winners.len() > 1 {
        (rank + 1).to_string()
    } else {
        "★".into()
    };
    let prize = plot
        .prize(rank)
        .and_then(|prize| note(&format!("{place} · {prize}")));
    let note = prize.or_else(|| note(&format!("★ {place} ★")));
    panel(scene.color_of(slice)) + &name(scene, slice, GROUND) + &ribbon(note, WHITE)
}

/// A name that leaves, as the entrants fall in number `from` one count `to` another.
pub fn loser(scene: &Scene, slice: usize, from: usize, to: usize) -> String {
    let (note, red) = (note(&format!("✘ {from} → {to}")), COLORS[0]);
    panel(PANEL) + &name(scene, slice, red) + &ribbon(note, red)
}

/// A name that stays to be read. A long one takes two lines.
fn name(scene: &Scene, slice: usize, color: Color) -> String {
    let line = one_line(scene, slice);
    let long = line.size() < TWO_LINES;
    let two = long.then(|| Line::fit_two(scene.label(slice), ROOM, 18.0..=TWO_LINES));
    match two.flatten() {
        Some([top, bottom]) => {
            top.centered((MIDDLE, 27.0), color) + &bottom.centered((MIDDLE, 56.0), color)
        }
        None => line.centered(CENTER, color),
    }
}

fn one_line(scene: &Scene, slice: usize) -> Line {
    scene.name(slice, ROOM, 24.0..=44.0)
}

fn note(text: &str) -> Option<Line> {
    Line::fit(text, 400.0, 17.0..=21.0)
}

fn panel(color: Color) -> String {
    format!(r#"<rect x="16" y="8" width="448" height="78" rx="18" fill="{color}"/>"#)
}

fn ribbon(note: Option<Line>, color: Color) -> String {
    let Some(note) = note else {
        return String::new();
    };
    let width = note.width() + 32.0;
    let (left, note) = (MIDDLE - width / 2.0, note.centered((MIDDLE, 90.0), GROUND));
    format!(
        r#"<rect x="{left}" y="74" width="{width}" height="32" rx="16" fill="{color}" stroke="{GROUND}" stroke-width="3"/>{note}"#
    )
}
