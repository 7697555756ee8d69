//! The way back into a game, for a member who cannot afford one.

use serde::{Deserialize, Serialize};

use super::clicks::{Clicks, Guard};
use crate::casino::coins::Purse;
use crate::discord::{Button, Style};
use crate::words::{Words, say};

/// The one click of `/coins` that games offer too.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Refill,
}

impl Clicks for Click {
    const FEATURE: &str = "coins";

    fn guard(&self) -> Guard {
        Guard::Never
    }
}

/// The button, when a refill is allowed.
pub fn button(words: Words, purse: Purse, click: impl Clicks) -> Option<Button> {
    let button = || Button::new(say!(words, refill), click).style(Style::Success);
    purse.check_refill().is_ok().then(button)
}
