//! The job that takes a raffle from its close to its announcement.
//!
//! It does whatever is still missing, so a run can be cut off anywhere and the next goes on.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use jiff::Timestamp;
use tracing::warn;

use super::show::{post_once, retry_if_it_can_help};
use super::{notices, spin};
use crate::bot::discord::Failure;
use crate::bot::worker::{Errand, Next};
use crate::bot::{members, verify};
use crate::casino::raffle::{Fitness, Prizewinner, Raffle, RaffleId, Stage, Trouble};
use crate::casino::{Result, compute};
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::Beacon;
use crate::record::raffle::Posting;

const LOOK_UPS_AT_ONCE: usize = 8;
const MOST_LOOK_AHEAD: usize = 256;

pub async fn draw(errand: &Errand<'_>, id: RaffleId) -> Result<Next> {
    let casino = &errand.bot.casino;
    let mut raffle = casino.close_raffle(errand.guild, id, errand.now()).await?;
    match raffle.stage {
        Stage::Open => return Ok(Some(raffle.terms.ends)),
        Stage::Cancelled => return Ok(None),
        _ if raffle.list.is_none() => raffle = casino.freeze_list(&raffle, errand.now()).await?,
        _ => {}
    }
    let mut unposted = None;
    if let (Some(list), None, 1..) = (raffle.list, raffle.posting, raffle.entrants) {
        match post_list(errand, &raffle, list).await? {
            Ok(posting) => {
                casino.list_posted(&raffle, posting, errand.now()).await?;
                // A new run, so that the list's failures do not count against the later steps.
                return Ok(Some(errand.now()));
            }
            // Without a beacon the message decides nothing, so the result need not wait for it.
            Err(failure @ Failure::Refused { .. }) if !raffle.terms.beacon => {
                unposted = Some(failure);
            }
            Err(failure) => return wait_for_list(errand, &raffle, failure).await,
        }
    }
    if raffle.stage == Stage::Closed {
        let beacon = match raffle.posting.filter(|_| raffle.terms.beacon) {
            None => None,
            Some(posting) => match fetch_beacon(errand, &raffle, posting).await? {
                Ok(beacon) => Some(beacon),
                Err(later) => return Ok(Some(later)),
            },
        };
        raffle = casino.draw_raffle(&raffle, beacon, errand.now()).await?;
    }
    if raffle.stage == Stage::Cancelled {
        return Ok(None);
    }
    raffle = check_winners(errand, raffle).await?;
    if raffle.stage == Stage::Drawn
        && unposted.is_none()
        && let Some(stops_at) = spin::turn(errand, &raffle).await?
    {
        return Ok(Some(stops_at));
    }
    casino.announce_winners(&raffle, errand.now()).await?;
    errand.bot.new_job.notify_one();
    match unposted {
        Some(failure) => retry_if_it_can_help(errand, failure),
        None => spin::stop(errand, &raffle).await,
    }
}

async fn post_list(
    errand: &Errand<'_>,
    raffle: &Raffle,
    list: Digest,
) -> Result<Result<Posting, Failure>> {
    let casino = &errand.bot.casino;
    let stored = casino.record(errand.guild, &list.to_string()).await?;
    let since = stored.made_at;
    let file = compute(move || verify::file(stored)).await?;
    let view = notices::frozen_list(raffle, list).file(file);
    // A second message would put the round in doubt, so this one is always looked for first.
    Ok(post_once(&errand.wary(), raffle, "list", since, view).await)
}

async fn wait_for_list(errand: &Errand<'_>, raffle: &Raffle, failure: Failure) -> Result<Next> {
    let trouble = match failure {
        Failure::Refused { .. } => Trouble::Channel,
        Failure::RateLimited(_) | Failure::Unanswered(_) => Trouble::Discord,
    };
    let casino = &errand.bot.casino;
    casino
        .raffle_waits_for(raffle, trouble, errand.now())
        .await?;
    retry_if_it_can_help(errand, failure)
}

/// The round that the list's message fixed, or else when to ask again. No other round will do.
async fn fetch_beacon(
    errand: &Errand<'_>,
    raffle: &Raffle,
    posting: Posting,
) -> Result<Result<Beacon, Timestamp>> {
    /// A relay needs a moment to get a round, which is no trouble worth a word.
    const PATIENCE: Duration = Duration::from_secs(2);
    const LONGEST_PAUSE: Duration = Duration::from_secs(60);
    let round = Beacon::round_after(posting.message);
    let Ok(overdue) = Duration::try_from(errand.now().duration_since(Beacon::due(round))) else {
        return Ok(Err(Beacon::due(round)));
    };
    let cause = match errand.bot.drand.round(round).await {
        Ok(beacon) => return Ok(Ok(beacon)),
        Err(cause) => cause,
    };
    if overdue >= PATIENCE {
        warn!(round, cause, "a raffle waits for its beacon");
        let casino = &errand.bot.casino;
        casino
            .raffle_waits_for(raffle, Trouble::Beacon, errand.now())
            .await?;
    }
    let pause = (overdue / 10).clamp(PATIENCE, LONGEST_PAUSE);
    Ok(Err(errand.now() + pause))
}

/// Passes over winners who have left or lost the role, until all that remain are fit.
///
/// Each round looks further down the order, so that a long run of unfit entrants, as after a
/// role was deleted, makes a few amendments and messages and not one for each.
async fn check_winners(errand: &Errand<'_>, mut raffle: Raffle) -> Result<Raffle> {
    let (casino, mut ahead) = (&errand.bot.casino, 0);
    while raffle.winners.iter().any(|winner| !winner.checked) {
        let candidates = casino.candidates(&raffle, ahead).await?;
        let (found, failure) = look_up(errand, &raffle, candidates).await;
        // Kept even after a failure, or 1,000 winners might never all be answered in one run.
        raffle = casino
            .winners_checked(&raffle, &found, errand.now())
            .await?;
        if let Some(failure) = failure {
            return Err(failure.into());
        }
        ahead = (4 * ahead).clamp(2, MOST_LOOK_AHEAD);
    }
    Ok(raffle)
}

/// The fitness of the candidate at each place, up to the first failure.
async fn look_up(
    errand: &Errand<'_>,
    raffle: &Raffle,
    candidates: Vec<Prizewinner>,
) -> (Vec<(usize, Fitness)>, Option<Failure>) {
    let ask = |it: Prizewinner| async move { (it.place, fitness(errand, raffle, it.member).await) };
    let mut answers = stream::iter(candidates).map(ask).buffered(LOOK_UPS_AT_ONCE);
    let mut found = Vec::new();
    while let Some((place, answer)) = answers.next().await {
        match answer {
            Ok(fitness) => found.push((place, fitness)),
            Err(failure) => return (found, Some(failure)),
        }
    }
    (found, None)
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
