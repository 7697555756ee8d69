//! `/wheel raffle`, which is also `/giveaway`, and `/wheel raffles`.
//!
//! Handlers only store what was asked and answer in private. Everything that the channel sees
//! is sent by the two jobs in `draw` and `show`.

mod announcement;
mod claiming;
mod claims;
mod command;
mod controls;
mod draw;
mod editing;
mod entering;
mod finding;
mod hosting;
mod manage;
mod notices;
mod overview;
mod panel;
mod post;
mod preview;
mod refusals;
mod secrets;
mod series;
mod show;
mod sight;
mod spin;
mod template;
mod typed;
mod wording;

use serde::{Deserialize, Serialize};

pub use self::claiming::watch_claims;
pub use self::draw::draw;
pub use self::refusals::refusal;
pub use self::series::repeat;
pub use self::show::show;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::{Command, DescribedAs, Request};
use crate::casino::Result;
use crate::casino::raffle::RaffleId;
use crate::discord::Audience;
use crate::ids::InteractionId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    /// Make the drafted raffle.
    Post(InteractionId),
    /// The same, with no beacon.
    WithoutBeacon(InteractionId),
    /// Open the form for a draft's description.
    Describe(InteractionId),
    Described(InteractionId),
    RunAgain(RaffleId),
    Enter(RaffleId),
    Withdraw(RaffleId),
    Entrants(RaffleId),
    EntrantsPage(RaffleId, u32),
    Export(RaffleId),
    Claim(RaffleId),
    Manage(RaffleId),
    /// A control of the Manage panel.
    Control(RaffleId, controls::Control),
    /// The form that gives the reason for a deed, and does it.
    Do(RaffleId, controls::Deed),
    /// The form with an entrant's name.
    Find(RaffleId),
    /// The form with secret prizes.
    Secrets(RaffleId),
    /// A page of who has claimed.
    Claims(RaffleId, u32),
    ExportClaims(RaffleId),
    Overview(u32),
}

impl Clicks for Click {
    const FEATURE: &str = "raffle";

    fn guard(&self) -> Guard {
        use controls::Control::{RepostHere, StopRepeating};
        match self {
            Self::Withdraw(_)
            | Self::Post(_)
            | Self::WithoutBeacon(_)
            | Self::RunAgain(_)
            | Self::Control(_, RepostHere | StopRepeating) => Guard::Always,
            Self::Enter(_) => Guard::AfterGuarded,
            // What else a host cannot take back goes through a form.
            _ => Guard::Never,
        }
    }
}

/// They stand under `/wheel`.
pub fn commands() -> Vec<Command> {
    vec![command::raffle(), overview::raffles()]
}

pub fn giveaway() -> Command {
    Command {
        name: "giveaway".into(),
        qualified_name: "giveaway".into(),
        custom_data: Box::new(DescribedAs("command-wheel-raffle")),
        ..command::raffle()
    }
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    if matches!(
        click,
        Click::Enter(_)
            | Click::Entrants(_)
            | Click::Export(_)
            | Click::Manage(_)
            | Click::Claim(_)
            | Click::RunAgain(_)
            | Click::ExportClaims(_)
    ) {
        request.expect(Audience::Member);
    }
    match click {
        Click::Post(draft) => hosting::post(request, draft).await,
        Click::WithoutBeacon(draft) => hosting::without_beacon(request, draft).await,
        Click::Describe(draft) => preview::describe(request, draft).await,
        Click::Described(draft) => preview::described(request, draft).await,
        Click::RunAgain(id) => template::run_again(request, id).await,
        Click::Enter(id) => entering::enter(request, id).await,
        Click::Withdraw(id) => entering::withdraw(request, id).await,
        Click::Entrants(id) => {
            request
                .whisper(entering::entrants(request, id, 0).await?)
                .await
        }
        Click::EntrantsPage(id, page) => {
            request
                .update(entering::entrants(request, id, page).await?)
                .await
        }
        Click::Export(id) => entering::export(request, id).await,
        Click::Claim(id) => claiming::claim(request, id).await,
        Click::Manage(id) => manage::open(request, id).await,
        Click::Control(id, control) => manage::control(request, id, control).await,
        Click::Do(id, deed) => manage::carry_out(request, id, deed).await,
        Click::Find(id) => finding::find(request, id).await,
        Click::Secrets(id) => secrets::store(request, id).await,
        Click::Claims(id, page) => claims::show(request, id, page).await,
        Click::ExportClaims(id) => claims::export(request, id).await,
        Click::Overview(page) => request.update(overview::page(request, page).await?).await,
    }
}
