//! A square of win rates: blue where the row beats the column, and orange where it loses.

use super::{FAINT_TEXT, MARGIN, SERIES, TEXT, WIDTH};
use crate::lab::chart::HeatMap;
use crate::picture::canvas::{Align, Canvas};
use crate::picture::svg::Color;

const LINE: f64 = 22.0;
const WIDEST_LABEL: f64 = 90.0;
const EVEN: Color = Color::hex(0x1E_1F_22);

/// `lead` runs from -1, the worst rate there is, to 1.
fn color(lead: f64) -> Color {
    EVEN.mix(SERIES[usize::from(lead < 0.0)], lead.abs())
}

/// Returns the bottom of what it drew.
pub fn draw(canvas: &mut Canvas, map: &HeatMap, top: f64) -> f64 {
    canvas.text(
        &map.caption,
        (MARGIN, top + LINE / 2.0),
        Align::Left,
        FAINT_TEXT,
        WIDTH - 2.0 * MARGIN,
    );
    let labels = map
        .labels
        .iter()
        .map(|(_, label)| TEXT.width(label, WIDEST_LABEL))
        .fold(0.0, f64::max);
    let (left, right, top) = (MARGIN + labels + 10.0, WIDTH - MARGIN, top + LINE + 10.0);
    let (cell, bottom) = (
        (right - left) / map.rates.len().max(1) as f64,
        top + right - left,
    );
    let widest = map
        .rates
        .iter()
        .flatten()
        .map(|rate| (rate - 0.5).abs())
        .fold(0.001, f64::max);
    for (row, rates) in map.rates.iter().enumerate() {
        for (column, rate) in rates
            .iter()
            .enumerate()
            .filter(|(_, rate)| rate.is_finite())
        {
            let (x, y) = (left + column as f64 * cell, top + row as f64 * cell);
            canvas.rectangle((x, y), (x + cell, y + cell), color((rate - 0.5) / widest));
        }
    }
    let mut sorted: Vec<_> = map.labels.iter().collect();
    sorted.sort();
    let mut label_y = f64::MIN;
    for (row, label) in sorted {
        let along = (*row as f64 + 0.5) * cell;
        label_y = (top + along).max(label_y + LINE - 3.0);
        canvas.text(
            label,
            (left - 10.0, label_y),
            Align::Right,
            TEXT,
            WIDEST_LABEL,
        );
        canvas.line(
            &[(left - 8.0, label_y), (left, top + along)],
            TEXT.color,
            1.5,
        );
        canvas.line(
            &[(left + along, top - 6.0), (left + along, top)],
            TEXT.color,
            1.5,
        );
    }
    key(canvas, (left, right), bottom + 12.0, widest)
}

fn key(canvas: &mut Canvas, (left, right): (f64, f64), top: f64, widest: f64) -> f64 {
    const SHADES: u8 = 41;
    let width = (right - left) / f64::from(SHADES);
    for shade in (0..SHADES).map(f64::from) {
        let x = left + shade * width;
        canvas.rectangle(
            (x, top),
            (x + width, top + 12.0),
            color(2.0 * shade / f64::from(SHADES - 1) - 1.0),
        );
    }
    for (x, align, rate) in [
        (left, Align::Left, 0.5 - widest),
        ((left + right) / 2.0, Align::Center, 0.5),
        (right, Align::Right, 0.5 + widest),
    ] {
        canvas.text(
            &format!("{:.0}%", 100.0 * rate),
            (x, top + 26.0),
            align,
            FAINT_TEXT,
            60.0,
        );
    }
    top + 32.0
}
