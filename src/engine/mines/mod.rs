//! Mines: open safe cells to raise the return, and collect before a hazard takes it.
//!
//! A layout is allowed when the product and the sum of its cells' numbers leave the same
//! remainder modulo 7. The seed picks one allowed layout, each with the same chance.

mod board;
mod odds;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::board::{Cell, Cells, Hazards};
pub use self::odds::{Cap, Chance, Multiplier};
use super::coins::{Amount, Coins};
use super::fair::Seed;

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Open a cell.
    Open(Cell),
    /// Take the return, and end the round.
    Collect,
    /// End the round with nothing.
    GiveUp,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The player opened this hazard.
    Hit(Cell),
    /// The player collected.
    Collected,
    /// No uncertain cell could be opened, so the round collected itself.
    SelfCollected,
    /// The player gave up.
    GaveUp,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    /// The round has ended.
    #[error("the round is over")]
    Over,
    /// The cell is open already.
    #[error("cell {0} is open already")]
    AlreadyOpen(Cell),
    /// The cell is a hazard in every possible layout.
    #[error("cell {0} is certainly a hazard")]
    CertainHazard(Cell),
    /// The cell would take the return above the cap.
    #[error("cell {0} would take the return above the cap")]
    AboveCap(Cell),
    /// No cell is open yet.
    #[error("there is nothing to collect before a cell is open")]
    NothingOpen,
}

/// One round, from the draw of its layout to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    hazards: Hazards,
    cap: Cap,
    layout: Cells,
    opened: Cells,
    outcome: Option<Outcome>,
}

impl Round {
    /// A round on the layout that `seed` picks.
    pub fn new(hazards: Hazards, cap: Cap, seed: Seed) -> Self {
        let layouts = hazards.layouts();
        let layout = layouts[seed.stream().index(layouts.len())];
        Self {
            hazards,
            cap,
            layout,
            opened: Cells::default(),
            outcome: None,
        }
    }

    /// The moves that [`play`](Self::play) accepts now.
    pub fn legal_moves(&self) -> Vec<Move> {
        let every_move = Cell::all()
            .map(Move::Open)
            .chain([Move::Collect, Move::GiveUp]);
        every_move
            .filter(|&step| self.check(step).is_ok())
            .collect()
    }

    /// Whether `step` can be played. The answer never depends on the hidden layout.
    pub fn check(&self, step: Move) -> Result<(), Illegal> {
        match step {
            _ if self.outcome.is_some() => Err(Illegal::Over),
            Move::Open(cell) if self.opened.contains(cell) => Err(Illegal::AlreadyOpen(cell)),
            Move::Open(cell) => match self.chance(cell).safe {
                0 => Err(Illegal::CertainHazard(cell)),
                left if self.multiplier_at(left).exceeds(self.cap) => Err(Illegal::AboveCap(cell)),
                _ => Ok(()),
            },
            Move::Collect if self.opened.is_empty() => Err(Illegal::NothingOpen),
            Move::Collect | Move::GiveUp => Ok(()),
        }
    }

    /// Plays `step`. An illegal move changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        self.check(step)?;
        self.outcome = match step {
            Move::Collect => Some(Outcome::Collected),
            Move::GiveUp => Some(Outcome::GaveUp),
            Move::Open(cell) if self.layout.contains(cell) => Some(Outcome::Hit(cell)),
            Move::Open(cell) => {
                self.opened = self.opened.with(cell);
                let is_cleared = self.risky_cells().next().is_none();
                is_cleared.then_some(Outcome::SelfCollected)
            }
        };
        Ok(())
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Where the hazards are, once the round has ended.
    pub fn layout(&self) -> Option<Cells> {
        self.outcome.map(|_| self.layout)
    }

    /// The safe cells that are open.
    pub fn opened(&self) -> Cells {
        self.opened
    }

    /// The chance that `cell` is safe, given the open cells.
    pub fn chance(&self, cell: Cell) -> Chance {
        Chance {
            safe: self.hazards.layouts_avoiding(self.opened.with(cell)),
            of: self.hazards.layouts_avoiding(self.opened),
        }
    }

    /// The multiplier that the open cells have earned.
    pub fn multiplier(&self) -> Multiplier {
        self.multiplier_at(self.hazards.layouts_avoiding(self.opened))
    }

    /// What the round returns on `bet` as it stands: nothing after a hazard or giving up.
    pub fn return_on(&self, bet: Coins) -> Amount {
        match self.outcome {
            Some(Outcome::Hit(_) | Outcome::GaveUp) => Amount::default(),
            _ => self.multiplier().on(bet),
        }
    }

    /// The cells that can be opened, and are not certainly safe.
    pub(crate) fn risky_cells(&self) -> impl Iterator<Item = Cell> {
        Cell::all()
            .filter(|&cell| !self.chance(cell).is_certain() && self.check(Move::Open(cell)).is_ok())
    }

    pub(crate) fn multiplier_if_safe(&self, cell: Cell) -> Multiplier {
        self.multiplier_at(self.chance(cell).safe)
    }

    fn multiplier_at(&self, left: u32) -> Multiplier {
        Multiplier {
            allowed: self.hazards.layouts().len() as u32,
            left,
        }
    }
}
