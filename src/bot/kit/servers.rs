//! The servers of which the gateway has said that the bot is a member.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::ids::GuildId;

#[derive(Default)]
pub struct Servers(Mutex<HashSet<GuildId>>);

impl Servers {
    pub fn joined(&self) -> MutexGuard<'_, HashSet<GuildId>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
