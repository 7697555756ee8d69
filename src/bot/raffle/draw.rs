//! The job that takes a raffle from its close to its announcement.
//!
//! The raffle says what it needs next. This only carries that out, and reports what came of it.

use futures_util::{StreamExt, stream};
use tracing::warn;

use super::show::{post_once, retry_if_it_can_help};
use super::{notices, spin};
use crate::bot::discord::Failure;
use crate::bot::worker::{Errand, Next};
use crate::bot::{members, verify};
use crate::casino::raffle::{
    AwaitedRound, Event, Fitness, Prizewinner, Raffle, RaffleId, Run, Setback, Task,
};
use crate::casino::{Error, Result, compute};
use crate::engine::fair::Digest;
use crate::ids::MemberId;

const LOOK_UPS_AT_ONCE: usize = 8;

/// What came of a task, with the failure behind it if there was one.
pub type Outcome = (Event, Option<Failure>);

pub async fn draw(errand: &Errand<'_>, id: RaffleId) -> Result<Next> {
    let casino = &errand.bot.casino;
    let mut raffle = casino.raffle(errand.guild, id).await?;
    let mut run = Run::new(errand.attempt);
    let mut last_failure = Err(Error::fault(
        "a raffle is to be retried, though nothing failed",
    ));
    loop {
        let now = errand.now();
        let (event, failure) = match raffle.next_step(&run, now).task {
            Task::Close => (Event::TimeUp, None),
            Task::Freeze => (casino.seal_list(&raffle, now).await?, None),
            Task::PostList(list) => post_list(errand, &raffle, list).await?,
            Task::FetchBeacon(round) => (fetch_beacon(errand, round).await, None),
            Task::Draw(list, beacon) => (casino.seal_draw(&raffle, list, beacon, now).await?, None),
            Task::CheckWinners { ahead } => check_winners(errand, &raffle, ahead).await?,
            Task::TurnWheel(plan) => (spin::turn(errand, &raffle, plan).await?, None),
            Task::Announce => (Event::Announce, None),
            Task::StopWheel(wheel) => spin::stop(errand, &raffle, wheel).await?,
            Task::WaitUntil(time) => return Ok(Some(time)),
            Task::RetryMessage => return retry_if_it_can_help(errand, last_failure?),
            Task::RetryLookUp => return Err(last_failure?.into()),
            Task::Done => return Ok(None),
        };
        last_failure = failure.map_or(last_failure, Ok);
        let announces = matches!(event, Event::Announce);
        run.note(&raffle, &event, errand.now());
        raffle = casino.advance_raffle(&raffle, event, errand.now()).await?;
        if announces {
            errand.bot.new_job.notify_one();
        }
    }
}

async fn post_list(errand: &Errand<'_>, raffle: &Raffle, list: Digest) -> Result<Outcome> {
    let casino = &errand.bot.casino;
    let stored = casino.record(errand.guild, &list.to_string()).await?;
    let since = stored.made_at;
    let file = compute(move || verify::file(stored)).await?;
    let view = notices::frozen_list(raffle, list).file(file);
    // A second message would put the round in doubt, so this one is always looked for first.
    let posted = post_once(&errand.wary(), raffle, "list", since, view).await;
    let event = match &posted {
        Ok(posting) => Event::ListPosted(*posting),
        Err(Failure::Refused { .. }) => Event::ListFailed(Setback::Refused),
        Err(Failure::RateLimited(_) | Failure::Unanswered(_)) => {
            Event::ListFailed(Setback::Unconfirmed)
        }
    };
    Ok((event, posted.err()))
}

async fn fetch_beacon(errand: &Errand<'_>, round: AwaitedRound) -> Event {
    match errand.bot.drand.round(round.number).await {
        Ok(beacon) => Event::BeaconArrived(beacon),
        Err(cause) => {
            if round.is_late() {
                warn!(round = round.number, cause, "a raffle waits for its beacon");
            }
            Event::BeaconMissing(round)
        }
    }
}

/// Finds the fitness of each candidate, up to the first failure.
async fn check_winners(errand: &Errand<'_>, raffle: &Raffle, ahead: usize) -> Result<Outcome> {
    let candidates = errand.bot.casino.candidates(raffle, ahead).await?;
    let ask = |it: Prizewinner| async move { (it.place, fitness(errand, raffle, it.member).await) };
    let mut answers = stream::iter(candidates).map(ask).buffered(LOOK_UPS_AT_ONCE);
    let (mut found, mut failure) = (Vec::new(), None);
    while failure.is_none()
        && let Some((place, answer)) = answers.next().await
    {
        match answer {
            Ok(fitness) => found.push((place, fitness)),
            Err(cause) => failure = Some(cause),
        }
    }
    let complete = failure.is_none();
    Ok((Event::Checked { found, complete }, failure))
}

async fn fitness(errand: &Errand<'_>, raffle: &Raffle, id: MemberId) -> Result<Fitness, Failure> {
    if id == MemberId::NOBODY {
        return Ok(Fitness::Left);
    }
    let member = members::one(&errand.bot.rest, errand.guild, id).await?;
    Ok(match (member, raffle.terms.role) {
        (None, _) => Fitness::Left,
        (Some(member), Some(role)) if !member.has_role(errand.guild, role) => Fitness::LostRole,
        _ => Fitness::Fit,
    })
}
