//! Long work that a member has asked for and can cancel. Each member has one at a time.

use std::collections::HashMap;

use parking_lot::{Mutex, MutexGuard};
use tokio_util::sync::CancellationToken;

use crate::casino::Act;
use crate::ids::{InteractionId, MemberId};

type Entry = (MemberId, CancellationToken);

#[derive(Default)]
pub struct Ongoing {
    entries: Mutex<HashMap<InteractionId, Entry>>,
    closing: CancellationToken,
}

/// The work counts as under way until this is dropped.
pub struct Ticket<'a> {
    ongoing: &'a Ongoing,
    id: InteractionId,
    pub cancelled: CancellationToken,
}

impl Ongoing {
    fn entries(&self) -> MutexGuard<'_, HashMap<InteractionId, Entry>> {
        self.entries.lock()
    }

    /// None if the member has something under way already.
    pub fn begin(&self, act: &Act) -> Option<Ticket<'_>> {
        let mut entries = self.entries();
        if entries.values().any(|&(member, _)| member == act.member) {
            return None;
        }
        let cancelled = self.closing.child_token();
        entries.insert(act.id, (act.member, cancelled.clone()));
        Some(Ticket {
            ongoing: self,
            id: act.id,
            cancelled,
        })
    }

    /// Who asked for it, and the means to stop it. None once it has ended.
    pub fn find(&self, asked_by: InteractionId) -> Option<Entry> {
        self.entries().get(&asked_by).cloned()
    }

    /// Cancels everything, since the bot is shutting down.
    pub fn close(&self) {
        self.closing.cancel();
    }

    pub fn is_closing(&self) -> bool {
        self.closing.is_cancelled()
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.ongoing.entries().remove(&self.id);
    }
}
