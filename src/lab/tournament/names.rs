//! Strategies and rates, in few words.

use super::scores::Estimate;
use crate::engine::uno::Strategy;

const NICKNAMES: [(Strategy, &str); 2] = [(Strategy::DUEL, "duel"), (Strategy::TABLE, "table")];

pub fn nickname(strategy: Strategy) -> Option<&'static str> {
    let found = NICKNAMES.iter().find(|(it, _)| *it == strategy);
    found.map(|&(_, nickname)| nickname)
}

/// A name that can be typed back in.
pub fn name(strategy: Strategy) -> String {
    nickname(strategy).map_or_else(|| strategy.to_string(), str::to_owned)
}

/// For a chart, with one word a trait: "hold+first+color".
pub fn label(strategy: Strategy) -> String {
    let fillers = ["-wilds", "actions-", "best-"];
    let drop = |name: String, filler| name.replace(filler, "");
    fillers.into_iter().fold(name(strategy), drop)
}

/// "62.81% ± 0.24".
pub fn rate(estimate: Estimate) -> String {
    let Estimate { rate, margin } = estimate;
    format!("{:.2}% ± {:.2}", 100.0 * rate, 100.0 * margin)
}

/// The name for a reader who has not met it: a nickname comes with its traits.
pub fn introduced(strategy: Strategy) -> String {
    match nickname(strategy) {
        Some(nickname) => format!("“{nickname}” ({})", strategy.to_string().replace('+', ", ")),
        None => strategy.to_string(),
    }
}
