//! The winners after the first, listed in pages below the banner, as SVG.

use std::iter::successors;
use std::ops::Range;

use super::scene::{name, signs};
use super::style::{GOLD, GROUND, PANEL, WHITE};
use super::{Plot, Slice};
use crate::picture::line::Line;

/// The rows of pixels that a page can fill.
const TOP: usize = 116;
const BOTTOM: usize = 566;
const LEFT: usize = 16;
/// With the gap after the last column.
const BREADTH: usize = 454;
const GAP: usize = 6;
const ROW: usize = 45;
const ROW_WITH_PRIZE: usize = 56;

pub struct Page {
    /// The winners on it, counted from 0.
    pub ranks: Range<usize>,
    /// How many come after them. The last cell says so.
    pub more: usize,
    columns: usize,
    row_height: usize,
}

impl Page {
    pub fn all(plot: &Plot) -> impl Iterator<Item = Self> {
        successors(Self::starting(plot, 1), |page| {
            Self::starting(plot, page.ranks.end)
        })
    }

    fn starting(plot: &Plot, first: usize) -> Option<Self> {
        let left = plot.winners.len() - first;
        let prized = plot.prize(first).is_some();
        let row_height = if prized { ROW_WITH_PRIZE } else { ROW };
        let rows = (BOTTOM - TOP) / row_height;
        let columns = if prized || left <= rows { 1 } else { 2 };
        let shown = if left <= rows * columns {
            left
        } else {
            rows * columns - 1
        };
        (shown > 0).then_some(Self {
            ranks: first..first + shown,
            more: left - shown,
            columns,
            row_height,
        })
    }

    /// The pixel row below each row of cells, when the page stands alone.
    pub fn row_ends(&self) -> impl ExactSizeIterator<Item = usize> {
        (0..self.rows()).map(|row| TOP + (row + 1) * self.row_height)
    }

    /// The page right below the banner.
    pub fn alone(&self, list: &[Slice], plot: &Plot) -> String {
        self.cells(list, plot, TOP)
    }

    /// The page in front of the wheel's lower half.
    pub fn at_foot(&self, list: &[Slice], plot: &Plot) -> String {
        let top = BOTTOM + GAP - 2 - self.rows() * self.row_height;
        let backing = format!(
            r#"<rect y="{}" width="480" height="240" fill="{GROUND}"/>"#,
            top - GAP
        );
        backing + &self.cells(list, plot, top)
    }

    fn rows(&self) -> usize {
        (self.ranks.len() + usize::from(self.more > 0)).div_ceil(self.columns)
    }

    fn cells(&self, list: &[Slice], plot: &Plot, top: usize) -> String {
        let pitch = BREADTH / self.columns;
        let cell = |at: usize| Cell {
            left: (LEFT + at % self.columns * pitch) as f64,
            top: (top + at / self.columns * self.row_height) as f64,
            width: (pitch - GAP) as f64,
            height: (self.row_height - GAP) as f64,
        };
        let ranks = self.ranks.clone().enumerate();
        let mut svg: String = ranks
            .map(|(at, rank)| cell(at).winner(list, plot, rank))
            .collect();
        if self.more > 0 {
            svg += &cell(self.ranks.len()).more(self.more);
        }
        svg
    }
}

struct Cell {
    left: f64,
    top: f64,
    width: f64,
    height: f64,
}

impl Cell {
    /// The width of the rank's badge.
    const BADGE: f64 = 38.0;
    const PADDING: f64 = 7.0;

    fn winner(&self, list: &[Slice], plot: &Plot, rank: usize) -> String {
        let Self {
            left,
            top,
            width,
            height,
        } = *self;
        let (badge, middle) = (Self::BADGE, top + height / 2.0);
        let room = width - badge - 2.0 * Self::PADDING;
        let flush_left = |line: Line, y: f64, color| {
            line.centered(
                (left + badge + Self::PADDING + line.width() / 2.0, y),
                color,
            )
        };
        let name = |largest| name(list, plot.winners[rank], room, 16.0..=largest);
        let prize = plot
            .prize(rank)
            .and_then(|prize| Line::fit(prize, room, 16.0..=18.0));
        let text = match prize {
            Some(prize) => {
                flush_left(name(23.0), middle - 11.0, WHITE)
                    + &flush_left(prize, middle + 12.0, GOLD)
            }
            None => flush_left(name(25.0), middle, WHITE),
        };
        let number = signs(&(rank + 1).to_string(), badge - 6.0, 10.0..=22.0);
        let number = number.centered((left + badge / 2.0, middle), GROUND);
        format!(
            r#"<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="9" fill="{PANEL}"/>
            <rect x="{left}" y="{top}" width="{badge}" height="{height}" rx="9" fill="{GOLD}"/>{number}{text}"#
        )
    }

    fn more(&self, count: usize) -> String {
        let center = (self.left + self.width / 2.0, self.top + self.height / 2.0);
        signs(&format!("+{count}"), self.width, 16.0..=28.0).centered(center, GOLD)
    }
}
