//! The entries found so far, held to the limits, with notes on what was left out.

use std::collections::HashSet;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::problem::{Place, Problem, Quote, some_of};
use super::{Columns, Item, LONGEST_LABEL, List, MOST_ENTRIES, Options, trim};
use crate::engine::wheel::Weight;
use crate::text;

#[derive(Default)]
pub struct Roster {
    items: Vec<Item>,
    weightless: usize,
    first_weightless: Option<Place>,
    notes: Vec<String>,
}

impl Roster {
    /// Adds an entry. One with no `weight` above zero is only counted.
    pub fn add(
        &mut self,
        place: Place,
        label: &str,
        weight: Option<Weight>,
    ) -> Result<(), Problem> {
        let Some(weight) = weight else {
            self.weightless += 1;
            self.first_weightless.get_or_insert(place);
            return Ok(());
        };
        let label: String = match trim(label) {
            label if is_nfc(label) => label.to_owned(),
            label => label.nfc().collect(),
        };
        if label.chars().count() > LONGEST_LABEL {
            return Err(Problem::LongLabel(place, Quote::of(label)));
        }
        if self.items.len() == MOST_ENTRIES {
            return Err(Problem::TooManyEntries);
        }
        self.items.push(Item { label, weight });
        Ok(())
    }

    pub fn note(&mut self, note: impl Into<String>) {
        self.notes.push(note.into());
    }

    pub fn finish(mut self, options: &Options) -> Result<List, Problem> {
        match (self.items.is_empty(), self.first_weightless) {
            (true, None) => return Err(Problem::Empty),
            (true, Some(_)) => return Err(Problem::Weightless),
            (false, None) => {}
            (false, Some(first)) => self.note(format!(
                "Left out {} with a weight of zero or less, the first on {first}.",
                text::count(self.weightless, "entry")
            )),
        }
        self.settle_duplicates(options.dedupe);
        Ok(List {
            items: self.items,
            notes: self.notes,
            columns: Columns::default(),
        })
    }

    fn settle_duplicates(&mut self, dedupe: bool) {
        let mut seen = HashSet::with_capacity(self.items.len());
        let labels = || self.items.iter().map(|item| item.label.as_str());
        let is_first: Vec<_> = labels().map(|label| seen.insert(label)).collect();
        let extra = self.items.len() - seen.len();
        if extra == 0 {
            return;
        }
        // Each name leaves `seen` at its second entry, so it is listed once.
        let repeated: Vec<_> = labels()
            .zip(&is_first)
            .filter_map(|(label, first)| (!first && seen.remove(label)).then_some(label))
            .collect();
        let names = some_of(repeated.into_iter().map(Quote::of), 3);
        let duplicates = text::count(extra, "duplicate");
        if dedupe {
            let mut is_first = is_first.into_iter();
            self.items.retain(|_| is_first.next() == Some(true));
            self.note(format!(
                "Dropped {duplicates} by dedupe, keeping the first of {names}."
            ));
        } else {
            self.note(format!(
                "Found {duplicates}: {names}. A name listed twice counts twice; dedupe keeps only the first."
            ));
        }
    }
}
