//! The Uno lab: the commands that answer questions about Uno, and the review of a round.

mod background;
mod bench;
mod commands;
mod options;
mod picking;
pub mod review;
mod running;
mod views;

use serde::{Deserialize, Serialize};

pub use self::commands::commands;
use self::picking::{Part, Picks};
use self::running::Seeding;
use crate::bot::kit::Request;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::casino::studies::{Kept, STUDIES_KEPT};
use crate::casino::{Error, Result};
use crate::discord::Audience;
use crate::ids::InteractionId;
use crate::lab::{Comparison, Finding, LargeHands, Question, Shortest, Simulation, Tournament};
use crate::words::say;

/// An interaction's id names the study that it began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    /// A study for this many players and cards.
    Ask(Topic, usize, u32),
    Cancel(InteractionId),
    Details(InteractionId),
    Data(InteractionId),
    /// The same question, not answered from the store.
    Afresh(InteractionId),
    /// Opens the menus of rules and strategies.
    Change(InteractionId),
    Pick(Picks, Part),
    Run(Picks),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Simulate,
    WhichRule,
    Compare,
    Shortest,
    LargeHands,
    Tournament,
}

impl Clicks for Click {
    const FEATURE: &str = "study";

    fn guard(&self) -> Guard {
        match self {
            Self::Cancel(_) => Guard::AfterAnother,
            Self::Pick(..) => Guard::Never,
            // A second tap would send a second message.
            _ => Guard::Always,
        }
    }
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    let words = request.words();
    match click {
        Click::Ask(topic, players, cards) => ask(request, topic, players, cards).await,
        Click::Cancel(study) => running::cancel(request, study).await,
        Click::Details(study) => {
            request.expect(Audience::Member);
            let finding = kept(request, study).await?.finding;
            request.whisper(views::details_of(words, &finding)).await
        }
        Click::Data(study) => {
            request.expect(Audience::Member);
            let finding = kept(request, study).await?.finding;
            request.whisper(views::data(words, finding.csv())).await
        }
        Click::Afresh(study) => {
            request.expect(Audience::Everyone);
            let question = kept(request, study).await?.question;
            running::answer(request, question, Seeding::Fresh).await
        }
        Click::Change(study) => picking::open(request, study).await,
        Click::Pick(picks, part) => picking::pick(request, picks, part).await,
        Click::Run(picks) => picking::run(request, picks).await,
    }
}

async fn kept(request: &Request, study: InteractionId) -> Result<Kept<Question, Finding>> {
    let found = request.casino().study(request.act.guild, study).await?;
    found.ok_or_else(|| Error::input(say!(request.words(), study_forgotten, kept = STUDIES_KEPT)))
}

/// A button under `/uno stats`.
async fn ask(request: &Request, topic: Topic, players: usize, cards: u32) -> Result<()> {
    let table = Simulation {
        players,
        cards,
        ..Simulation::default()
    };
    let question = match topic {
        Topic::WhichRule => {
            let menu = picking::rule_menu(request.words(), players, cards);
            return request.whisper(menu).await;
        }
        Topic::Simulate => {
            // The stored answer is the one that this button stands under.
            let question = Question::Simulate(table.with_rounds(None));
            return running::answer(request, question, Seeding::Fresh).await;
        }
        Topic::Compare => {
            let rules = picking::chosen_rules(request)?;
            let simulation = Simulation { rules, ..table }.with_rounds(None);
            Question::Compare(Comparison { simulation })
        }
        Topic::Shortest => Question::Shortest(Shortest::of(players, cards, None)),
        Topic::LargeHands => Question::LargeHands(LargeHands {
            players,
            ..LargeHands::default()
        }),
        Topic::Tournament => Question::Tournament(Tournament {
            players,
            ..Tournament::default()
        }),
    };
    running::answer(request, question, Seeding::Any).await
}
