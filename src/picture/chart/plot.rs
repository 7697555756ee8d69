//! Lines, points and columns over a numeric axis.

use super::ruler::Ruler;
use super::{
    BACKGROUND, FAINT_TEXT, Figure, GRID, Guide, MARGIN, Mark, Plot, ROOM, SERIES, Series, TEXT,
    WIDTH,
};
use crate::picture::canvas::{Align, Canvas, Ink, Point};

const HEIGHT: f64 = 170.0;
const LINE: f64 = 22.0;
const GUIDE_TEXT: Ink = TEXT.sized(15.0);
const WIDEST_GUIDE: f64 = ROOM / 2.0 - 6.0;
/// A line among others has this many markers, so that its color is not the only cue.
const MARKERS: usize = 4;

struct Frame {
    x: Ruler,
    y: Ruler,
    across: (f64, f64),
    up: (f64, f64),
}

impl Frame {
    fn at(&self, (x, y): Point) -> Option<Point> {
        self.x.place(x, self.across).zip(self.y.place(y, self.up))
    }
}

/// Returns the bottom of what it drew.
pub fn draw(canvas: &mut Canvas, plot: &Plot, top: f64, figure: Figure<'_>) -> f64 {
    let top = legend(canvas, &plot.series, top);
    let label = (MARGIN, top + LINE / 2.0);
    canvas.text(&plot.y.label, label, Align::Left, FAINT_TEXT, ROOM);
    let top = top + if plot.y.label.is_empty() { 0.0 } else { LINE };
    let has_upright = plot.guides.iter().any(|it| matches!(it, Guide::AtX(..)));
    let frame = frame(plot, top + if has_upright { LINE + 4.0 } else { 8.0 });
    let ((left, right), (bottom, top)) = (frame.across, frame.up);
    for (value, label) in frame.y.ticks() {
        let y = frame.y.place(value, frame.up).unwrap_or(bottom);
        canvas.line(&[(left, y), (right, y)], GRID, 1.0);
        canvas.text(
            &figure(label),
            (left - 6.0, y),
            Align::Right,
            FAINT_TEXT,
            80.0,
        );
    }
    for (value, label) in frame.x.ticks() {
        let x = frame.x.place(value, frame.across).unwrap_or(left);
        canvas.line(&[(x, bottom), (x, bottom + 5.0)], FAINT_TEXT.color, 1.0);
        canvas.text(
            &figure(label),
            (x, bottom + 17.0),
            Align::Center,
            FAINT_TEXT,
            64.0,
        );
    }
    for (number, series) in plot.series.iter().enumerate() {
        draw_series(canvas, &frame, number, series, plot.series.len());
    }
    canvas.line(
        &[(left, top), (left, bottom), (right, bottom)],
        FAINT_TEXT.color,
        1.0,
    );
    draw_upright_guides(canvas, &frame, &plot.guides);
    draw_level_guides(canvas, &frame, &plot.guides);
    canvas.text(
        &plot.x.label,
        (WIDTH / 2.0, bottom + 39.0),
        Align::Center,
        FAINT_TEXT,
        ROOM,
    );
    bottom + 2.0 * LINE
}

fn frame(plot: &Plot, top: f64) -> Frame {
    let (mut xs, mut ys) = (Vec::new(), Vec::new());
    for series in &plot.series {
        let half = if let Mark::Columns(width) = series.mark {
            width / 2.0
        } else {
            0.0
        };
        xs.extend(
            series
                .points
                .iter()
                .flat_map(|&(x, _)| [x - half, x + half]),
        );
        ys.extend(
            series
                .points
                .iter()
                .map(|&(_, y)| y)
                .chain((half > 0.0).then_some(0.0)),
        );
    }
    for guide in &plot.guides {
        match *guide {
            Guide::AtX(x, _) => xs.push(x),
            Guide::AtY(y, _) => ys.push(y),
        }
    }
    // Room for the names of level guides.
    let has_level = plot.guides.iter().any(|it| matches!(it, Guide::AtY(..)));
    let (x, y) = (
        Ruler::fitting(xs.into_iter(), plot.x.scale, 0.03),
        Ruler::fitting(
            ys.into_iter(),
            plot.y.scale,
            if has_level { 0.14 } else { 0.04 },
        ),
    );
    let widest_tick = y
        .ticks()
        .iter()
        .map(|(_, label)| FAINT_TEXT.width(label, 80.0))
        .fold(0.0, f64::max);
    Frame {
        x,
        y,
        across: (MARGIN + widest_tick + 6.0, WIDTH - MARGIN - 6.0),
        up: (top + HEIGHT, top),
    }
}

