//! What a button, menu or form does, written into its id.
//!
//! Posted buttons outlive releases, so a name in these enums is never changed or dropped.

use serde::{Deserialize, Serialize};

use super::visit::Visit;
use super::{coins, mines, privacy, raffle, settings, uno, verify, wheel};
use crate::casino::Result;
use crate::casino::uno::TableId;
use crate::engine::fair::Digest;

const VERSION: &str = "v1:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Coins(coins::Click),
    Mines(mines::Click),
    Privacy(privacy::Click),
    Raffle(raffle::Click),
    Settings(settings::Click),
    Study(uno::StudyClick),
    Uno(TableId, uno::live::Click),
    Verify(Digest),
    Wheel(wheel::Click),
}

impl Action {
    pub fn id(&self) -> String {
        format!(
            "{VERSION}{}",
            serde_json::to_string(self).expect("an action is plain data")
        )
    }

    pub fn parse(id: &str) -> Option<Self> {
        serde_json::from_str(id.strip_prefix(VERSION)?).ok()
    }

    pub async fn perform(self, visit: &Visit) -> Result<()> {
        match self {
            Self::Coins(click) => coins::click(visit, click).await,
            Self::Mines(click) => mines::click(visit, click).await,
            Self::Privacy(click) => privacy::click(visit, click).await,
            Self::Raffle(click) => raffle::click(visit, click).await,
            Self::Settings(click) => settings::click(visit, click).await,
            Self::Wheel(click) => wheel::click(visit, click).await,
            Self::Study(click) => uno::study_click(visit, click).await,
            Self::Uno(table, click) => uno::live::click(visit, table, click).await,
            Self::Verify(hash) => verify::show(visit, &hash.to_string()).await,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// One id of each kind that has been posted.
    const POSTED: &str = include_str!("posted_ids.txt");

    #[test]
    fn posted_ids_keep_their_meaning() {
        for id in POSTED.lines() {
            assert_eq!(
                Action::parse(id).map(|action| action.id()).as_deref(),
                Some(id)
            );
            assert!(id.len() <= 100, "{id}");
        }
    }

    #[test]
    fn other_ids_mean_nothing() {
        let off_the_board = r#"v1:{"mines":{"play":[1,0,{"open":17}]}}"#;
        for id in ["", "v1:", r#"v2:{"coins":"refill"}"#, off_the_board] {
            assert_eq!(Action::parse(id), None, "{id}");
        }
    }
}
