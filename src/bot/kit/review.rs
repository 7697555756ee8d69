//! The way to the review of a round of Uno, which stands under its result and under its check.

use serde::{Deserialize, Serialize};

use super::clicks::{Clicks, Guard};
use crate::discord::Button;
use crate::engine::fair::Digest;
use crate::words::{Words, say};

/// Each names the round's record, which exists only once its seed is public.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Show(Digest),
    Details(Digest),
    Data(Digest),
}

impl Clicks for Click {
    const FEATURE: &str = "review";

    fn guard(&self) -> Guard {
        Guard::Always
    }
}

pub fn button(words: Words, record: Digest) -> Button {
    Button::new(say!(words, review), Click::Show(record))
}
