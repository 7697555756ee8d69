//! What a move did, and how a round ended.

use super::{Card, Color, Hand, Seat, Seats};

/// What one move did. All of it is public, except [`Challenge::hand`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// The cards that the mover drew as their turn: `Some(0)` if there was nothing to draw.
    pub drew: Option<u32>,
    /// The card played.
    pub played: Option<Card>,
    /// Whether it was played out of turn.
    pub jumped_in: bool,
    /// The color named.
    pub named: Option<Color>,
    /// Whether play turned round.
    pub reversed: bool,
    /// The hands that changed places.
    pub exchange: Option<Exchange>,
    /// The verdict on a challenge.
    pub challenge: Option<Challenge>,
    /// Who drew for a draw card, a challenge or being caught.
    pub penalty: Option<Drew>,
    /// Who lost their turn.
    pub skipped: Option<Seat>,
}

/// A penalty as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drew {
    /// Who drew.
    pub seat: Seat,
    /// How many: fewer than were due if the piles ran out.
    pub cards: u32,
}

/// Hands changing places under `seven-zero`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exchange {
    /// The mover swapped with this seat.
    With(Seat),
    /// Every hand went to the next player.
    AllPassedOn,
}

/// A Wild Draw Four, judged as things stood when it was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Who played it.
    pub accused: Seat,
    /// Whether they held the color then current.
    pub guilty: bool,
    /// The rest of their hand. Show it to the challenger only.
    pub hand: Hand,
}

/// The result of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// One seat, unless the lowest hands tie.
    pub winners: Seats,
    /// What each winner scores: the value of the losers' hands, split evenly and rounded down.
    pub points: u64,
    /// Why it ended.
    pub ending: Ending,
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The winner played their last card.
    WentOut,
    /// Everyone else left.
    LastSeated,
    /// The turn limit, or a full circuit with no play or draw. The hand worth fewest points wins.
    NoProgress,
}
