//! The buttons and menus on a table's own message.

use super::{Press, lobby_view, sealed, tracking};
use crate::bot::kit::Request;
use crate::casino::uno::table::{Asker, Level};
use crate::casino::uno::{self, Saved, TableId};
use crate::casino::{Error, OwnRefusal, Refusal, Result};
use crate::engine::uno::Move;

pub async fn press(request: &Request, id: TableId, press: Press) -> Result<()> {
    match act(request, id, &press).await {
        Ok(saved) => redraw(request, &saved).await,
        Err(Error::Refused(Refusal::Own(OwnRefusal::Uno(uno::Refusal::DrandIsDown)))) => {
            let offer = sealed::offer(request.words(), id, press == Press::PlayComputer);
            request.whisper(offer).await
        }
        // A member's app shows their choice until the menu is drawn again.
        Err(refusal @ Error::Refused(_)) if !request.interaction.is_a_press() => {
            redraw(
                request,
                &request.casino().table(request.act.guild, id).await?,
            )
            .await?;
            Err(refusal)
        }
        Err(error) => Err(error),
    }
}

async fn redraw(request: &Request, saved: &Saved) -> Result<()> {
    let card = super::view(&request.bot, saved).await?;
    let fingerprint = card.fingerprint();
    let answering = tracking::begin_answer(request, saved.id).await?;
    tracking::answer(request, saved, answering, card, fingerprint).await
}

async fn act(request: &Request, id: TableId, press: &Press) -> Result<Saved> {
    let (casino, act, asker) = (request.casino(), &request.act, Asker::from(&request.act));
    let chosen = request.interaction.chosen().unwrap_or_default().join(",");
    let rules = match press {
        Press::Join => return casino.join_table(act, id).await,
        Press::ChooseRules => request
            .chosen()?
            .join(",")
            .parse()
            .or(Err(Refusal::Unknown))?,
        Press::ChooseComputer if chosen.is_empty() => return Err(Refusal::Unknown.into()),
        _ => Default::default(),
    };
    let level = lobby_view::LEVELS
        .iter()
        .find(|(_, value)| *value == chosen);
    let is_a_start = matches!(press, Press::Start | Press::PlayComputer);
    let is_drand_missed = is_a_start && sealed::is_drand_missed(request, id).await?;
    let acted = casino.at_table(act, id, |table, moment| match (press, level) {
        // Only in the lobby: a press that arrives just after the start must not forfeit a stake.
        (Press::Leave, _) => table.leave_lobby(act.member, moment),
        (Press::Start | Press::PlayComputer, _) => {
            // Tried first, so that only someone who could start is offered the other way.
            table.start_with(*press == Press::PlayComputer, asker, moment)?;
            (!is_drand_missed)
                .then_some(())
                .ok_or(uno::Refusal::DrandIsDown)
        }
        (Press::AddComputer, _) => table.add_computer(asker, Level::Normal, moment),
        (Press::ChooseComputer, Some(&(level, _))) => table.add_computer(asker, level, moment),
        (Press::ChooseComputer, None) => table.remove_computer(asker, moment),
        (Press::ChooseRules, _) => table.set_rules(asker, rules, moment),
        (Press::Catch, _) => table
            .play(act.member, table.step, Move::Catch, moment)
            .map(drop),
        _ => Ok(()),
    });
    Ok(acted.await?.0)
}
