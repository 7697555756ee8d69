//! `/wheel history`.

use poise::serenity_prelude::CreateEmbed;

use super::Click;
use super::spin_views::winners_in_brief;
use crate::bot::view::{View, button, tone};
use crate::bot::visit::Visit;
use crate::bot::{Context, markdown};
use crate::casino::Result;
use crate::casino::wheel::{Draw, DrawId};
use crate::{record, text};

const PAGE: usize = 7;

/// The spins and teams drawn here, with the ids of their records
#[poise::command(slash_command)]
pub async fn history(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(page(ctx.data(), None).await?).await
}

pub async fn page(visit: &Visit, before: Option<DrawId>) -> Result<View> {
    let mut draws = visit.casino().draws(&visit.act, before, PAGE + 1).await?;
    let has_older = draws.len() > PAGE;
    draws.truncate(PAGE);
    let Some(oldest) = draws.last() else {
        return Ok(View::text(
            "Nothing has been drawn here yet. Try `/wheel spin`.",
        ));
    };
    let lines = markdown::fit_lines(draws.iter().map(line), 4000);
    let embed = CreateEmbed::new()
        .title("Draws, newest first")
        .color(tone::NEUTRAL);
    let newest = before.map(|_| button("Newest", Click::History(None)));
    let older = has_older.then(|| button("Older", Click::History(Some(oldest.id))));
    Ok(
        View::embed(embed.description(format!("{lines}\n-# Check one with `/verify` and its id.")))
            .buttons(newest.into_iter().chain(older)),
    )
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
