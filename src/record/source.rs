//! The message from which a spin's names were taken.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Posting;

/// It is the bot's word: a record cannot show what the message held.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Source {
    #[serde(flatten)]
    pub message: Posting,
    pub among: Among,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Among {
    AnyReaction,
    /// With the emoji, or `:name:` for a server's own.
    Reaction(String),
    /// With the answer's text.
    Vote(String),
    Mentions,
    Lines,
    /// With the file's name.
    File(String),
}

impl fmt::Display for Among {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AnyReaction => f.write_str("the reactors"),
            Self::Reaction(emoji) => write!(f, "the {emoji} reactors"),
            Self::Vote(answer) => write!(f, "the voters for “{answer}”"),
            Self::Mentions => f.write_str("the mentions"),
            Self::Lines => f.write_str("the lines"),
            Self::File(name) => write!(f, "from the file “{name}”"),
        }
    }
}
