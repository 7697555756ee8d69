//! Running one study: in its turn, on a thread of the lowest priority, until it is stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use tokio::sync::oneshot;

use crate::bot::kit::queues::Place;
use crate::bot::kit::{Bot, Ticket};
use crate::casino::{Act, Error, Result};
use crate::lab::{Control, Finding, Study};

/// With the length of the queue, this keeps the longest wait inside an interaction's 15 minutes.
pub const TIME_LIMIT: Duration = Duration::from_secs(120);

/// A study's place in the queue. Dropping it stops the study and frees the place.
pub struct Bench<'a> {
    bot: &'a Bot,
    ticket: Ticket<'a>,
    _place: Place,
    control: Arc<Control>,
    begun: AtomicBool,
}

#[derive(Clone, Copy)]
pub enum Interruption {
    Cancel,
    Shutdown,
    TimeLimit,
}

impl<'a> Bench<'a> {
    pub fn reserve(bot: &'a Bot, act: &Act) -> Result<Self> {
        let queue = &bot.queues.studies;
        let has_one =
            "You have a study under way already. Wait for it, or press its Cancel button.";
        let is_full = || {
            Error::input(format!(
                "The queue of studies is full, with {} waiting. Please try again in a minute.",
                queue.waiting
            ))
        };
        Ok(Self {
            bot,
            ticket: bot.ongoing.begin(act).ok_or(Error::input(has_one))?,
            _place: queue.join().ok_or_else(is_full)?,
            control: Arc::default(),
            begun: false.into(),
        })
    }

    /// How much of the work is done. None while it waits in the queue.
    pub fn done(&self) -> Option<u64> {
        self.begun.load(Relaxed).then(|| self.control.done())
    }

    /// Why the study stopped short, if it did.
    pub fn interruption(&self) -> Interruption {
        if self.bot.ongoing.is_closing() {
            Interruption::Shutdown
        } else if self.ticket.cancelled.is_cancelled() {
            Interruption::Cancel
        } else {
            Interruption::TimeLimit
        }
    }

    /// Waits for its turn and runs the study, until `limit` ends. None if it is cancelled first.
    pub async fn run(
        &self,
        study: impl Study + 'static,
        limit: impl Future<Output = ()>,
    ) -> Result<Option<Finding>> {
        let (queue, cancelled) = (&self.bot.queues.studies, &self.ticket.cancelled);
        let Some(_turn) = cancelled
            .run_until_cancelled(queue.turn())
            .await
            .transpose()?
        else {
            return Ok(None);
        };
        self.begun.store(true, Relaxed);
        let (control, (done, mut finding)) = (self.control.clone(), oneshot::channel());
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = cores.div_ceil(queue.at_once);
        let work = move || {
            yield_to_everything();
            done.send(study.run(threads, &control)).ok();
        };
        thread::Builder::new()
            .name("study".into())
            .spawn(work)
            .map_err(Error::fault)?;
        let finding = tokio::select! {
            finding = &mut finding => finding,
            _ = cancelled.run_until_cancelled(limit) => {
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

impl Drop for Bench<'_> {
    fn drop(&mut self) {
        self.control.stop();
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
