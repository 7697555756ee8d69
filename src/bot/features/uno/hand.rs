//! Opening a hand, playing from it, and keeping it up to date for as long as its token lasts.

use futures_util::future::join_all;

use super::hand_view::{self, PICTURE};
use crate::bot::kit::job::Outcome;
use crate::bot::kit::outbox::{Look, Policy, unless_given_up};
use crate::bot::kit::{Bot, JobRun, Request};
use crate::casino::jobs::Spot;
use crate::casino::uno::table::Sight;
use crate::casino::uno::{OpenHand, Refusal, Saved, TableId};
use crate::casino::{self, Error, OwnRefusal, Result};
use crate::discord::{Audience, Card, File};
use crate::engine::fair::Digest;
use crate::engine::uno::Move;
use crate::ids::MemberId;
use crate::picture::cards;

/// A hand that cannot be redrawn is only a convenience lost: its next click heals it.
const HANDS: Policy = Policy::new(3, Look::AfterFailureOnly);

/// The message, and the hash of its picture. A picture that is `shown` already is not sent
/// again, which would make it flicker.
async fn draw(
    bot: &Bot,
    saved: &Saved,
    member: MemberId,
    shown: Option<Digest>,
) -> Result<(Card, Option<Digest>)> {
    let (view, spread) = hand_view::view(saved, member)?;
    let Some(spread) = spread else {
        return Ok((view, None));
    };
    let hash = Some(Digest::of(format!("{spread:?}")));
    if hash == shown {
        return Ok((view.same_picture(PICTURE), hash));
    }
    let picture = bot
        .queues
        .turns
        .run(move || {
            File::new(PICTURE, cards::hand(&spread)).described(hand_view::alt_text(&spread))
        })
        .await?;
    Ok((view.picture(picture), hash))
}

pub async fn open(request: &Request, id: TableId) -> Result<()> {
    request.expect(Audience::Member);
    let saved = request.casino().table(request.act.guild, id).await?;
    if saved.table.is_live() && saved.table.place_of(request.act.member).is_none() {
        return Err(Refusal::NotSeated.into());
    }
    let (view, picture) = request
        .deferring(draw(&request.bot, &saved, request.act.member, None))
        .await?;
    request.whisper(view).await?;
    keep(request, &saved, request.spot_of_last_sent().await, picture).await
}

pub async fn play(request: &Request, id: TableId, seen: u32, step: Move) -> Result<()> {
    let member = request.act.member;
    let (saved, note) = match request
        .casino()
        .at_table(&request.act, id, |table, moment| {
            table.play(member, seen, step, moment)
        })
        .await
    {
        Ok((saved, sight)) => (
            saved,
            (sight == Sight::Stale)
                .then(|| "The table had moved on, so nothing was played.".to_owned())
                .filter(|_| seen != 0),
        ),
        // Told within the hand, so that a stray tap leaves no message behind.
        Err(Error::Refused(casino::Refusal::Own(OwnRefusal::Uno(refusal)))) => {
            let note = if let Refusal::Illegal(cause) = refusal {
                Some(cause.to_string())
            } else {
                None
            };
            (request.casino().table(request.act.guild, id).await?, note)
        }
        Err(error) => return Err(error),
    };
    let (view, picture) = request
        .deferring(draw(&request.bot, &saved, member, None))
        .await?;
    let is_playing = picture.is_some();
    let view = note
        .filter(|_| is_playing)
        .into_iter()
        .fold(view, Card::with_text);
    // A forged press could name the public table, which must never show a hand.
    if request.audience() == Audience::Everyone {
        request.whisper(view).await?;
    } else {
        request.update(view).await?;
    }
    keep(request, &saved, request.spot_of_last_sent().await, picture).await
}

async fn keep(request: &Request, saved: &Saved, spot: Spot, picture: Option<Digest>) -> Result<()> {
    if let Some(shortcut) = spot.shortcut {
        let hand = OpenHand {
            member_id: request.act.member,
            shortcut,
            version: saved.version,
            picture,
        };
        request
            .casino()
            .hand_opened(saved, &hand, request.act.now)
            .await?;
    }
    request.bot.new_job.notify_one();
    Ok(())
}

pub async fn show_hands(run: &JobRun<'_>, id: TableId) -> Outcome {
    let hands = run.casino().open_hands(run.guild, id).await?;
    let saved = run.casino().table(run.guild, id).await?;
    let redrawn = join_all(hands.into_iter().map(|hand| redraw(run, &saved, hand))).await;
    redrawn.into_iter().collect::<Outcome<()>>().map(|()| None)
}

async fn redraw(run: &JobRun<'_>, saved: &Saved, mut hand: OpenHand) -> Outcome<()> {
    let mut is_open = true;
    if hand.version != saved.version {
        let (view, picture) = draw(
            run.bot,
            saved,
            hand.member_id,
            hand.picture.filter(|_| run.attempt == 1),
        )
        .await?;
        let spot = Spot {
            shortcut: Some(hand.shortcut.clone()),
            ..Spot::new(saved.channel_id, None)
        };
        is_open = unless_given_up(run.outbox(HANDS).edit(&spot, view).await)? == Some(true);
        (hand.version, hand.picture) = (saved.version, picture);
        run.casino().hand_redrawn(saved, &hand).await?;
    }
    if !is_open || !saved.table.is_live() || saved.table.place_of(hand.member_id).is_none() {
        run.casino().hand_closed(saved, &hand).await?;
    }
    Ok(())
}
