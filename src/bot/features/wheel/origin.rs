//! Where a draw's names came from, for its record and its public note.

use serde::{Deserialize, Serialize};

use super::found::Found;
use super::pool::{Entrant, Pool};
use crate::casino::wheel::Note;
use crate::ids::MemberId;
use crate::input::list::List;
use crate::record::Source;

/// Stored in the draft of a list that was taken from a message.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    source: Source,
    mentioned: Vec<Entrant>,
    /// Whether the host has since changed the text, which is then no longer the message's.
    is_edited: bool,
}

impl Origin {
    pub fn new(source: Source, mentioned: Vec<Entrant>) -> Self {
        Self {
            source,
            mentioned,
            is_edited: false,
        }
    }

    pub fn note_edit(&mut self) {
        self.is_edited = true;
    }

    /// Of the members whom the message mentions.
    pub fn names(&self) -> impl Iterator<Item = (MemberId, &str)> {
        self.mentioned.iter().map(Entrant::id_and_name)
    }

    /// `list` as it will be drawn, with members by name and without bots.
    pub fn found(&self, list: List) -> Found {
        self.credit(Pool::of_list(list, &self.mentioned))
    }

    pub fn credit(&self, pool: Pool) -> Found {
        let source = (!self.is_edited).then(|| self.source.clone());
        let note = source.iter().map(|it| Note::FromMessage(it.among.clone()));
        Found {
            notes: note.chain(pool.notes()).collect(),
            names: pool.names,
            source,
        }
    }
}
