//! Uno studies: many rounds between computer players, on the engine that live tables use.
//!
//! The model is that of Pragyaan Gaur, "How long is a game of Uno?", arXiv:2610.14076.

pub mod compare;
mod control;
mod data;
mod defaults;
mod impossible;
mod jobs;
mod kernel;
pub mod large_hands;
mod lengths;
pub mod odds;
mod playing;
mod question;
mod replay;
pub mod review;
pub mod shortest;
mod simulation;
mod summary;
mod tally;
pub mod tournament;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use compare::Compared;
pub use compare::Comparison;
pub use control::Control;
pub use defaults::fresh_seed;
pub use impossible::Impossible;
pub use large_hands::LargeHands;
use large_hands::{Sweep, Trace};
pub use odds::Odds;
use odds::RatedHand;
pub use playing::{simulate, simulate_plainly};
pub use question::Question;
pub use replay::Replay;
pub use review::Review;
pub use shortest::Shortest;
use shortest::ShortestRounds;
pub use simulation::{RULES_TO_STUDY, Simulation};
pub use summary::{Summary, Tail};
use tournament::Standings;
pub use tournament::Tournament;

pub trait Study: Send + Sync {
    fn check(&self) -> Result<(), Impossible>;

    /// How much there is to do, in the units of [`Control::done`].
    fn work(&self) -> u64;

    /// Checks and runs the study. The number of `threads` never changes the finding. When it is
    /// stopped, it returns soon with what it has.
    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible>;
}

/// A study's result. Its fields are both the keys of `--json` and a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Lengths(Box<Summary>),
    Compared(Box<Compared>),
    Hand(RatedHand),
    Standings(Standings),
    Shortest(ShortestRounds),
    Sweep(Sweep),
    Trace(Trace),
}

/// `$body` with `$it` as the result of whichever study it is.
macro_rules! of_any {
    ($finding:expr, $it:ident => $body:expr) => {
        match $finding {
            Finding::Lengths($it) => $body,
            Finding::Compared($it) => $body,
            Finding::Hand($it) => $body,
            Finding::Standings($it) => $body,
            Finding::Shortest($it) => $body,
            Finding::Sweep($it) => $body,
            Finding::Trace($it) => $body,
        }
    };
}

impl Finding {
    pub fn seed(&self) -> u64 {
        of_any!(self, it => it.seed)
    }

    /// Whether it was stopped short of what was asked.
    pub fn is_stopped(&self) -> bool {
        of_any!(self, it => it.stopped)
    }

    /// The object that `--json` prints.
    pub fn json(&self) -> Value {
        of_any!(self, it => json!(it))
    }
}
