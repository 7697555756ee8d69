//! The way back into a game, for a member who cannot afford one.

use serde::{Deserialize, Serialize};

use super::clicks::Clicks;
use crate::casino::coins::Purse;
use crate::discord::{Button, Style};

/// The one click of `/coins` that games offer too.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Click {
    Refill,
}

impl Clicks for Click {
    const FEATURE: &str = "coins";
}

/// The button, when a refill is allowed.
pub fn button(purse: Purse) -> Option<Button> {
    let button = || Button::new("Refill", Click::Refill).style(Style::Success);
    purse.check_refill().is_ok().then(button)
}
