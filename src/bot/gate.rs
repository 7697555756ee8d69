//! The one way in for commands, clicks and forms.
//!
//! Whatever a handler does, the member hears back within Discord's 3 seconds, a refusal is
//! private, and a fault shows only its id.

use std::collections::{HashSet, VecDeque};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures_util::FutureExt;
use poise::serenity_prelude::{self as serenity, Interaction};
use tokio::sync::{Semaphore, oneshot};
use tracing::{error, warn};

use super::action::Action;
use super::commands::Commands;
use super::discord::Audience;
use super::throttle::Throttle;
use super::view::View;
use super::visit::Visit;
use super::{Bot, refusals};
use crate::casino::{Error, Refusal, Result};

/// Half of Discord's 3 seconds. The other half is for the network, both ways.
pub const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// About a second of work. A longer queue would only make every answer late.
const MOST_IN_PROGRESS: usize = 1024;
const REMEMBERED_IDS: usize = 16_384;

pub struct Gate {
    bot: Arc<Bot>,
    pub commands: Commands,
    recent: Mutex<Recent>,
    throttle: Throttle,
    room: Semaphore,
}

/// Keeps this process from answering an interaction twice. Across restarts and processes it is
/// the casino that keeps an action from counting twice.
#[derive(Default)]
struct Recent {
    ids: HashSet<serenity::InteractionId>,
    oldest_first: VecDeque<serenity::InteractionId>,
}

impl Recent {
    fn is_new(&mut self, id: serenity::InteractionId) -> bool {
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
    pub fn new(bot: Arc<Bot>) -> Self {
        Self {
            bot,
            commands: Commands::default(),
            recent: Mutex::default(),
            throttle: Throttle::default(),
            room: Semaphore::new(MOST_IN_PROGRESS),
        }
    }

    pub async fn admit(&self, context: serenity::Context, interaction: Interaction) {
        if !self
            .recent
            .lock()
            .is_ok_and(|mut recent| recent.is_new(interaction.id()))
        {
            return;
        }
        match Visit::new(self.bot.clone(), interaction) {
            Ok(visit) if matches!(visit.interaction, Interaction::Autocomplete(_)) => {
                self.commands.suggest(&context, &visit).await;
            }
            Ok(visit) => serve(&visit, self.handle(&context, &visit)).await,
            Err(responder) => {
                let view = View::text("croupier works in servers, not in direct messages.");
                if let Err(failure) = responder
                    .send(&self.bot.rest, &view, Audience::Member)
                    .await
                {
                    warn!(%failure, "could not answer a direct message");
                }
            }
        }
    }

    async fn handle(&self, context: &serenity::Context, visit: &Visit) -> Result<()> {
        if !self.throttle.allows(visit.act.member, visit.act.now) {
            return Err(Refusal::TooFast.into());
        }
        let _place = self.room.try_acquire().or(Err(Refusal::Busy))?;
        let id = match &visit.interaction {
            Interaction::Component(click) => &click.data.custom_id,
            Interaction::Modal(form) => &form.data.custom_id,
            _ => return self.commands.run(context, visit).await,
        };
        Box::pin(Action::parse(id).ok_or(Refusal::Unknown)?.perform(visit)).await
    }
}

async fn serve(visit: &Visit, handler: impl Future<Output = Result<()>>) {
    let (working, done) = oneshot::channel::<()>();
    let (metrics, arrived) = (&visit.bot.metrics, std::time::Instant::now());
    let work = async {
        metrics.in_progress.inc();
        let result = tokio::select! {
            result = AssertUnwindSafe(handler).catch_unwind() => {
                result.unwrap_or_else(|_| Err(Error::fault("the handler panicked")))
            }
            () = visit.overdue() => Err(Error::fault("the handler ran out of time")),
        };
        let outcome = match &result {
            Ok(()) => "done",
            Err(Error::Refused(Refusal::Busy)) => "busy",
            Err(Error::Refused(Refusal::TooFast)) => "too_fast",
            Err(Error::Refused(_)) => "refused",
            Err(Error::Fault(_)) => "fault",
        };
        if let Err(error) = result {
            explain(visit, error).await;
        }
        metrics.in_progress.dec();
        metrics.interaction_ended(outcome, arrived.elapsed());
        drop(working);
    };
    let watchdog = async {
        tokio::time::timeout(DEFER_AFTER, done).await.ok();
        // This does nothing once there has been an answer.
        if let Err(failure) = visit.defer().await {
            warn!(%failure, "could not defer");
        }
    };
    tokio::join!(work, watchdog);
}

/// Tells the member privately why their action failed.
pub async fn explain(visit: &Visit, error: Error) {
    let view = match error {
        Error::Refused(refusal) => refusals::view(visit, refusal),
        Error::Fault(cause) => {
            let id = hex::encode(rand::random::<[u8; 4]>());
            error!(fault = id, guild = visit.act.guild.0, "{cause}");
            View::text(format!(
                "Something went wrong on my side. Your coins and games are safe; please try again in a moment.\n\
                 -# If it keeps happening, give the person who runs this bot the id `{id}`."
            ))
        }
    };
    if let Err(failure) = visit.whisper(view).await {
        warn!(%failure, "could not tell a member why their action failed");
    }
}
