//! `/wheel raffles`: every raffle and its winners, whatever has become of its messages.

use poise::serenity_prelude::CreateEmbed;

use super::{Click, post};
use crate::bot::view::{File, View, button, tone};
use crate::bot::visit::Visit;
use crate::bot::{Context, verify};
use crate::casino::Result;
use crate::casino::raffle::Raffle;
use crate::input::list;

const PAGE: usize = 4;

/// This server's raffles, with their winners
#[poise::command(slash_command)]
pub async fn raffles(ctx: Context<'_>) -> Result<()> {
    ctx.data().whisper(page(ctx.data(), 0).await?).await
}

pub async fn page(visit: &Visit, page: u32) -> Result<View> {
    let mut raffles = visit
        .casino()
        .raffles(visit.act.guild, page as usize * PAGE, PAGE + 1)
        .await?;
    let has_more = raffles.len() > PAGE;
    raffles.truncate(PAGE);
    if raffles.is_empty() {
        return Ok(View::text(
            "There are no raffles here yet. Hosts start one with `/wheel raffle`.",
        ));
    }
    let numbered = || (page as usize * PAGE + 1..).zip(&raffles);
    let field = |(number, raffle): (usize, &Raffle)| {
        let status = format!(
            "{}\n{}",
            post::status(raffle, visit.act.now, 650),
            post::whereabouts(raffle)
        );
        (format!("{number}. {}", post::title(raffle)), status, false)
    };
    let embed = CreateEmbed::new()
        .title("Raffles")
        .color(tone::NEUTRAL)
        .fields(numbered().map(field));
    let pages = [
        page.checked_sub(1)
            .map(|previous| button("Previous", Click::Overview(previous))),
        has_more.then(|| button("Next", Click::Overview(page + 1))),
    ];
    let view =
        View::embed(embed)
            .buttons(numbered().map(|(number, raffle)| {
                button(format!("Manage {number}"), Click::Manage(raffle.id))
            }))
            .buttons(numbered().filter_map(|(number, raffle)| {
                Some(verify::button(raffle.stage.record()?).label(format!("Verify {number}")))
            }))
            .buttons(pages.into_iter().flatten());
    let files = numbered()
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
    Ok(files.fold(view, View::file))
}
