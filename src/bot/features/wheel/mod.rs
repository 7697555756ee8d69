//! `/wheel`: spins, teams, saved lists and their history.
//!
//! A command makes a plan. `sources` finds its names, at once or by way of a paste box or a
//! preview, and `plan` carries it out.

mod history;
mod lists;
mod odds;
mod plan;
mod preview;
mod refusals;
mod sealed;
mod sources;
mod spin;
mod spin_views;
mod teams;
mod typed;

use poise::serenity_prelude::{Attachment, PartialChannel, Role};
use serde::{Deserialize, Serialize};

use self::plan::{Goal, Plan};
pub use self::refusals::refusal;
use self::sources::Given;
pub use self::spin::reveal;
pub use self::teams::show as show_teams;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::guide::Trial;
use crate::bot::kit::options::Chosen;
use crate::bot::kit::outbox::{Look, Policy};
use crate::bot::kit::{Context, Request, Topic, queues};
use crate::casino::wheel::{Again, DrawId, SavedList, WheelId};
use crate::casino::{Refusal, Result};
use crate::discord::{Button, markdown};
use crate::engine::wheel::Mode;
use crate::ids::InteractionId;
use crate::input::list::Options;
use crate::text;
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
}

impl Clicks for Click {
    const FEATURE: &str = "wheel";

    fn guard(&self) -> Guard {
        match self {
            Self::SpinAgain(..) | Self::RemoveAndSpin(..) | Self::Absent(..) => Guard::AfterAnother,
            Self::Draft(_, preview::Step::Dedupe | preview::Step::Confirm)
            | Self::WithoutBeacon(_) => Guard::Always,
            Self::ChooseAbsent(..)
            | Self::Odds(_)
            | Self::History(_)
            | Self::Draft(..)
            | Self::Try => Guard::Never,
        }
    }
}

/// Pick winners and teams from a list
#[poise::command(
    slash_command,
    subcommands("spin", "teams", "lists::list", "history::history")
)]
pub async fn wheel(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}

/// Spin a wheel of names. With no names, it opens a box to paste them into
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn spin(
    ctx: Context<'_>,
    #[description = "Names, separated by commas. Ann *3 gives Ann three times the chance"]
    names: Option<String>,
    #[description = "A text, CSV, TSV or xlsx file; you get a private preview first"] file: Option<
        Attachment,
    >,
    #[description = "A saved list"]
    #[autocomplete = "lists::suggest"]
    list: Option<String>,
    #[description = "Everyone with this role"] role: Option<Role>,
    #[description = "Everyone in this voice channel"]
    #[channel_types("Voice", "Stage")]
    voice: Option<PartialChannel>,
    #[description = "How many to draw at once (1 if left out)"]
    #[min = 1]
    #[max = 1000]
    winners: Option<u16>,
    #[description = "Whether a winner can win again"] mode: Option<Chosen<Mode>>,
    #[description = "What the draw is for"]
    #[max_length = 100]
    title: Option<String>,
    #[description = "Count a name that appears twice only once"] dedupe: Option<bool>,
    #[description = "The table's column of names: its header, letter or number"] column: Option<
        String,
    >,
    #[description = "The table's column of weights, or none"] weight_column: Option<String>,
    #[description = "False shows the result at once, as a still"] animate: Option<bool>,
    #[description = "Let public randomness from drand decide, so that not even the bot can pick the winners"]
    beacon: Option<bool>,
) -> Result<()> {
    let goal = Goal::spin(winners, mode, title, animate, beacon)?;
    let plan = Plan::new(
        goal,
        Options {
            dedupe: dedupe.unwrap_or(false),
            column,
            weight_column,
        },
    );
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

/// Split names into even teams at random
#[poise::command(slash_command)]
#[expect(clippy::too_many_arguments, reason = "each option is an argument")]
async fn teams(
    ctx: Context<'_>,
    #[description = "Names, separated by commas"] names: Option<String>,
    #[description = "A text, CSV, TSV or xlsx file; you get a private preview first"] file: Option<
        Attachment,
    >,
    #[description = "A saved list"]
    #[autocomplete = "lists::suggest"]
    list: Option<String>,
    #[description = "Everyone with this role"] role: Option<Role>,
    #[description = "Everyone in this voice channel"]
    #[channel_types("Voice", "Stage")]
    voice: Option<PartialChannel>,
    #[description = "How many teams (2 if left out)"]
    #[min = 2]
    teams: Option<u32>,
    #[description = "Or the most people in a team"]
    #[min = 1]
    size: Option<u32>,
    #[description = "What the teams are for"]
    #[max_length = 100]
    title: Option<String>,
    #[description = "Count a name that appears twice only once"] dedupe: Option<bool>,
    #[description = "The table's column of names: its header, letter or number"] column: Option<
        String,
    >,
    #[description = "A weight of 0 in this column leaves a name out; none keeps everyone"]
    weight_column: Option<String>,
    #[description = "Let public randomness from drand decide, so that not even the bot can pick the teams"]
    beacon: Option<bool>,
) -> Result<()> {
    let plan = Plan::new(
        Goal::teams(teams, size, title, beacon)?,
        Options {
            dedupe: dedupe.unwrap_or(false),
            column,
            weight_column,
        },
    );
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
        Click::ChooseAbsent(wheel, seen) => {
            let places = request
                .chosen()?
                .iter()
                .filter_map(|place| place.parse().ok())
                .collect();
            spin::again(request, wheel, seen, Again::Absent(places)).await
        }
        Click::Try => {
            let plan = Plan::new(
                Goal::spin(None, None, None, None, None)?,
                Options::default(),
            );
            sources::gather(request, Given::default(), plan).await
        }
        Click::WithoutBeacon(id) => sealed::without_beacon(request, id).await,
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

/// A name as a message shows it among others.
fn brief(name: &str) -> String {
    markdown::escape(&text::shorten(name, 60))
}

/// How a list was read, as one line of bounded length.
fn notes_line(notes: &[String]) -> String {
    markdown::escape(&text::shorten(&notes.join(" "), 450))
}
