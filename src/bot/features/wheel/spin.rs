//! Showing a spin: the turning wheel first, and its result when that has stopped.
//!
//! The draw is stored before anything is shown. If showing it fails here, the worker does it.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::time::Duration;

use super::sealed::{self, Postponed};
use super::show::Show;
use super::wording::words_of;
use super::{RESULTS, queue_if_large, spin_views as views};
use crate::bot::kit::double_taps::DOUBLE_TAP;
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Key, unless_given_up};
use crate::bot::kit::wheel_picture::WheelPicture;
use crate::bot::kit::{Bot, JobRun, Request, queues};
use crate::casino::jobs::{Job, Spot};
use crate::casino::wheel::{Again, Followed, Setup, Source, Spun, Started, WheelId};
use crate::casino::{Act, Error, Result};
use crate::discord::{Audience, Card};
use crate::engine::wheel::Mode;
use crate::picture::wheel::Plot;
use crate::record::{Posting, Spin};
use crate::words::{Words, say};

pub async fn first(request: &Request, act: &Act, mut setup: Setup, source: Source) -> Result<()> {
    if setup.last_standing && setup.mode == Mode::Repeat && setup.wanted > 1 {
        return Err(Error::input(say!(request.words(), spin_standing_repeats)));
    }
    setup.language = request.words_for(Audience::Everyone).await?.tag().into();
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
    follow(request, (wheel, seen, again), beacon, Show::InPlace).await
}

/// Follows the spin that was seen with the next, unless that has been done already.
pub async fn follow(
    request: &Request,
    (wheel, seen, again): (WheelId, u32, Again),
    beacon: bool,
    show: Show,
) -> Result<()> {
    queue_if_large(request, wheel).await?;
    let spot = match show {
        Show::AsNewMessage => request.spot_of_reply(),
        Show::InPlace => request.spot_of_click(),
    };
    let (casino, act) = (request.casino(), &request.as_of_now(&request.act));
    match casino
        .spin_again(act, wheel, seen, again, beacon, spot)
        .await?
    {
        Followed::Spun(started) => {
            present(request, *started, show).await;
            Ok(())
        }
        Followed::Noted | Followed::Stale => show_again(request, wheel, seen, show).await,
    }
}

/// Shows the wheel as it is, to someone who saw spin `seen`.
async fn show_again(request: &Request, wheel: WheelId, seen: u32, show: Show) -> Result<()> {
    let (casino, act, words) = (request.casino(), &request.act, request.words());
    // The press that came first is drawing this message, unless its result is on show.
    if casino
        .waiting_draw(act.guild, Job::RevealSpin(wheel))
        .await?
        .is_some()
    {
        return Ok(());
    }
    let spun = casino.wheel(act.guild, wheel).await?;
    let (number, clicked) = (spun.spin.request.number, request.spot_of_click().message);
    let elsewhere = spun
        .spot
        .message
        .filter(|&it| number > seen && Some(it) != clicked);
    if let (Some(message), Show::InPlace) = (elsewhere, show) {
        let url = Posting {
            channel: spun.spot.channel,
            message,
        }
        .link(act.guild);
        return request
            .whisper(Card::text(say!(words, spin_moved_on, url = url)))
            .await;
    }
    if spun.revealed {
        let (card, _) = request.deferring(view(&request.bot, &spun, false)).await?;
        show.card(request, card).await?;
    }
    if number > seen && act.id.time().duration_since(spun.draws[0].at) >= DOUBLE_TAP {
        let newer = say!(words, spin_newer, seen = seen, number = number);
        request.whisper(Card::text(newer)).await?;
    }
    Ok(())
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
    let order = Vec::from_iter(
        spun.spin
            .request
            .last_standing
            .iter()
            .flat_map(|_| spun.spin.order()),
    );
    let picture = picture(words_of(spun), &spun.spin, &order);
    if may_turn && spun.setup.animate && !views::was_foregone(&spun.spin) {
        let (gif, turns_for) = picture.turning(bot).await?;
        return Ok((views::spinning(spun, gif), Some(turns_for)));
    }
    Ok((
        views::result(spun, &order, picture.at_rest(bot).await?),
        None,
    ))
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

fn picture(words: Words, spin: &Spin, order: &[usize]) -> WheelPicture {
    let (request, left_off) = (&spin.request, views::left_off(spin));
    let crosses = left_off.is_empty() && !request.resting.is_empty();
    let (mut slices, mut entrants) = (Vec::new(), HashMap::new());
    let mut slice_of = Vec::with_capacity(spin.entries.len());
    for (place, entry) in spin.entries.iter().enumerate() {
        slice_of.push(slices.len());
        if !left_off.contains(&entry.who) {
            let entrant = *entrants.entry(&entry.who).or_insert(place);
            slices.push((words.name(&entry.who), entry.weight, entrant));
        }
    }
    let plot = if order.is_empty() || crosses {
        let winners = spin.winners.iter().map(|it| slice_of[it.entry - 1]);
        Plot::winners(winners.collect(), request.mode == Mode::Repeat)
    } else {
        let order = order.iter().map(|&place| slice_of[place]);
        Plot::last_standing(order.collect(), spin.winners.len())
    };
    let plot = plot.with_prizes(request.prizes.clone().unwrap_or_default());
    WheelPicture { slices, plot }
}
