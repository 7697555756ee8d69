//! A winner, and how far they have come towards their prize.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::ids::MemberId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prizewinner {
    /// In the draw's order, counted from 1.
    pub place: usize,
    pub member: MemberId,
    pub name: String,
    /// Found to be in the server still, with any required role.
    pub checked: bool,
    pub announced: bool,
    /// Which prize they have, from 1. Older raffles go by a winner's position: see `Draw::ranked`.
    #[serde(default)]
    pub(super) rank: Option<usize>,
    #[serde(default)]
    pub claim: Claim,
    #[serde(default)]
    pub payment: Option<Payment>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    /// There is no deadline, or they have not been told of it.
    #[default]
    NotDue,
    Due {
        until: Timestamp,
        /// Up to when outages have been made up for.
        counted_to: Timestamp,
    },
    Made(Timestamp),
}

/// What came of a winner's coins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Payment {
    Paid,
    /// They were erased, or their balance has no room.
    Impossible,
}

impl Prizewinner {
    pub fn new(place: usize, member: MemberId, name: String) -> Self {
        Self {
            place,
            member,
            name,
            checked: false,
            announced: false,
            rank: None,
            claim: Claim::NotDue,
            payment: None,
        }
    }

    pub(super) fn at(self, rank: usize) -> Self {
        let rank = Some(rank);
        Self { rank, ..self }
    }
}

impl Claim {
    pub fn deadline(self) -> Option<Timestamp> {
        match self {
            Self::Due { until, .. } => Some(until),
            Self::NotDue | Self::Made(_) => None,
        }
    }

    pub fn is_made(self) -> bool {
        matches!(self, Self::Made(_))
    }
}
