//! The one loop that runs timers and delivers owed messages.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::health::Metrics;
use super::kit::job::Setback;
use super::kit::{Bot, JobRun};
use super::router;
use crate::casino::jobs::{LEASE, Lease, Room};
use crate::casino::{Error, Result};
use crate::discord::back_off;

/// Most jobs, Uno's turns and hands, and Uno's public messages. A crowd in one lane holds up no other.
const LANES: [usize; 3] = [64, 256, 128];
/// How soon a job that another process wrote is noticed.
const POLL: Duration = Duration::from_secs(1);
const LONGEST_RUN: Duration = Duration::from_secs(600);
const FIRST_BACK_OFF: Duration = Duration::from_secs(1);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(600);

pub struct Worker {
    bot: Arc<Bot>,
    metrics: Arc<Metrics>,
    running: JoinSet<()>,
    lanes: [Arc<Semaphore>; LANES.len()],
}

impl Worker {
    pub fn new(bot: Arc<Bot>, metrics: Arc<Metrics>) -> Self {
        Self {
            bot,
            metrics,
            running: JoinSet::new(),
            lanes: LANES.map(|size| Semaphore::new(size).into()),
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

    fn room(&self) -> Room {
        let lanes = self.lanes.each_ref();
        lanes.map(|lane| lane.available_permits() as i32)
    }

    /// Returns how long there is nothing to do.
    async fn start_due_jobs(&mut self) -> Result<Duration> {
        let (bot, shards) = (&self.bot, self.bot.shards());
        let leases = bot.casino.lease_jobs(shards, self.room(), bot.clock.now());
        for lease in leases.await? {
            let place = self.lanes[lease.lane()].clone().try_acquire_owned();
            let ran = run(bot.clone(), self.metrics.clone(), lease);
            self.running.spawn(ran.map(|()| drop(place)));
        }
        let due = bot.casino.next_job_due(shards, self.room()).await?;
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
