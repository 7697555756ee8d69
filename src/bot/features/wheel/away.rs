//! Leaving out of teams those who were just marked absent from their list.

use std::time::Duration;

use super::plan::{Goal, Plan};
use super::{Click, list_views, saved_list};
use crate::bot::kit::Request;
use crate::casino::drafts::Draft;
use crate::casino::wheel::SavedList;
use crate::casino::{Act, Result};
use crate::discord::{Audience, Button, Card, Style};
use crate::ids::InteractionId;
use crate::words::say;

/// Someone who was absent longer ago may well be back.
const TODAY: Duration = Duration::from_secs(12 * 3600);

/// Asks the host first, unless they have said who is away. False if there is nothing to ask.
pub async fn ask(request: &Request, list: &SavedList, plan: &Plan) -> Result<bool> {
    let (words, absent) = (request.words(), list.absent_since(request.act.now - TODAY));
    if absent.is_empty() || !matches!(&plan.goal, Goal::Teams(wish) if wish.without.is_empty()) {
        return Ok(false);
    }
    let draft = Draft::of(request.act.id, (plan.clone(), list.name.clone()));
    request.casino().keep_draft(&request.act, &draft).await?;
    let answer = |label, leave_out| Button::new(label, Click::LeaveOutAbsent(draft.id, leave_out));
    let question = say!(
        words,
        teams_absent,
        names = list_views::names(words, &absent),
        count = absent.len()
    );
    let card = Card::text(question).buttons([
        answer(say!(words, teams_leave_out), true).style(Style::Primary),
        answer(say!(words, teams_keep_all), false),
    ]);
    request.whisper(card).await.map(|()| true)
}

pub async fn answer(request: &Request, id: InteractionId, leave_out: bool) -> Result<()> {
    let draft: Draft<(Plan, String)> = request.casino().draft(&request.act, id).await?;
    let (mut plan, name) = draft.plan;
    // The teams then come as a follow-up, and the question can be taken down.
    request.defer().await?;
    request.expect(Audience::Everyone);
    let list = saved_list(request, &name).await?;
    if let (Goal::Teams(wish), true) = (&mut plan.goal, leave_out) {
        wish.without = list.absent_since(id.time() - TODAY);
    }
    let act = Act {
        id,
        ..request.act.clone()
    };
    plan.carry_out_on(request, &act, list).await?;
    request.casino().drop_draft(act.guild, id).await?;
    request
        .update(Card::text(say!(request.words(), wheel_done)))
        .await
}
