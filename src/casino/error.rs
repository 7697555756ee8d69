//! The two ways in which an action fails.

use super::OwnRefusal;
use super::games::Game;
use crate::ids::ChannelId;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The member asked for something that cannot be done, and is told why.
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// Something broke. It is logged, and the member sees only an id.
    #[error(transparent)]
    Fault(Box<dyn std::error::Error + Send + Sync>),
}

#[derive(Debug)]
pub enum Refusal {
    /// What was typed or uploaded cannot be used. The cause is plain text, which may quote it.
    Input(String),
    RecordId(BadId),
    UnknownCommand,
    /// poise could not read an option, for this cause.
    UnreadableOption,
    AlreadyDone,
    /// It was carried out, or has expired.
    DraftGone,
    /// The bot has more to do than it can.
    Busy,
    TooFast,
    /// A button or form that names nothing this server has.
    Unknown,
    NotAManager,
    /// The bot lacks these permissions here, by their names.
    NoAccess(Vec<&'static str>),
    /// A private thread to which nobody has added the bot.
    NotInThread,
    /// The server has only the commands, and no bot among its members.
    NotInServer,
    GameOff(Game),
    WrongChannel(Game, Vec<ChannelId>),
    Own(OwnRefusal),
}

/// Why what was typed names no one record.
#[derive(Debug)]
pub enum BadId {
    Malformed(String),
    Ambiguous(String),
    Unknown(String),
    /// Its wheel is still turning.
    Untold,
}

impl Error {
    pub fn fault(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Fault(cause.into())
    }

    pub fn input(cause: impl ToString) -> Self {
        Refusal::Input(cause.to_string()).into()
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<OwnRefusal> for Error {
    fn from(refusal: OwnRefusal) -> Self {
        Refusal::Own(refusal).into()
    }
}

impl From<sqlx::Error> for Error {
    fn from(cause: sqlx::Error) -> Self {
        Self::fault(cause)
    }
}
