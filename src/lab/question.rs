//! Any study as one value, so that Discord and the terminal can ask any of them.

use serde::{Deserialize, Serialize};

use super::{Comparison, LargeHands, Odds, Shortest, Simulation, Study, Tournament};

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
