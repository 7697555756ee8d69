//! What every study has in common, so that Discord and the terminal can ask any of them.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Comparison, Control, Impossible, LargeHands, Odds, Shortest, Simulation, Summary, Tournament,
    compare::Compared,
    large_hands::{Sweep, Trace},
    odds::RatedHand,
    shortest::ShortestRounds,
    tournament::Standings,
};

pub trait Study: Send + Sync {
    fn check(&self) -> Result<(), Impossible>;

    /// How much there is to do, in the units of [`Control::done`].
    fn work(&self) -> u64;

    /// Checks and runs the study. The number of `threads` never changes the finding. When it is
    /// stopped, it returns soon with what it has.
    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible>;
}

/// Any study, as a value that can be stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Simulate(Simulation),
    Compare(Comparison),
    Odds(Odds),
    Tournament(Tournament),
    Shortest(Shortest),
    LargeHands(LargeHands),
}

impl Question {
    pub fn study(&self) -> &dyn Study {
        match self {
            Self::Simulate(study) => study,
            Self::Compare(study) => study,
            Self::Odds(study) => study,
            Self::Tournament(study) => study,
            Self::Shortest(study) => study,
            Self::LargeHands(study) => study,
        }
    }

    pub fn with_seed(mut self, seed: u64) -> Self {
        *match &mut self {
            Self::Simulate(simulation)
            | Self::Compare(Comparison { simulation })
            | Self::Odds(Odds { simulation }) => &mut simulation.seed,
            Self::Tournament(study) => &mut study.seed,
            Self::Shortest(study) => &mut study.seed,
            Self::LargeHands(study) => &mut study.seed,
        } = seed;
        self
    }

    /// The table of a study that takes rules and strategies.
    pub fn table(&self) -> Option<&Simulation> {
        match self {
            Self::Simulate(simulation)
            | Self::Compare(Comparison { simulation })
            | Self::Odds(Odds { simulation }) => Some(simulation),
            Self::Tournament(_) | Self::Shortest(_) | Self::LargeHands(_) => None,
        }
    }

    /// The same question about another table, at its usual size.
    pub fn at_table(self, table: Simulation) -> Self {
        match self {
            Self::Simulate(_) => Self::Simulate(table.with_rounds(None)),
            Self::Compare(_) => Self::Compare(Comparison {
                simulation: table.with_rounds(None),
            }),
            Self::Odds(_) => Self::Odds(Odds::new(table, None)),
            Self::Tournament(_) | Self::Shortest(_) | Self::LargeHands(_) => self,
        }
    }

    /// Whether another seed gives the same answer but for noise. One traced round does not.
    pub fn has_one_answer(&self) -> bool {
        !matches!(self, Self::LargeHands(LargeHands { trace: true, .. }))
    }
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
