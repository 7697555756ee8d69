//! What a player can do, and why they sometimes cannot.

use std::{collections::HashMap, fmt, str::FromStr, sync::LazyLock};

use super::{
    Card, Color, Seat,
    setup::MAX_PLAYERS,
    text::{ParseError, serde_as_text},
};

/// One action by one player. Each variant starts with its text form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `R5`: play a card, which may stack on a penalty or jump in.
    Play(Card),
    /// `color:R`: name the color after a wild.
    Color(Color),
    /// `swap:2`: choose whose hand to take after a 7.
    Swap(Seat),
    /// `draw`: draw from the stock. The turn ends unless the card can be played.
    Draw,
    /// `pass`: keep the card just drawn.
    Pass,
    /// `accept`: draw the penalty and lose the turn.
    Accept,
    /// `challenge`: call the Wild Draw Four a bluff.
    Challenge,
    /// `uno`: call UNO, with two cards or with one.
    Uno,
    /// `catch`: make the player who did not call UNO draw two.
    Catch,
    /// `timeout`: finish the turn safely. It accepts a penalty, names the most-held color, swaps
    /// with the smallest hand, or draws and passes. Under `must-play` it plays the first card that
    /// fits, and never bluffs.
    TimeOut,
    /// `leave`: quit the round. A penalty aimed at the leaver lapses, and so does their swap.
    /// Their wild takes their most-held color and can no longer be challenged.
    Leave,
}

impl Move {
    /// Every move that there is.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let swaps = (0..MAX_PLAYERS as u8).map(|seat| Self::Swap(Seat(seat)));
        Card::all()
            .map(Self::Play)
            .chain(Color::ALL.map(Self::Color))
            .chain(swaps)
            .chain([Self::Draw, Self::Pass, Self::Accept, Self::Challenge])
            .chain([Self::Uno, Self::Catch, Self::TimeOut, Self::Leave])
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Play(card) => write!(f, "{card}"),
            Self::Color(color) => write!(f, "color:{color}"),
            Self::Swap(seat) => write!(f, "swap:{}", seat.0),
            Self::Draw => f.write_str("draw"),
            Self::Pass => f.write_str("pass"),
            Self::Accept => f.write_str("accept"),
            Self::Challenge => f.write_str("challenge"),
            Self::Uno => f.write_str("uno"),
            Self::Catch => f.write_str("catch"),
            Self::TimeOut => f.write_str("timeout"),
            Self::Leave => f.write_str("leave"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Live tables parse their whole history on every click, so the spellings are made once.
        static SPELLINGS: LazyLock<HashMap<String, Move>> =
            LazyLock::new(|| Move::all().map(|it| (it.to_string(), it)).collect());
        SPELLINGS
            .get(text)
            .copied()
            .ok_or_else(|| ParseError::new(text, "a move, such as R5, color:G or draw"))
    }
}

serde_as_text!(Move);

/// Why a move was refused. The message is addressed to its player, and reveals nobody else's hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Illegal {
    #[error("The round is over.")]
    RoundOver,
    #[error("You are not in this round.")]
    NotSeated,
    #[error("It is not your turn.")]
    NotYourTurn,
    #[error("You do not hold that card.")]
    NotInHand,
    #[error("That card matches neither the color nor the top card.")]
    DoesNotFit,
    #[error("You cannot play a Wild Draw Four while you hold the current color.")]
    HoldsColor,
    #[error("You hold a card that fits, and the house rule says that you must play.")]
    MustPlay,
    #[error("Play a card or draw one.")]
    PlayOrDraw,
    #[error("You have drawn, so only the drawn card can be played.")]
    AlreadyDrew,
    #[error("Name a color first.")]
    ColorPending,
    #[error("Choose another player at the table to swap hands with.")]
    SwapPending,
    #[error("Answer the draw card first.")]
    PenaltyPending,
    #[error("There is no Wild Draw Four to challenge.")]
    NothingToChallenge,
    #[error("You have no UNO to call.")]
    NothingToCall,
    #[error("Nobody can be caught right now.")]
    NobodyToCatch,
}
