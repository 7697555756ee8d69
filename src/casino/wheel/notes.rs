//! How a draw's names were found. These are stored, and put into words where they are shown.

use serde::{Deserialize, Serialize};

use crate::input::list;
use crate::record::Among;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Note {
    Read(list::Note),
    FromList(String),
    FromRole(String),
    FromVoice(String),
    FromMessage(Among),
    /// Of a saved list.
    Duplicates {
        count: usize,
        dropped: bool,
    },
    KeepsNoTurns,
    LeftOutBots(usize),
    LeftOutOutsiders(usize),
    Away(Vec<String>),
    WeightsUnused,
    /// As version 0.1.0 stored it, in English.
    #[serde(untagged)]
    Sentence(String),
}
