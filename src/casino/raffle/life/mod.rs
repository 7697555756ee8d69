//! A raffle's life as plain values: no SQL, no waiting and no clock.
//!
//! [`Raffle::next_step`] says what is to be done, and [`Raffle::apply`] takes in what came of it.
//! An event that does not fit the stage changes nothing, so a step can be repeated or cut off.

mod claims;
mod effects;
mod events;
mod prizewinner;
mod steps;
#[cfg(test)]
mod tests;
mod winners;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub use self::effects::{Effect, Notice, Winners};
pub use self::events::{Changed, Event, Setback};
pub use self::prizewinner::{Claim, Payment, Prizewinner};
pub use self::steps::{Run, Step, Task, WheelPlan};
pub use self::winners::{Fitness, Reroll};
use super::{Raffle, Refusal};
use crate::engine::fair::Digest;
use crate::ids::{ChannelId, MessageId};
use crate::record::Posting;

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// Taking entries, between its start and its end.
    Open,
    /// Its entries cannot change, and are still to be sealed.
    Closed,
    Frozen {
        list: List,
        trouble: Option<Trouble>,
    },
    Drawn(Draw),
    Announced(Draw),
    /// With its list, if it got that far.
    Cancelled(Option<List>),
}

/// The frozen list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List {
    pub hash: Digest,
    /// Without a beacon, this can come after the draw.
    pub posting: Option<Posting>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draw {
    pub list: List,
    pub record: Digest,
    pub winners: Vec<Prizewinner>,
    /// How far down the draw's order the winners and their successors have reached.
    pub places_used: usize,
    pub wheel: Option<WheelShow>,
}

/// What a raffle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Trouble {
    /// The bot is refused in its channel.
    Channel,
    /// The list was not answered, so it may be public.
    Discord,
    Beacon,
}

/// The message in which the wheel turns, until it has been stopped.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WheelShow {
    pub channel: ChannelId,
    pub message: MessageId,
    /// The place in the list that it stops on, whoever is rerolled meanwhile.
    pub slice: usize,
    pub stops_at: Timestamp,
}

impl Stage {
    pub fn list(&self) -> Option<List> {
        match self {
            Self::Open | Self::Closed => None,
            Self::Frozen { list, .. } => Some(*list),
            Self::Drawn(draw) | Self::Announced(draw) => Some(draw.list),
            Self::Cancelled(list) => *list,
        }
    }

    pub fn draw(&self) -> Option<&Draw> {
        match self {
            Self::Drawn(draw) | Self::Announced(draw) => Some(draw),
            _ => None,
        }
    }

    pub fn announced(&self) -> Option<&Draw> {
        match self {
            Self::Announced(draw) => Some(draw),
            _ => None,
        }
    }

    pub fn posting(&self) -> Option<Posting> {
        self.list()?.posting
    }

    pub fn record(&self) -> Option<Digest> {
        Some(self.draw()?.record)
    }

    /// Empty before the draw.
    pub fn winners(&self) -> &[Prizewinner] {
        self.draw().map_or(&[], |draw| &draw.winners)
    }

    /// Whether the worker is on its way from the entries to the announcement.
    pub fn is_being_drawn(&self) -> bool {
        match self {
            Self::Closed | Self::Drawn(_) => true,
            Self::Frozen { trouble, .. } => *trouble != Some(Trouble::Channel),
            Self::Open | Self::Announced(_) | Self::Cancelled(_) => false,
        }
    }
}

impl Raffle {
    pub fn takes_entries(&self, now: Timestamp) -> Result<(), Refusal> {
        self.is_running(now)?;
        if now < self.terms.starts {
            Err(Refusal::NotOpenYet(self.terms.starts))
        } else {
            Ok(())
        }
    }

    /// Whether it has not closed yet. The time decides, however late the worker comes.
    pub fn is_running(&self, now: Timestamp) -> Result<(), Refusal> {
        match self.stage {
            Stage::Cancelled(_) => Err(Refusal::Cancelled),
            Stage::Open if now < self.terms.ends => Ok(()),
            _ => Err(Refusal::Closed),
        }
    }

    /// Once its list is public, a raffle is drawn whatever its host would like.
    pub fn can_be_cancelled(&self) -> Result<(), Refusal> {
        match self.stage {
            Stage::Open
            | Stage::Frozen {
                list: List { posting: None, .. },
                trouble: Some(Trouble::Channel),
            } => Ok(()),
            Stage::Cancelled(_) => Err(Refusal::Cancelled),
            _ => Err(Refusal::ListIsPublic),
        }
    }

    pub(super) fn cancel(&mut self) -> Result<(), Refusal> {
        self.can_be_cancelled()?;
        self.stage = Stage::Cancelled(self.stage.list());
        Ok(())
    }

    pub(super) fn end_early(&mut self, now: Timestamp) -> Result<(), Refusal> {
        self.takes_entries(now)?;
        self.stage = Stage::Closed;
        Ok(())
    }
}
