//! What every study has in common, so that Discord and the terminal can show any of them.

use serde_json::Value;

use super::{Chart, Control, Impossible};

pub trait Study: Send + Sync {
    fn check(&self) -> Result<(), Impossible>;

    /// How much there is to do, in the units of [`Control::done`].
    fn work(&self) -> u64;

    /// Checks and runs the study. The number of `threads` never changes the finding. When it is
    /// stopped, it returns soon with what it has.
    fn run(&self, threads: usize, control: &Control) -> Result<Finding, Impossible>;
}

/// A study's result, in plain text with no markup.
#[derive(Clone, Debug)]
pub struct Finding {
    /// What was studied: "4 players, 7 cards, random play".
    pub title: String,
    /// The answer, in one sentence.
    pub answer: String,
    /// Figures, each with a short label.
    pub details: Vec<(String, String)>,
    /// What is too long for a message, such as a line of play or a full ranking, a line each.
    pub appendix: Vec<String>,
    /// The limit of the model that bears on this answer.
    pub caveat: String,
    pub seed: u64,
    /// Whether it was stopped short of what was asked.
    pub stopped: bool,
    /// None when it was stopped before there was anything to draw.
    pub chart: Option<Chart>,
    /// The object that `--json` prints.
    pub json: Value,
}
