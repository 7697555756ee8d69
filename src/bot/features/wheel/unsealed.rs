//! Making a draw without the beacon after all, since drand was down.

use super::sealed::Postponed;
use super::show::Show;
use super::{saved_list, spin, teams};
use crate::bot::kit::Request;
use crate::casino::drafts::Draft;
use crate::casino::wheel::{Setup, Source};
use crate::casino::{Act, Result};
use crate::discord::{Audience, Card};
use crate::ids::InteractionId;
use crate::words::say;

pub async fn draw(request: &Request, id: InteractionId) -> Result<()> {
    let draft: Draft<(InteractionId, Postponed)> = request.casino().draft(&request.act, id).await?;
    let (command, postponed) = draft.plan;
    // The result then comes as a follow-up, and the offer can be taken down.
    request.defer().await?;
    request.expect(Audience::Everyone);
    let act = &Act {
        id: command,
        ..request.act.clone()
    };
    let unsealed = |setup| Setup {
        beacon: false,
        ..setup
    };
    match postponed {
        Postponed::Spin(setup, names) => {
            spin::first(request, act, unsealed(setup), Source::Names(names)).await?;
        }
        Postponed::SpinOfList(setup, name) => {
            let list = saved_list(request, &name).await?;
            list.require_owner(act)?;
            spin::first(request, act, unsealed(setup), Source::List(list)).await?;
        }
        Postponed::Again(wheel, seen, again) => {
            spin::follow(request, (wheel, seen, again), false, Show::AsNewMessage).await?;
        }
        Postponed::Teams(mut wish) => {
            wish.beacon = false;
            teams::split(request, act, wish).await?;
        }
    }
    request.casino().drop_draft(act.guild, id).await?;
    request
        .update(Card::text(say!(request.words(), wheel_done)))
        .await
}
