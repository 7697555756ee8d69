//! Where a draw's names came from, for its record and its public note.

use serde::{Deserialize, Serialize};

use super::super::plan::Found;
use super::offers::{Contents, Offer};
use super::pool::{Entrant, Pool};
use crate::input::list::List;
use crate::record::{Among, Source};
use crate::text;
use crate::words::{Words, say};

/// Stored in the draft of a list that was taken from a message.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Origin {
    source: Source,
    mentioned: Vec<Entrant>,
    /// Whether the host has since changed the text, which is then no longer the message's.
    is_edited: bool,
}

impl Origin {
    pub(super) fn new(contents: &Contents, chosen: &Offer) -> Self {
        Self {
            source: Source {
                message: contents.message,
                among: chosen.among(),
            },
            mentioned: contents.mentioned.clone(),
            is_edited: false,
        }
    }

    pub fn note_edit(&mut self) {
        self.is_edited = true;
    }

    /// `list` as it will be drawn, with members by name and without bots.
    pub fn found(&self, list: List, words: Words) -> Found {
        self.credit(Pool::of_list(list, &self.mentioned, words), words)
    }

    pub(super) fn credit(&self, pool: Pool, words: Words) -> Found {
        let source = (!self.is_edited).then(|| self.source.clone());
        let note = source.iter().map(|it| note(&it.among, words));
        Found {
            notes: note.chain(pool.notes(words)).collect(),
            names: pool.names,
            source,
        }
    }
}

fn note(among: &Among, words: Words) -> String {
    let short = |quoted: &str| text::shorten(quoted, 60);
    match among {
        Among::AnyReaction => say!(words, from_note_any_reaction),
        Among::Reaction(emoji) => say!(words, from_note_reaction, emoji = short(emoji)),
        Among::Vote(answer) => say!(words, from_note_vote, answer = short(answer)),
        Among::Mentions => say!(words, from_note_mentions),
        Among::Lines => say!(words, from_note_lines),
        Among::File(name) => say!(words, from_note_file, name = short(name)),
    }
}
