//! The only file that lists the features: their commands, clicks, refusals and jobs.

#[path = "features"]
mod features {
    pub mod coins;
    pub mod help;
    pub mod mines;
    pub mod privacy;
    pub mod raffle;
    pub mod settings;
    pub mod studies;
    pub mod uno;
    pub mod verify;
    pub mod wheel;
}

use self::features::studies::review;
use self::features::uno::{ranking as uno_ranking, trial as uno_trial};
use self::features::verify::{chosen as verify_chosen, page as verify_page};
use self::features::*;
use super::kit::clicks::Clicks;
use super::kit::emojis::{self, Artwork};
use super::kit::job::Outcome;
use super::kit::{Bot, Command, JobRun, Request, Topic, forms};
use crate::casino::jobs::Job;
use crate::casino::{OwnRefusal, Refusal, Result};
use crate::discord::Card;
use crate::ids::{ChannelId, GuildId};

pub fn commands() -> Vec<Command> {
    let joined = |mut parent: Command, more: Vec<Command>| {
        parent.subcommands.extend(more);
        parent
    };
    vec![
        mines::mines(),
        coins::coins(),
        joined(wheel::wheel(), raffle::commands()),
        joined(uno::uno(), studies::commands()),
        raffle::giveaway(),
        verify::verify(),
        help::help(),
        settings::settings(),
        privacy::privacy(),
        wheel::draw_from_this(),
    ]
}

/// What `/help` says.
pub fn topics() -> Vec<Topic> {
    vec![
        mines::HELP,
        mines::ODDS,
        wheel::HELP,
        uno::HELP,
        coins::HELP,
        verify::HELP,
        privacy::HELP,
        settings::HELP,
    ]
}

pub fn emojis() -> Vec<Artwork> {
    uno::emojis()
}

/// Each of these has a type `Click`, and a function `click` that takes one.
macro_rules! clicks_of {
    ($($feature:ident),*) => {
        pub async fn click(request: &Request, id: &str) -> Result<()> {
            $(if let Some(click) = $feature::Click::of(id) {
                if request.is_a_slip(id, click.guard()) {
                    return Ok(());
                }
                return $feature::click(request, click).await;
            })*
            Err(Refusal::Unknown.into())
        }

        /// The id as it would be written again, if it means anything.
        #[cfg(test)]
        fn reread(id: &str) -> Option<String> {
            use crate::discord::CustomId;
            None$(.or($feature::Click::of(id).map(|click| click.custom_id())))*
        }
    };
}

clicks_of!(
    mines,
    coins,
    wheel,
    raffle,
    uno,
    studies,
    review,
    verify,
    settings,
    privacy,
    help,
    forms,
    uno_ranking,
    uno_trial,
    verify_chosen,
    verify_page
);

pub fn refusal(request: &Request, refusal: OwnRefusal) -> Card {
    match refusal {
        OwnRefusal::Coins(refusal) => coins::refusal(request.words(), refusal),
        OwnRefusal::Mines(refusal) => mines::refusal(request, refusal),
        OwnRefusal::Privacy(refusal) => privacy::refusal(request.words(), refusal),
        OwnRefusal::Raffle(refusal) => raffle::refusal(request, refusal),
        OwnRefusal::Uno(refusal) => uno::refusal(request.words(), refusal),
        OwnRefusal::Wheel(refusal) => wheel::refusal(request.words(), refusal),
    }
}

pub async fn job(run: &JobRun<'_>, job: Job) -> Outcome {
    match job {
        Job::RevealSpin(id) => wheel::reveal(run, id).await,
        Job::ShowTeams(id) => wheel::show_teams(run, id).await,
        Job::DropDraft(id) => Ok(run
            .casino()
            .drop_draft(run.guild, id)
            .await
            .map(|()| None)?),
        Job::DrawRaffle(id) => raffle::draw(run, id).await,
        Job::ShowRaffle(id) => raffle::show(run, id).await,
        Job::WatchClaims(id) => raffle::watch_claims(run, id).await,
        Job::RepeatRaffle(id) => raffle::repeat(run, id).await,
        Job::PlayUno(id) => uno::play(run, id).await,
        Job::ShowTable(id) => uno::show_table(run, id).await,
        Job::ShowHands(id) => uno::show_hands(run, id).await,
        Job::TellRemoval(id, place, at) => uno::tell_removal(run, id, place, at).await,
        Job::UploadEmojis => emojis::upload(run, self::emojis()).await,
        Job::EraseServer => privacy::erase_server(run).await,
        Job::EraseFromRecords(member, until) => {
            privacy::erase_from_records(run, member, until).await
        }
    }
}

pub async fn channel_gone(bot: &Bot, guild: GuildId, channel: ChannelId) -> Result<()> {
    uno::channel_gone(bot, guild, channel).await
}

pub async fn server_gone(bot: &Bot, guild: GuildId) -> Result<()> {
    uno::server_gone(bot, guild).await
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One id of each kind that has been posted.
    const POSTED: &str = include_str!("posted_ids.txt");

    #[test]
    fn posted_ids_keep_their_meaning() {
        for id in POSTED.lines() {
            assert_eq!(reread(id).as_deref(), Some(id));
            assert!(id.len() <= 100, "{id}");
        }
    }

    #[test]
    fn other_ids_mean_nothing() {
        let off_the_board = r#"v1:{"mines":{"play":[1,0,{"open":17}]}}"#;
        for id in ["", "v1:", r#"v2:{"coins":"refill"}"#, off_the_board] {
            assert_eq!(reread(id), None, "{id}");
        }
    }
}
