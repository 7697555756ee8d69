//! The figures that come of a tournament.

use serde::{Deserialize, Serialize};

use super::{
    Tournament,
    leaders::{Leaders, Verdict},
    scores::{Estimate, Pairing, Scores},
    traits::{self, Effect},
};
use crate::{
    engine::uno::Strategy,
    lab::{Impossible, Study},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    pub players: usize,
    pub rounds: u64,
    pub total_rounds: u64,
    pub unfinished: u64,
    pub seed: u64,
    pub stopped: bool,
    /// The leaders, heaviest first. Empty when there are no results.
    pub equilibrium: Vec<Weighted>,
    /// None if it was stopped before every pairing had played.
    #[serde(flatten)]
    pub results: Option<Results>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Weighted {
    pub strategy: Strategy,
    pub weight: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    pub near_ties: Vec<Strategy>,
    pub beaten_by: Vec<Strategy>,
    /// Against the first leader, best first.
    pub against_leader: Vec<Rated>,
    /// Best first.
    pub against_random: Vec<Rated>,
    pub traits: Vec<Effect>,
    /// Each row's rate against each column, both in the order of `standings`.
    pub win_rates: Vec<Vec<f64>>,
    pub standings: Vec<Strategy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rated {
    pub strategy: Strategy,
    pub win_rate: f64,
    pub margin: f64,
    pub rounds: u64,
}

pub fn of(study: &Tournament, scores: &Scores) -> Result<Standings, Impossible> {
    let leaders = scores
        .is_complete()
        .then(|| Leaders::of(scores))
        .transpose()?;
    let mix = leaders.iter().flat_map(Leaders::mix);
    Ok(Standings {
        players: study.players,
        rounds: study.rounds,
        total_rounds: scores.rounds,
        unfinished: scores.unfinished,
        seed: study.seed,
        stopped: scores.rounds < study.work(),
        equilibrium: mix
            .map(|&(strategy, weight)| Weighted { strategy, weight })
            .collect(),
        results: leaders.map(|leaders| results(scores, &leaders)),
    })
}

fn results(scores: &Scores, leaders: &Leaders) -> Results {
    let (rivals, standings) = (leaders.rivals(scores), scores.standings());
    let rivals_that_are = |verdict| {
        let judged = rivals
            .iter()
            .filter(|(_, rate)| Verdict::of(*rate, scores) == verdict);
        judged.map(|&(strategy, _)| strategy).collect()
    };
    let rated = |ranking: &[(Strategy, Estimate)], field| {
        let rated = |&(strategy, wins): &(Strategy, Estimate)| Rated {
            strategy,
            win_rate: wins.rate,
            margin: wins.margin,
            rounds: scores.rounds_of(Pairing::new(strategy, field)),
        };
        ranking.iter().map(rated).collect()
    };
    let row = |&lone| {
        standings
            .iter()
            .map(|&it| scores.of(lone, it).rate)
            .collect()
    };
    Results {
        near_ties: rivals_that_are(Verdict::NearTie),
        beaten_by: rivals_that_are(Verdict::Ahead),
        against_leader: rated(&rivals, leaders.first()),
        against_random: rated(&scores.ranking_against(Strategy::RANDOM), Strategy::RANDOM),
        traits: traits::effects(scores),
        win_rates: standings.iter().map(row).collect(),
        standings,
    }
}
