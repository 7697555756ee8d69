//! Finding an entrant by name.

use super::controls::{self, Control};
use super::{Click, entering, refusals, wording};
use crate::bot::kit::{Request, queues};
use crate::casino::Result;
use crate::casino::raffle::{Entrant, RaffleId};
use crate::discord::{Button, Card, Choice, Form, Input, Menu, markdown};
use crate::text;
use crate::words::{Words, say};

const MOST_SHOWN: usize = 20;

pub fn form(words: Words, id: RaffleId) -> Form {
    let name = Input::new(say!(words, raffle_form_name), "name", 100);
    Form::new(say!(words, raffle_find), Click::Find(id), [name])
}

pub async fn find(request: &Request, id: RaffleId) -> Result<()> {
    let form = form(request.words(), id).filled_as(&request.interaction);
    refusals::update_or_offer_again(request, matches(request, id).await, form).await
}

async fn matches(request: &Request, id: RaffleId) -> Result<Card> {
    let (raffle, words) = (controls::managed(request, id).await?, request.words());
    if raffle.entrants as usize > queues::FEW_ENTRIES {
        request.defer().await?;
        request.queue_if(true).await?;
    }
    let typed = text::printable(request.typed("name")?);
    let found = request
        .casino()
        .find_entrants(&raffle, typed.trim())
        .await?;
    let shown = &found[..found.len().min(MOST_SHOWN)];
    let line = |it: &Entrant| match it.weight {
        0 => say!(
            words,
            raffle_found_removed,
            name = wording::named(words, it.member_id, Some(&it.name))
        ),
        _ => entering::entrant_line(words, it),
    };
    let heading = say!(
        words,
        raffle_found,
        count = found.len(),
        typed = markdown::escape(typed.trim())
    );
    let more = (found.len() > shown.len())
        .then(|| markdown::small(say!(words, raffle_found_more, shown = shown.len())));
    let lines = [Some(heading)]
        .into_iter()
        .chain(shown.iter().map(|it| Some(line(it))))
        .chain([more]);
    let mut card = Card::titled(wording::title(&raffle)).body(wording::lines(lines));
    if !shown.is_empty() && raffle.is_running(request.act.now).is_ok() {
        let choice = |it: &Entrant| {
            let deed = if it.weight > 0 { "remove" } else { "restore" };
            let label = say!(words, raffle_deed, deed = deed, name = &it.name);
            Choice::new(label, it.member_id).meaning(it.member_id.to_string())
        };
        let click = Click::Control(id, Control::ChooseEntrant);
        card = card.menu(Menu::of(
            say!(words, raffle_remove_or_restore),
            click,
            shown.iter().map(choice),
        ));
    }
    Ok(card.buttons([
        Button::new(say!(words, raffle_find), Click::Control(id, Control::Find)),
        Button::new(say!(words, back), Click::Control(id, Control::Panel)),
    ]))
}
