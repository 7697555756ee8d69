//! The way to play that nothing beats: an equilibrium for two players, a stable strategy for more.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::scores::{Estimate, Pairing, Scores};
use crate::{engine::uno::Strategy, lab::Impossible};

/// Smaller weights are the solver's rounding.
const LEAST_WEIGHT: f64 = 1e-6;
/// A lead counts as clear at this many 95% margins, about 2.5 standard errors: with so many
/// pairings, a few would pass a single margin by luck.
const CLEAR_MARGINS: f64 = 1.3;
/// A gap is too fine to chase below this many standard errors of all the rounds played so far.
/// Otherwise one true tie would take every round from the other rivals.
const FINEST_GAP: f64 = 5.0;
/// So many from the top of the standings may become the favorite.
const CONTENDERS: usize = 10;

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
        equilibrium(scores)
            .map(Self)
            .ok_or(Impossible::NoEquilibrium)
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

    /// The pairings on which the lead rests, those that could most easily go the other way first.
    pub fn closest_pairings(&self, scores: &Scores) -> Vec<Pairing> {
        let mut pairings = Vec::new();
        for (at, &(leader, _)) in self.0.iter().enumerate() {
            let is_new = |rival: &Strategy| self.0[..=at].iter().all(|(it, _)| it != rival);
            let rivals = Strategy::all().filter(is_new);
            pairings.extend(rivals.map(|rival| Pairing::new(rival, leader)));
        }
        let (closest, wins) = self.rivals(scores)[0];
        if !scores.is_duel() && wins.rate > scores.fair_share() {
            // It may be the better strategy, and have been beaten by luck.
            pairings.push(Pairing::new(threat(closest, scores).0, closest));
        }
        let doubt = self.doubt(scores);
        pairings.sort_by(|&a, &b| doubt(b).total_cmp(&doubt(a)));
        pairings
    }

    /// A pairing's margin, over its gap to a fair share or to the closest rival's place.
    pub fn doubt(&self, scores: &Scores) -> impl Fn(Pairing) -> f64 {
        let (fair, closest) = (scores.fair_share(), self.rivals(scores)[0].1.rate);
        let finest = FINEST_GAP * (fair * (1.0 - fair) / scores.rounds.max(1) as f64).sqrt();
        move |Pairing { lone, field }| {
            let Estimate { rate, margin } = scores.of(lone, field);
            let mut gap = (rate - fair).abs();
            if field == self.first() {
                gap = gap.min(closest - rate);
            }
            margin / gap.max(finest)
        }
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

/// The favorite, or else the strongest strategy, that no lone deviator clearly beats. Failing
/// that, the least clearly beaten.
fn most_stable(scores: &Scores) -> Strategy {
    let danger = |field| threat(field, scores).1.max(CLEAR_MARGINS);
    let candidates = scores.favorite.into_iter().chain(scores.standings());
    let threats = candidates.map(|it| (it, danger(it)));
    let safest = threats.min_by(|a, b| a.1.total_cmp(&b.1));
    safest.map_or(Strategy::RANDOM, |(strategy, _)| strategy)
}

/// The next [`Scores::favorite`], when a `progress` of 0 to 1 has been played: the leader, or a
/// contender that is ahead of it head to head. The standings are too rough to tell them apart.
/// A late change would leave few rounds for the new leader, so it takes a clearer edge.
pub fn favorite(scores: &Scores, progress: f64) -> Option<Strategy> {
    if scores.is_duel() {
        return None;
    }
    let leader = most_stable(scores);
    let contenders = scores.standings().into_iter().take(CONTENDERS);
    let challengers =
        contenders.filter(|&it| it != leader && threat(it, scores).1 <= CLEAR_MARGINS);
    let edges = challengers.map(|it| (it, edge(it, leader, scores)));
    let ahead = edges.filter(|&(_, edge)| edge > CLEAR_MARGINS * progress * progress);
    let clearest = ahead.max_by(|a, b| a.1.total_cmp(&b.1));
    Some(clearest.map_or(leader, |(challenger, _)| challenger))
}

/// How far `one` is ahead of `other`, in margins. Their two pairings count by their precision.
fn edge(one: Strategy, other: Strategy, scores: &Scores) -> f64 {
    let (alone, as_field) = (scores.of(one, other), scores.of(other, one));
    let weighted = |it: Estimate| clearness(it, scores) / it.margin;
    let precision = 1.0 / (alone.margin * alone.margin) + 1.0 / (as_field.margin * as_field.margin);
    (weighted(alone) - weighted(as_field)) / precision.sqrt()
}

/// The lone deviator with the clearest lead over `field`, and that lead in margins.
fn threat(field: Strategy, scores: &Scores) -> (Strategy, f64) {
    let deviators = Strategy::all().filter(|&lone| lone != field);
    let leads = deviators.map(|lone| (lone, clearness(scores.of(lone, field), scores)));
    let clearest = leads.max_by(|a, b| a.1.total_cmp(&b.1));
    clearest.expect("there are other strategies")
}
