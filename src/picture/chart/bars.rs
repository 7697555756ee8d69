//! Labelled bars that run sideways from a baseline, each with its interval and its value.

use super::ruler::Ruler;
use super::{FAINT_TEXT, MARGIN, SERIES, TEXT, WIDTH};
use crate::lab::chart::{Bars, Scale};
use crate::picture::canvas::{Align, Canvas};

const ROW: f64 = 27.0;
const WIDEST_LABEL: f64 = 230.0;
const VALUES: f64 = 76.0;

/// Returns the bottom of what it drew.
pub fn draw(canvas: &mut Canvas, chart: &Bars, top: f64) -> f64 {
    canvas.text(
        &chart.axis.label,
        (MARGIN, top + ROW / 2.0),
        Align::Left,
        FAINT_TEXT,
        WIDTH - 2.0 * MARGIN,
    );
    let labels = chart
        .bars
        .iter()
        .map(|bar| TEXT.width(&bar.label, WIDEST_LABEL))
        .fold(0.0, f64::max);
    let across = (MARGIN + labels + 12.0, WIDTH - MARGIN - VALUES - 6.0);
    let ends = chart
        .bars
        .iter()
        .flat_map(|bar| [bar.value - bar.margin, bar.value, bar.value + bar.margin]);
    let ruler = Ruler::fitting(ends.chain([chart.baseline]), chart.axis.scale, 0.03);
    let place = |value| ruler.place(value, across);
    let base = place(chart.baseline).unwrap_or(across.0);
    let step = if chart.axis.scale == Scale::Percent {
        1e-4
    } else {
        0.01
    };

    let mut y = top + ROW / 2.0;
    for bar in &chart.bars {
        y += ROW;
        canvas.text(&bar.label, (MARGIN, y), Align::Left, TEXT, WIDEST_LABEL);
        let Some(end) = place(bar.value) else {
            continue;
        };
        canvas.rectangle(
            (base, y - 9.0),
            (end, y + 9.0),
            SERIES[usize::from(bar.value < chart.baseline)],
        );
        if let (Some(low), Some(high)) =
            (place(bar.value - bar.margin), place(bar.value + bar.margin))
        {
            canvas.line(
                &[
                    (low, y - 4.0),
                    (low, y + 4.0),
                    (low, y),
                    (high, y),
                    (high, y - 4.0),
                    (high, y + 4.0),
                ],
                TEXT.color,
                1.5,
            );
        }
        canvas.text(
            &signed(ruler.label(bar.value, step), chart.baseline),
            (WIDTH - MARGIN, y),
            Align::Right,
            TEXT,
            VALUES,
        );
    }
    canvas.dashes(
        &[(base, top + ROW), (base, y + ROW / 2.0 + 2.0)],
        TEXT.color,
    );
    canvas.text(
        &ruler.label(chart.baseline, 10.0 * step),
        (base, y + ROW),
        Align::Center,
        FAINT_TEXT,
        VALUES,
    );
    y + 1.3 * ROW
}

/// Bars from 0 show changes, which read best with their sign.
fn signed(value: String, baseline: f64) -> String {
    match value.strip_prefix('-') {
        Some(size) => format!("−{size}"),
        None if baseline == 0.0 => format!("+{value}"),
        None => value,
    }
}
