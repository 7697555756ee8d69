//! How a list was read. A note may quote its names, but no other cell, so it can be public.

use serde::{Deserialize, Serialize};

use super::problem::{Place, Quote};

/// Columns count from 0, and go by letter, since what was taken for a header may be someone's row.
/// A draw stores its notes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    LegacyEncoding(String),
    OneSheet {
        number: usize,
        of: usize,
    },
    Columns {
        names: Vec<usize>,
        weights: Option<usize>,
    },
    UnusedNumbers,
    NoHeader,
    PassedOver(Vec<Passed>),
    CommasInNames,
    BothSeparators,
    Conjunction(Quote),
    Markers,
    Addresses(usize),
    Senders,
    Rejoined(usize),
    Weightless(Tally),
    Duplicates {
        extra: usize,
        names: Vec<Quote>,
        dropped: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Passed {
    Title,
    Header(Place),
    Total(Place),
    Headings(Tally),
    Unnamed(Tally),
    /// Such as a gradebook's points and averages.
    NoPeople(Tally),
    Absent(Tally),
    AroundTable,
}

/// How many lines or rows of one kind there are, and where the first is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub count: usize,
    pub first: Place,
}

impl Tally {
    pub(super) fn add(tally: &mut Option<Self>, first: Place) {
        tally.get_or_insert(Self { count: 0, first }).count += 1;
    }
}
