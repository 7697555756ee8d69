//! `/wheel raffles`: every raffle and its winners, whatever has become of its messages.

use super::{Click, post};
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Context, Request, proof};
use crate::casino::Result;
use crate::casino::raffle::Raffle;
use crate::discord::{Button, Card, File};
use crate::input::list;
use crate::words::Words;

const PAGE: usize = 4;

/// This server's raffles, with their winners
#[poise::command(slash_command)]
pub async fn raffles(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(page(ctx.data(), 0).await?).await
}

pub async fn page(request: &Request, page: u32) -> Result<Card> {
    let fetched = request
        .casino()
        .raffles(request.act.guild, page as usize * PAGE, PAGE + 1)
        .await?;
    let (first, page) = (
        page as usize * PAGE + 1,
        Page::numbered(fetched, PAGE, page, Click::Overview),
    );
    if page.items.is_empty() {
        return Ok(Card::text(
            "There are no raffles here yet. Hosts start one with `/wheel raffle`.",
        ));
    }
    let numbered = || (first..).zip(&page.items);
    let section = |card: Card, (number, raffle): (usize, &Raffle)| {
        let status = format!(
            "{}\n{}",
            post::status(raffle, request.act.now, 650),
            post::whereabouts(raffle)
        );
        card.section(format!("{number}. {}", post::title(raffle)), status)
    };
    let card = numbered()
        .fold(Card::titled("Raffles"), section)
        .buttons(numbered().map(|(number, raffle)| {
            Button::new(format!("Manage {number}"), Click::Manage(raffle.id))
        }))
        .buttons(numbered().filter_map(|(number, raffle)| {
            Some(
                proof::button(Words::english(), raffle.stage.announced()?.record)
                    .label(format!("Verify {number}")),
            )
        }))
        .buttons(page.buttons(Words::english()));
    let files = numbered()
        .filter(|(_, raffle)| raffle.stage.announced().is_some())
        .filter(|(_, raffle)| raffle.stage.winners().len() > post::SURELY_FITTING)
        .map(|(number, raffle)| {
            let rows = raffle
                .stage
                .winners()
                .iter()
                .map(|winner| vec![winner.name.clone(), winner.member.into()]);
            File::new(
                format!("winners-{number}.csv"),
                list::to_csv(&["name", "member id"], rows),
            )
        });
    Ok(files.fold(card, Card::file))
}
