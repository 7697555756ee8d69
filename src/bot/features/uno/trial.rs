//! The button in `/help` that opens a table.

use serde::{Deserialize, Serialize};

use super::commands::{USUAL_TIMER, open};
use crate::bot::kit::Request;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::casino::Result;
use crate::casino::uno::table::Options;
use crate::discord::Audience;
use crate::engine::coins::Coins;
use crate::engine::uno::{Rules, Setup};

#[derive(Serialize, Deserialize)]
pub struct Click;

impl Clicks for Click {
    const FEATURE: &str = "uno_try";

    fn guard(&self) -> Guard {
        Guard::Always
    }
}

pub async fn click(request: &Request, _: Click) -> Result<()> {
    request.expect(Audience::Everyone);
    let usual = Options {
        stake: Coins(0),
        cards: Setup::new(2).cards,
        target: None,
        timer: Some(USUAL_TIMER),
        rules: Rules::CLASSIC,
    };
    open(request, usual, None).await
}
