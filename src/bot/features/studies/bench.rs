//! Running one study: in its turn, and until it is stopped.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::background::Background;
use crate::answers;
use crate::bot::kit::queues::Place;
use crate::bot::kit::{Bot, Request, Ticket};
use crate::casino::{Error, Result};
use crate::lab::{Finding, Question};
use crate::words::{Words, say};

/// With the length of the queue, this keeps the longest wait inside an interaction's 15 minutes.
pub const TIME_LIMIT: Duration = Duration::from_secs(120);

/// A study's place in the queue. Dropping it stops the study and frees the place.
pub struct Bench<'a> {
    bot: &'a Bot,
    ticket: Ticket<'a>,
    _place: Place,
    background: Background,
    /// The asker's.
    words: Words,
    begun: AtomicBool,
}

#[derive(Clone, Copy)]
pub enum Interruption {
    Cancel,
    Shutdown,
    TimeLimit,
}

impl<'a> Bench<'a> {
    pub fn reserve(request: &'a Request) -> Result<Self> {
        let (bot, words) = (&*request.bot, request.words());
        let queue = &bot.queues.studies;
        let has_one = || Error::input(say!(words, study_has_one));
        let is_full = || Error::input(say!(words, study_queue_full, waiting = queue.waiting));
        Ok(Self {
            bot,
            ticket: bot.ongoing.begin(&request.act).ok_or_else(has_one)?,
            _place: queue.join().ok_or_else(is_full)?,
            background: Background::default(),
            words,
            begun: false.into(),
        })
    }

    /// How much of the work is done. None while it waits in the queue.
    pub fn done(&self) -> Option<u64> {
        self.begun.load(Relaxed).then(|| self.background.0.done())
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
        question: Question,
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
        let work = move |threads, control: &_| question.study().run(threads, control);
        let mut running = pin!(self.background.run(queue.at_once, work));
        let finding = tokio::select! {
            finding = &mut running => finding,
            _ = cancelled.run_until_cancelled(limit) => {
                self.background.0.stop();
                running.await
            }
        };
        finding?
            .map(Some)
            .map_err(|cause| Error::input(answers::impossible(self.words, cause)))
    }
}
