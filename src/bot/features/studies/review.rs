//! The Review button: a finished round, told to whoever asks from their own seat.

use std::time::Duration;

use super::background::Background;
use super::views;
use crate::answers::{self, ReviewOf, Told};
use crate::bot::kit::Request;
pub use crate::bot::kit::review::Click;
use crate::casino::{Error, Refusal, Result, compute};
use crate::discord::{Audience, Button, Card, markdown};
use crate::engine::fair::Digest;
use crate::engine::uno::Seat;
use crate::lab::{Replay, Review};
use crate::record::Game;
use crate::words::{Words, say};

const LONGEST_QUEUE: Duration = Duration::from_secs(120);

pub async fn click(request: &Request, click: Click) -> Result<()> {
    request.expect(Audience::Member);
    let card = request.deferring(card(request, click)).await?;
    request.whisper(card).await
}

async fn card(request: &Request, click: Click) -> Result<Card> {
    let (Click::Show(record) | Click::Details(record) | Click::Data(record)) = click;
    let stored = request
        .casino()
        .record(request.act.guild, &record.to_string())
        .await?;
    // A sealed deal's record is of another kind until its round is over.
    let Game::Uno(round) = stored.parse().await?.game else {
        return Err(Refusal::Unknown.into());
    };
    let (replay, round) = compute(move || (answers::replay(&round), round)).await?;
    let replay = replay.ok_or_else(|| Error::fault("a stored round of Uno does not replay"))?;
    let review = review_of(request, record, &replay).await?;
    let (words, member) = (request.words(), request.act.member);
    let seat = round
        .inputs
        .seats
        .iter()
        .position(|it| it.id() == Some(member));
    let reader = seat.map(|it| Seat(it as u8));
    let view = move || {
        let told = ReviewOf {
            round: &round,
            replay: &replay,
            review: &review,
            reader,
            subjects: Vec::from_iter(reader),
            escape: markdown::escape,
        };
        match click {
            Click::Show(_) => show(words, &told, record),
            Click::Details(_) => views::details(told.answer(words)),
            Click::Data(_) => views::data(words, review.csv()),
        }
    };
    request.bot.queues.pictures.run(view).await
}

/// The stored review, which the first to ask for it has to wait for.
async fn review_of(request: &Request, record: Digest, replay: &Replay) -> Result<Review> {
    let (casino, guild, queue) = (
        request.casino(),
        request.act.guild,
        &request.bot.queues.reviews,
    );
    if let Some(review) = casino.review(guild, record).await? {
        return Ok(review);
    }
    request.take_time();
    let _turn = queue.turn_within(LONGEST_QUEUE).await?;
    if let Some(review) = casino.review(guild, record).await? {
        return Ok(review);
    }
    let (background, replay) = (Background::default(), replay.clone());
    let work = move |threads, control: &_| Review::of(&replay, threads, control);
    let review = background
        .run(queue.at_once, work)
        .await?
        .ok_or(Refusal::Busy)?;
    casino.keep_review(guild, record, &review).await?;
    Ok(review)
}

fn show(words: Words, told: &ReviewOf<'_>, record: Digest) -> Card {
    let buttons = [
        Some((say!(words, study_details), Click::Details(record))),
        Some((say!(words, study_data), Click::Data(record))),
        told.round
            .inputs
            .previous
            .map(|it| (say!(words, review_earlier), Click::Show(it))),
    ];
    let buttons = buttons
        .into_iter()
        .flatten()
        .map(|(label, click)| Button::new(label, click));
    views::answer(words, told.answer(words), told, None).buttons(buttons)
}
