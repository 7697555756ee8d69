//! A refused form, which can be opened again with what was typed.

use serde::{Deserialize, Serialize};

use super::Request;
use super::clicks::{Clicks, Guard};
use crate::casino::drafts::Draft;
use crate::casino::{Error, Result};
use crate::discord::{Button, Card, Form, Style};
use crate::ids::InteractionId;
use crate::words::say;

/// Opens the form that this interaction sent.
#[derive(Serialize, Deserialize)]
pub struct Click(InteractionId);

impl Clicks for Click {
    const FEATURE: &str = "form";

    fn guard(&self) -> Guard {
        Guard::Never
    }
}

/// Answers with `refusal`, and a button that opens `form` with what this request sent in it.
pub async fn refuse(request: &Request, form: Form, refusal: Card) -> Result<()> {
    offer_again(request, form.filled_as(&request.interaction), refusal).await
}

/// The same for a `form` that is filled in already.
pub async fn offer_again(request: &Request, form: Form, refusal: Card) -> Result<()> {
    let draft = Draft::of(request.act.id, form);
    request.casino().keep_draft(&request.act, &draft).await?;
    let again = Button::new(say!(request.words(), form_again), Click(draft.id));
    request
        .whisper(refusal.buttons([again.style(Style::Primary)]))
        .await
}

pub async fn click(request: &Request, Click(id): Click) -> Result<()> {
    match request.casino().draft(&request.act, id).await {
        Ok(draft) => request.open(draft.plan).await,
        Err(Error::Refused(_)) => {
            request
                .update(Card::text(say!(request.words(), form_gone)))
                .await
        }
        Err(fault) => Err(fault),
    }
}
