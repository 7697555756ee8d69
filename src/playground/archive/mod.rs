//! Keeps messages and tokens in a folder, so that they outlive the process as they do at Discord.
//!
//! A request only notes what it changed. A task of its own then writes that.

mod folder;
mod saved;

use std::{io, mem, path::PathBuf, sync::Arc, time::Duration};

use tokio::{sync::Notify, task::spawn_blocking};
use tokio_util::{sync::CancellationToken, task::AbortOnDropHandle};

use super::{
    Discord, Id,
    state::{Shared, State, Unsaved},
};
use folder::Folder;
use saved::{SavedMessage, SavedToken};

/// Past this many bytes of messages, those that have gone longest without an edit are dropped.
const BUDGET: u64 = 128 << 20;

/// The next write. A message that is `None` was deleted.
struct Changes {
    messages: Vec<(Id, Option<SavedMessage>)>,
    tokens: Vec<SavedToken>,
    now: Duration,
}

/// Writes a stand-in's changes until it is closed or dropped.
pub struct Archive {
    closing: CancellationToken,
    writer: AbortOnDropHandle<()>,
}

impl Archive {
    /// Writes what is still unsaved.
    pub async fn close(self) {
        self.closing.cancel();
        let _ = self.writer.await;
    }
}

impl Discord {
    /// Brings back what a folder holds, and keeps every later change there.
    /// Call it before a bot connects, and give a folder to one stand-in at a time.
    pub async fn keep_in(&self, folder: PathBuf) -> io::Result<Archive> {
        self.keep_within(folder, BUDGET).await
    }

    pub(super) async fn keep_within(&self, path: PathBuf, budget: u64) -> io::Result<Archive> {
        let (folder, messages, tokens) = spawn_blocking(|| Folder::open(path)).await??;
        let wake = self.state.lock().restore(messages, tokens);
        let closing = CancellationToken::new();
        let writer = write(self.state.clone(), folder, budget, wake, closing.clone());
        Ok(Archive {
            closing,
            writer: AbortOnDropHandle::new(tokio::spawn(writer)),
        })
    }
}

async fn write(
    state: Shared,
    mut folder: Folder,
    budget: u64,
    wake: Arc<Notify>,
    closing: CancellationToken,
) {
    loop {
        let is_last = closing.is_cancelled();
        let changes = state.lock().take_changes();
        let written = spawn_blocking(move || {
            folder.write(changes, budget);
            folder
        });
        match written.await {
            Ok(returned) if !is_last => folder = returned,
            _ => return,
        }
        closing.run_until_cancelled(wake.notified()).await;
    }
}

impl State {
    fn take_changes(&mut self) -> Changes {
        let (messages, tokens) = self
            .unsaved
            .as_mut()
            .map(|it| (mem::take(&mut it.messages), mem::take(&mut it.tokens)))
            .unwrap_or_default();
        let message = |id| Some(SavedMessage::new(self.store.get(id)?, self.nonces.of(id)));
        let token = |id| Some(SavedToken::new(id, self.interactions.get(id)?));
        Changes {
            messages: messages.into_iter().map(|id| (id, message(id))).collect(),
            tokens: tokens.into_iter().filter_map(token).collect(),
            now: self.clock.now(),
        }
    }

    /// Returns what is notified of each later change.
    fn restore(&mut self, messages: Vec<SavedMessage>, tokens: Vec<SavedToken>) -> Arc<Notify> {
        let mut nonces = Vec::new();
        for mut saved in messages {
            self.clock.move_past(saved.newest_id());
            nonces.extend(saved.nonce.take().map(|nonce| (saved.id, nonce)));
            self.store.put(saved.into_message(&self.origin()));
        }
        nonces.sort();
        for (message, nonce) in nonces {
            self.nonces.remember(&nonce, message);
        }
        for saved in tokens {
            self.clock.move_past(saved.id);
            self.interactions.restore(saved.id, saved.into());
        }
        self.changed();
        self.unsaved.insert(Unsaved::default()).wake.clone()
    }
}
