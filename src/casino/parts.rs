//! Every part's bookkeeping, for the audit, a member's export and their erasure.

use super::bookkeeping::Bookkeeping;
use super::{coins, drafts};

macro_rules! define_parts {
    ($($game:ident { command: $command:literal, parts: [$($part:ident($module:ident)),+], reasons: $reasons:tt })*) => {
        /// In the order in which an erasure locks their rows.
        pub const ALL: &[Bookkeeping] =
            &[coins::BOOKKEEPING, $($(super::$module::BOOKKEEPING,)+)* drafts::BOOKKEEPING];
    };
}

all_games!(define_parts);
