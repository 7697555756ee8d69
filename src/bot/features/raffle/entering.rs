//! Enter, Withdraw and Entrants.

use super::Click;
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Request, queues};
use crate::casino::raffle::{Entered, Entrant, RaffleId};
use crate::casino::{Result, compute};
use crate::discord::{Button, Card, File, markdown};
use crate::input::list;
use crate::text;
use crate::words::Words;

const PAGE: u32 = 20;

pub async fn enter(request: &Request, id: RaffleId) -> Result<()> {
    let entered = request.casino().enter_raffle(&request.act, id).await?;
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
    request
        .whisper(Card::text(text).buttons([Button::new("Withdraw", Click::Withdraw(id))]))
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

pub async fn withdraw(request: &Request, id: RaffleId) -> Result<()> {
    request
        .casino()
        .withdraw_from_raffle(&request.act, id)
        .await?;
    request
        .update(Card::text(
            "You have withdrawn. You can enter again until the raffle ends.",
        ))
        .await
}

pub async fn entrants(request: &Request, id: RaffleId, page: u32) -> Result<Card> {
    let raffle = request.casino().raffle(request.act.guild, id).await?;
    if raffle.entrants == 0 {
        return Ok(Card::text("Nobody has entered."));
    }
    let pages = (raffle.entrants as u32).div_ceil(PAGE);
    let page = page.min(pages - 1);
    let entrants = request
        .casino()
        .entrants(request.act.guild, id, page * PAGE, Some(PAGE + 1))
        .await?;
    let shown = Page::numbered(entrants, PAGE as usize, page, |page| {
        Click::EntrantsPage(id, page)
    });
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
    let lines = markdown::fit_lines((page * PAGE + 1..).zip(&shown.items).map(line), 3900);
    let export = Button::new("Export", Click::Export(id));
    Ok(Card::titled(text::count(raffle.entrants, "entrant"))
        .body(format!("{lines}\n-# Page {} of {pages}", page + 1))
        .buttons(shown.buttons(Words::english()).chain([export])))
}

pub async fn export(request: &Request, id: RaffleId) -> Result<()> {
    let raffle = request.casino().raffle(request.act.guild, id).await?;
    request
        .queue_if(raffle.entrants as usize > queues::FEW_ENTRIES)
        .await?;
    let entrants = request
        .casino()
        .entrants(request.act.guild, id, 0, None)
        .await?;
    let (text, limit) = (
        format!("{}.", text::count(entrants.len(), "entrant")),
        request.upload_limit(),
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
    request
        .whisper(compute(move || Card::text(text).file_within(file(), limit)).await?)
        .await
}
