//! Running a study for a member: its progress, its Cancel button, and its answer.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::bench::{Bench, TIME_LIMIT};
use super::views;
use crate::bot::kit::Request;
use crate::casino::settings::Game;
use crate::casino::{Error, Result};
use crate::discord::{Audience, Card};
use crate::ids::InteractionId;
use crate::lab::{Finding, Study};

/// A study that is quicker than this shows no progress at all.
const PROGRESS_EVERY: Duration = Duration::from_millis(2500);

pub async fn run(request: &Request, study: impl Study + 'static) -> Result<()> {
    run_and_show(request, study, views::finding).await
}

/// `show` may draw pictures.
pub async fn run_and_show(
    request: &Request,
    study: impl Study + 'static,
    show: impl FnOnce(&Finding) -> Card + Send + 'static,
) -> Result<()> {
    request.expect(Audience::Everyone);
    study.check().map_err(Error::input)?;
    request.casino().admit(&request.act, Game::Uno).await?;
    let bench = Bench::reserve(&request.bot, &request.act)?;
    request.take_time();
    let (work, ended) = (study.work(), CancellationToken::new());
    let running = async {
        let _ends_progress = ended.drop_guard_ref();
        bench.run(study, request.bot.clock.sleep(TIME_LIMIT)).await
    };
    let (finding, posted) = tokio::join!(running, show_progress(request, &bench, work, &ended));
    let interruption = bench.interruption();
    drop(bench);
    let answer = async {
        let Some(finding) = finding? else {
            return Ok(views::never_begun(interruption));
        };
        let stopped = finding.stopped;
        let view = request
            .deferring(request.bot.queues.pictures.run(move || show(&finding)))
            .await?;
        Ok(if stopped {
            views::cut_short(view, interruption)
        } else {
            view
        })
    };
    match answer.await {
        Ok(view) => tell(request, view, posted).await,
        Err(error) => {
            if posted {
                request.revise(Card::text("This study failed.")).await.ok();
            }
            Err(error)
        }
    }
}

/// Keeps a message up to date until the study has `ended`, and says whether it posted one.
async fn show_progress(
    request: &Request,
    bench: &Bench<'_>,
    work: u64,
    ended: &CancellationToken,
) -> bool {
    let mut shown = None;
    while timeout(PROGRESS_EVERY, ended.cancelled()).await.is_err() {
        let text = views::progress(bench.done(), work);
        if shown.as_ref() == Some(&text) {
            continue;
        }
        match tell(
            request,
            views::cancellable(&text, request.act.id),
            shown.is_some(),
        )
        .await
        {
            Ok(()) => shown = Some(text),
            Err(error) => tracing::warn!(%error, "could not show a study's progress"),
        }
    }
    shown.is_some()
}

async fn tell(request: &Request, view: Card, posted_before: bool) -> Result<()> {
    if posted_before {
        request.revise(view).await
    } else {
        request.post(view).await
    }
}

pub async fn cancel(request: &Request, study: InteractionId) -> Result<()> {
    match request.bot.ongoing.find(study) {
        None => Err(Error::input(
            "That study is no longer running. If it shows no answer, the bot was restarted: please ask again.",
        )),
        Some((asker, _)) if !request.act.may_manage(Some(asker)) => Err(Error::input(
            "Only the member who asked, and managers, can cancel this study.",
        )),
        Some((_, cancelled)) => {
            cancelled.cancel();
            Ok(())
        }
    }
}
