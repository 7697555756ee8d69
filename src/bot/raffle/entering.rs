//! Enter, Withdraw and Entrants.

use poise::serenity_prelude::CreateEmbed;

use super::Click;
use crate::bot::markdown;
use crate::bot::view::{File, View, button, tone};
use crate::bot::visit::Visit;
use crate::casino::raffle::{Entered, Entrant, RaffleId};
use crate::casino::{Result, compute};
use crate::input::list;
use crate::text;

const PAGE: u32 = 20;

pub async fn enter(visit: &Visit, id: RaffleId) -> Result<()> {
    let entered = visit.casino().enter_raffle(&visit.act, id).await?;
    let opening = if entered.was_in_already {
        "You are in already"
    } else {
        "You are in"
    };
    let company = match entered.raffle.entrants {
        1 => "As the only entrant".into(),
        entrants => format!("Among {}", text::count(entrants, "entrant")),
    };
    let text = format!(
        "🎟️ {opening}, with weight **{}**. {company} so far, {}.\nThe raffle ends {}.",
        entered.weight,
        chance(&entered),
        markdown::relative(entered.raffle.terms.ends)
    );
    visit
        .whisper(View::text(text).buttons([button("Withdraw", Click::Withdraw(id))]))
        .await
}

/// The chance of any prize where that is exact, and otherwise the chance of the first.
fn chance(Entered { raffle, weight, .. }: &Entered) -> String {
    let (prizes, entrants, total) = (
        raffle.terms.winners as f64,
        raffle.entrants as f64,
        raffle.total_weight as f64,
    );
    let first = f64::from(*weight) / total;
    match () {
        () if prizes >= entrants || raffle.entrants == raffle.total_weight => format!(
            "your chance to win is **{}**",
            text::percent((prizes / entrants).min(1.0))
        ),
        () if raffle.terms.winners == 1 => {
            format!("your chance to win is **{}**", text::percent(first))
        }
        () => format!(
            "your chance to be drawn first is **{}**, and {} are drawn",
            text::percent(first),
            text::thousands(raffle.terms.winners)
        ),
    }
}

pub async fn withdraw(visit: &Visit, id: RaffleId) -> Result<()> {
    visit.casino().withdraw_from_raffle(&visit.act, id).await?;
    visit
        .update(View::text(
            "You have withdrawn. You can enter again until the raffle ends.",
        ))
        .await
}

pub async fn entrants(visit: &Visit, id: RaffleId, page: u32) -> Result<View> {
    let raffle = visit.casino().raffle(visit.act.guild, id).await?;
    if raffle.entrants == 0 {
        return Ok(View::text("Nobody has entered."));
    }
    let pages = (raffle.entrants as u32).div_ceil(PAGE);
    let page = page.min(pages - 1);
    let entrants = visit
        .casino()
        .entrants(visit.act.guild, id, page * PAGE, Some(PAGE))
        .await?;
    let line = |(number, entrant): (u32, &Entrant)| {
        let weight = if entrant.weight > 1 {
            format!(" × {}", entrant.weight)
        } else {
            String::new()
        };
        format!(
            "{number}\\. {} {}{weight}",
            markdown::escape(&entrant.name),
            markdown::member(entrant.member_id)
        )
    };
    let lines = markdown::fit_lines((page * PAGE + 1..).zip(&entrants).map(line), 3900);
    let embed = CreateEmbed::new()
        .title(text::count(raffle.entrants, "entrant"))
        .color(tone::NEUTRAL);
    Ok(
        View::embed(embed.description(format!("{lines}\n-# Page {} of {pages}", page + 1)))
            .buttons(
                [
                    page.checked_sub(1)
                        .map(|previous| button("Previous", Click::EntrantsPage(id, previous))),
                    (page + 1 < pages).then(|| button("Next", Click::EntrantsPage(id, page + 1))),
                    Some(button("Export", Click::Export(id))),
                ]
                .into_iter()
                .flatten(),
            ),
    )
}

pub async fn export(visit: &Visit, id: RaffleId) -> Result<()> {
    let raffle = visit.casino().raffle(visit.act.guild, id).await?;
    visit
        .queue_if(raffle.entrants as usize > crate::bot::bulk::FEW_ENTRIES)
        .await?;
    let entrants = visit
        .casino()
        .entrants(visit.act.guild, id, 0, None)
        .await?;
    let (text, limit) = (
        format!("{}.", text::count(entrants.len(), "entrant")),
        visit.upload_limit(),
    );
    let row = |entrant: Entrant| {
        vec![
            entrant.name,
            entrant.member_id.into(),
            entrant.weight.to_string(),
        ]
    };
    let file = move || {
        File::new(
            "entrants.csv",
            list::to_csv(
                &["name", "member id", "weight"],
                entrants.into_iter().map(row),
            ),
        )
    };
    visit
        .whisper(compute(move || View::text(text).file_within(file(), limit)).await?)
        .await
}
