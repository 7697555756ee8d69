//! An outline is a line of play that leaves open which number cards the losers play, and which
//! colors are named. One outline stands for many lines, and the rules engine fills it in.

use super::cards::{Kinds, kind};
use crate::engine::uno::{FastRng, Move, Phase, Round};

/// One turn of an outline.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// Play a card of one of these kinds.
    Play(Kinds),
    /// Draw and keep the card.
    Keep,
    /// Draw and play the card.
    DrawAndPlay,
    /// Draw a number card, and do either.
    DrawNumber,
}

/// An attempt to turn an outline into moves.
#[derive(Default)]
pub struct Filling {
    pub moves: Vec<Move>,
    /// The most steps that any line has followed.
    pub followed: usize,
    /// The moves tried.
    pub tried: u64,
}

impl Filling {
    /// Whether a line from `round` follows `outline` to its end, within `most` moves tried.
    pub fn complete(&mut self, round: &Round, outline: &[Step], most: u64) -> bool {
        if round.outcome().is_some() {
            return true;
        }
        let table = round.table();
        let turns = table.turns as usize;
        let step = match table.phase {
            Phase::Play => {
                self.followed = self.followed.max(turns);
                outline.get(turns)
            }
            _ => outline.get(turns.saturating_sub(1)),
        };
        for action in round.legal_moves(table.turn) {
            if self.tried >= most || !step.is_some_and(|it| it.allows(action, table.phase)) {
                continue;
            }
            self.tried += 1;
            let mut next = round.clone();
            // An outline stays within the stock, so chance has no say in it.
            let played = next.play(table.turn, action, &mut FastRng::new(0, 0));
            self.moves.push(action);
            if played.is_ok()
                && kept_to(outline, &next, action)
                && self.complete(&next, outline, most)
            {
                return true;
            }
            self.moves.pop();
        }
        false
    }
}

/// A draw ends the turn at once if the card does not fit, which may not be what was outlined.
fn kept_to(outline: &[Step], round: &Round, action: Move) -> bool {
    let table = round.table();
    let missed = action == Move::Draw && table.phase != Phase::Drawn;
    !(missed && matches!(outline[table.turns as usize - 1], Step::DrawAndPlay))
}

impl Step {
    fn allows(self, action: Move, phase: Phase) -> bool {
        match (self, action) {
            (_, Move::Color(_)) => true,
            (Self::Play(kinds), Move::Play(card)) => kinds & kind(card) != 0,
            (Self::Play(_), _) => false,
            (_, Move::Draw) => true,
            (Self::Keep | Self::DrawNumber, Move::Pass) => true,
            (Self::DrawAndPlay | Self::DrawNumber, Move::Play(_)) => phase == Phase::Drawn,
            _ => false,
        }
    }
}
