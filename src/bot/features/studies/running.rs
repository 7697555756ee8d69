//! Answering a member's question: from the store, or by a study with its progress and its Cancel button.

use std::time::Duration;

use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::bench::{Bench, TIME_LIMIT};
use super::views::{self, Shown};
use crate::answers;
use crate::bot::kit::Request;
use crate::casino::settings::Game;
use crate::casino::{Error, Result};
use crate::discord::{Audience, Card};
use crate::ids::InteractionId;
use crate::lab::{self, Question};
use crate::words::{Words, say};

/// A study that is quicker than this shows no progress at all.
const PROGRESS_EVERY: Duration = Duration::from_millis(2500);

#[derive(Clone, Copy, PartialEq)]
pub enum Seeding {
    Chosen(u64),
    /// Any will do, that of a stored answer too.
    Any,
    Fresh,
}

pub async fn answer(request: &Request, question: Question, seeding: Seeding) -> Result<()> {
    answer_with(request, question, seeding, |_, card| card).await
}

/// `extend` adds to the answer's card.
pub async fn answer_with(
    request: &Request,
    question: Question,
    seeding: Seeding,
    extend: impl FnOnce(Words, Card) -> Card + Send + 'static,
) -> Result<()> {
    request.expect(Audience::Everyone);
    let (casino, act, question) = (request.casino(), &request.act, question.with_seed(0));
    let checked = question.study().check();
    checked.map_err(|cause| Error::input(answers::impossible(request.words(), cause)))?;
    casino.admit(act, Game::Uno).await?;
    let words = request.words_for(Audience::Everyone).await?;
    let draw = async move |shown: Shown| {
        let card = move || extend(words, views::finding(words, &shown));
        request
            .deferring(request.bot.queues.pictures.run(card))
            .await
    };
    if seeding == Seeding::Any
        && let Some(kept) = casino.known_answer(act, &question).await?
    {
        return request.post(draw(Shown::stored(kept)).await?).await;
    }

    let bench = Bench::reserve(request)?;
    request.take_time();
    let (seed, is_reusable) = match seeding {
        // Someone may have searched for a seed with an odd result.
        Seeding::Chosen(seed) => (seed, false),
        Seeding::Any | Seeding::Fresh => (lab::fresh_seed(), question.has_one_answer()),
    };
    let (work, ended) = (question.study().work(), CancellationToken::new());
    let running = async {
        let _ends_progress = ended.drop_guard_ref();
        let limit = request.bot.clock.sleep(TIME_LIMIT);
        bench.run(question.clone().with_seed(seed), limit).await
    };
    let progress = show_progress(request, words, &bench, work, &ended);
    let (finding, posted) = tokio::join!(running, progress);
    let interruption = bench.interruption();
    drop(bench);
    let answer = async {
        let Some(finding) = finding? else {
            return Ok(views::never_begun(words, interruption));
        };
        let stopped = finding.is_stopped();
        casino
            .keep_study(act, (&question, &finding), is_reusable && !stopped)
            .await?;
        let card = draw(Shown::fresh(act.id, &question, finding)).await?;
        Ok(if stopped {
            views::cut_short(words, card, interruption)
        } else {
            card
        })
    };
    match answer.await {
        Ok(view) => tell(request, view, posted).await,
        Err(error) => {
            if posted {
                request
                    .revise(Card::text(say!(words, study_failed)))
                    .await
                    .ok();
            }
            Err(error)
        }
    }
}

/// Keeps a message up to date until the study has `ended`, and says whether it posted one.
async fn show_progress(
    request: &Request,
    words: Words,
    bench: &Bench<'_>,
    work: u64,
    ended: &CancellationToken,
) -> bool {
    let mut shown = None;
    while timeout(PROGRESS_EVERY, ended.cancelled()).await.is_err() {
        let text = views::progress(words, bench.done(), work);
        if shown.as_ref() == Some(&text) {
            continue;
        }
        match tell(
            request,
            views::cancellable(words, &text, request.act.id),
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
        None => Err(Error::input(say!(request.words(), study_not_running))),
        Some((asker, _)) if !request.act.may_manage(Some(asker)) => {
            Err(Error::input(say!(request.words(), study_not_yours)))
        }
        Some((_, cancelled)) => {
            cancelled.cancel();
            Ok(())
        }
    }
}
