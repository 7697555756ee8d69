//! The names that a command is about, from whichever source.

use crate::casino::wheel::{Name, Note};
use crate::input::list::List;
use crate::record;

/// Names, and how they were found.
pub struct Found {
    pub names: Vec<Name>,
    pub notes: Vec<Note>,
    /// The message that they are from, for a spin's record.
    pub source: Option<record::Source>,
}

impl Found {
    pub fn of(list: List) -> Self {
        let notes = list.notes.into_iter().map(Note::Read).collect();
        let names = list.items.into_iter().map(|item| Name {
            label: item.label,
            weight: item.weight,
            member: None,
        });
        Self {
            names: names.collect(),
            notes,
            source: None,
        }
    }
}
