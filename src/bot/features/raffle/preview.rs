//! A raffle's post in private, before it is made.

use super::typed::{self, LONGEST_DESCRIPTION};
use super::{Click, hosting, post, refusals, wording};
use crate::bot::kit::Request;
use crate::casino::Result;
use crate::casino::drafts::Draft;
use crate::casino::raffle::Plan;
use crate::discord::{Audience, Button, Card, Form, Input, Style, markdown};
use crate::ids::InteractionId;
use crate::words::{Words, say};

pub async fn keep_and_show(request: &Request, draft: &Draft<Plan>) -> Result<Card> {
    let (casino, act, words) = (request.casino(), &request.act, request.words());
    casino.keep_draft(act, draft).await?;
    let (raffle, settings) = (draft.plan.sketch(act), casino.settings(act.guild).await?);
    let picture = match draft.content.is_empty() {
        true => post::stored_picture(casino, &raffle).await?,
        false => Some(draft.content.clone()),
    };
    let ping = raffle
        .extras
        .ping
        .map(|role| markdown::role(act.guild, role));
    let text = wording::lines([
        Some(say!(words, raffle_preview)),
        Some(hosting::times(words, &draft.plan, &settings, act.now)),
        ping.map(|role| say!(words, raffle_will_ping, role = role)),
    ]);
    let public = request.words_for(Audience::Everyone).await?;
    Ok(post::face(public, &raffle, picture, String::new(), act.now)
        .with_text(text)
        .buttons([
            Button::new(say!(words, raffle_post_it), Click::Post(draft.id)).style(Style::Success),
            Button::new(say!(words, raffle_describe), Click::Describe(draft.id)),
        ]))
}

pub fn description_input(words: Words) -> Input {
    Input::new(
        say!(words, raffle_form_description),
        "description",
        LONGEST_DESCRIPTION,
    )
    .with_lines()
    .optional()
}

fn form(words: Words, id: InteractionId, description: &str) -> Form {
    Form::new(
        say!(words, raffle_describe),
        Click::Described(id),
        [description_input(words).value(description)],
    )
}

pub async fn describe(request: &Request, id: InteractionId) -> Result<()> {
    let draft: Draft<Plan> = request.casino().draft(&request.act, id).await?;
    let description = draft.plan.terms.description.unwrap_or_default();
    request.open(form(request.words(), id, &description)).await
}

pub async fn described(request: &Request, id: InteractionId) -> Result<()> {
    let (words, description) = (request.words(), request.typed("description")?);
    let change = async {
        let mut draft: Draft<Plan> = request.casino().draft(&request.act, id).await?;
        draft.plan.catch_up(request.act.now);
        draft.plan.terms.description = typed::description(words, description)?;
        keep_and_show(request, &draft).await
    };
    refusals::update_or_offer_again(request, change.await, form(words, id, description)).await
}
