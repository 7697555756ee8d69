//! Bars that run sideways from 0, each under its label and beside its value.

use super::{Bars, FAINT_TEXT, MARGIN, ROOM, SERIES, TEXT, WIDTH};
use crate::picture::canvas::{Align, Canvas};

const LABEL: f64 = 22.0;
const BAR: f64 = 16.0;
const GAP: f64 = 8.0;
const WIDEST_FIGURE: f64 = 110.0;

/// Returns the bottom of what it drew.
pub fn draw(canvas: &mut Canvas, chart: &Bars, mut top: f64) -> f64 {
    let widths = chart
        .bars
        .iter()
        .map(|it| TEXT.width(&it.figure, WIDEST_FIGURE));
    let longest = ROOM - widths.fold(0.0, f64::max) - GAP;
    let reference = chart.reference.as_ref();
    let values = chart
        .bars
        .iter()
        .map(|it| it.value)
        .chain(reference.map(|it| it.0));
    let largest = values.fold(f64::MIN_POSITIVE, f64::max);
    let place = |value: f64| MARGIN + longest * value.max(0.0) / largest;

    for bar in &chart.bars {
        let ink = if bar.is_main { TEXT } else { FAINT_TEXT };
        canvas.text(
            &bar.label,
            (MARGIN, top + LABEL / 2.0),
            Align::Left,
            ink,
            ROOM,
        );
        top += LABEL;
        let color = SERIES[usize::from(bar.is_main)];
        canvas.rectangle((MARGIN, top), (place(bar.value), top + BAR), color);
        let middle = (WIDTH - MARGIN, top + BAR / 2.0);
        canvas.text(&bar.figure, middle, Align::Right, TEXT, WIDEST_FIGURE);
        if let Some(&(value, _)) = reference {
            let x = place(value);
            canvas.line(&[(x, top - 2.0), (x, top + BAR + 3.0)], TEXT.color, 2.5);
        }
        top += BAR + GAP;
    }
    let Some((value, name)) = reference else {
        return top;
    };
    let half = FAINT_TEXT.width(name, ROOM) / 2.0;
    let x = place(*value).max(MARGIN + half).min(WIDTH - MARGIN - half);
    canvas.text(name, (x, top + GAP), Align::Center, FAINT_TEXT, ROOM);
    top + 2.0 * GAP
}
