//! `/uno`.

pub mod live;
mod studies;
mod words;

pub use self::studies::{Click as StudyClick, Laboratory, click as study_click};
use super::Context;
use crate::casino::{Refusal, Result};

/// Play Uno, or ask a question about it
#[poise::command(
    slash_command,
    subcommands(
        "live::commands::play",
        "live::commands::table",
        "live::commands::leave",
        "live::commands::kick",
        "live::commands::end",
        "live::rules::rules",
        "live::profile::profile",
        "live::profile::top",
        "studies::stats",
        "studies::simulate",
        "studies::compare",
        "studies::tournament",
        "studies::shortest",
        "studies::large_hands"
    )
)]
pub async fn uno(_: Context<'_>) -> Result<()> {
    Err(Refusal::Unknown.into())
}
