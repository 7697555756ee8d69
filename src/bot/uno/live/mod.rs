//! Live tables: their buttons, and what each one does.

pub mod commands;
mod hand;
mod hand_view;
mod lobby_view;
pub mod profile;
mod public;
mod refusals;
mod result_view;
pub mod rules;
mod story;
mod table_view;
mod timers;

use serde::{Deserialize, Serialize};

pub use self::hand::show_hands;
pub use self::public::show_table;
pub use self::refusals::refusal;
pub use self::timers::{channel_gone, play};
use crate::bot::action::Action;
use crate::bot::view::View;
use crate::bot::visit::Visit;
use crate::casino::uno::table::{Asker, Level, Moment, Table};
use crate::casino::uno::{self, Saved, TableId};
use crate::casino::{Error, Refusal, Result};
use crate::engine::uno::Move;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    Join,
    Leave,
    AddComputer,
    ChooseComputer,
    ChooseRules,
    Start,
    /// On a turn's ping it carries the turn's number, and on the table 0.
    Hand(u32),
    /// The table's own Catch button.
    Catch,
    /// A move from a hand, which was drawn at this step.
    Move(u32, Move),
    Rematch,
}

impl Click {
    fn at(self, table: TableId) -> Action {
        Action::Uno(table, self)
    }
}

pub async fn click(visit: &Visit, id: TableId, click: Click) -> Result<()> {
    let (act, asker) = (&visit.act, Asker::from(&visit.act));
    let saved = match click {
        Click::Hand(_) => return hand::open(visit, id).await,
        Click::Move(seen, step) => return hand::play(visit, id, seen, step).await,
        Click::Rematch => return commands::rematch(visit, id).await,
        Click::Catch => {
            act_at(visit, id, |table, moment| {
                table
                    .play(act.member, table.step, Move::Catch, moment)
                    .map(drop)
            })
            .await
        }
        Click::Join => {
            act_at(visit, id, |table, moment| {
                table.join(act.member, &act.name, moment)
            })
            .await
        }
        // Only in the lobby: a press that arrives just after the start must not forfeit a stake.
        Click::Leave => {
            act_at(visit, id, |table, moment| {
                table.leave_lobby(act.member, moment)
            })
            .await
        }
        Click::Start => act_at(visit, id, |table, moment| table.start(asker, moment)).await,
        Click::AddComputer => {
            act_at(visit, id, |table, moment| {
                table.add_computer(asker, Level::Normal, moment)
            })
            .await
        }
        Click::ChooseComputer => {
            let choice = visit.chosen()?.pop().ok_or(Refusal::Unknown)?;
            match lobby_view::LEVELS
                .iter()
                .find(|(_, name, _)| *name == choice)
            {
                Some(&(level, ..)) => {
                    act_at(visit, id, |table, moment| {
                        table.add_computer(asker, level, moment)
                    })
                    .await
                }
                None => {
                    act_at(visit, id, |table, moment| {
                        table.remove_computer(asker, moment)
                    })
                    .await
                }
            }
        }
        Click::ChooseRules => {
            let rules = visit.chosen()?.join(",").parse().map_err(Error::input)?;
            act_at(visit, id, |table, moment| {
                table.set_rules(asker, rules, moment)
            })
            .await
        }
    }?;
    visit.update(view(&saved, visit.act.now).await?).await?;
    // The worker's redraw may have been overtaken by this one, so it has the last word.
    visit.casino().redraw_table(&saved, visit.act.now).await
}

/// Does `action` for the visiting member, and wakes the worker for what follows from it.
async fn act_at(
    visit: &Visit,
    id: TableId,
    action: impl FnOnce(&mut Table, &mut Moment) -> Result<(), uno::Refusal>,
) -> Result<Saved> {
    let (saved, ()) = visit.casino().at_table(&visit.act, id, action).await?;
    visit.bot.new_job.notify_one();
    Ok(saved)
}

/// The table's public message, at any stage.
async fn view(saved: &Saved, now: jiff::Timestamp) -> Result<View> {
    use crate::casino::uno::table::Stage;
    Ok(match &saved.table.stage {
        Stage::Lobby => lobby_view::view(saved),
        Stage::Playing(deal) => table_view::view(saved, deal, &deal.replay()?, now),
        Stage::BetweenRounds | Stage::Over(_) => {
            let saved = saved.clone();
            crate::bot::easel::paint(move || result_view::view(&saved)).await?
        }
    })
}
