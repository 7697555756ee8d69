//! `/wheel`: spins, teams, saved lists and their history.
//!
//! A command makes a plan. `sources` finds its names, at once or by way of a paste box or a
//! preview, and `plan` carries it out.

mod absent;
mod absent_controls;
mod away;
mod found;
mod from_message;
mod history;
mod list_edits;
mod list_views;
mod lists;
mod notes;
mod odds;
mod origin;
mod plan;
mod pool;
mod preview;
mod readings;
mod refusals;
mod sealed;
mod show;
mod sources;
mod spin;
mod spin_views;
mod teams;
mod typed;
mod unsealed;
mod wording;

use poise::serenity_prelude::{Attachment, PartialChannel, Role};
use serde::{Deserialize, Serialize};

pub use self::from_message::draw_from_this;
use self::plan::{Goal, Plan, Wish, one_line};
pub use self::refusals::refusal;
use self::sources::Given;
pub use self::spin::reveal;
pub use self::teams::show as show_teams;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::guide::Trial;
use crate::bot::kit::options::Chosen;
use crate::bot::kit::outbox::{Look, Policy};
use crate::bot::kit::{Context, Request, Topic, queues};
use crate::casino::wheel::{Again, DrawId, ListId, SavedList, WheelId};
use crate::casino::{Refusal, Result};
use crate::discord::Button;
use crate::engine::wheel::Mode;
use crate::ids::InteractionId;
use crate::words::say;

pub const HELP: Topic = Topic {
    id: "wheel",
    emoji: '🎡',
    name: |words| words.look_up("game-wheel").unwrap_or_default(),
    page: |words| say!(words, wheel_page),
    game: Some(Trial {
        summary: |words| say!(words, wheel_summary),
        button: |words| Button::new(say!(words, wheel_try), Click::Try),
    }),
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    /// These four carry the number of the spin that was on show.
    SpinAgain(WheelId, u32),
    RemoveAndSpin(WheelId, u32),
    Absent(WheelId, u32),
    ChooseAbsent(WheelId, u32),
    Odds(WheelId),
    History(Option<DrawId>),
    Draft(InteractionId, preview::Step),
    Try,
    WithoutBeacon(InteractionId),
    /// Each further menu of a large group has a number, since their ids must differ.
    ChooseLaterAbsent(WheelId, u32, usize),
    AskAbsent(WheelId, u32),
    TypedAbsent(WheelId, u32),
    Undo(InteractionId),
    TellApart(ListId),
    LeaveOutAbsent(InteractionId, bool),
    FromMessage(InteractionId, from_message::Step),
}

impl Clicks for Click {
    const FEATURE: &str = "wheel";

    fn guard(&self) -> Guard {
        match self {
            Self::FromMessage(_, step) => step.guard(),
            Self::SpinAgain(..) | Self::RemoveAndSpin(..) | Self::Absent(..) => Guard::AfterAnother,
            Self::Draft(_, preview::Step::Dedupe | preview::Step::Confirm)
            | Self::Undo(_)
            | Self::TellApart(_)
            | Self::LeaveOutAbsent(..)
            | Self::Draft(_, preview::Step::Answer(_))
            | Self::WithoutBeacon(_) => Guard::Always,
            Self::ChooseAbsent(..)
            | Self::ChooseLaterAbsent(..)
            | Self::AskAbsent(..)
            | Self::TypedAbsent(..)
            | Self::Odds(_)
            | Self::History(_)
            | Self::Draft(..)
            | Self::Try => Guard::Never,
        }
    }
}

