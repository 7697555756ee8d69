//! A result that was picked from a menu.

use crate::bot::kit::Request;
pub use crate::bot::kit::proof::VerifyChosen as Click;
use crate::casino::Result;

pub async fn click(request: &Request, _: Click) -> Result<()> {
    super::show(request, &request.chosen()?.concat()).await
}
