//! Running a study for a member: its progress, its Cancel button, and its answer.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::laboratory::{TIME_LIMIT, Ticket};
use super::views;
use crate::bot::discord::Audience;
use crate::bot::easel;
use crate::bot::view::View;
use crate::bot::visit::Visit;
use crate::casino::settings::Game;
use crate::casino::{Error, Result};
use crate::ids::InteractionId;
use crate::lab::{Finding, Study};

/// A study that is quicker than this shows no progress at all.
const PROGRESS_EVERY: Duration = Duration::from_millis(2500);

pub async fn run(visit: &Visit, study: impl Study + 'static) -> Result<()> {
    run_and_show(visit, study, views::finding).await
}

/// `show` may draw pictures.
pub async fn run_and_show(
    visit: &Visit,
    study: impl Study + 'static,
    show: impl FnOnce(&Finding) -> View + Send + 'static,
) -> Result<()> {
    visit.expect(Audience::Everyone);
    study.check().map_err(Error::input)?;
    visit.casino().admit(&visit.act, Game::Uno).await?;
    let ticket = visit.bot.laboratory.admit(&visit.act)?;
    visit.take_time();
    let (work, ended) = (study.work(), CancellationToken::new());
    let running = async {
        let _ends_progress = ended.drop_guard_ref();
        ticket.run(study, visit.bot.clock.sleep(TIME_LIMIT)).await
    };
    let (finding, posted) = tokio::join!(running, show_progress(visit, &ticket, work, &ended));
    let interruption = ticket.interruption();
    drop(ticket);
    let answer = async {
        let Some(finding) = finding? else {
            return Ok(views::never_begun(interruption));
        };
        let stopped = finding.stopped;
        let view = easel::paint(move || show(&finding)).await?;
        Ok(if stopped {
            views::cut_short(view, interruption)
        } else {
            view
        })
    };
    match answer.await {
        Ok(view) => tell(visit, view, posted).await,
        Err(error) => {
            if posted {
                visit.revise(View::text("This study failed.")).await.ok();
            }
            Err(error)
        }
    }
}

/// Keeps a message up to date until the study has `ended`, and says whether it posted one.
async fn show_progress(
    visit: &Visit,
    ticket: &Ticket<'_>,
    work: u64,
    ended: &CancellationToken,
) -> bool {
    let mut shown = None;
    while timeout(PROGRESS_EVERY, ended.cancelled()).await.is_err() {
        let text = views::progress(ticket.done(), work);
        if shown.as_ref() == Some(&text) {
            continue;
        }
        match tell(
            visit,
            views::cancellable(&text, visit.act.id),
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

async fn tell(visit: &Visit, view: View, posted_before: bool) -> Result<()> {
    if posted_before {
        visit.revise(view).await
    } else {
        visit.post(view).await
    }
}

pub async fn cancel(visit: &Visit, study: InteractionId) -> Result<()> {
    match visit.bot.laboratory.find(study) {
        None => Err(Error::input(
            "That study is no longer running. If it shows no answer, the bot was restarted: please ask again.",
        )),
        Some((asker, _)) if !visit.act.may_manage(Some(asker)) => Err(Error::input(
            "Only the member who asked, and managers, can cancel this study.",
        )),
        Some((_, cancelled)) => {
            cancelled.cancel();
            visit.defer().await
        }
    }
}
