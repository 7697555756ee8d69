//! How a round's length grows with the hand, on the endless deck.

mod play;
mod sweep;
mod theory;
mod trace;

#[cfg(test)]
mod paper;
#[cfg(test)]
mod tests;

use super::{Control, Finding, Impossible, Study};
use play::{Deal, WildFour};

const MAX_ROUNDS: u64 = 1_000_000_000;
const CAVEAT: &str = "Play is random, nobody draws by choice, and the deck is endless: \
                      each card is drawn independently, in the real deck's proportions.";

/// Turns per dealt card against the size of the hand, under both Wild Draw Four rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LargeHands {
    pub players: usize,
    pub max_cards: u32,
    /// For each rule and size of up to 1,000 cards. Larger hands play fewer, in proportion.
    pub rounds: u64,
    pub seed: u64,
    /// Instead, follow the hoards of Wild Draw Fours through one round with `max_cards`.
    pub trace: bool,
}

impl Default for LargeHands {
    fn default() -> Self {
        Self {
            players: 4,
            max_cards: 16_000,
            rounds: 400,
            seed: 0,
            trace: false,
        }
    }
}

impl LargeHands {
    fn largest_deal(&self) -> Deal {
        Deal {
            players: self.players,
            cards: self.max_cards,
            rule: WildFour::Official,
        }
    }
}

impl Study for LargeHands {
    fn check(&self) -> Result<(), Impossible> {
        self.largest_deal().setup().check()?;
        let (rounds, nearest) = (self.rounds, self.rounds.clamp(1, MAX_ROUNDS));
        if rounds != nearest {
            return Err(Impossible::Because(format!(
                "This study plays 1 to {MAX_ROUNDS} rounds a size, not {rounds}. Try {nearest}."
            )));
        }
        Ok(())
    }

    /// In dealt cards, so that progress moves within a round.
    fn work(&self) -> u64 {
        match self.check() {
            Err(_) => 0,
            Ok(()) if self.trace => self.largest_deal().cards_dealt(),
            Ok(()) => sweep::work(self),
        }
    }

    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible> {
        self.check()?;
        Ok(if self.trace {
            trace::run(self, control)
        } else {
            sweep::run(self, threads, control)
        })
    }
}
