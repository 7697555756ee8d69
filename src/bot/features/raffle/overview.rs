//! `/wheel raffles`: the raffles that a member can see, whatever has become of their messages.

use super::{Click, post, series, sight, wording};
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Context, Request, proof};
use crate::casino::Result;
use crate::casino::raffle::{Prizewinner, Raffle};
use crate::discord::{Button, Card, File};
use crate::input::list;
use crate::text;
use crate::words::{Words, say};

const PAGE: usize = 4;
const ROOM_FOR_WINNERS: usize = 650;

#[poise::command(slash_command)]
pub async fn raffles(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(page(ctx.data(), 0).await?).await
}

pub async fn page(request: &Request, page: u32) -> Result<Card> {
    let (act, words, skipped) = (&request.act, request.words(), page as usize * PAGE);
    let sight = sight::of(request).await?;
    let fetched = request
        .casino()
        .raffles(act, &sight, skipped, PAGE + 1)
        .await?;
    let page = Page::numbered(fetched, PAGE, page, Click::Overview);
    if page.items.is_empty() {
        return Ok(Card::text(say!(words, raffle_none_yet)));
    }
    let numbered = || (skipped + 1..).zip(&page.items);
    let section = |card: Card, (number, raffle): (usize, &Raffle)| {
        let (series, room) = (series::line(words, raffle), room_for_winners(words, raffle));
        let status = wording::lines([
            Some(post::status(words, raffle, act.now, room)),
            series,
            Some(post::whereabouts(words, raffle)),
        ]);
        card.section(format!("{number}. {}", wording::title(raffle)), status)
    };
    let with_number =
        |label: String, number: usize| say!(words, raffle_numbered, label = label, number = number);
    let take_part = numbered().filter_map(|(number, raffle)| {
        if raffle.takes_entries(act.now).is_ok() {
            return Some(
                post::enter_button(words, raffle)
                    .label(with_number(say!(words, raffle_enter), number)),
            );
        }
        let has_won = raffle
            .stage
            .winners()
            .iter()
            .any(|it| it.member == act.member && it.announced);
        let claim = post::claim_button(words, raffle).filter(|_| has_won)?;
        Some(claim.label(with_number(say!(words, raffle_claim), number)))
    });
    let manage = numbered().map(|(number, raffle)| {
        Button::new(
            with_number(say!(words, raffle_manage), number),
            Click::Manage(raffle.id),
        )
    });
    let verify = numbered().filter_map(|(number, raffle)| {
        Some(
            proof::button(words, raffle.stage.announced()?.record)
                .label(with_number(say!(words, verify), number)),
        )
    });
    let card = numbered().fold(Card::titled(say!(words, raffle_overview)), section);
    let card = card
        .buttons(take_part)
        .buttons(manage)
        .buttons(verify)
        .buttons(page.buttons(words));
    Ok(numbered()
        .filter_map(|(number, raffle)| winners_file(words, number, raffle))
        .fold(card, Card::file))
}

fn room_for_winners(words: Words, raffle: &Raffle) -> usize {
    ROOM_FOR_WINNERS.saturating_sub(
        series::line(words, raffle)
            .as_deref()
            .map_or(0, text::width),
    )
}

/// None if all winners are shown.
fn winners_file(words: Words, number: usize, raffle: &Raffle) -> Option<File> {
    let (draw, terms) = (raffle.stage.announced()?, &raffle.terms);
    let status = |room| post::status(words, raffle, raffle.made_at, room);
    if draw.winners.len() <= post::SURELY_FITTING
        && status(room_for_winners(words, raffle)) == status(usize::MAX)
    {
        return None;
    }
    let columns = if terms.prizes.is_some() { 3 } else { 2 };
    let row = |(rank, it): (usize, &Prizewinner)| {
        [
            it.name.clone(),
            it.member.into(),
            text::with_emoji_by_name(terms.prize_at(rank)),
        ][..columns]
            .to_vec()
    };
    let csv = list::to_csv(
        &["name", "member id", "prize"][..columns],
        draw.ranked().map(row),
    );
    Some(File::new(format!("winners-{number}.csv"), csv))
}
