//! `/uno` and its live tables: their buttons, and what each one does.

mod faces;
mod hand;
mod hand_buttons;
mod hand_view;
mod leaving;
mod lobby_view;
mod opening;
mod ping;
mod profile;
mod public;
pub mod ranking;
mod refusals;
mod result_view;
mod rules;
mod sealed;
mod story;
mod table_press;
mod table_view;
mod timers;
mod tracking;
pub mod trial;

use serde::{Deserialize, Serialize};

use self::faces::Faces;
pub use self::faces::emojis;
pub use self::hand::show_hands;
pub use self::ping::tell_removal;
pub use self::public::show_table;
pub use self::refusals::refusal;
pub use self::timers::{channel_gone, play, server_gone};
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::guide::Trial;
use crate::bot::kit::{Bot, Context, Request, Topic};
use crate::casino::uno::table::{Moment, Stage, Table};
use crate::casino::uno::{self, Saved, TableId};
use crate::casino::{Refusal, Result};
use crate::discord::{Button, Card};
use crate::engine::uno::Move;
use crate::words::{Words, say};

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
    /// Adds a computer and starts.
    PlayComputer,
    /// On a turn's ping it carries the turn's number, and on the table 0.
    Hand(u32),
    /// The table's own Catch button.
    Catch,
    /// A move from a hand, which was drawn at this step.
    Move(u32, Move),
    Rematch,
    /// The answers to whether to leave a game with a stake.
    Forfeit,
    Stay,
    /// While drand is down. True adds a computer first.
    StartUnsealed(bool),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Click(TableId, Press);

impl Clicks for Click {
    const FEATURE: &str = "uno";

    fn guard(&self) -> Guard {
        match self.1 {
            // These race other players, and a card follows the call at once.
            Press::Catch | Press::Move(_, Move::Uno | Move::Catch) => Guard::Aside,
            Press::Join
            | Press::Leave
            | Press::AddComputer
            | Press::Start
            | Press::PlayComputer
            | Press::StartUnsealed(_)
            | Press::Move(..)
            | Press::Rematch
            | Press::Forfeit => Guard::Always,
            Press::Hand(_) | Press::Stay | Press::ChooseComputer | Press::ChooseRules => {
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

#[poise::command(
    slash_command,
    subcommands(
        "opening::play",
        "opening::table",
        "leaving::leave",
        "leaving::kick",
        "leaving::end",
        "rules::rules",
        "profile::profile",
        "ranking::top"
    )
)]
pub async fn uno(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

pub async fn click(request: &Request, Click(id, press): Click) -> Result<()> {
    match press {
        Press::Hand(_) | Press::Stay => hand::open(request, id).await,
        Press::Move(seen, step) => hand::play(request, id, seen, step).await,
        Press::Rematch => opening::rematch(request, id).await,
        Press::Forfeit => leaving::forfeit(request, id).await,
        Press::StartUnsealed(with_computer) => {
            sealed::start_unsealed(request, id, with_computer).await
        }
        on_table => table_press::press(request, id, on_table).await,
    }
}

/// The channel's table.
async fn here(request: &Request) -> Result<TableId> {
    let found = request
        .casino()
        .table_in(request.act.guild, request.act.channel);
    Ok(found.await?.ok_or(uno::Refusal::NoTable)?)
}

/// Does `action` for the acting member, and wakes the worker for what follows from it.
async fn act_at(
    request: &Request,
    id: TableId,
    action: impl FnOnce(&mut Table, &mut Moment) -> Result<(), uno::Refusal>,
) -> Result<Saved> {
    let (saved, ()) = request.casino().at_table(&request.act, id, action).await?;
    request.bot.new_job.notify_one();
    Ok(saved)
}

/// The table's public message, at any stage.
async fn view(bot: &Bot, saved: &Saved) -> Result<Card> {
    let faces = Faces::new(bot, Words::of(&saved.language));
    match &saved.table.stage {
        Stage::Lobby => Ok(lobby_view::view(saved, faces.words)),
        Stage::Sealed(deal) => Ok(sealed::view(saved, &deal.seal, faces.words)),
        Stage::Playing(_) => table_view::view(saved, &faces, bot.clock.now()),
        Stage::BetweenRounds | Stage::Over(_) => {
            let saved = saved.clone();
            let result = move || result_view::view(&saved, &faces);
            bot.queues.turns.run(result).await
        }
    }
}
