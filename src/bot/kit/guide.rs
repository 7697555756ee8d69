//! What `/help` is made of: the features' topics, the commands' ids and the operator's details.

use std::collections::HashMap;
use std::sync::OnceLock;

use serde_json::Value;

use crate::discord::{Button, markdown};
use crate::words::{Words, say};

/// A page of `/help`.
pub struct Topic {
    /// Stands in menus that are posted, so it is never changed.
    pub id: &'static str,
    pub emoji: char,
    pub name: fn(Words) -> String,
    pub page: fn(Words) -> String,
    pub game: Option<Trial>,
}

/// A game's line on the first screen, and the button that tries it.
pub struct Trial {
    pub summary: fn(Words) -> String,
    pub button: fn(Words) -> Button,
}

/// The person who runs the bot.
#[derive(Clone, Default)]
pub struct Operator {
    pub privacy_url: Option<String>,
    pub contact: Option<String>,
}

pub struct Guide {
    pub topics: Vec<Topic>,
    operator: Operator,
    command_ids: OnceLock<HashMap<String, String>>,
}

impl Guide {
    pub fn new(topics: Vec<Topic>, operator: Operator) -> Self {
        Self {
            topics,
            operator,
            command_ids: OnceLock::new(),
        }
    }

    pub fn note_ids(&self, registered: &[Value]) {
        let named = |it: &Value| Some((it["name"].as_str()?.into(), it["id"].as_str()?.into()));
        self.command_ids
            .get_or_init(|| registered.iter().filter_map(named).collect());
    }

    /// Makes each command that `text` has in backticks one that can be tapped.
    pub fn with_links(&self, text: &str) -> String {
        let link = |code: &str| {
            let path = code.strip_prefix('/')?;
            let id = self.command_ids.get()?.get(path.split(' ').next()?)?;
            Some(markdown::command(path, id))
        };
        let write = |(at, piece): (usize, &str)| match at % 2 {
            0 => piece.into(),
            _ => link(piece).unwrap_or_else(|| format!("`{piece}`")),
        };
        text.split('`').enumerate().map(write).collect()
    }

    /// The operator's policy and contact, in small print.
    pub fn operator_lines(&self, words: Words) -> impl Iterator<Item = String> {
        let Operator {
            privacy_url,
            contact,
        } = &self.operator;
        let policy = privacy_url
            .as_deref()
            .map(|url| say!(words, operator_policy, url = url));
        let contact = contact
            .as_deref()
            .map(|it| say!(words, operator_contact, contact = it));
        policy.into_iter().chain(contact).map(markdown::small)
    }
}
