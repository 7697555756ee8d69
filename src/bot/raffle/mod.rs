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
pub use self::hosting::raffle;
pub use self::overview::raffles;
pub use self::refusals::refusal;
pub use self::show::show;
use super::action::Action;
use super::visit::Visit;
use crate::casino::Result;
use crate::casino::raffle::RaffleId;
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

impl From<Click> for Action {
    fn from(click: Click) -> Self {
        Self::Raffle(click)
    }
}

pub async fn click(visit: &Visit, click: Click) -> Result<()> {
    match click {
        Click::WithoutBeacon(draft) => hosting::without_beacon(visit, draft).await,
        Click::Enter(id) => entering::enter(visit, id).await,
        Click::Withdraw(id) => entering::withdraw(visit, id).await,
        Click::Entrants(id) => visit.whisper(entering::entrants(visit, id, 0).await?).await,
        Click::EntrantsPage(id, page) => {
            visit
                .update(entering::entrants(visit, id, page).await?)
                .await
        }
        Click::Export(id) => entering::export(visit, id).await,
        Click::Manage(id) => manage::open(visit, id).await,
        Click::Control(id, control) => manage::control(visit, id, control).await,
        Click::Do(id, deed) => manage::carry_out(visit, id, deed).await,
        Click::Overview(page) => visit.update(overview::page(visit, page).await?).await,
    }
}
