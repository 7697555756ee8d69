//! Opening a hand, playing from it, and keeping it up to date for as long as its token lasts.

use futures_util::future::join_all;

use super::hand_view::{self, PICTURE};
use crate::bot::easel;
use crate::bot::view::{File, View};
use crate::bot::visit::Visit;
use crate::bot::worker::{Errand, Next};
use crate::casino::jobs::Spot;
use crate::casino::uno::table::Sight;
use crate::casino::uno::{OpenHand, Refusal, Saved, TableId};
use crate::casino::{Error, Result};
use crate::engine::fair::Digest;
use crate::engine::uno::Move;
use crate::ids::MemberId;
use crate::picture::cards;

/// A hand that cannot be redrawn is only a convenience lost: its next click heals it.
const MOST_ATTEMPTS: u32 = 3;

/// The message, and the hash of its picture. A picture that is `shown` already is not sent
/// again, which would make it flicker.
async fn draw(
    saved: &Saved,
    member: MemberId,
    shown: Option<Digest>,
) -> Result<(View, Option<Digest>)> {
    let (view, spread) = hand_view::view(saved, member)?;
    let Some(spread) = spread else {
        return Ok((view, None));
    };
    let hash = Some(Digest::of(format!("{spread:?}")));
    if hash == shown {
        return Ok((view.keeping_files(), hash));
    }
    let picture = easel::paint(move || {
        File::new(PICTURE, cards::hand(&spread)).described(hand_view::alt_text(&spread))
    })
    .await?;
    Ok((view.file(picture), hash))
}

pub async fn open(visit: &Visit, id: TableId) -> Result<()> {
    let saved = visit.casino().table(visit.act.guild, id).await?;
    if saved.table.is_live() && saved.table.place_of(visit.act.member).is_none() {
        return Err(Refusal::NotSeated.into());
    }
    let (view, picture) = draw(&saved, visit.act.member, None).await?;
    visit.whisper(view).await?;
    keep(visit, &saved, visit.spot_of_last_sent().await, picture).await
}

pub async fn play(visit: &Visit, id: TableId, seen: u32, step: Move) -> Result<()> {
    let member = visit.act.member;
    let (saved, note) = match visit
        .casino()
        .at_table(&visit.act, id, |table, moment| {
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
        Err(Error::Refused(crate::casino::Refusal::Uno(refusal))) => {
            let note = if let Refusal::Illegal(cause) = refusal {
                Some(cause.to_string())
            } else {
                None
            };
            (visit.casino().table(visit.act.guild, id).await?, note)
        }
        Err(error) => return Err(error),
    };
    let (view, picture) = draw(&saved, member, None).await?;
    let is_playing = picture.is_some();
    let view = note
        .filter(|_| is_playing)
        .into_iter()
        .fold(view, View::with_text);
    // A forged press could name the public table, which must never show a hand.
    if visit.audience() == crate::bot::discord::Audience::Everyone {
        visit.whisper(view).await?;
    } else {
        visit.update(view).await?;
    }
    keep(visit, &saved, visit.spot_of_last_sent().await, picture).await
}

async fn keep(visit: &Visit, saved: &Saved, spot: Spot, picture: Option<Digest>) -> Result<()> {
    if let Some(shortcut) = spot.shortcut {
        let hand = OpenHand {
            member_id: visit.act.member,
            shortcut,
            version: saved.version,
            picture,
        };
        visit
            .casino()
            .hand_opened(saved, &hand, visit.act.now)
            .await?;
    }
    visit.bot.new_job.notify_one();
    Ok(())
}

pub async fn show_hands(errand: &Errand<'_>, id: TableId) -> Result<Next> {
    let hands = errand.bot.casino.open_hands(errand.guild, id).await?;
    let saved = errand.bot.casino.table(errand.guild, id).await?;
    let redrawn = join_all(hands.into_iter().map(|hand| redraw(errand, &saved, hand))).await;
    redrawn.into_iter().collect::<Result<()>>().map(|()| None)
}

async fn redraw(errand: &Errand<'_>, saved: &Saved, mut hand: OpenHand) -> Result<()> {
    let mut is_open = true;
    if hand.version != saved.version {
        let (view, picture) = draw(
            saved,
            hand.member_id,
            hand.picture.filter(|_| errand.attempt == 1),
        )
        .await?;
        let spot = Spot {
            shortcut: Some(hand.shortcut.clone()),
            ..Spot::new(saved.channel_id, None)
        };
        is_open = match errand.edit(&spot, &view).await {
            Err(_) if errand.attempt >= MOST_ATTEMPTS => false,
            edited => edited?.is_some(),
        };
        (hand.version, hand.picture) = (saved.version, picture);
        errand.bot.casino.hand_redrawn(saved, &hand).await?;
    }
    if !is_open || !saved.table.is_live() || saved.table.place_of(hand.member_id).is_none() {
        errand.bot.casino.hand_closed(saved, &hand).await?;
    }
    Ok(())
}