#[poise::command(
    slash_command,
    subcommands("spin", "teams", "lists::list", "history::history")
)]
pub async fn wheel(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn spin(
    ctx: Context<'_>,
    names: Option<String>,
    file: Option<Attachment>,
    #[autocomplete = "lists::suggest"] list: Option<String>,
    role: Option<Role>,
    #[channel_types("Voice", "Stage")] voice: Option<PartialChannel>,
    #[min = 1]
    #[max = 1000]
    winners: Option<u16>,
    mode: Option<Chosen<Mode>>,
    #[max_length = 100] title: Option<String>,
    dedupe: Option<bool>,
    column: Option<String>,
    weight_column: Option<String>,
    animate: Option<bool>,
    beacon: Option<bool>,
    #[max_length = 2000] prizes: Option<String>,
    last_standing: Option<bool>,
) -> Result<()> {
    let wish = Wish {
        mode: mode.map(|it| it.0),
        title: one_line(title),
        animate: animate.unwrap_or(true),
        beacon: beacon.unwrap_or(false),
        last_standing: last_standing.unwrap_or(false),
        ..Wish::default()
    };
    let goal = Goal::Spin(wish.for_winners(ctx.data().words(), winners, prizes)?);
    let plan = Plan::new(goal).reading(dedupe, column, weight_column);
    sources::gather(
        ctx.data(),
        Given {
            names,
            file,
            list,
            role,
            voice,
        },
        plan,
    )
    .await
}

#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn teams(
    ctx: Context<'_>,
    names: Option<String>,
    file: Option<Attachment>,
    #[autocomplete = "lists::suggest"] list: Option<String>,
    role: Option<Role>,
    #[channel_types("Voice", "Stage")] voice: Option<PartialChannel>,
    #[min = 2] teams: Option<u32>,
    #[min = 1] size: Option<u32>,
    #[max_length = 100] title: Option<String>,
    dedupe: Option<bool>,
    column: Option<String>,
    weight_column: Option<String>,
    beacon: Option<bool>,
    without: Option<String>,
) -> Result<()> {
    let request = ctx.data();
    let wish = teams::Wish {
        shape: teams::Shape::new(request.words(), teams, size)?,
        title: one_line(title),
        beacon: beacon.unwrap_or(false),
        without: without.map_or(Ok(Vec::new()), |it| typed::names(request, &it))?,
    };
    let plan = Plan::new(Goal::Teams(wish)).reading(dedupe, column, weight_column);
    sources::gather(
        ctx.data(),
        Given {
            names,
            file,
            list,
            role,
            voice,
        },
        plan,
    )
    .await
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    match click {
        Click::SpinAgain(wheel, seen) => spin::again(request, wheel, seen, Again::Spin).await,
        Click::RemoveAndSpin(wheel, seen) => {
            spin::again(request, wheel, seen, Again::RemoveAndSpin).await
        }
        Click::Absent(wheel, seen) => {
            spin::again(request, wheel, seen, Again::Absent(vec![0])).await
        }
        Click::ChooseAbsent(wheel, seen) | Click::ChooseLaterAbsent(wheel, seen, _) => {
            absent::chosen(request, wheel, seen).await
        }
        Click::AskAbsent(wheel, seen) => absent::ask(request, wheel, seen).await,
        Click::TypedAbsent(wheel, seen) => absent::typed(request, wheel, seen).await,
        Click::Undo(id) => list_edits::undo(request, id).await,
        Click::TellApart(list) => list_edits::tell_apart(request, list).await,
        Click::LeaveOutAbsent(id, leave_out) => away::answer(request, id, leave_out).await,
        Click::Try => {
            let plan = Plan::new(Goal::Spin(Wish::default()));
            sources::gather(request, Given::default(), plan).await
        }
        Click::WithoutBeacon(id) => unsealed::draw(request, id).await,
        Click::FromMessage(id, step) => from_message::take(request, id, step).await,
        Click::Odds(wheel) => odds::show(request, wheel).await,
        Click::History(before) => request.update(history::page(request, before).await?).await,
        Click::Draft(id, step) => preview::take(request, id, step).await,
    }
}

/// A result that cannot be posted stays in `/wheel history`.
const RESULTS: Policy = Policy {
    attempts_with_files: 2,
    ..Policy::new(16, Look::AfterFailureOnly)
};

async fn queue_if_large(request: &Request, wheel: WheelId) -> Result<()> {
    let entries = request
        .casino()
        .size_of_wheel(request.act.guild, wheel)
        .await?;
    request.queue_if(entries > queues::FEW_ENTRIES).await
}

async fn saved_list(request: &Request, name: &str) -> Result<SavedList> {
    let (casino, guild) = (request.casino(), request.act.guild);
    let size = casino.size_of_list(guild, name).await?;
    request.queue_if(size > queues::SMALL_BYTES).await?;
    casino.list(guild, name).await
}
