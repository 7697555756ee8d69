//! One run of one job, and how it ends.

use jiff::Timestamp;
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tracing::warn;

use super::Bot;
use super::queues::Turn;
use crate::casino::jobs::{LEASE, Lease};
use crate::casino::{Casino, Error, Result};
use crate::discord::{Code, Failure};
use crate::ids::GuildId;

pub struct JobRun<'a> {
    pub bot: &'a Bot,
    pub guild: GuildId,
    /// Above 1, an earlier run failed or was cut off, and may have sent something.
    pub attempt: u32,
}

/// When a job that ended well wants to run again, if ever.
pub type Next = Option<Timestamp>;

pub type Outcome<T = Next> = Result<T, Setback>;

/// Why a run ended early. The worker tries again later, unless the outbox has given up.
#[derive(Debug, thiserror::Error)]
pub enum Setback {
    #[error(transparent)]
    Error(#[from] Error),
    #[error(transparent)]
    Discord(#[from] Failure),
    #[error(transparent)]
    Undelivered(#[from] Undelivered),
}

#[derive(Debug, thiserror::Error)]
#[error("a message could not be delivered: {cause}")]
pub struct Undelivered {
    pub cause: Failure,
    /// Whether the outbox has given up, which ends the job.
    pub is_final: bool,
}

impl Undelivered {
    pub fn is_channel_gone(&self) -> bool {
        self.cause.is(Code::UNKNOWN_CHANNEL)
    }
}

impl JobRun<'_> {
    pub fn now(&self) -> Timestamp {
        self.bot.clock.now()
    }

    pub fn casino(&self) -> &Casino {
        &self.bot.casino
    }

    /// If the work `is_large`, waits for a turn at such work.
    pub async fn queue_if(&self, is_large: bool) -> Result<Option<Turn>> {
        match is_large {
            true => self.bot.queues.large.turn().await.map(Some),
            false => Ok(None),
        }
    }
}

impl Bot {
    /// Does `work` for as long as the lease can be extended. It is cut off before the lease ends,
    /// which gives None, so that no job runs in two places at once.
    pub async fn holding<T>(&self, lease: &Lease, work: impl Future<Output = T>) -> Option<T> {
        let hold = async {
            let mut extended = Instant::now();
            loop {
                sleep(LEASE / 8).await;
                let asked = Instant::now();
                match timeout_at(extended + LEASE * 3 / 4, self.casino.extend_lease(lease)).await {
                    Ok(Ok(true)) => extended = asked,
                    Ok(Err(_)) if extended.elapsed() < LEASE / 2 => {}
                    _ => return warn!(job = lease.label(), "lost the lease of a job"),
                }
            }
        };
        tokio::select! {
            done = work => Some(done),
            () = hold => None,
        }
    }

    pub async fn release(&self, lease: &Lease, again: Next, succeeded: bool) {
        let released = timeout(LEASE, self.casino.release_job(lease, again, succeeded)).await;
        if !matches!(released, Ok(Ok(()))) {
            warn!(
                job = lease.label(),
                "could not give a job back; its lease will run out"
            );
        }
    }
}
