//! The one way in for commands, clicks and forms.
//!
//! Whatever a handler does, the member hears back within Discord's 3 seconds, a refusal is
//! private, and a fault shows only its id. Nothing is done for a member who cannot be answered.

use std::collections::{HashSet, VecDeque};
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};
use tracing::{error, warn};

use super::commands::Commands;
use super::health::Metrics;
use super::kit::{Bot, DEFER_AFTER, Request, refusals};
use super::router;
use super::throttle::Throttle;
use crate::casino::{Error, Refusal, Result};
use crate::discord::gateway::Session;
use crate::discord::{Audience, Card, Code, DEADLINE, Interaction, markdown};
use crate::ids::InteractionId;
use crate::words::{Words, say};

/// About a second of work. A longer queue would only make every answer late.
const MOST_IN_PROGRESS: usize = 1024;
/// With so many in progress, an interaction that arrives so old has waited for the bot itself. A
/// small crowd gets more time, since the first rush at a raffle is cleared in a moment.
const BEHIND: [(usize, Duration); 2] = [
    (64, Duration::from_millis(600)),
    (256, Duration::from_millis(250)),
];
const REMEMBERED_IDS: usize = 16_384;

pub struct Gate {
    bot: Arc<Bot>,
    metrics: Arc<Metrics>,
    pub commands: Commands,
    recent: Mutex<Recent>,
    throttle: Throttle,
    room: Semaphore,
}

/// Keeps this process from answering an interaction twice. Across restarts and processes it is
/// the casino that keeps an action from counting twice.
#[derive(Default)]
struct Recent {
    ids: HashSet<InteractionId>,
    oldest_first: VecDeque<InteractionId>,
}

impl Recent {
    fn is_new(&mut self, id: InteractionId) -> bool {
        if !self.ids.insert(id) {
            return false;
        }
        self.oldest_first.push_back(id);
        if self.oldest_first.len() > REMEMBERED_IDS {
            self.oldest_first
                .pop_front()
                .map(|oldest| self.ids.remove(&oldest));
        }
        true
    }
}

impl Gate {
    pub fn new(bot: Arc<Bot>, metrics: Arc<Metrics>) -> Self {
        Self {
            bot,
            metrics,
            commands: Commands::new(router::commands()),
            recent: Mutex::default(),
            throttle: Throttle::default(),
            room: Semaphore::new(MOST_IN_PROGRESS),
        }
    }

    pub async fn admit(&self, session: Session, interaction: Interaction) {
        let id = interaction.id();
        if !self.recent.lock().is_new(id) {
            return;
        }
        let age = self.bot.rest.clock().age_of(id.time());
        let words = Words::of(interaction.member_locale());
        match Request::new(self.bot.clone(), interaction, age) {
            Ok(request) if request.interaction.asks_for_suggestions() => {
                self.commands.suggest(&session, &request).await;
            }
            Ok(request) => {
                let arrived = Instant::now();
                let outcome = match self.is_behind(age) {
                    true if age < DEADLINE => turn_away(&request).await,
                    false if self.is_alive(&request, age).await => {
                        self.serve(&session, &request, age).await
                    }
                    _ => "late",
                };
                self.metrics.interaction_ended(outcome, arrived.elapsed());
            }
            Err(responder) => {
                let card = Card::text(say!(words, refused_direct_message));
                if let Err(failure) = responder.send(&card, Audience::Member).await {
                    warn!(%failure, "could not answer a direct message");
                }
            }
        }
    }

    /// Whether taking on more would leave the interactions behind this one unanswered.
    fn is_behind(&self, age: Duration) -> bool {
        let in_progress = MOST_IN_PROGRESS - self.room.available_permits();
        BEHIND
            .iter()
            .any(|&(crowd, late)| in_progress >= crowd && age >= late)
    }

    /// Where an answer may come too late, Discord gets the last word: the request is deferred
    /// first, and served only if that is accepted.
    async fn is_alive(&self, request: &Request, age: Duration) -> bool {
        if age < DEFER_AFTER && !self.bot.rest.is_shut_out() {
            return true;
        }
        let is_alive = request.defer().await.is_ok();
        if is_alive && age >= DEADLINE {
            self.bot.rest.clock().reset_to(request.act.id.time());
        }
        is_alive
    }

    /// Gives the outcome's name for the metrics.
    async fn serve(&self, session: &Session, request: &Request, age: Duration) -> &'static str {
        let (working, done) = oneshot::channel::<()>();
        let (missed, is_missed) = oneshot::channel();
        let work = async {
            let _working = working;
            self.metrics.in_progress.inc();
            let result = tokio::select! {
                result = AssertUnwindSafe(self.handle(session, request)).catch_unwind() => {
                    Some(result.unwrap_or_else(|_| Err(Error::fault("the handler panicked"))))
                }
                () = request.overdue() => Some(Err(Error::fault("the handler ran out of time"))),
                // Ending the handler rolls back what it has not committed.
                Ok(()) = is_missed => None,
            };
            let outcome = result.as_ref().map_or("late", name_of);
            if let Some(Err(error)) = result {
                explain(request, error).await;
            }
            self.metrics.in_progress.dec();
            outcome
        };
        let watchdog = async {
            let waited = tokio::time::timeout(DEFER_AFTER.saturating_sub(age), done).await;
            if let Err(failure) = request.defer().await
                && waited.is_err()
            {
                warn!(%failure, "could not defer");
                if failure.is(Code::UNKNOWN_INTERACTION) {
                    missed.send(()).ok();
                }
            }
        };
        tokio::join!(work, watchdog).0
    }

    async fn handle(&self, session: &Session, request: &Request) -> Result<()> {
        if !self.throttle.allows(request.act.member, request.act.now) {
            return Err(Refusal::TooFast.into());
        }
        let _place = self.room.try_acquire().or(Err(Refusal::Busy))?;
        match request.interaction.custom_id() {
            Some(id) => Box::pin(router::click(request, id)).await,
            None => self.commands.run(session, request).await,
        }
    }
}

/// Nothing is done, so it needs no deferral to learn whether the member still waits.
async fn turn_away(request: &Request) -> &'static str {
    explain(request, Refusal::Busy.into()).await;
    "busy"
}

fn name_of(result: &Result<()>) -> &'static str {
    match result {
        Ok(()) => "done",
        Err(Error::Refused(Refusal::Busy)) => "busy",
        Err(Error::Refused(Refusal::TooFast)) => "too_fast",
        Err(Error::Refused(_)) => "refused",
        Err(Error::Fault(_)) => "fault",
    }
}

/// Tells the member privately why their action failed.
async fn explain(request: &Request, error: Error) {
    let card = match error {
        Error::Refused(refusal) => refusals::card(request, refusal, router::refusal),
        Error::Fault(cause) => {
            let id = hex::encode(rand::random::<[u8; 4]>());
            error!(fault = id, guild = request.act.guild.0, "{cause}");
            let words = request.words();
            let small_print = markdown::small(say!(words, fault_id, id = id));
            Card::text(format!("{}\n{small_print}", say!(words, fault)))
        }
    };
    if let Err(failure) = request.whisper(card).await {
        warn!(%failure, "could not tell a member why their action failed");
    }
}
