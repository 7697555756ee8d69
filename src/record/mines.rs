//! The record of a round of mines.

use serde::{Deserialize, Serialize};

use super::{Flaw, Person, Verdict};
use crate::engine::coins::{Coins, Fraction};
use crate::engine::fair::{Digest, Seed};
use crate::engine::mines::{Cap, Cell, Hazards, Move, Outcome, Round};
use crate::text;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mines {
    pub player: Person,
    pub bet: Coins,
    pub hazards: Hazards,
    pub cap: Cap,
    pub commitment: Digest,
    pub seed: Seed,
    pub layout: Vec<Cell>,
    pub moves: Vec<Move>,
    pub outcome: Outcome,
    pub fraction_before: Fraction,
    pub paid: Coins,
    pub fraction_after: Fraction,
}

impl Mines {
    pub(super) fn check(&self, verdict: &mut Verdict) {
        verdict.fact(format!(
            "Mines: {} bet {}, with {}",
            self.player, self.bet, self.hazards
        ));
        verdict.check_commitment(self.commitment, self.seed);
        if !(Coins::SMALLEST_BET..=Coins::LARGEST_BET).contains(&self.bet) {
            return verdict.problem(
                Flaw::Rules,
                format!("a bet of {} is outside the rules", self.bet),
            );
        }
        let mut round = Round::new(self.hazards, self.cap, self.seed);
        for (number, &step) in (1..).zip(&self.moves) {
            if let Err(cause) = round.play(step) {
                return verdict.problem(
                    Flaw::Rules,
                    format!("move {number} cannot be played: {cause}"),
                );
            }
        }
        let (Some(outcome), Some(layout)) = (round.outcome(), round.layout()) else {
            return verdict.problem(Flaw::Rules, "the moves do not end the round");
        };
        let layout = text::list(layout.iter());
        let won = round.return_on(self.bet);
        let (paid, kept) = won.settle(self.fraction_before);
        verdict.fact(format!("The seed is {}", self.seed.reveal()));
        verdict.fact(format!("The seed puts the hazards on {layout}"));
        verdict.fact(format!(
            "The round {}, with a return of {won} coins",
            ending(outcome)
        ));
        verdict.fact(format!(
            "With {} carried in, that pays {paid} and carries {kept}",
            self.fraction_before
        ));
        verdict.compare(
            Flaw::Outcome,
            "the layout",
            text::list(&self.layout),
            layout,
        );
        verdict.compare(
            Flaw::Outcome,
            "how the round ended",
            ending(self.outcome),
            ending(outcome),
        );
        verdict.compare(Flaw::Payout, "the payout", self.paid, paid);
        verdict.compare(
            Flaw::Payout,
            "the fraction carried",
            self.fraction_after,
            kept,
        );
    }
}

fn ending(outcome: Outcome) -> String {
    match outcome {
        Outcome::Hit(cell) => format!("ended on the hazard in cell {cell}"),
        Outcome::Collected => "was collected".into(),
        Outcome::SelfCollected => "collected itself".into(),
        Outcome::GaveUp => "was given up".into(),
    }
}
