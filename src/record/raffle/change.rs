//! What is done to a raffle after it was made, before its draw or after.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::fair::Digest;
use crate::record::{Person, TIME_IN_WORDS, canonical, whole_seconds};
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    pub time: Timestamp,
    /// None when the bot did it by rule.
    pub by: Option<Person>,
    /// A host's own words, or the code of a [`Cause`].
    pub why: String,
    pub what: What,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum What {
    Edited(Vec<Edit>),
    EndedEarly,
    Cancelled,
    Removed(Person),
    /// Undoes a removal.
    Restored(Person),
    Rerolled(Vec<Replacement>),
    PassedOver(Vec<Replacement>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Edit {
    pub term: Term,
    pub from: String,
    pub to: String,
}

/// The aliases are how records without codes have them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Term {
    Prize,
    Prizes,
    Description,
    #[serde(alias = "number of winners")]
    Winners,
    #[serde(alias = "end")]
    Ends,
    #[serde(untagged)]
    Other(String),
}

/// Why the bot makes a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    LeftServer,
    LostRole,
    Unclaimed,
    /// The stored terms are not what the hosts' edits made them.
    ChangedOutside,
}

/// One winner for another, each by their place in the draw's order, counted from 1.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Replacement {
    pub old: usize,
    /// None when the order has nobody left.
    pub new: Option<usize>,
}

/// A change after the draw, chained to the unchanged record.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Amendment {
    pub hash: Digest,
    /// The hash of the amendment before, or of the record.
    pub previous: Digest,
    pub change: Change,
}

impl Amendment {
    pub fn seal(previous: Digest, change: Change) -> Self {
        let mut amendment = Self {
            hash: previous,
            previous,
            change,
        };
        amendment.hash = canonical::hash_of_sealed(&canonical::to_object(&amendment));
        amendment
    }
}

impl Cause {
    const ALL: [Self; 4] = [
        Self::LeftServer,
        Self::LostRole,
        Self::Unclaimed,
        Self::ChangedOutside,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Self::LeftServer => "left_server",
            Self::LostRole => "lost_role",
            Self::Unclaimed => "unclaimed",
            Self::ChangedOutside => "changed_outside",
        }
    }

    /// As records without codes have it.
    fn sentence(self) -> &'static str {
        match self {
            Self::LeftServer => "no longer in the server",
            Self::LostRole => "no longer has the required role",
            Self::Unclaimed => "did not claim the prize in time",
            Self::ChangedOutside => "changed in the database",
        }
    }
}

impl What {
    pub fn replacements(&self) -> &[Replacement] {
        match self {
            Self::Rerolled(swaps) | Self::PassedOver(swaps) => swaps,
            _ => &[],
        }
    }
}

impl Change {
    pub fn new(time: Timestamp, by: Option<Person>, why: impl Into<String>, what: What) -> Self {
        Self {
            time: whole_seconds(time),
            by,
            why: why.into(),
            what,
        }
    }

    /// Why the bot made it. None if `why` is someone's own words.
    pub fn cause(&self) -> Option<Cause> {
        let is_given = |it: &Cause| [it.code(), it.sentence()].contains(&&*self.why);
        let cause = Cause::ALL.into_iter().find(is_given);
        cause.filter(|_| self.by.is_none())
    }

    /// One line on it. `name_at` names the entrant at a place in the order.
    pub(super) fn describe(&self, name_at: impl Fn(usize) -> String) -> String {
        let swap = |swap: &Replacement| {
            format!(
                "{} → {}",
                name_at(swap.old),
                swap.new.map_or("nobody".into(), &name_at)
            )
        };
        let what = match &self.what {
            What::Edited(edits) => format!("edited {}", text::list(edits)),
            What::EndedEarly => "ended it early".into(),
            What::Cancelled => "cancelled it".into(),
            What::Removed(entrant) => format!("removed {entrant}"),
            What::Restored(entrant) => format!("put {entrant} back"),
            What::Rerolled(swaps) => format!("rerolled {}", text::list(swaps.iter().map(swap))),
            What::PassedOver(swaps) => {
                format!("passed over {}", text::list(swaps.iter().map(swap)))
            }
        };
        format!(
            "{}: {} {what} (why: {})",
            self.time.strftime(TIME_IN_WORDS),
            self.by.as_ref().map_or("the bot", Person::name),
            self.cause().map_or(&*self.why, |it| it.sentence())
        )
    }
}

impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = match &self.term {
            Term::Prize => "prize",
            Term::Prizes => "prizes",
            Term::Description => "description",
            Term::Winners => "number of winners",
            Term::Ends => "end",
            Term::Other(term) => term,
        };
        write!(f, "the {term} from “{}” to “{}”", self.from, self.to)
    }
}
