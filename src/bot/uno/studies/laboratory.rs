//! Where studies run: a few at a time, at the lowest priority, behind a short queue.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use tokio::sync::{Semaphore, oneshot};
use tokio_util::sync::CancellationToken;

use crate::casino::{Act, Error, Result};
use crate::ids::{InteractionId, MemberId};
use crate::lab::{Control, Finding, Study};

/// Two, so that a tournament does not hold up a quick question.
const BENCHES: usize = 2;
/// With the time limit, this keeps the longest wait inside an interaction's 15 minutes.
const LONGEST_QUEUE: usize = 6;
pub const TIME_LIMIT: Duration = Duration::from_secs(120);

pub struct Laboratory {
    benches: Semaphore,
    asked: Mutex<HashMap<InteractionId, (MemberId, CancellationToken)>>,
    closing: CancellationToken,
}

/// A place in the laboratory. Dropping it stops the study and frees the place.
pub struct Ticket<'a> {
    laboratory: &'a Laboratory,
    id: InteractionId,
    cancelled: CancellationToken,
    control: Arc<Control>,
    begun: AtomicBool,
}

#[derive(Clone, Copy)]
pub enum Interruption {
    Cancel,
    Shutdown,
    TimeLimit,
}

impl Default for Laboratory {
    fn default() -> Self {
        Self {
            benches: Semaphore::new(BENCHES),
            asked: Mutex::default(),
            closing: CancellationToken::new(),
        }
    }
}

impl Laboratory {
    fn asked(&self) -> MutexGuard<'_, HashMap<InteractionId, (MemberId, CancellationToken)>> {
        self.asked.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn admit(&self, act: &Act) -> Result<Ticket<'_>> {
        let mut asked = self.asked();
        if asked.values().any(|&(member, _)| member == act.member) {
            return Err(Error::input(
                "You have a study under way already. Wait for it, or press its Cancel button.",
            ));
        }
        if asked.len() >= BENCHES + LONGEST_QUEUE {
            return Err(Error::input(format!(
                "The queue of studies is full, with {LONGEST_QUEUE} waiting. Please try again in a minute."
            )));
        }
        let cancelled = self.closing.child_token();
        asked.insert(act.id, (act.member, cancelled.clone()));
        Ok(Ticket {
            laboratory: self,
            id: act.id,
            cancelled,
            control: Arc::default(),
            begun: false.into(),
        })
    }

    /// Who asked for the study, and the means to stop it. None once it has ended.
    pub(super) fn find(&self, study: InteractionId) -> Option<(MemberId, CancellationToken)> {
        self.asked().get(&study).cloned()
    }

    /// Stops every study, each of which then answers with what it has.
    pub fn close(&self) {
        self.closing.cancel();
    }
}

impl Ticket<'_> {
    /// How much of the work is done. None while it waits in the queue.
    pub fn done(&self) -> Option<u64> {
        self.begun.load(Relaxed).then(|| self.control.done())
    }

    /// Why the study stopped short, if it did.
    pub fn interruption(&self) -> Interruption {
        if self.laboratory.closing.is_cancelled() {
            Interruption::Shutdown
        } else if self.cancelled.is_cancelled() {
            Interruption::Cancel
        } else {
            Interruption::TimeLimit
        }
    }

    /// Waits for a bench and runs the study, until `limit` ends. None if it is cancelled first.
    pub async fn run(
        &self,
        study: impl Study + 'static,
        limit: impl Future<Output = ()>,
    ) -> Result<Option<Finding>> {
        let Some(_bench) = self
            .cancelled
            .run_until_cancelled(self.laboratory.benches.acquire())
            .await
        else {
            return Ok(None);
        };
        self.begun.store(true, Relaxed);
        let (control, (done, mut finding)) = (self.control.clone(), oneshot::channel());
        let work = move || {
            yield_to_everything();
            let cores = thread::available_parallelism().map_or(1, usize::from);
            done.send(study.run(cores.div_ceil(BENCHES), &control)).ok();
        };
        thread::Builder::new()
            .name("study".into())
            .spawn(work)
            .map_err(Error::fault)?;
        let finding = tokio::select! {
            finding = &mut finding => finding,
            _ = self.cancelled.run_until_cancelled(limit) => {
                self.control.stop();
                finding.await
            }
        };
        finding
            .map_err(|_| Error::fault("a study panicked"))?
            .map(Some)
            .map_err(Error::input)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.control.stop();
        self.laboratory.asked().remove(&self.id);
    }
}

/// Lowers this thread's priority, and that of the threads that it starts. Only Linux keeps a
/// priority for each thread; elsewhere the same call would slow the whole bot.
fn yield_to_everything() {
    #[cfg(target_os = "linux")]
    if let Err(cause) = rustix::process::setpriority_process(None, 19) {
        tracing::debug!(%cause, "a study runs at the ordinary priority");
    }
}
