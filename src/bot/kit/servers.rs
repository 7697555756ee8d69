//! What is known of each server without asking the database.

use std::collections::{HashMap, HashSet};

use parking_lot::{Mutex, MutexGuard};

use crate::ids::GuildId;
use crate::words::Words;

#[derive(Default)]
pub struct Servers {
    joined: Mutex<HashSet<GuildId>>,
    languages: Mutex<HashMap<GuildId, Option<Words>>>,
}

impl Servers {
    /// Those of which the gateway has said that the bot is a member.
    pub fn joined(&self) -> MutexGuard<'_, HashSet<GuildId>> {
        self.joined.lock()
    }

    /// What each has chosen in its settings, once they have been read. One process serves a
    /// server, so no other can change them.
    pub fn languages(&self) -> MutexGuard<'_, HashMap<GuildId, Option<Words>>> {
        self.languages.lock()
    }
}
