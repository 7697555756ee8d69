//! The one loop that runs timers and delivers owed messages.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::health::Metrics;
use super::kit::job::Setback;
use super::kit::{Bot, JobRun};
use super::router;
use crate::casino::jobs::{LEASE, Lease, Which};
use crate::casino::{Error, Result};
use crate::discord::back_off;

const MOST_AT_ONCE: usize = 64;
/// Room beyond that for turns, so that no crowd of uploads can hold up a table.
const ROOM_FOR_TURNS: usize = 64;
/// How soon a job that another process wrote is noticed.
const POLL: Duration = Duration::from_secs(1);
const LONGEST_RUN: Duration = Duration::from_secs(600);
const FIRST_BACK_OFF: Duration = Duration::from_secs(1);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(600);

pub struct Worker {
    bot: Arc<Bot>,
    metrics: Arc<Metrics>,
    running: JoinSet<()>,
}

impl Worker {
    pub fn new(bot: Arc<Bot>, metrics: Arc<Metrics>) -> Self {
        Self {
            bot,
            metrics,
            running: JoinSet::new(),
        }
    }

    /// Runs until `stop`. The jobs under way then have `grace` to end, after which they are cut
    /// off, which their leases make safe.
    pub async fn work(mut self, stop: &CancellationToken, grace: Duration) {
        let cut_off = async {
            stop.cancelled().await;
            sleep(grace).await;
        };
        // A look that is under way may have leased jobs already, so it gets to finish too.
        tokio::select! {
            () = self.look_for_jobs(stop) => {}
            () = cut_off => return,
        }
        timeout(grace, self.running.join_all()).await.ok();
    }

    async fn look_for_jobs(&mut self, stop: &CancellationToken) {
        let bot = self.bot.clone();
        let mut clock_moves = bot.clock.moves();
        while !stop.is_cancelled() {
            while self.running.try_join_next().is_some() {}
            let looked = timeout(LEASE, self.start_due_jobs()).await;
            let pause = looked
                .map_err(Error::fault)
                .flatten()
                .unwrap_or_else(|error| {
                    warn!(%error, "could not look for jobs");
                    bot.outages.lost_database(bot.clock.now());
                    POLL
                });
            tokio::select! {
                () = sleep(pause) => {}
                () = stop.cancelled() => {}
                () = bot.new_job.notified() => {}
                _ = clock_moves.changed() => {}
                Some(_) = self.running.join_next() => {}
            }
        }
    }

    /// Which jobs there is room for, and for how many.
    fn room(&self) -> (Which, usize) {
        match self.running.len() {
            busy @ ..MOST_AT_ONCE => (Which::Any, MOST_AT_ONCE - busy),
            busy => (Which::Turns, MOST_AT_ONCE + ROOM_FOR_TURNS - busy),
        }
    }

    /// Returns how long there is nothing to do.
    async fn start_due_jobs(&mut self) -> Result<Duration> {
        let (bot, (which, most)) = (&self.bot, self.room());
        let leases = bot
            .casino
            .lease_jobs(bot.shards(), which, bot.clock.now(), most);
        for lease in leases.await? {
            self.running
                .spawn(run(bot.clone(), self.metrics.clone(), lease));
        }
        let due = match self.room() {
            (_, 0) => None,
            (which, _) => bot.casino.next_job_due(bot.shards(), which).await?,
        };
        let wait = |due| {
            bot.clock
                .now()
                .duration_until(due)
                .try_into()
                .unwrap_or_default()
        };
        // Never zero: a due job may be locked by another process, or by the action that writes it.
        Ok(due
            .map_or(POLL, wait)
            .clamp(Duration::from_millis(10), POLL))
    }
}

async fn run(bot: Arc<Bot>, metrics: Arc<Metrics>, lease: Lease) {
    let run = JobRun {
        bot: &bot,
        guild: lease.guild_id,
        attempt: lease.attempts.unsigned_abs(),
    };
    let attempt = async {
        let unknown = || Error::fault("a later version of croupier wrote this job");
        let job = AssertUnwindSafe(router::job(&run, lease.job().ok_or_else(unknown)?));
        let ran = timeout(LONGEST_RUN, job.catch_unwind()).await;
        ran.map_err(Error::fault)?
            .map_err(|_| Error::fault("the job panicked"))?
    };
    let Some(outcome) = bot.holding(&lease, attempt).await else {
        return;
    };
    metrics.job_ended(outcome.is_ok());
    let job = lease.label();
    let (again, has_ended) = match outcome {
        Ok(next) => (next, true),
        Err(Setback::Undelivered(error)) if error.is_final => {
            warn!(%error, job, "a job was given up");
            (None, true)
        }
        Err(error) => {
            warn!(%error, job, attempt = run.attempt, "a job failed, and will be tried again");
            let pause = back_off(run.attempt, FIRST_BACK_OFF, LONGEST_BACK_OFF);
            (Some(run.now() + pause), false)
        }
    };
    bot.release(&lease, again, has_ended).await;
}
