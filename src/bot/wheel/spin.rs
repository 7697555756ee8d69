//! Showing a spin: the turning wheel first, and its result when that has stopped.
//!
//! The draw is stored before anything is shown. If showing it fails here, the worker does it.

use tracing::warn;

use super::owed::{ATTEMPTS_WITH_FILES, deliver};
use super::{queue_if_large, spin_views as views};
use crate::bot::easel;
use crate::bot::visit::Visit;
use crate::bot::worker::{Errand, Next};
use crate::casino::jobs::Spot;
use crate::casino::wheel::{Again, Setup, Source, Spun, WheelId};
use crate::casino::{Act, Result};
use crate::picture::wheel::{self, Slice};
use crate::record::{Entry, Spin};

#[derive(Clone, Copy)]
enum Show {
    AsNewMessage,
    InPlace,
}

pub async fn first(visit: &Visit, act: &Act, setup: Setup, source: Source) -> Result<()> {
    let spun = visit
        .casino()
        .spin(&visit.as_of_now(act), setup, source, visit.spot_of_reply())
        .await?;
    present(visit, spun, Show::AsNewMessage).await
}

pub async fn again(visit: &Visit, wheel: WheelId, seen: u32, again: Again) -> Result<()> {
    queue_if_large(visit, wheel).await?;
    let act = &visit.as_of_now(&visit.act);
    if let Some(spun) = visit
        .casino()
        .spin_again(act, wheel, seen, again, visit.spot_of_click())
        .await?
    {
        return present(visit, spun, Show::InPlace).await;
    }
    let spun = visit.casino().wheel(visit.act.guild, wheel).await?;
    if spun.revealed {
        visit
            .update(views::result(
                &spun,
                Some(paint(&spun.spin, wheel::still).await?),
            ))
            .await
    } else {
        // The press that came first is drawing this message.
        visit.defer().await
    }
}

async fn present(visit: &Visit, spun: Spun, show: Show) -> Result<()> {
    if let Err(error) = try_to_present(visit, &spun, show).await {
        warn!(%error, "could not show a spin, so the worker will");
        // The worker can fill a placeholder, even where the bot may not post.
        visit.defer().await.ok();
        if let Err(error) = visit.casino().reveal_at_once(&visit.act, spun.id).await {
            warn!(%error, "could not call the worker, so the result comes late");
        }
    }
    visit.bot.new_job.notify_one();
    Ok(())
}

async fn try_to_present(visit: &Visit, spun: &Spun, show: Show) -> Result<()> {
    let (view, turns_for) = if spun.setup.animate && !views::was_foregone(&spun.spin) {
        visit.defer().await?;
        let animation = paint(&spun.spin, wheel::animation).await?;
        (
            views::spinning(spun, animation.gif),
            Some(animation.duration + easel::LOADING),
        )
    } else {
        (
            views::result(spun, Some(paint(&spun.spin, wheel::still).await?)),
            None,
        )
    };
    match show {
        Show::AsNewMessage => visit.post(view).await?,
        Show::InPlace => visit.update(view).await?,
    }
    let stops_at = turns_for.map(|time| visit.bot.clock.now() + time);
    visit
        .casino()
        .spin_shown(
            visit.act.guild,
            spun.id,
            spun.spin.request.number,
            visit.locate().await,
            stops_at,
        )
        .await
}

/// Edits the message to the result, or posts the result if the message is gone or never came.
pub async fn reveal(errand: &Errand<'_>, id: WheelId) -> Result<Next> {
    let casino = &errand.bot.casino;
    let spun = casino.wheel(errand.guild, id).await?;
    if spun.revealed {
        return Ok(None);
    }
    let still = if errand.attempt <= ATTEMPTS_WITH_FILES {
        Some(paint(&spun.spin, wheel::still).await?)
    } else {
        None
    };
    let (latest, view) = (&spun.draws[0], views::result(&spun, still));
    let message = deliver(errand, &spun.spot, &view, latest.record, latest.at).await?;
    casino
        .spin_shown(
            errand.guild,
            id,
            spun.spin.request.number,
            Spot::new(spun.spot.channel, message),
            None,
        )
        .await?;
    Ok(None)
}

/// Draws the wheel as it stood for the spin's first winner.
async fn paint<T: Send + 'static>(spin: &Spin, painter: fn(&[Slice<'_>], usize) -> T) -> Result<T> {
    let in_play: Vec<_> = Entry::in_play(&spin.entries, &spin.request.resting)
        .map(|(number, entry)| (number, entry.clone()))
        .collect();
    let winner = in_play.iter().position(|(number, _)| {
        spin.winners
            .first()
            .is_some_and(|first| first.entry == *number)
    });
    easel::paint(move || {
        let slices: Vec<_> = in_play
            .iter()
            .map(|(_, entry)| Slice {
                label: entry.who.name(),
                weight: entry.weight,
            })
            .collect();
        painter(&slices, winner.unwrap_or_default())
    })
    .await
}
