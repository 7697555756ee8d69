//! The button in `/help` that opens a table.

use serde::{Deserialize, Serialize};

use super::opening::{USUAL, open};
use crate::bot::kit::Request;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::casino::Result;
use crate::casino::uno::Opening;
use crate::discord::Audience;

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
    open(request, Opening::Anew(USUAL)).await
}
