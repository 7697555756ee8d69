//! Writing the messages that follow a game, so that none is sent unchanged or left stale.

use std::time::Duration;

use jiff::Timestamp;

use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::Outbox;
use crate::bot::kit::{JobRun, Request};
use crate::casino::Result;
use crate::casino::jobs::Spot;
use crate::casino::uno::{Answer, Saved, TableId, Tracked};
use crate::discord::{Audience, Card};

/// What became of a message that was to show a card.
#[derive(Clone, Copy, PartialEq)]
pub enum Shown {
    Yes,
    /// Not before then.
    Later(Timestamp),
    Gone,
}

/// A press that is being answered in its own message, which the worker leaves alone meanwhile.
pub struct Answering {
    spot: Spot,
    writes_before: Option<i64>,
}

pub async fn begin_answer(request: &Request, id: TableId) -> Result<Answering> {
    let (casino, spot) = (request.casino(), request.spot_of_click());
    let writes_before = match spot.message {
        Some(message) => casino.begin_answer(&request.act, id, message).await?,
        None => None,
    };
    Ok(Answering {
        spot,
        writes_before,
    })
}

/// Redraws the pressed message as `card`, and keeps the press's token for it. The worker leaves
/// the message alone for as long as its own card has this `fingerprint`.
pub async fn answer(
    request: &Request,
    saved: &Saved,
    answering: Answering,
    card: Card,
    fingerprint: i64,
) -> Result<()> {
    let Answering {
        spot,
        writes_before,
    } = answering;
    request.bot.new_job.notify_one();
    request.update(card).await?;
    note(
        request,
        saved,
        request.audience(),
        spot,
        fingerprint,
        writes_before,
    )
    .await
}

/// Notes what this request has put into the message at `spot`.
pub async fn note(
    request: &Request,
    saved: &Saved,
    audience: Audience,
    spot: Spot,
    fingerprint: i64,
    writes_before: Option<i64>,
) -> Result<()> {
    let (casino, now) = (request.casino(), request.bot.clock.now());
    let answer = Answer {
        spot,
        is_hand: audience == Audience::Member,
        language: request.words().tag(),
        fingerprint,
        writes_before,
    };
    if answer.is_hand && saved.table.member_on_turn() == Some(request.act.member) {
        casino.turn_told(saved, now).await?;
    }
    if answer.spot.message.is_some() && casino.answered(&request.act, saved, answer, now).await? {
        request.bot.new_job.notify_one();
    }
    Ok(())
}

/// Has `message` show `card`, once `pause` has passed since it was last written.
pub async fn refresh(
    run: &JobRun<'_>,
    outbox: &Outbox<'_>,
    saved: &Saved,
    message: &Tracked,
    card: Card,
    pause: Duration,
) -> Outcome<Shown> {
    let (spot, fingerprint, now) = (message.spot(saved), card.fingerprint(), run.now());
    if message.answering_until > now {
        return Ok(Shown::Later(message.answering_until));
    }
    if message.fingerprint == Some(fingerprint) {
        return Ok(Shown::Yes);
    }
    let rested = Some(message.written_at + pause).filter(|&at| at > now);
    if let Some(later) = rested.or_else(|| outbox.spare_turn(&spot)) {
        return Ok(Shown::Later(later));
    }
    let edited = outbox.edit(&spot, card).await;
    let shows = edited.is_ok().then_some(fingerprint);
    let is_known = run
        .casino()
        .redrawn(saved, message, shows, run.now())
        .await?;
    Ok(match edited? {
        false => Shown::Gone,
        true if is_known => Shown::Yes,
        true => Shown::Later(run.now()),
    })
}
