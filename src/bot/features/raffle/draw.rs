//! The job that takes a raffle from its close to its announcement.
//!
//! The raffle says what it needs next. This only carries that out, and reports what came of it.

use futures_util::{StreamExt, stream};

use super::show::{FROZEN_LISTS, key};
use super::{notices, spin};
use crate::bot::kit::job::{Outcome, Setback};
use crate::bot::kit::{JobRun, proof, queues};
use crate::casino::raffle::Setback as ListSetback;
use crate::casino::raffle::{Event, Fitness, Prizewinner, Raffle, RaffleId, Run, Task};
use crate::casino::{Error, Result, compute};
use crate::discord::{Failure, members};
use crate::engine::fair::Digest;
use crate::ids::MemberId;

const LOOK_UPS_AT_ONCE: usize = 8;

/// What came of a task, with the failure behind it if there was one.
type Report = (Event, Option<Setback>);

pub async fn draw(run: &JobRun<'_>, id: RaffleId) -> Outcome {
    let casino = run.casino();
    let mut raffle = casino.raffle(run.guild, id).await?;
    let (mut progress, mut setback) = (Run::new(run.attempt), None);
    loop {
        let now = run.now();
        let step = raffle.next_step(&progress, now);
        let _turn = run
            .queue_if(step.is_heavy() && step.entrants > queues::FEW_ENTRIES)
            .await?;
        let (event, failure) = match step.task {
            Task::Close => (Event::TimeUp, None),
            Task::Freeze => (casino.seal_list(&raffle, now).await?, None),
            Task::PostList(list) => post_list(run, &raffle, list).await?,
            Task::FetchBeacon(round) => match run.fetch_round(round).await {
                Some(beacon) => (Event::BeaconArrived(beacon), None),
                None => (Event::BeaconMissing(round), None),
            },
            Task::Draw(list, beacon) => (casino.seal_draw(&raffle, list, beacon, now).await?, None),
            Task::CheckWinners { ahead } => check_winners(run, &raffle, ahead).await?,
            Task::TurnWheel(plan) => (spin::turn(run, &raffle, plan).await?, None),
            Task::Announce => (Event::Announce, None),
            Task::Pay => {
                raffle = casino.pay_winners(&raffle, now).await?;
                continue;
            }
            Task::StopWheel(wheel) => match spin::stop(run, &raffle, wheel).await? {
                None => (Event::WheelStopped, None),
                setback => (Event::WheelNotStopped, setback),
            },
            Task::WaitUntil(time) => return Ok(Some(time)),
            Task::RetryMessage | Task::RetryLookUp => {
                let unexplained =
                    || Error::fault("a raffle is to be retried, though nothing failed");
                return Err(setback.unwrap_or_else(|| unexplained().into()));
            }
            Task::Done => return Ok(None),
        };
        setback = failure.or(setback);
        let announces = matches!(event, Event::Announce);
        progress.note(&raffle, &event, run.now());
        raffle = casino.advance_raffle(&raffle, event, run.now()).await?;
        if announces {
            run.bot.new_job.notify_one();
        }
    }
}

async fn post_list(run: &JobRun<'_>, raffle: &Raffle, list: Digest) -> Result<Report> {
    let casino = run.casino();
    let stored = casino.record(run.guild, &list.to_string()).await?;
    let since = stored.made_at;
    let file = compute(move || proof::file(stored)).await?;
    let view = notices::frozen_list(raffle, list).file(file);
    let key = key(raffle, "list", since);
    Ok(
        match run
            .outbox(FROZEN_LISTS)
            .post(raffle.channel(), &key, view)
            .await
        {
            Ok(posting) => (Event::ListPosted(posting), None),
            Err(it) if it.cause.is_passing() => {
                (Event::ListFailed(ListSetback::Unconfirmed), Some(it.into()))
            }
            Err(it) => (Event::ListFailed(ListSetback::Refused), Some(it.into())),
        },
    )
}

/// Finds the fitness of each candidate, up to the first failure.
async fn check_winners(run: &JobRun<'_>, raffle: &Raffle, ahead: usize) -> Result<Report> {
    let candidates = run.casino().candidates(raffle, ahead).await?;
    let ask = |it: Prizewinner| async move { (it.place, fitness(run, raffle, it.member).await) };
    let mut answers = stream::iter(candidates).map(ask).buffered(LOOK_UPS_AT_ONCE);
    let (mut found, mut failure) = (Vec::new(), None);
    while failure.is_none()
        && let Some((place, answer)) = answers.next().await
    {
        match answer {
            Ok(fitness) => found.push((place, fitness)),
            Err(cause) => failure = Some(cause.into()),
        }
    }
    let complete = failure.is_none();
    Ok((Event::Checked { found, complete }, failure))
}

async fn fitness(run: &JobRun<'_>, raffle: &Raffle, id: MemberId) -> Result<Fitness, Failure> {
    if id == MemberId::NOBODY {
        return Ok(Fitness::Left);
    }
    let member = members::one(&run.bot.rest, run.guild, id).await?;
    Ok(match (member, raffle.terms.role) {
        (None, _) => Fitness::Left,
        (Some(member), Some(role)) if !member.has_role(run.guild, role) => Fitness::LostRole,
        _ => Fitness::Fit,
    })
}
