//! `/wheel raffle` and `/wheel raffles`.
//!
//! Handlers only store what was asked and answer in private. Everything that the channel sees
//! is sent by the two jobs in `draw` and `show`.

mod draw;
mod entering;
mod hosting;
mod manage;
mod notices;
mod overview;
mod post;
mod refusals;
mod show;
mod spin;

use serde::{Deserialize, Serialize};

pub use self::draw::draw;

pub use self::refusals::refusal;
pub use self::show::show;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::bot::kit::{Command, Request};
use crate::casino::Result;
use crate::casino::raffle::RaffleId;
use crate::discord::Audience;
use crate::ids::InteractionId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Click {
    /// Make the drafted raffle, with no beacon.
    WithoutBeacon(InteractionId),
    Enter(RaffleId),
    Withdraw(RaffleId),
    Entrants(RaffleId),
    EntrantsPage(RaffleId, u32),
    Export(RaffleId),
    Manage(RaffleId),
    /// A control of the Manage panel.
    Control(RaffleId, manage::Control),
    /// The form that gives the reason for a deed, and does it.
    Do(RaffleId, manage::Deed),
    Overview(u32),
}

impl Clicks for Click {
    const FEATURE: &str = "raffle";

    fn guard(&self) -> Guard {
        match self {
            Self::Withdraw(_)
            | Self::WithoutBeacon(_)
            | Self::Control(_, manage::Control::RepostHere) => Guard::Always,
            // What a host cannot take back goes through a form.
            _ => Guard::Never,
        }
    }
}

/// They stand under `/wheel`.
pub fn commands() -> Vec<Command> {
    vec![hosting::raffle(), overview::raffles()]
}

pub async fn click(request: &Request, click: Click) -> Result<()> {
    if matches!(
        click,
        Click::Enter(_) | Click::Entrants(_) | Click::Export(_) | Click::Manage(_)
    ) {
        request.expect(Audience::Member);
    }
    match click {
        Click::WithoutBeacon(draft) => hosting::without_beacon(request, draft).await,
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
        Click::Manage(id) => manage::open(request, id).await,
        Click::Control(id, control) => manage::control(request, id, control).await,
        Click::Do(id, deed) => manage::carry_out(request, id, deed).await,
        Click::Overview(page) => request.update(overview::page(request, page).await?).await,
    }
}
