//! `/wheel history`.

use super::Click;
use super::spin_views::winners_in_brief;
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Context, Request};
use crate::casino::Result;
use crate::casino::wheel::{Draw, DrawId};
use crate::discord::{Card, markdown};
use crate::words::Words;
use crate::{record, text};

const PAGE: usize = 7;

/// The spins and teams drawn here, with the ids of their records
#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(page(ctx.data(), None).await?).await
}

pub async fn page(request: &Request, before: Option<DrawId>) -> Result<Card> {
    let draws = request
        .casino()
        .draws(&request.act, before, PAGE + 1)
        .await?;
    let page = Page::newest_first(draws, PAGE, before.is_none(), |last| {
        Click::History(last.map(|it| it.id))
    });
    if page.items.is_empty() {
        return Ok(Card::text(
            "Nothing has been drawn here yet. Try `/wheel spin`.",
        ));
    }
    let lines = markdown::fit_lines(page.items.iter().map(line), 4000);
    Ok(Card::titled("Draws, newest first")
        .body(format!("{lines}\n-# Check one with `/verify` and its id."))
        .buttons(page.buttons(Words::english())))
}

fn line(draw: &Draw) -> String {
    let title = draw
        .title
        .as_ref()
        .map(|title| format!("**{}** · ", markdown::escape(&text::shorten(title, 40))))
        .unwrap_or_default();
    let what = match draw.wheel_id {
        Some(_) => format!("Spin {}: {}", draw.number, winners_in_brief(draw, 3)),
        None => "Teams".into(),
    };
    format!(
        "{title}{what}\n-# {} · `{}`",
        markdown::relative(draw.at),
        record::short_id(draw.record)
    )
}
