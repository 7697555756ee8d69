//! Showing a spin: the turning wheel first, and its result when that has stopped.
//!
//! The draw is stored before anything is shown. If showing it fails here, the worker does it.

use std::ops::ControlFlow;
use std::time::Duration;

use super::sealed::{self, Postponed};
use super::{RESULTS, queue_if_large, spin_views as views};
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Key, unless_given_up};
use crate::bot::kit::wheel_picture::WheelPicture;
use crate::bot::kit::{Bot, JobRun, Request, queues};
use crate::casino::jobs::{Job, Spot};
use crate::casino::wheel::{Again, Setup, Source, Spun, Started, WheelId};
use crate::casino::{Act, Result};
use crate::discord::Card;
use crate::record::{Entry, Spin};

#[derive(Clone, Copy)]
pub enum Show {
    AsNewMessage,
    InPlace,
}

impl Show {
    pub async fn card(self, request: &Request, card: Card) -> Result<()> {
        match self {
            Self::AsNewMessage => request.post(card).await,
            Self::InPlace => request.update(card).await,
        }
    }
}

pub async fn first(request: &Request, act: &Act, setup: Setup, source: Source) -> Result<()> {
    if setup.beacon {
        let postponed = || match &source {
            Source::Names(names) => Postponed::Spin(setup.clone(), names.clone()),
            Source::List(list) => Postponed::SpinOfList(setup.clone(), list.name.clone()),
        };
        sealed::require_means(request, act, postponed).await?;
    }
    let (act, spot) = (&request.as_of_now(act), request.spot_of_reply());
    let started = request.casino().spin(act, setup, source, spot).await?;
    present(request, started, Show::AsNewMessage).await;
    Ok(())
}

pub async fn again(request: &Request, wheel: WheelId, seen: u32, again: Again) -> Result<()> {
    let (casino, act) = (request.casino(), &request.act);
    let beacon = casino.wants_beacon(act, wheel).await?;
    if beacon {
        let postponed = || Postponed::Again(wheel, seen, again.clone());
        sealed::require_means(request, act, postponed).await?;
    }
    if follow(request, (wheel, seen, again), beacon, Show::InPlace).await? {
        return Ok(());
    }
    // The press that came first is drawing this message, unless its result is on show.
    if casino
        .waiting_draw(act.guild, Job::RevealSpin(wheel))
        .await?
        .is_some()
    {
        return Ok(());
    }
    let spun = casino.wheel(act.guild, wheel).await?;
    if spun.revealed {
        let (card, _) = request.deferring(view(&request.bot, &spun, false)).await?;
        request.update(card).await?;
    }
    Ok(())
}

/// Follows the spin that was seen with the next. False if that has been done already.
pub async fn follow(
    request: &Request,
    (wheel, seen, again): (WheelId, u32, Again),
    beacon: bool,
    show: Show,
) -> Result<bool> {
    queue_if_large(request, wheel).await?;
    let spot = match show {
        Show::AsNewMessage => request.spot_of_reply(),
        Show::InPlace => request.spot_of_click(),
    };
    let (casino, act) = (request.casino(), &request.as_of_now(&request.act));
    let Some(started) = casino
        .spin_again(act, wheel, seen, again, beacon, spot)
        .await?
    else {
        return Ok(false);
    };
    present(request, started, show).await;
    Ok(true)
}

async fn present(request: &Request, started: Started<Spun>, show: Show) {
    match started {
        Started::Sealed(waiting) => sealed::present(request, *waiting, show).await,
        Started::Drawn(spun) => {
            let reply = try_to_present(request, &spun, show);
            request.reply_for(Job::RevealSpin(spun.id), reply).await;
        }
    }
}

/// The result or, if it `may_turn`, perhaps the turning wheel with the time that this takes.
async fn view(bot: &Bot, spun: &Spun, may_turn: bool) -> Result<(Card, Option<Duration>)> {
    let picture = picture(&spun.spin);
    if may_turn && spun.setup.animate && !views::was_foregone(&spun.spin) {
        let (gif, turns_for) = picture.turning(bot).await?;
        return Ok((views::spinning(spun, gif), Some(turns_for)));
    }
    Ok((views::result(spun, picture.at_rest(bot).await?), None))
}

async fn try_to_present(request: &Request, spun: &Spun, show: Show) -> Result<()> {
    let (card, turns_for) = request.deferring(view(&request.bot, spun, true)).await?;
    show.card(request, card).await?;
    let stops_at = turns_for.map(|time| request.bot.clock.now() + time);
    request
        .casino()
        .spin_shown(
            request.act.guild,
            spun.id,
            spun.spin.request.number,
            request.locate().await,
            stops_at,
        )
        .await
}

/// Edits the message to the result, or posts the result if the message is gone or never came.
/// A sealed spin is drawn here first, and then gets its turning wheel.
pub async fn reveal(run: &JobRun<'_>, id: WheelId) -> Outcome {
    let casino = run.casino();
    let entries = casino.size_of_wheel(run.guild, id).await?;
    let _turn = run.queue_if(entries > queues::FEW_ENTRIES).await?;
    let is_fresh = match sealed::advance(run, Job::RevealSpin(id)).await? {
        ControlFlow::Break(next) => return Ok(next),
        ControlFlow::Continue(is_fresh) => is_fresh,
    };
    let spun = casino.wheel(run.guild, id).await?;
    if spun.revealed {
        return Ok(None);
    }
    let (card, turns_for) = view(run.bot, &spun, is_fresh).await?;
    let key = Key::holding(spun.draws[0].record, spun.draws[0].at);
    let message = unless_given_up(run.outbox(RESULTS).show(&spun.spot, &key, card).await)?;
    casino
        .spin_shown(
            run.guild,
            id,
            spun.spin.request.number,
            Spot {
                message,
                ..spun.spot
            },
            turns_for.map(|time| run.now() + time),
        )
        .await?;
    Ok(None)
}

/// The wheel as it stood for the spin's first winner.
fn picture(spin: &Spin) -> WheelPicture {
    let in_play = || Entry::in_play(&spin.entries, &spin.request.resting);
    let first = spin.winners.first().map(|winner| winner.entry);
    let slice = |(_, entry): (_, &Entry)| (entry.who.name().into(), entry.weight);
    WheelPicture {
        slices: in_play().map(slice).collect(),
        winner: in_play()
            .position(|(number, _)| Some(number) == first)
            .unwrap_or_default(),
    }
}
