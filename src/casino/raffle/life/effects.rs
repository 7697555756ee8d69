//! What a change in a raffle's life asks to be stored, scheduled or told.

use serde::{Deserialize, Serialize};

use crate::casino::jobs::Job;
use crate::casino::records::Filed;
use crate::engine::fair::Digest;
use crate::ids::MemberId;
use crate::record::raffle::Change;

/// What is to be stored together with the raffle's new stage.
pub enum Effect {
    File(Filed),
    FixOrder(Vec<Option<MemberId>>),
    /// Chain a change to the record, and tell the channel each old winner and their successor.
    Amend {
        record: Digest,
        change: Change,
        swaps: Vec<(MemberId, Option<MemberId>)>,
    },
    Notify(Notice),
    Run(Job),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// A change before the draw.
    Changed(Change),
    /// A change after it, with each old winner and their successor.
    Amended {
        change: Change,
        hash: Digest,
        swaps: Vec<(MemberId, Option<MemberId>)>,
    },
    Winners(Winners),
    /// Entries have opened. It is not due before then.
    Opened,
}

/// One message's worth of winners to ping. The first of the draw's own says how it went.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Winners {
    pub members: Vec<MemberId>,
    /// Which prize each has. Older notices have none.
    #[serde(default)]
    pub ranks: Vec<usize>,
    pub opens: bool,
    /// Whether they take the places of earlier winners.
    pub rerolled: bool,
}
