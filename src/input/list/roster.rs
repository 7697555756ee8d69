//! The entries found so far, held to the limits, with notes on what was left out.

use std::collections::HashSet;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::note::{Note, Passed, Tally};
use super::problem::{Place, Problem, Quote};
use super::{Columns, Item, LONGEST_LABEL, List, MOST_ENTRIES, Options, contact, trim};
use crate::engine::wheel::Weight;

#[derive(Default)]
pub struct Roster {
    items: Vec<Item>,
    weightless: Option<Tally>,
    /// How many were taken off names.
    pub addresses: usize,
    passed: Vec<Passed>,
    notes: Vec<Note>,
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
            Tally::add(&mut self.weightless, place);
            return Ok(());
        };
        let name = label
            .contains('@')
            .then(|| contact::name_beside_address(label))
            .flatten();
        self.addresses += usize::from(name.is_some());
        let label = trim(name.as_deref().unwrap_or(label)).replace(['\u{A0}', '\u{202F}'], " ");
        let label = if is_nfc(&label) {
            label
        } else {
            label.nfc().collect()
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

    pub fn add_unweighted<'a>(
        &mut self,
        mut labels: impl Iterator<Item = (Place, &'a str)>,
    ) -> Result<(), Problem> {
        labels.try_for_each(|(place, label)| self.add(place, label, Some(Weight::ONE)))
    }

    pub fn note(&mut self, note: Note) {
        self.notes.push(note);
    }

    pub fn pass_over(&mut self, passed: Option<Passed>) {
        self.passed.extend(passed);
    }

    pub fn finish(mut self, options: &Options) -> Result<List, Problem> {
        if self.items.is_empty() {
            return Err(self
                .weightless
                .map_or(Problem::Empty, |_| Problem::Weightless));
        }
        let passed = std::mem::take(&mut self.passed);
        self.notes
            .extend((!passed.is_empty()).then_some(Note::PassedOver(passed)));
        self.notes
            .extend((self.addresses > 0).then_some(Note::Addresses(self.addresses)));
        self.notes.extend(self.weightless.map(Note::Weightless));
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
        let names = repeated.into_iter().map(Quote::of).collect();
        if dedupe {
            let mut is_first = is_first.into_iter();
            self.items.retain(|_| is_first.next() == Some(true));
        }
        self.note(Note::Duplicates {
            extra,
            names,
            dropped: dedupe,
        });
    }
}
