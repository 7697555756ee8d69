//! `/uno` and its live tables: their buttons, and what each one does.

mod commands;
mod hand;
mod hand_view;
mod lobby_view;
mod profile;
mod public;
pub mod ranking;
mod refusals;
mod result_view;
mod rules;
mod story;
mod table_view;
mod timers;
pub mod trial;

use serde::{Deserialize, Serialize};

pub use self::hand::show_hands;
pub use self::public::show_table;
pub use self::refusals::refusal;
pub use self::timers::{channel_gone, play, server_gone};
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::guide::Trial;
use crate::bot::kit::{Bot, Context, Request, Topic};
use crate::casino::uno::table::{Asker, Level, Moment, Table};
use crate::casino::uno::{Saved, TableId};
use crate::casino::{Error, Refusal, Result};
use crate::discord::{Button, Card};
use crate::engine::uno::Move;
use crate::words::say;

pub const HELP: Topic = Topic {
    id: "uno",
    emoji: '🃏',
    name: |words| words.look_up("game-uno").unwrap_or_default(),
    page: |words| say!(words, uno_page),
    game: Some(Trial {
        summary: |words| say!(words, uno_summary),
        button: |words| Button::new(say!(words, uno_try), trial::Click),
    }),
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Press {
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

#[derive(Clone, Serialize, Deserialize)]
pub struct Click(TableId, Press);

impl Clicks for Click {
    const FEATURE: &str = "uno";

    fn guard(&self) -> Guard {
        match self.1 {
            // These race other players, and a card follows the call at once.
            Press::Catch | Press::Move(_, Move::Uno | Move::Catch) => Guard::Aside,
            Press::Join | Press::Leave | Press::Start | Press::Move(..) | Press::Rematch => {
                Guard::Always
            }
            Press::Hand(_) | Press::AddComputer | Press::ChooseComputer | Press::ChooseRules => {
                Guard::Never
            }
        }
    }
}

impl Press {
    fn at(self, table: TableId) -> Click {
        Click(table, self)
    }
}

/// Play Uno, or ask a question about it
#[poise::command(
    slash_command,
    subcommands(
        "commands::play",
        "commands::table",
        "commands::leave",
        "commands::kick",
        "commands::end",
        "rules::rules",
        "profile::profile",
        "ranking::top"
    )
)]
pub async fn uno(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

pub async fn click(request: &Request, Click(id, press): Click) -> Result<()> {
    let (act, asker) = (&request.act, Asker::from(&request.act));
    let saved = match press {
        Press::Hand(_) => return hand::open(request, id).await,
        Press::Move(seen, step) => return hand::play(request, id, seen, step).await,
        Press::Rematch => return commands::rematch(request, id).await,
        Press::Catch => {
            act_at(request, id, |table, moment| {
                table
                    .play(act.member, table.step, Move::Catch, moment)
                    .map(drop)
            })
            .await
        }
        Press::Join => {
            act_at(request, id, |table, moment| {
                table.join(act.member, &act.name, moment)
            })
            .await
        }
        // Only in the lobby: a press that arrives just after the start must not forfeit a stake.
        Press::Leave => {
            act_at(request, id, |table, moment| {
                table.leave_lobby(act.member, moment)
            })
            .await
        }
        Press::Start => act_at(request, id, |table, moment| table.start(asker, moment)).await,
        Press::AddComputer => {
            act_at(request, id, |table, moment| {
                table.add_computer(asker, Level::Normal, moment)
            })
            .await
        }
        Press::ChooseComputer => {
            let choice = request.chosen()?.pop().ok_or(Refusal::Unknown)?;
            match lobby_view::LEVELS
                .iter()
                .find(|(_, name, _)| *name == choice)
            {
                Some(&(level, ..)) => {
                    act_at(request, id, |table, moment| {
                        table.add_computer(asker, level, moment)
                    })
                    .await
                }
                None => {
                    act_at(request, id, |table, moment| {
                        table.remove_computer(asker, moment)
                    })
                    .await
                }
            }
        }
        Press::ChooseRules => {
            let rules = request.chosen()?.join(",").parse().map_err(Error::input)?;
            act_at(request, id, |table, moment| {
                table.set_rules(asker, rules, moment)
            })
            .await
        }
    }?;
    request.update(view(&request.bot, &saved).await?).await?;
    // The worker's redraw may have been overtaken by this one, so it has the last word.
    request.casino().redraw_table(&saved, request.act.now).await
}

/// Does `action` for the acting member, and wakes the worker for what follows from it.
async fn act_at(
    request: &Request,
    id: TableId,
    action: impl FnOnce(&mut Table, &mut Moment) -> Result<(), crate::casino::uno::Refusal>,
) -> Result<Saved> {
    let (saved, ()) = request.casino().at_table(&request.act, id, action).await?;
    request.bot.new_job.notify_one();
    Ok(saved)
}

/// The table's public message, at any stage.
async fn view(bot: &Bot, saved: &Saved) -> Result<Card> {
    use crate::casino::uno::table::Stage;
    Ok(match &saved.table.stage {
        Stage::Lobby => lobby_view::view(saved),
        Stage::Playing(deal) => table_view::view(saved, deal, &deal.replay()?, bot.clock.now()),
        Stage::BetweenRounds | Stage::Over(_) => {
            let saved = saved.clone();
            bot.queues
                .turns
                .run(move || result_view::view(&saved))
                .await?
        }
    })
}
