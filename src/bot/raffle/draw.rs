//! The job that takes a raffle from its close to its announcement.
//!
//! It does whatever is still missing, so a run can be cut off anywhere and the next goes on.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use poise::serenity_prelude::CreateEmbed;
use tracing::warn;

use super::show::{post_once, retry_if_it_can_help};
use super::{notices, post};
use crate::bot::discord::Failure;
use crate::bot::view::{File, View, tone};
use crate::bot::worker::{Errand, Next};
use crate::bot::{easel, members, verify};
use crate::casino::jobs::Spot;
use crate::casino::raffle::{Fitness, Raffle, RaffleId, Stage, Trouble, WheelShow};
use crate::casino::{Result, compute};
use crate::engine::fair::Digest;

use crate::ids::MemberId;
use crate::picture::wheel::{self, Slice};
use crate::record::Beacon;
use crate::record::raffle::Posting;
use crate::text;

/// After this many runs, the winners are announced without the wheel.
const ATTEMPTS_WITH_WHEEL: u32 = 3;
const LOOK_UPS_AT_ONCE: usize = 8;

pub async fn draw(errand: &Errand<'_>, id: RaffleId) -> Result<Next> {
    let casino = &errand.bot.casino;
    let mut raffle = casino.close_raffle(errand.guild, id, errand.now()).await?;
    match raffle.stage {
        Stage::Open => return Ok(Some(raffle.terms.ends)),
        Stage::Cancelled => return Ok(None),
        _ if raffle.list.is_none() => raffle = casino.freeze_list(&raffle, errand.now()).await?,
        _ => {}
    }
    let needs_beacon = raffle.terms.beacon && raffle.entrants > 0;
    let mut unposted = None;
    if let (Some(list), None, 1..) = (raffle.list, raffle.posting, raffle.entrants) {
        match post_list(errand, &raffle, list).await? {
            Ok(posting) => raffle = casino.list_posted(&raffle, posting, errand.now()).await?,
            // Without a beacon the message decides nothing, so the result need not wait for it.
            Err(failure @ Failure::Refused { .. }) if !needs_beacon => unposted = Some(failure),
            Err(failure) => {
                casino
                    .raffle_waits_for(&raffle, Trouble::Channel, errand.now())
                    .await?;
                return retry_if_it_can_help(errand, failure);
            }
        }
    }
    if raffle.stage == Stage::Closed {
        let beacon = match raffle.posting.filter(|_| needs_beacon) {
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
        && let Some(stops_at) = turn_wheel(errand, &raffle).await?
    {
        return Ok(Some(stops_at));
    }
    casino.announce_winners(&raffle, errand.now()).await?;
    unposted.map_or(Ok(None), |failure| retry_if_it_can_help(errand, failure))
}

async fn post_list(
    errand: &Errand<'_>,
    raffle: &Raffle,
    list: Digest,
) -> Result<Result<Posting, Failure>> {
    let stored = errand
        .bot
        .casino
        .record(errand.guild, &list.to_string())
        .await?;
    let since = stored.made_at;
    let view =
        notices::frozen_list(raffle, list).file(compute(move || verify::file(stored)).await?);
    // A second message would put the round in doubt, so this one is always looked for first.
    let wary = Errand {
        attempt: errand.attempt.max(2),
        ..*errand
    };
    Ok(post_once(&wary, raffle, "list", since, view)
        .await
        .map(|(channel, message)| Posting { channel, message }))
}

/// The round that the list's message fixed, or else when to ask again. No other round will do.
async fn fetch_beacon(
    errand: &Errand<'_>,
    raffle: &Raffle,
    posting: Posting,
) -> Result<Result<Beacon, jiff::Timestamp>> {
    /// A relay needs a moment to get a round, which is no trouble worth a word.
    const PATIENCE: Duration = Duration::from_secs(2);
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
        errand
            .bot
            .casino
            .raffle_waits_for(raffle, Trouble::Beacon, errand.now())
            .await?;
    }
    Ok(Err(
        errand.now() + (overdue / 10).clamp(PATIENCE, Duration::from_secs(60))
    ))
}

/// Passes over winners who have left or lost the role, until all that remain are fit.
async fn check_winners(errand: &Errand<'_>, mut raffle: Raffle) -> Result<Raffle> {
    let role = raffle.terms.role;
    let look_up = |(place, member): (usize, MemberId)| async move {
        let found = if member == MemberId::NOBODY {
            None
        } else {
            members::one(&errand.bot.rest, errand.guild, member).await?
        };
        let fitness = match found {
            None => Fitness::Left,
            Some(member) if role.is_some_and(|role| !member.has_role(errand.guild, role)) => {
                Fitness::LostRole
            }
            Some(_) => Fitness::Fit,
        };
        Ok::<_, Failure>((place, fitness))
    };
    loop {
        let unchecked: Vec<_> = raffle
            .winners
            .iter()
            .filter(|winner| !winner.checked)
            .map(|winner| (winner.place, winner.member))
            .collect();
        if unchecked.is_empty() {
            return Ok(raffle);
        }
        let found: Vec<_> = stream::iter(unchecked)
            .map(look_up)
            .buffered(LOOK_UPS_AT_ONCE)
            .try_collect()
            .await?;
        raffle = errand
            .bot
            .casino
            .winners_checked(&raffle, &found, errand.now())
            .await?;
    }
}

/// Posts the turning wheel and says when it stops; called again then, it shows the still.
/// The wheel is only a show, so no lasting failure of it holds up the winners.
async fn turn_wheel(errand: &Errand<'_>, raffle: &Raffle) -> Result<Next> {
    if raffle.entrants < 2 || raffle.winners.is_empty() || errand.attempt > ATTEMPTS_WITH_WHEEL {
        return Ok(None);
    }
    let embed = CreateEmbed::new().title(post::title(raffle));
    let wheel_of = format!("A wheel of {}", text::count(raffle.entrants, "entrant"));
    let failure = match raffle.wheel {
        Some(show) if errand.now() < show.stops_at => return Ok(Some(show.stops_at)),
        Some(show) => {
            let still = File::new("wheel.png", paint(errand, raffle, wheel::still).await?);
            let still =
                still.described(format!("{wheel_of}, stopped on {}", raffle.winners[0].name));
            let view = View::embed(embed.color(tone::GOOD).image(still.url())).file(still);
            errand
                .edit(&Spot::new(show.channel, Some(show.message)), &view)
                .await
                .err()
        }
        None => {
            let animation = paint(errand, raffle, wheel::animation).await?;
            let gif =
                File::new("wheel.gif", animation.gif).described(format!("{wheel_of}, spinning"));
            let view = View::embed(
                embed
                    .color(tone::NEUTRAL)
                    .description("**Spinning…**")
                    .image(gif.url()),
            )
            .file(gif);
            match post_once(
                errand,
                raffle,
                "wheel",
                raffle
                    .posting
                    .map_or(raffle.made_at, |list| list.message.time()),
                view,
            )
            .await
            {
                Err(failure) => Some(failure),
                Ok((channel, message)) => {
                    let stops_at = errand.now() + animation.duration + easel::LOADING;
                    errand
                        .bot
                        .casino
                        .wheel_shown(
                            raffle,
                            WheelShow {
                                channel,
                                message,
                                stops_at,
                            },
                            errand.now(),
                        )
                        .await?;
                    return Ok(Some(stops_at));
                }
            }
        }
    };
    match failure {
        None | Some(Failure::Refused { .. }) => Ok(None),
        Some(passing) => Err(passing.into()),
    }
}

async fn paint<T: Send + 'static>(
    errand: &Errand<'_>,
    raffle: &Raffle,
    painter: fn(&[Slice<'_>], usize) -> T,
) -> Result<T> {
    let entrants = errand
        .bot
        .casino
        .entrants(errand.guild, raffle.id, 0, None)
        .await?;
    let winner = entrants
        .iter()
        .position(|entrant| entrant.member_id == raffle.winners[0].member);
    easel::paint(move || {
        let slices: Vec<_> = entrants
            .iter()
            .map(|entrant| Slice {
                label: &entrant.name,
                weight: entrant.weight(),
            })
            .collect();
        painter(&slices, winner.unwrap_or_default())
    })
    .await
}
