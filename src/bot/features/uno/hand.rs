//! Opening a hand, playing from it, and keeping it up to date for as long as its token lasts.

use std::collections::HashSet;
use std::time::Duration;

use futures_util::future::join_all;
use jiff::Timestamp;

use super::faces::Faces;
use super::tracking::{self, Answering, Shown};
use super::{hand_view, refusals};
use crate::bot::kit::job::{Outcome, Setback};
use crate::bot::kit::outbox::{Look, Policy};
use crate::bot::kit::{JobRun, Request};
use crate::casino::uno::table::Sight;
use crate::casino::uno::{Refusal, Saved, TableId, Tracked};
use crate::casino::{self, Error, OwnRefusal, Result};
use crate::discord::Audience;
use crate::engine::uno::Move;
use crate::ids::MemberId;
use crate::words::{Words, say};

/// A hand that cannot be redrawn is only a convenience lost: its player is pinged, and a press
/// heals it. One that hangs must not hold up the table's others.
const HANDS: Policy = Policy {
    patience: Duration::from_secs(3),
    ..Policy::new(3, Look::AfterFailureOnly)
};
/// The least time between two edits of a hand whose turn it is not.
const PAUSE: Duration = Duration::from_secs(1);
/// This long before its token ends, a hand says that it has stopped.
const LAST_EDIT: Duration = Duration::from_secs(30);

fn live_until(token_ends: Timestamp) -> Timestamp {
    token_ends - LAST_EDIT
}

pub fn is_live(hand: &Tracked, member: MemberId, now: Timestamp) -> bool {
    hand.member_id == Some(member)
        && (now < live_until(hand.token_ends()) || now < hand.answering_until)
}

pub async fn open(request: &Request, id: TableId) -> Result<()> {
    if request.audience() == Audience::Everyone {
        request.expect(Audience::Member);
    }
    let saved = request.casino().table(request.act.guild, id).await?;
    if saved.table.is_live() && saved.table.player_of(request.act.member).is_none() {
        return Err(Refusal::NotSeated.into());
    }
    show(request, &saved, claim(request, id).await?, None).await
}

pub async fn play(request: &Request, id: TableId, seen: u32, step: Move) -> Result<()> {
    let (casino, act, words) = (request.casino(), &request.act, request.words());
    // Before the move, whose commit has the worker redraw every other hand.
    let answering = claim(request, id).await?;
    let played = casino.at_table(act, id, |table, moment| {
        table.play(act.member, seen, step, moment)
    });
    let (saved, note) = match played.await {
        // No hand is drawn at step 0: that button only asks for the present state.
        Ok((saved, Sight::Stale)) if seen != 0 => (saved, Some(say!(words, uno_moved_on))),
        Ok((saved, _)) => (saved, None),
        // Told within the hand, so that a stray tap leaves no message behind.
        Err(Error::Refused(casino::Refusal::Own(OwnRefusal::Uno(refusal)))) => {
            let note = match refusal {
                Refusal::Illegal(cause) => Some(refusals::illegal(words, cause)),
                _ => None,
            };
            (casino.table(act.guild, id).await?, note)
        }
        Err(error) => return Err(error),
    };
    show(request, &saved, answering, note).await
}

/// The pressed message, if that is private.
async fn claim(request: &Request, id: TableId) -> Result<Option<Answering>> {
    match request.audience() {
        Audience::Member => tracking::begin_answer(request, id).await.map(Some),
        Audience::Everyone => Ok(None),
    }
}

/// Shows the hand in the pressed message if that is private, and otherwise in a new one.
async fn show(
    request: &Request,
    saved: &Saved,
    answering: Option<Answering>,
    note: Option<String>,
) -> Result<()> {
    let (member, faces) = (
        request.act.member,
        Faces::new(&request.bot, request.words()),
    );
    let mut card = hand_view::view(saved, member, &faces, live_until(request.token_ends()))?;
    // The note is left out of the fingerprint, so that it stays until the hand itself changes.
    let fingerprint = card.fingerprint();
    let has_cards = saved.table.current_deal().is_ok() && saved.table.place_of(member).is_some();
    if let Some(note) = note.filter(|_| has_cards) {
        card = card.with_text(note);
    }
    if let Some(answering) = answering {
        return tracking::answer(request, saved, answering, card, fingerprint).await;
    }
    request.bot.new_job.notify_one();
    request.whisper(card).await?;
    let spot = request.locate().await;
    tracking::note(request, saved, Audience::Member, spot, fingerprint, None).await
}

pub async fn show_hands(run: &JobRun<'_>, id: TableId) -> Outcome {
    let tracked = run.casino().tracked(run.guild, id).await?;
    let saved = run.casino().table(run.guild, id).await?;
    let (on_turn, mut members) = (saved.table.member_on_turn(), HashSet::new());
    let hands = tracked.iter().filter_map(|message| {
        let member = message.member_id?;
        let part = match members.insert(member) {
            false => Part::Replaced,
            true if on_turn == Some(member) => Part::OnTurn,
            true => Part::Waiting,
        };
        Some((message, member, part))
    });
    let (first, others): (Vec<_>, Vec<_>) = hands.partition(|(.., part)| *part == Part::OnTurn);
    let mut outcomes = Vec::new();
    for hands in [first, others] {
        let redraw = |(hand, member, part)| redraw(run, &saved, hand, member, part);
        outcomes.extend(join_all(hands.into_iter().map(redraw)).await);
    }
    let times: Vec<_> = outcomes.into_iter().collect::<Outcome<_>>()?;
    Ok(times.into_iter().flatten().min())
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    OnTurn,
    Waiting,
    /// Its member has pressed another hand since.
    Replaced,
}

/// Gives the time at which this hand next needs looking after.
async fn redraw(
    run: &JobRun<'_>,
    saved: &Saved,
    hand: &Tracked,
    member: MemberId,
    part: Part,
) -> Outcome {
    let (words, until) = (Words::of(&hand.language), live_until(hand.token_ends()));
    let is_playing = saved.table.is_live() && saved.table.place_of(member).is_some();
    let is_kept = is_playing && part != Part::Replaced && run.now() < until;
    let card = match part {
        Part::Replaced => hand_view::replaced(words),
        _ if is_playing && !is_kept => hand_view::paused(saved, words),
        _ => hand_view::view(saved, member, &Faces::new(run.bot, words), until)?,
    };
    let pause = if is_kept && part == Part::Waiting {
        PAUSE
    } else {
        Duration::ZERO
    };
    match tracking::refresh(run, &run.outbox(HANDS), saved, hand, card, pause).await {
        Ok(Shown::Later(time)) => return Ok(Some(time)),
        Ok(Shown::Yes) if is_kept => {
            if part == Part::OnTurn {
                run.casino().turn_told(saved, run.now()).await?;
            }
            return Ok(Some(until));
        }
        Ok(Shown::Yes | Shown::Gone) => {}
        Err(Setback::Undelivered(undelivered)) if undelivered.is_final => {
            tracing::warn!(%undelivered, "gave up on a hand");
        }
        Err(setback) => return Err(setback),
    }
    run.casino().untrack(saved, hand).await?;
    Ok(None)
}
