//! The Manage panel.

use std::collections::HashSet;

use super::controls::{Control, Deed};
use super::{Click, post, series, wording};
use crate::bot::kit::Request;
use crate::casino::Result;
use crate::casino::raffle::{Draw, Raffle, Reroll, Series, Stage};
use crate::discord::{Button, Card, ChannelKinds, Choice, MENU_SIZE, Menu, Style, markdown};
use crate::ids::MemberId;
use crate::words::{Words, say};

/// The panel under the `news` of a change, which the worker is woken for.
pub async fn after(request: &Request, raffle: &Raffle, news: String) -> Result<Card> {
    request.bot.new_job.notify_one();
    Ok(view(request, raffle, None).await?.with_text(news))
}

/// It can undo the removal of the entrant who was `just_removed`.
pub async fn view(
    request: &Request,
    raffle: &Raffle,
    just_removed: Option<MemberId>,
) -> Result<Card> {
    let (id, now, words) = (raffle.id, request.act.now, request.words());
    let control = |label, control| Button::new(label, Click::Control(id, control));
    let ask = |label, deed| control(label, Control::Ask(deed));
    let (running, announced) = (raffle.is_running(now).is_ok(), raffle.stage.announced());
    let is_cancelled = matches!(raffle.stage, Stage::Cancelled(_));
    let to_reroll = announced.filter(|draw| !draw.winners.is_empty());
    let has_claims = raffle.is_claimed_by_press() || raffle.terms.coins.is_some();
    let of_the_raffle = [
        running.then(|| ask(say!(words, raffle_edit), Deed::Edit)),
        Some(control(say!(words, raffle_repost), Control::RepostHere)),
        raffle
            .takes_entries(now)
            .is_ok()
            .then(|| ask(say!(words, raffle_end_now), Deed::EndNow).style(Style::Primary)),
        raffle
            .can_be_cancelled()
            .is_ok()
            .then(|| ask(say!(words, raffle_cancel), Deed::Cancel).style(Style::Danger)),
        (announced.is_some() || is_cancelled)
            .then(|| Button::new(say!(words, raffle_run_again), Click::RunAgain(id))),
        to_reroll.map(|draw| {
            ask(
                say!(words, raffle_reroll_all),
                Deed::Reroll(Reroll::All(draw.places_used)),
            )
        }),
        to_reroll
            .filter(|draw| draw.winners.len() > MENU_SIZE)
            .map(|_| ask(say!(words, raffle_reroll_by_id), Deed::RerollById)),
        raffle
            .series
            .as_ref()
            .and_then(Series::next)
            .map(|_| control(say!(words, raffle_stop), Control::AskToStop)),
    ];
    let of_its_people = [
        just_removed.map(|it| {
            ask(say!(words, raffle_undo_removal), Deed::Restore(it)).style(Style::Primary)
        }),
        announced
            .filter(|_| has_claims)
            .map(|_| Button::new(say!(words, raffle_claims), Click::Claims(id, 0))),
        Some(Button::new(
            say!(words, raffle_entrants),
            Click::Entrants(id),
        )),
        Some(control(say!(words, raffle_find), Control::Find)),
        (!is_cancelled).then(|| control(say!(words, raffle_secrets), Control::Secrets)),
    ];
    let choose = |control| Click::Control(id, control);
    let menus = [
        running.then(|| {
            Menu::of_members(
                say!(words, raffle_remove_menu),
                choose(Control::ChooseEntrant),
            )
        }),
        to_reroll.map(|draw| winners_menu(words, draw, choose(Control::ChooseWinner))),
        request.act.manager.then(|| {
            Menu::of_channels(
                say!(words, raffle_move_menu),
                choose(Control::ChooseChannel),
                ChannelKinds::Text,
                &[],
            )
        }),
    ];
    let text = wording::lines([
        Some(post::status(words, raffle, now, 1500)),
        series::line(words, raffle),
        secrets_line(request, raffle).await?,
        Some(post::whereabouts(words, raffle)),
        Some(markdown::small(say!(words, raffle_deeds_are_public))),
    ]);
    let card = Card::titled(wording::title(raffle)).body(text);
    let card = card
        .buttons(of_the_raffle.into_iter().flatten())
        .buttons(of_its_people.into_iter().flatten());
    Ok(menus.into_iter().flatten().fold(card, Card::menu))
}

/// How many prizes have a secret that their winner can get.
async fn secrets_line(request: &Request, raffle: &Raffle) -> Result<Option<String>> {
    if !raffle.has_secrets {
        return Ok(None);
    }
    let (prizes, winners) = (raffle.terms.winners, raffle.stage.winners());
    let mut stored = request.casino().stored_secrets(raffle).await?;
    stored.retain(|&(rank, seen_by)| {
        rank <= prizes && seen_by.is_none_or(|by| winners.iter().any(|it| it.place == by))
    });
    Ok(Some(say!(
        request.words(),
        raffle_secrets_count,
        stored = stored.len(),
        prizes = prizes
    )))
}

/// By name where they fit a menu, which also reaches a winner who has left since.
fn winners_menu(words: Words, draw: &Draw, click: Click) -> Menu {
    let placeholder = say!(words, raffle_reroll_menu);
    if draw.winners.len() > MENU_SIZE {
        return Menu::of_members(placeholder, click);
    }
    // Erased winners share one id, and a menu's values must differ.
    let mut offered = HashSet::new();
    let ranked = draw.ranked().filter(|(_, it)| offered.insert(it.member));
    Menu::of(
        placeholder,
        click,
        ranked
            .map(|(rank, it)| Choice::new(format!("{rank}. {}", words.name(&it.name)), it.member)),
    )
}
