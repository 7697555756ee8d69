//! Wheels and their spins, teams and saved lists.

mod bookkeeping;
mod draws;
pub mod group;
mod history;
mod list_edits;
mod lists;
mod names;
mod notes;
mod pool;
mod sealed;
mod spins;
mod teams;
mod turns;

pub(super) use self::bookkeeping::BOOKKEEPING;
pub use self::draws::Draw;
pub use self::history::{Listed, Progress};
pub use self::list_edits::{Changes, Edited, ListEdit, Undo};
pub use self::lists::{ListId, SavedList};
pub use self::names::{Name, first_of_each, namesakes, set_apart};
pub use self::notes::Note;
pub use self::pool::{Source, Standing};
pub use self::sealed::Waiting;
pub use self::spins::{Again, Followed, Setup, Spun};
pub use self::teams::{Split, Splitting};
pub use super::row_ids::{DrawId, WheelId};
use super::{Error, Result};
use crate::ids::InteractionId;

/// A draw, as its command leaves it.
pub enum Started<T> {
    Drawn(T),
    Sealed(Box<Waiting>),
}

impl<T> Started<T> {
    fn sealed(stored: Option<Waiting>) -> Result<Self> {
        let lost = || Error::fault("a seal that was just stored is not there");
        stored.map(Box::new).map(Self::Sealed).ok_or_else(lost)
    }
}

#[derive(Debug)]
pub enum Refusal {
    NotTheHost,
    NobodyLeft,
    /// Everyone on this no-repeat list has been drawn.
    ListUsedUp(String),
    NoSuchList(String),
    NotYourList(String),
    ListExists(String),
    TooManyLists(i64),
    /// The edit would leave so many entries.
    ListSize(usize),
    NobodyCalled(String),
    SeveralCalled(String),
    TooLateToUndo,
    /// The list was changed by someone else while this action was under way.
    ListChanged,
    /// A sealed spin of the list is yet to use up a turn.
    ListIsSealed,
    /// The wheel's latest spin has only its seal.
    NotDrawn,
    /// Nothing was sealed. This draft can be drawn without the beacon.
    DrandIsDown(InteractionId),
    /// The server has used up the entries that its large lists may store in a day.
    TooManyLargeDraws {
        large_from: usize,
        entries_a_day: usize,
    },
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        super::OwnRefusal::Wheel(refusal).into()
    }
}
