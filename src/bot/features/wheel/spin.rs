//! Showing a spin: the turning wheel first, and its result when that has stopped.
//!
//! The draw is stored before anything is shown. If showing it fails here, the worker does it.

use super::{RESULTS, queue_if_large, spin_views as views};
use crate::casino::jobs::{Job, Spot};
use crate::casino::wheel::{Again, Setup, Source, Spun, WheelId};
use crate::casino::{Act, Result};

use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Key, unless_given_up};
use crate::bot::kit::wheel_picture::WheelPicture;
use crate::bot::kit::{JobRun, Request, queues};
use crate::record::{Entry, Spin};

#[derive(Clone, Copy)]
enum Show {
    AsNewMessage,
    InPlace,
}

pub async fn first(request: &Request, act: &Act, setup: Setup, source: Source) -> Result<()> {
    let spun = request
        .casino()
        .spin(
            &request.as_of_now(act),
            setup,
            source,
            request.spot_of_reply(),
        )
        .await?;
    present(request, spun, Show::AsNewMessage).await
}

pub async fn again(request: &Request, wheel: WheelId, seen: u32, again: Again) -> Result<()> {
    queue_if_large(request, wheel).await?;
    let act = &request.as_of_now(&request.act);
    if let Some(spun) = request
        .casino()
        .spin_again(act, wheel, seen, again, request.spot_of_click())
        .await?
    {
        return present(request, spun, Show::InPlace).await;
    }
    let spun = request.casino().wheel(request.act.guild, wheel).await?;
    // Otherwise the press that came first is drawing this message.
    if spun.revealed {
        let still = request.deferring(picture(&spun.spin).at_rest(&request.bot));
        request.update(views::result(&spun, still.await?)).await?;
    }
    Ok(())
}

async fn present(request: &Request, spun: Spun, show: Show) -> Result<()> {
    let reply = try_to_present(request, &spun, show);
    request.reply_for(Job::RevealSpin(spun.id), reply).await;
    Ok(())
}

async fn try_to_present(request: &Request, spun: &Spun, show: Show) -> Result<()> {
    let (picture, bot) = (picture(&spun.spin), &request.bot);
    let (card, turns_for) = if spun.setup.animate && !views::was_foregone(&spun.spin) {
        let (gif, turns_for) = request.deferring(picture.turning(bot)).await?;
        (views::spinning(spun, gif), Some(turns_for))
    } else {
        let still = request.deferring(picture.at_rest(bot)).await?;
        (views::result(spun, still), None)
    };
    match show {
        Show::AsNewMessage => request.post(card).await?,
        Show::InPlace => request.update(card).await?,
    }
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
pub async fn reveal(run: &JobRun<'_>, id: WheelId) -> Outcome {
    let casino = run.casino();
    let entries = casino.size_of_wheel(run.guild, id).await?;
    let _turn = run.queue_if(entries > queues::FEW_ENTRIES).await?;
    let spun = casino.wheel(run.guild, id).await?;
    if spun.revealed {
        return Ok(None);
    }
    let card = views::result(&spun, picture(&spun.spin).at_rest(run.bot).await?);
    let key = Key::holding(spun.draws[0].record, spun.draws[0].at);
    let message = unless_given_up(run.outbox(RESULTS).show(&spun.spot, &key, card).await)?;
    casino
        .spin_shown(
            run.guild,
            id,
            spun.spin.request.number,
            Spot::new(spun.spot.channel, message),
            None,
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
