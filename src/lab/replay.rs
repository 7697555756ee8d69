//! A round that has been played, with the position after each move.

use crate::engine::uno::{Card, Chance, Illegal, Move, Report, Round, Seat};

#[derive(Clone)]
pub struct Replay {
    pub dealt: Round,
    pub steps: Vec<Step>,
}

#[derive(Clone)]
pub struct Step {
    pub seat: Seat,
    pub action: Move,
    pub report: Report,
    pub after: Round,
}

impl Replay {
    /// `chance` is as it stands after the deal.
    pub fn new(
        dealt: Round,
        moves: &[(Seat, Move)],
        chance: &mut impl Chance,
    ) -> Result<Self, Illegal> {
        let mut replay = Self::of_deal(dealt);
        for &(seat, action) in moves {
            replay.play(seat, action, chance)?;
        }
        Ok(replay)
    }

    pub fn of_deal(dealt: Round) -> Self {
        let steps = Vec::new();
        Self { dealt, steps }
    }

    pub fn play(
        &mut self,
        seat: Seat,
        action: Move,
        chance: &mut impl Chance,
    ) -> Result<(), Illegal> {
        let mut after = self.latest().clone();
        let report = after.play(seat, action, chance)?;
        self.steps.push(Step {
            seat,
            action,
            report,
            after,
        });
        Ok(())
    }

    /// The position that the move with index `at` was made in.
    pub fn before(&self, at: usize) -> &Round {
        at.checked_sub(1)
            .map_or(&self.dealt, |last| &self.steps[last].after)
    }

    pub fn latest(&self) -> &Round {
        self.before(self.steps.len())
    }

    /// The cards that the move with index `at` added to the hand of `seat`, and left there.
    pub fn gained(&self, at: usize, seat: Seat) -> Vec<Card> {
        let [before, after] = [at, at + 1].map(|it| self.before(it).view(seat).hand());
        let copies = |card| after.count(card).saturating_sub(before.count(card)) as usize;
        Card::all()
            .flat_map(|card| vec![card; copies(card)])
            .collect()
    }
}
