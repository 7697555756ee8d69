//! Enter, Withdraw and Entrants.

use super::{Click, wording};
use crate::bot::kit::pager::Page;
use crate::bot::kit::{Request, queues};
use crate::casino::raffle::{Entered, Entrant, RaffleId, Stage};
use crate::casino::{Result, compute};
use crate::discord::{Button, Card, File, markdown};
use crate::input::list;
use crate::text;
use crate::words::{Words, say};

const PAGE: u32 = 20;

pub async fn enter(request: &Request, id: RaffleId) -> Result<()> {
    let (entered, words) = (
        request.casino().enter_raffle(&request.act, id).await?,
        request.words(),
    );
    let state = if entered.was_in_already {
        "already"
    } else {
        "new"
    };
    let text = wording::lines([
        Some(say!(
            words,
            raffle_entered,
            state = state,
            entries = i64::from(entered.weight)
        )),
        Some(chance(words, &entered)),
        Some(say!(
            words,
            raffle_ends,
            when = markdown::relative(entered.raffle.terms.ends)
        )),
    ]);
    let withdraw = Button::new(say!(words, raffle_withdraw), Click::Withdraw(id));
    request.whisper(Card::text(text).buttons([withdraw])).await
}

/// The chance of any prize where that is exact, and otherwise the chance of the first.
fn chance(words: Words, Entered { raffle, weight, .. }: &Entered) -> String {
    let (winners, entrants) = (raffle.terms.winners, wording::entrants(words, raffle));
    let percent = |share: f64| words.figure(text::percent(share.min(1.0)));
    let first = percent(f64::from(*weight) / raffle.total_weight as f64);
    if winners as i64 >= raffle.entrants || raffle.entrants == raffle.total_weight {
        say!(
            words,
            raffle_chance,
            chance = percent(winners as f64 / raffle.entrants as f64),
            entrants = entrants
        )
    } else if winners == 1 {
        say!(words, raffle_chance, chance = first, entrants = entrants)
    } else {
        say!(
            words,
            raffle_chance_of_first,
            chance = first,
            entrants = entrants,
            winners = winners
        )
    }
}

pub async fn withdraw(request: &Request, id: RaffleId) -> Result<()> {
    request
        .casino()
        .withdraw_from_raffle(&request.act, id)
        .await?;
    request
        .update(Card::text(say!(request.words(), raffle_withdrawn)))
        .await
}

pub fn entrant_line(words: Words, entrant: &Entrant) -> String {
    let name = format!(
        "{} {}",
        markdown::escape(&entrant.name),
        markdown::member(entrant.member_id)
    );
    match entrant.weight {
        ..=1 => name,
        entries => format!(
            "{name} · {}",
            say!(words, verify_entries, count = i64::from(entries))
        ),
    }
}

pub async fn entrants(request: &Request, id: RaffleId, page: u32) -> Result<Card> {
    let (raffle, words) = (
        request.casino().raffle(request.act.guild, id).await?,
        request.words(),
    );
    if raffle.entrants == 0 {
        return Ok(Card::text(say!(words, raffle_no_entrants)));
    }
    let pages = (raffle.entrants as u32).div_ceil(PAGE);
    let page = page.min(pages - 1);
    let entrants = request
        .casino()
        .entrants(request.act.guild, id, page * PAGE, Some(PAGE + 1))
        .await?;
    let is_last = entrants.len() <= PAGE as usize;
    let pages = if is_last { page + 1 } else { pages };
    // A frozen list keeps its count when an entrant's data is erased.
    let unlisted =
        (raffle.entrants as usize).saturating_sub((page * PAGE) as usize + entrants.len());
    let erased = (is_last && unlisted > 0 && raffle.stage != Stage::Open)
        .then(|| say!(words, raffle_erased_entrants, count = unlisted));
    let shown = Page::numbered(entrants, PAGE as usize, page, |page| {
        Click::EntrantsPage(id, page)
    });
    let line = |(number, entrant): (u32, &Entrant)| {
        format!("{number}\\. {}", entrant_line(words, entrant))
    };
    let lines = markdown::fit_lines(words, (page * PAGE + 1..).zip(&shown.items).map(line), 3800);
    let place = markdown::small(say!(words, verify_page_of, page = page + 1, pages = pages));
    let export = Button::new(say!(words, raffle_export), Click::Export(id));
    Ok(Card::titled(wording::entrants(words, &raffle))
        .body(wording::lines([Some(lines), erased, Some(place)]))
        .buttons(shown.buttons(words).chain([export])))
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
        say!(request.words(), verify_entrants, count = entrants.len()),
        request.upload_limit(),
    );
    let row = |entrant: Entrant| {
        vec![
            entrant.name,
            entrant.member_id.into(),
            entrant.weight.to_string(),
        ]
    };
    let words = request.words();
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
        .whisper(compute(move || Card::text(text).file_within(words, file(), limit)).await?)
        .await
}
