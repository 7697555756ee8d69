//! Another page of what Verify says.

use serde::{Deserialize, Serialize};

use crate::bot::kit::Request;
use crate::bot::kit::clicks::{Clicks, Guard};
use crate::casino::Result;
use crate::engine::fair::Digest;

/// A record, and a page from 0.
#[derive(Clone, Serialize, Deserialize)]
pub struct Click(pub Digest, pub u32);

impl Clicks for Click {
    const FEATURE: &str = "verify_page";

    fn guard(&self) -> Guard {
        Guard::Never
    }
}

pub async fn click(request: &Request, Click(record, page): Click) -> Result<()> {
    let stored = super::load(request, &record.to_string()).await?;
    request
        .update(super::view(request, stored, page).await?)
        .await
}
