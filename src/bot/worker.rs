//! The one loop that runs timers and delivers owed messages.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use jiff::Timestamp;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tracing::warn;

use super::{Bot, privacy, raffle, uno, wheel};
use crate::casino::jobs::{Job, LEASE, Lease};
use crate::casino::{Error, Result};
use crate::ids::GuildId;

const MOST_AT_ONCE: usize = 64;
/// How soon a job that another process wrote is noticed.
const POLL: Duration = Duration::from_secs(1);
const LONGEST_RUN: Duration = Duration::from_secs(600);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(600);

/// One run of one job.
pub struct Errand<'a> {
    pub bot: &'a Bot,
    pub guild: GuildId,
    /// Above 1, an earlier run failed or was cut off, and may have sent something.
    pub attempt: u32,
}

impl Errand<'_> {
    pub fn now(&self) -> Timestamp {
        self.bot.clock.now()
    }
}

/// When a job that ended well wants to run again, if ever.
pub type Next = Option<Timestamp>;

async fn perform(errand: &Errand<'_>, job: Job) -> Result<Next> {
    match job {
        Job::RevealSpin(id) => wheel::reveal(errand, id).await,
        Job::ShowTeams(id) => wheel::show_teams(errand, id).await,
        Job::DrawRaffle(id) => raffle::draw(errand, id).await,
        Job::ShowRaffle(id) => raffle::show(errand, id).await,
        Job::PlayUno(id) => uno::live::play(errand, id).await,
        Job::ShowTable(id) => uno::live::show_table(errand, id).await,
        Job::ShowHands(id) => uno::live::show_hands(errand, id).await,
        Job::EraseServer => privacy::erase_server(errand).await,
        Job::EraseFromRecords(member, until) => errand
            .bot
            .casino
            .erase_from_records(errand.guild, member, until)
            .await
            .map(|()| None),
        Job::DropDraft(id) => errand
            .bot
            .casino
            .drop_draft(errand.guild, id)
            .await
            .map(|()| None),
    }
}

/// Runs until `stop`. The jobs under way then have `grace` to end, after which they are cut
/// off, which their leases make safe.
pub async fn work(bot: &Arc<Bot>, stop: &CancellationToken, grace: Duration) {
    let mut running = JoinSet::new();
    let looking = look_for_jobs(bot, &mut running, stop);
    // A look that is under way may have leased jobs already, so it gets to finish too.
    tokio::select! { () = looking => {} () = async { stop.cancelled().await; sleep(grace).await } => return }
    timeout(grace, running.join_all()).await.ok();
}

async fn look_for_jobs(bot: &Arc<Bot>, running: &mut JoinSet<()>, stop: &CancellationToken) {
    let mut clock_moves = bot.clock.moves();
    while !stop.is_cancelled() {
        while running.try_join_next().is_some() {}
        let pause = start_due_jobs(bot, running).await.unwrap_or_else(|error| {
            warn!(%error, "could not look for jobs");
            bot.hearing.lost_database(bot.clock.now());
            POLL
        });
        tokio::select! {
            () = sleep(pause) => {}
            () = stop.cancelled() => {}
            () = bot.new_job.notified() => {}
            _ = clock_moves.changed() => {}
            Some(_) = running.join_next() => {}
        }
    }
}

/// Returns how long there is nothing to do.
async fn start_due_jobs(bot: &Arc<Bot>, running: &mut JoinSet<()>) -> Result<Duration> {
    let look = async {
        for lease in bot
            .casino
            .lease_jobs(bot.shards(), bot.clock.now(), MOST_AT_ONCE - running.len())
            .await?
        {
            running.spawn(run(bot.clone(), lease));
        }
        bot.casino.next_job_due(bot.shards()).await
    };
    let due = timeout(LEASE, look)
        .await
        .map_err(Error::fault)??
        .filter(|_| running.len() < MOST_AT_ONCE);
    let wait = due.map_or(POLL, |due| {
        bot.clock
            .now()
            .duration_until(due)
            .try_into()
            .unwrap_or_default()
    });
    // Never zero: a due job may be locked by another process, or by the action that writes it.
    Ok(wait.clamp(Duration::from_millis(10), POLL))
}

async fn run(bot: Arc<Bot>, lease: Lease) {
    let errand = Errand {
        bot: &bot,
        guild: lease.guild_id,
        attempt: lease.attempts.unsigned_abs(),
    };
    let attempt = async {
        let job = lease
            .job()
            .ok_or_else(|| Error::fault("a later version of croupier wrote this job"))?;
        let ran = timeout(
            LONGEST_RUN,
            AssertUnwindSafe(perform(&errand, job)).catch_unwind(),
        )
        .await;
        ran.map_err(Error::fault)?
            .map_err(|_| Error::fault("the job panicked"))?
    };
    let result = tokio::select! {
        result = attempt => result,
        () = hold(&bot, &lease) => return warn!(job = lease.label(), "lost the lease of a job"),
    };
    bot.metrics.job_ended(result.is_ok());
    let again = result.as_ref().copied().unwrap_or_else(|error| {
        warn!(%error, job = lease.label(), attempt = errand.attempt, "a job failed, and will be tried again");
        let back_off = Duration::from_secs(1 << errand.attempt.saturating_sub(1).min(10));
        Some(bot.clock.now() + back_off.min(LONGEST_BACK_OFF))
    });
    let released = timeout(LEASE, bot.casino.release_job(&lease, again, result.is_ok())).await;
    if !matches!(released, Ok(Ok(()))) {
        warn!(
            job = lease.label(),
            "could not give a job back; its lease will run out"
        );
    }
}

/// Extends the lease until that fails. It then ends before the lease does, so that no job runs
/// in two places at once.
async fn hold(bot: &Bot, lease: &Lease) {
    let mut extended = Instant::now();
    loop {
        sleep(LEASE / 8).await;
        let asked = Instant::now();
        match tokio::time::timeout_at(extended + LEASE * 3 / 4, bot.casino.extend_lease(lease))
            .await
        {
            Ok(Ok(true)) => extended = asked,
            Ok(Err(_)) if extended.elapsed() < LEASE / 2 => {}
            _ => return,
        }
    }
}
