//! What each trait is worth.

use serde::{Deserialize, Serialize};

use super::scores::{Estimate, Scores};
use crate::engine::uno::Strategy;

/// A trait's effect on the win rate against `random`, averaged over the other traits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// The strategy that has this trait alone.
    #[serde(rename = "trait")]
    pub name: Strategy,
    pub without: f64,
    pub with: f64,
    /// Half the width of the difference's 95% interval.
    pub margin: f64,
}

impl Effect {
    pub fn gain(&self) -> f64 {
        self.with - self.without
    }
}

/// Largest gain first.
pub fn effects(scores: &Scores) -> Vec<Effect> {
    let is_trait = |it: &Strategy| *it != Strategy::RANDOM && !it.to_string().contains('+');
    let traits = Strategy::all().filter(is_trait);
    let mut effects: Vec<_> = traits.map(|name| effect(name, scores)).collect();
    effects.sort_by(|a, b| b.gain().total_cmp(&a.gain()));
    effects
}

/// Compares each strategy that can take the trait with its twin that has.
fn effect(name: Strategy, scores: &Scores) -> Effect {
    let twins = |plain: Strategy| {
        let twin: Strategy = format!("{plain}+{name}").parse().ok()?;
        (twin != plain).then_some((plain, twin))
    };
    let (plain, twins): (Vec<_>, Vec<_>) = Strategy::all().filter_map(twins).unzip();
    let [without, with] = [plain, twins].map(|group| {
        let weight = 1.0 / group.len() as f64;
        let rates = group.into_iter().map(|it| scores.of(it, Strategy::RANDOM));
        Estimate::blend(rates.map(|rate| (rate, weight)))
    });
    Effect {
        name,
        without: without.rate,
        with: with.rate,
        margin: Estimate::blend([(with, 1.0), (without, -1.0)]).margin,
    }
}
