//! The way to play that nothing beats: an equilibrium for two players, a stable strategy for more.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::scores::{Estimate, Pairing, Scores};
use crate::{engine::uno::Strategy, lab::Impossible};

/// Smaller weights are the solver's rounding.
const LEAST_WEIGHT: f64 = 1e-6;
/// A lead counts as clear at this many 95% margins, about 2.5 standard errors: with so many
/// pairings, a few would pass a single margin by luck.
const CLEAR_MARGINS: f64 = 1.3;

/// Strategies with their weights, heaviest first.
#[derive(Debug)]
pub struct Leaders(Vec<(Strategy, f64)>);

/// How a strategy does against the leaders.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Behind,
    NearTie,
    Ahead,
}

impl Verdict {
    pub fn of(estimate: Estimate, scores: &Scores) -> Self {
        match clearness(estimate, scores) {
            lead if lead < -CLEAR_MARGINS => Self::Behind,
            lead if lead > CLEAR_MARGINS => Self::Ahead,
            _ => Self::NearTie,
        }
    }
}

/// The lead over a fair share, in margins.
fn clearness(estimate: Estimate, scores: &Scores) -> f64 {
    (estimate.rate - scores.fair_share()) / estimate.margin
}

impl Leaders {
    pub fn of(scores: &Scores) -> Result<Self, Impossible> {
        if !scores.is_duel() {
            return Ok(Self(vec![(most_stable(scores), 1.0)]));
        }
        let unsolved = "The solver found no equilibrium for these results. Try another seed.";
        let mix = equilibrium(scores).ok_or_else(|| Impossible::Because(unsolved.to_owned()))?;
        Ok(Self(mix))
    }

    pub fn mix(&self) -> &[(Strategy, f64)] {
        &self.0
    }

    pub fn first(&self) -> Strategy {
        self.0[0].0
    }

    /// How each strategy but the first leader does against it, best first.
    pub fn rivals(&self, scores: &Scores) -> Vec<(Strategy, Estimate)> {
        let mut rivals = scores.ranking_against(self.first());
        rivals.retain(|&(rival, _)| rival != self.first());
        rivals
    }

    /// Every pairing against a leader, those that could most easily go the other way first.
    pub fn closest_pairings(&self, scores: &Scores) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (at, &(leader, _)) in self.0.iter().enumerate() {
            let is_new = |rival: &Strategy| self.0[..=at].iter().all(|(it, _)| it != rival);
            let rivals = Strategy::all().filter(is_new);
            pairings.extend(rivals.map(|rival| Pairing::new(rival, leader)));
        }
        let doubt = |pairing: &Pairing| {
            let Estimate { rate, margin } = scores.of(pairing.lone, pairing.field);
            CLEAR_MARGINS * margin - (rate - scores.fair_share()).abs()
        };
        pairings.sort_by(|a, b| doubt(b).total_cmp(&doubt(a)));
        pairings
    }
}

/// The mix whose worst rate against any strategy is highest, by linear programming.
fn equilibrium(scores: &Scores) -> Option<Vec<(Strategy, f64)>> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let worst_rate = problem.add_var(1.0, (0.0, 1.0));
    let weights: Vec<_> = Strategy::all()
        .map(|strategy| (strategy, problem.add_var(0.0, (0.0, 1.0))))
        .collect();
    let total: Vec<_> = weights.iter().map(|&(_, weight)| (weight, 1.0)).collect();
    problem.add_constraint(total, ComparisonOp::Eq, 1.0);
    for rival in Strategy::all() {
        let term = |&(strategy, weight)| (weight, scores.of(strategy, rival).rate);
        let mut surplus: Vec<_> = weights.iter().map(term).collect();
        surplus.push((worst_rate, -1.0));
        problem.add_constraint(surplus, ComparisonOp::Ge, 0.0);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let solved = |&(strategy, weight)| (strategy, solution.var_value(weight));
    let mut mix: Vec<_> = weights.iter().map(solved).collect();
    mix.retain(|&(_, weight)| weight > LEAST_WEIGHT);
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    let total: f64 = mix.iter().map(|(_, weight)| weight).sum();
    mix.iter_mut().for_each(|(_, weight)| *weight /= total);
    Some(mix)
}

/// The strongest strategy that no lone deviator clearly beats, or else the least clearly beaten.
fn most_stable(scores: &Scores) -> Strategy {
    let threat = |field: Strategy| {
        let deviators = Strategy::all().filter(|&lone| lone != field);
        let leads = deviators.map(|lone| clearness(scores.of(lone, field), scores));
        leads.fold(CLEAR_MARGINS, f64::max)
    };
    let threats = scores.standings().into_iter().map(|it| (it, threat(it)));
    let safest = threats.min_by(|a, b| a.1.total_cmp(&b.1));
    safest.map_or(Strategy::RANDOM, |(strategy, _)| strategy)
}
