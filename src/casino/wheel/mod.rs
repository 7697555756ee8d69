//! Wheels and their spins, teams and saved lists.

mod bookkeeping;
mod draws;
mod lists;
mod names;
mod pool;
mod spins;
mod teams;

pub(super) use self::bookkeeping::BOOKKEEPING;
pub use self::draws::{Draw, DrawId};
pub use self::lists::{ListId, SavedList};
pub use self::names::{Name, first_of_each};
pub use self::spins::{Again, Setup, Source, Spun, WheelId};
pub use self::teams::Split;
use super::Error;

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
    /// The list was changed by someone else while this action was under way.
    ListChanged,
    DraftGone,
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
