//! Changing a saved list, saying what went, and `Undo`.

use jiff::Timestamp;

use super::{Click, list_views};
use crate::bot::kit::Request;
use crate::casino::drafts::Draft;
use crate::casino::wheel::{Edited, ListEdit, ListId, Note, Undo};
use crate::casino::{Act, Result};
use crate::discord::{Button, Card, markdown};
use crate::ids::InteractionId;
use crate::words::say;

/// Makes the edit as `act`, and gives the answer. `notes` say how its names were read.
pub async fn make(
    request: &Request,
    act: &Act,
    (id, edit): (ListId, ListEdit),
    notes: &[Note],
) -> Result<Card> {
    let (casino, words) = (request.casino(), request.words());
    let is_reset = matches!(edit, ListEdit::Reset);
    let Edited {
        list,
        changes,
        undo,
    } = casino.edit_list(act, id, edit).await?;
    // A preview's draft has the command's id, so this one takes the request's own.
    let draft = Draft::of(request.act.id, undo);
    casino.keep_draft(&request.act, &draft).await?;
    let (before, undo) = (
        &draft.plan.before,
        Button::new(say!(words, list_undo), Click::Undo(draft.id)),
    );
    let ((called, everyone), absent) =
        (before.progress(), before.absent_since(Timestamp::MIN).len());
    let Some(list) = list else {
        let name = markdown::escape(&before.name);
        let text = say!(
            words,
            list_deleted,
            name = name,
            everyone = everyone,
            called = called
        );
        let card = Card::text(text).buttons([undo]);
        return Ok(card.file_within(words, list_views::file_of(before), request.upload_limit()));
    };
    let mut news = vec![match is_reset {
        true => say!(words, list_reset, called = called, absent = absent),
        false => saved(request, notes),
    }];
    news.extend(list_views::changes(words, &changes, before));
    Ok(list_views::after(words, &list, news, Some(undo)))
}

pub fn saved(request: &Request, notes: &[Note]) -> String {
    let saved = say!(request.words(), list_saved);
    format!("{saved} {}", super::notes::line(request.words(), notes))
        .trim_end()
        .into()
}

pub async fn undo(request: &Request, id: InteractionId) -> Result<()> {
    let (casino, act, words) = (request.casino(), &request.act, request.words());
    let draft: Draft<Undo> = casino.draft(act, id).await?;
    let list = casino.undo_list_edit(act, draft.plan).await?;
    casino.drop_draft(act.guild, id).await?;
    let news = vec![say!(words, list_undone)];
    request
        .update(list_views::after(words, &list, news, None))
        .await
}

pub async fn tell_apart(request: &Request, id: ListId) -> Result<()> {
    let card = make(request, &request.act, (id, ListEdit::TellApart), &[]).await?;
    request.update(card).await
}
