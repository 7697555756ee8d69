//! A sealed spin or split: its message while it waits, and the offer to go without drand.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::show::Show;
use super::{RESULTS, wording};
use crate::bot::kit::job::{Next, Outcome};
use crate::bot::kit::outbox::Key;
use crate::bot::kit::sealing::{self, Progress};
use crate::bot::kit::{JobRun, Request, proof};
use crate::casino::drafts::Draft;
use crate::casino::jobs::Job;
use crate::casino::wheel::{Again, Name, Refusal, Setup, Splitting, Waiting, WheelId};
use crate::casino::{Act, Result};
use crate::discord::{Card, Tone, markdown};
use crate::record::Person;
use crate::words::{Words, say};

/// A draw that was to be sealed while drand was down. Stored in drafts.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Postponed {
    Spin(Setup, Vec<Name>),
    SpinOfList(Setup, String),
    Again(WheelId, u32, Again),
    Teams(Splitting),
}

/// Refuses to seal what could not be seen through. If drand is down, it offers the draw without.
pub async fn require_means(
    request: &Request,
    act: &Act,
    postponed: impl FnOnce() -> Postponed,
) -> Result<()> {
    request.require_channel_access().await?;
    if request.bot.drand.is_reachable().await {
        return Ok(());
    }
    // A preview's draft has the command's id, so this one takes the request's own.
    let draft = Draft::of(request.act.id, (act.id, postponed()));
    request.casino().keep_draft(&request.act, &draft).await?;
    Err(Refusal::DrandIsDown(draft.id).into())
}

/// Replies with the draw's message, and leaves the rest to its job.
pub async fn present(request: &Request, mut waiting: Waiting, show: Show) {
    let (casino, job) = (request.casino(), waiting.job());
    let reply = async {
        show.card(request, view(&waiting)).await?;
        waiting.spot = request.locate().await;
        casino.note_waiting(&waiting).await?;
        casino.hurry(&waiting, request.bot.clock.now()).await
    };
    request.reply_for(job, reply).await;
}

/// Takes the sealed draw of `job` a step further. It goes on once there is a result to show, with
/// whether this run drew it.
pub async fn advance(run: &JobRun<'_>, job: Job) -> Outcome<ControlFlow<Next, bool>> {
    let (casino, outbox) = (run.casino(), run.outbox(RESULTS));
    let Some(mut waiting) = casino.waiting_draw(run.guild, job).await? else {
        return Ok(ControlFlow::Continue(false));
    };
    let words = Words::of(&waiting.language);
    // The command died before it could say where its reply is. The draw does not depend on that.
    if waiting.spot.message.is_none() {
        let key = Key::holding(number_line(&waiting), waiting.seal.made_at);
        waiting.spot.message = outbox.show(&waiting.spot, &key, view(&waiting)).await.ok();
        casino.note_waiting(&waiting).await?;
    }
    let heading = say!(
        words,
        seal_of_draw,
        number = i64::from(waiting.channel_number)
    );
    let progress = run.advance_seal(waiting.spot.channel, waiting.seal, (words, heading));
    match progress.await? {
        Progress::Ready(message, beacon) => {
            casino
                .draw_sealed(&waiting, message, beacon, run.now())
                .await?;
            Ok(ControlFlow::Continue(true))
        }
        Progress::Waiting(seal, outcome) => {
            let before = std::mem::replace(&mut waiting.seal, seal);
            if seal != before {
                casino.note_waiting(&waiting).await?;
            }
            if seal.hitch != before.hitch {
                outbox.edit(&waiting.spot, view(&waiting)).await.ok();
            }
            outcome.map(ControlFlow::Break)
        }
        Progress::GivenUp => {
            casino.give_up_seal(&waiting).await?;
            let card = card(&waiting, say!(words, seal_given_up)).tone(Tone::BAD);
            outbox.edit(&waiting.spot, card).await.ok();
            Ok(ControlFlow::Break(None))
        }
    }
}

/// No other message has this line, so the draw's own is found by it.
fn number_line(waiting: &Waiting) -> String {
    proof::number_line(
        Words::of(&waiting.language),
        (waiting.spot.channel, waiting.channel_number.unsigned_abs()),
        waiting.host_name.as_deref().unwrap_or(Person::ERASED),
        waiting.host_draws.unsigned_abs(),
    )
}

fn view(waiting: &Waiting) -> Card {
    card(
        waiting,
        sealing::status(Words::of(&waiting.language), &waiting.seal),
    )
}

fn card(waiting: &Waiting, status: String) -> Card {
    let title = match waiting.wheel_id {
        Some(_) => wording::spin_title,
        None => wording::teams_title,
    };
    let title = title(Words::of(&waiting.language), waiting.title.as_deref());
    let number = markdown::small(number_line(waiting));
    Card::titled(title).body(format!("{status}\n{number}"))
}