fn legend(canvas: &mut Canvas, series: &[Series], top: f64) -> f64 {
    const KEY: f64 = 20.0;
    if series.len() < 2 {
        return top;
    }
    let (mut x, mut y) = (MARGIN, top + LINE / 2.0);
    for (number, series) in series.iter().enumerate() {
        let width = KEY + TEXT.width(&series.name, ROOM - KEY);
        if x > MARGIN && x + width > WIDTH - MARGIN {
            (x, y) = (MARGIN, y + LINE);
        }
        canvas.shape(number, (x + 7.0, y), 6.5, SERIES[number % SERIES.len()]);
        canvas.text(&series.name, (x + KEY, y), Align::Left, TEXT, ROOM - KEY);
        x += width + 16.0;
    }
    y + LINE / 2.0 + 4.0
}

fn draw_series(canvas: &mut Canvas, frame: &Frame, number: usize, series: &Series, of: usize) {
    let color = SERIES[number % SERIES.len()];
    if let Mark::Columns(width) = series.mark {
        for &(x, y) in &series.points {
            if let Some((left, top)) = frame.at((x - 0.46 * width, y)) {
                let right = frame
                    .x
                    .place(x + 0.46 * width, frame.across)
                    .unwrap_or(left);
                canvas.rectangle((left, top), (right, frame.up.0), color);
            }
        }
        return;
    }
    let points: Vec<_> = series
        .points
        .iter()
        .filter_map(|&point| frame.at(point))
        .collect();
    canvas.line(&points, color, 2.5);
    let apart = match series.mark {
        _ if points.len() == 1 => 1,
        Mark::Points => 1,
        _ if of > 1 => points.len().div_ceil(MARKERS).max(1),
        _ => return,
    };
    // Each series starts further on, so that lines which run together do not hide each other's.
    for point in points.into_iter().skip(apart * number / of).step_by(apart) {
        canvas.shape(number, point, 5.0, color);
    }
}

/// Upright guides are named above the plot, clear of the data.
fn draw_upright_guides(canvas: &mut Canvas, frame: &Frame, guides: &[Guide]) {
    let (bottom, top) = frame.up;
    let mut upright: Vec<_> = guides
        .iter()
        .filter_map(|guide| match guide {
            Guide::AtX(value, label) => Some((frame.x.place(*value, frame.across)?, label)),
            Guide::AtY(..) => None,
        })
        .collect();
    upright.sort_by(|a, b| a.0.total_cmp(&b.0));
    let widths = Vec::from_iter(
        upright
            .iter()
            .map(|it| GUIDE_TEXT.width(it.1, WIDEST_GUIDE) + 10.0),
    );
    let mut free_from = MARGIN;
    for (at, (x, label)) in upright.into_iter().enumerate() {
        canvas.dashes(&[(x, top - 4.0), (x, bottom)], TEXT.color);
        let needed: f64 = widths[at..].iter().sum();
        let left = (x - widths[at] / 2.0).min(WIDTH - needed).max(free_from);
        let middle = (left + widths[at] / 2.0, top - 15.0);
        canvas.text(label, middle, Align::Center, GUIDE_TEXT, WIDEST_GUIDE);
        free_from = left + widths[at];
    }
}

/// Curves close in on a level guide from the left, so the highest guide is named above its line
/// and the others below, where the fewest points are.
fn draw_level_guides(canvas: &mut Canvas, frame: &Frame, guides: &[Guide]) {
    let (left, right) = frame.across;
    let mut level: Vec<_> = guides
        .iter()
        .filter_map(|guide| match guide {
            Guide::AtY(value, label) => Some((frame.y.place(*value, frame.up)?, label)),
            Guide::AtX(..) => None,
        })
        .collect();
    level.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (number, &(y, label)) in level.iter().enumerate() {
        canvas.dashes(&[(left, y), (right, y)], TEXT.color);
        let width = GUIDE_TEXT.width(label, WIDEST_GUIDE);
        let (x, y) = match number {
            0 if level.len() > 1 => (right - width, y - 15.0),
            0 => (left + 6.0, y - 13.0),
            _ => (left + 6.0, y + 11.0),
        };
        canvas.add(r#"<g opacity="0.75">"#);
        canvas.rectangle((x - 2.0, y - 8.0), (x + width + 2.0, y + 8.0), BACKGROUND);
        canvas.add("</g>");
        canvas.text(label, (x, y), Align::Left, GUIDE_TEXT, WIDEST_GUIDE);
    }
}
