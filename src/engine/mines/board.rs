//! The 4×4 board, and the layouts that the rule of 7 allows on it.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// One of the 16 cells, numbered from 1 at the top left, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Cell(u8);

impl Cell {
    /// Every cell, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=16).map(Self)
    }

    fn bit(self) -> u16 {
        1 << (self.0 - 1)
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let on_board = (1..=16).contains(&number);
        on_board
            .then_some(Self(number))
            .ok_or("cells are numbered 1 to 16")
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell.0
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(u16);

impl Cells {
    /// Whether `cell` is in the set.
    pub fn contains(self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    /// The cells, lowest first.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.contains(cell))
    }

    /// Whether the set has no cell.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn with(self, cell: Cell) -> Self {
        Self(self.0 | cell.bit())
    }

    #[cfg(test)]
    pub(super) fn avoids(self, other: Self) -> bool {
        self.0 & other.0 == 0
    }

    fn obeys_rule_of_seven(self) -> bool {
        let numbers = || self.iter().map(|cell| u32::from(cell.0));
        numbers().product::<u32>() % 7 == numbers().sum::<u32>() % 7
    }
}

/// How many hazards a board hides: 3, 4 or 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Hazards(u8);

impl Hazards {
    /// The allowed layouts, in dictionary order of their cell numbers.
    pub fn layouts(self) -> &'static [Cells] {
        static LAYOUTS: LazyLock<[Vec<Cells>; 3]> = LazyLock::new(|| [3, 4, 5].map(allowed));
        &LAYOUTS[usize::from(self.0 - 3)]
    }

    /// How many allowed layouts have no hazard in `safe`. Drawing a board asks this a hundred times.
    pub(super) fn layouts_avoiding(self, safe: Cells) -> u32 {
        static COUNTS: LazyLock<[Vec<u16>; 3]> =
            LazyLock::new(|| [3, 4, 5].map(|count| within_each_set(Hazards(count).layouts())));
        COUNTS[usize::from(self.0 - 3)][usize::from(!safe.0)].into()
    }
}

/// For every set of cells, how many of `layouts` lie within it.
fn within_each_set(layouts: &[Cells]) -> Vec<u16> {
    let mut counts = vec![0; 1 << 16];
    for layout in layouts {
        let mut set = usize::from(layout.0);
        while set < counts.len() {
            counts[set] += 1;
            set = (set + 1) | usize::from(layout.0);
        }
    }
    counts
}

fn allowed(hazards: u32) -> Vec<Cells> {
    let mut layouts: Vec<_> = (0..=u16::MAX)
        .filter(|bits| bits.count_ones() == hazards)
        .map(Cells)
        .filter(|layout| layout.obeys_rule_of_seven())
        .collect();
    layouts.sort_by(|a, b| a.iter().cmp(b.iter()));
    layouts
}

impl Default for Hazards {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<u8> for Hazards {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        let offered = (3..=5).contains(&count);
        offered
            .then_some(Self(count))
            .ok_or("A board has 3, 4 or 5 hazards.")
    }
}

impl From<Hazards> for u8 {
    fn from(hazards: Hazards) -> Self {
        hazards.0
    }
}

impl fmt::Display for Hazards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} hazards", self.0)
    }
}
