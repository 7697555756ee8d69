//! Where a draw's message goes.

use crate::bot::kit::Request;
use crate::casino::Result;
use crate::discord::Card;

#[derive(Clone, Copy)]
pub enum Show {
    AsNewMessage,
    InPlace,
}

impl Show {
    pub async fn card(self, request: &Request, card: Card) -> Result<()> {
        match self {
            Self::AsNewMessage => request.post(card).await,
            Self::InPlace => request.update(card).await,
        }
    }
}
