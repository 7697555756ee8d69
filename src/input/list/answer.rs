//! The readings that a list in doubt can be given.

use serde::{Deserialize, Serialize};

use super::Item;

/// Chooses one reading. Stored in drafts and in buttons' ids. Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    NameColumn(usize),
    WeightColumn(usize),
    NoWeights,
    As(ReadAs),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum ReadAs {
    /// The number in Room1:3 is a weight
    Weights,
    /// Lines that may be headings are passed over
    Headings,
    /// Lines that may be headings are names
    Names,
    /// The A. or 1 before each name is numbering
    Numbering,
    /// The A. or 1 before each name is part of it
    Text,
    /// On one line, only semicolons separate names
    Semicolons,
    /// On one line, every comma separates names
    Commas,
    /// A last "and" or "or" separates two names
    Split,
    /// A last "and" or "or" is part of a name
    Whole,
    /// 1,000 is a thousand
    Thousands,
    /// 1,5 is one and a half
    Decimals,
    /// In a chat log, each sender is one entry
    Senders,
    /// In a chat log, each line is one entry
    Lines,
}

impl ReadAs {
    /// As it is typed in a terminal, and known to the catalog.
    pub fn word(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What an answer would make of the list.
#[derive(Clone, Debug)]
pub struct Reading {
    pub answer: Answer,
    /// None if it leads to another question, or the list is too long to be read once more.
    pub sample: Option<Sample>,
}

#[derive(Clone, Debug)]
pub struct Sample {
    pub entries: usize,
    /// A few entries in a row, among them the first in which the readings differ.
    pub items: Vec<Item>,
    /// How many entries come before those.
    pub skipped: usize,
}

const SAMPLE: usize = 5;

/// Each answer with a sample of its entries.
pub fn sampled(outcomes: Vec<(Answer, Option<Vec<Item>>)>) -> Vec<Reading> {
    let lists = Vec::from_iter(outcomes.iter().filter_map(|(_, items)| items.as_ref()));
    let alike = |pair: &[&Vec<Item>]| {
        let both = pair[0].iter().zip(pair[1]);
        both.take_while(|(one, other)| one == other).count()
    };
    let skipped = match lists.windows(2).map(alike).min() {
        Some(alike) if alike >= SAMPLE - 1 => alike - 1,
        _ => 0,
    };
    let reading = |(answer, items): (Answer, Option<Vec<Item>>)| Reading {
        answer,
        sample: items.map(|items| Sample {
            entries: items.len(),
            items: items.into_iter().skip(skipped).take(SAMPLE).collect(),
            skipped,
        }),
    };
    outcomes.into_iter().map(reading).collect()
}
