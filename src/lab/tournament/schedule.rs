//! Which pairings get the rounds: a few for all, and most where the answer is in doubt.
//!
//! The rounds are played in passes, each a small tournament of its own, so a stop at any time
//! leaves a whole, rougher result. Results decide who plays, but never how many rounds there are.

use std::{iter, sync::Mutex};

use super::{
    Tournament,
    duplicate::Match,
    leaders::{self, Leaders},
    scores::{Pairing, Scores},
};
use crate::{
    engine::uno::Strategy,
    lab::{Control, Impossible, jobs},
};

/// The passes double from the first to the longest, so that even an early stop has results.
const FIRST_PASS: u64 = 64;
const LONGEST_PASS: u64 = 1_024;
/// How often in a pass the leaders are found anew.
const HEATS_PER_PASS: usize = 6;
/// A heat's matches against `random`, since people quote those figures: for the leader, for the
/// best so far, and for the best but the leader, which may owe its place to luck.
const QUOTED_MATCHES: [usize; 3] = [8, 4, 2];
/// A heat's matches on which the lead rests.
const CLOSE_MATCHES: usize = 25;

/// A part of a pass, whose matches are all chosen before any is played.
#[derive(Clone, Copy)]
enum Stage {
    /// Every strategy against `random`, for the traits' effects.
    AgainstRandom,
    /// Every other pairing, for the standings.
    Survey,
    Heat,
}

impl Stage {
    /// The stage's rounds for each of [`Tournament::rounds`].
    fn share(self) -> u64 {
        match self {
            Self::AgainstRandom => 50,
            Self::Survey => 160,
            Self::Heat => 208,
        }
    }

    fn matches(self, players: usize) -> u64 {
        let others = Strategy::all().count() - 1;
        let matches = match self {
            Self::AgainstRandom => others,
            Self::Survey if players == 2 => others * (others - 1) / 2,
            Self::Survey => others * others,
            Self::Heat => QUOTED_MATCHES.iter().sum::<usize>() + CLOSE_MATCHES,
        };
        matches as u64
    }
}

/// Every stage in order, with the deals in each of its matches.
fn stages(study: &Tournament) -> impl Iterator<Item = (Stage, u64)> {
    let (players, mut left) = (study.players, study.rounds);
    let lengths = iter::successors(Some(FIRST_PASS), |pass| Some(LONGEST_PASS.min(2 * pass)));
    let passes = lengths.map_while(move |length| {
        let pass = left.min(length);
        left -= pass;
        (pass > 0).then_some(pass)
    });
    passes.flat_map(move |pass| {
        let opening = [Stage::AgainstRandom, Stage::Survey];
        let stages = opening.into_iter().chain([Stage::Heat; HEATS_PER_PASS]);
        stages.map(move |stage| {
            let rounds_per_deal = stage.matches(players) * players as u64;
            (stage, (pass * stage.share()).div_ceil(rounds_per_deal))
        })
    })
}

/// The rounds that [`play`] plays.
pub fn work(study: &Tournament) -> u64 {
    let deals = stages(study).map(|(stage, deals)| stage.matches(study.players) * deals);
    deals.sum::<u64>() * study.players as u64
}

/// For a study that has passed its check.
pub fn play(study: &Tournament, threads: usize, control: &Control) -> Result<Scores, Impossible> {
    let (players, work) = (study.players, work(study));
    let mut scores = Scores::new(players);
    // Neighboring seeds start far apart, so they share no matches.
    let mut next_seed = study.seed.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    for (stage, deals) in stages(study).take_while(|_| !control.is_stopped()) {
        let mut pairings = scores.pairings();
        match stage {
            Stage::AgainstRandom => pairings.retain(|it| it.field == Strategy::RANDOM),
            Stage::Survey => pairings.retain(|it| it.field != Strategy::RANDOM),
            Stage::Heat => {
                let progress = scores.rounds as f64 / work as f64;
                scores.favorite = leaders::favorite(&scores, progress);
                let leaders = Leaders::of(&scores)?;
                pairings = quoted(&leaders, &scores);
                pairings.extend(closest(&leaders, deals * players as u64, &scores));
            }
        }
        let (matches, scores) = (pairings.len() as u64, Mutex::new(&mut scores));
        jobs::share(matches, threads, control, |number| {
            let (pairing, seed) = (pairings[number as usize], next_seed.wrapping_add(number));
            let outcome = Match { pairing, seed }.play(players, deals, control);
            let mut scores = scores.lock().unwrap();
            scores.add(pairing, outcome.record);
            scores.rounds += outcome.rounds;
            scores.unfinished += outcome.unfinished;
            control.advance(outcome.rounds);
        });
        next_seed = next_seed.wrapping_add(matches);
    }
    Ok(scores)
}

fn quoted(leaders: &Leaders, scores: &Scores) -> Vec<Pairing> {
    let mut ranking = scores.ranking_against(Strategy::RANDOM);
    ranking.retain(|&(it, _)| it != Strategy::RANDOM);
    let best = ranking[0].0;
    let leader = Some(leaders.first()).filter(|&it| it != Strategy::RANDOM);
    let leader = leader.unwrap_or(best);
    let challenger = ranking[usize::from(best == leader)].0;
    let pairings = [leader, best, challenger].map(|it| Pairing::new(it, Strategy::RANDOM));
    let matches = iter::zip(pairings, QUOTED_MATCHES);
    matches
        .flat_map(|(it, times)| iter::repeat_n(it, times))
        .collect()
}

/// Gives each match to the pairing that will be most in doubt after the matches before it.
pub fn closest(leaders: &Leaders, rounds: u64, scores: &Scores) -> Vec<Pairing> {
    let doubt = leaders.doubt(scores);
    let mut bids = Vec::new();
    for &pairing in &leaders.closest_pairings(scores)[..CLOSE_MATCHES] {
        let (doubt, played) = (doubt(pairing), scores.rounds_of(pairing).max(1));
        let doubt_after =
            |matches| doubt * (played as f64 / (played + matches * rounds) as f64).sqrt();
        bids.extend((0..CLOSE_MATCHES as u64).map(|matches| (pairing, doubt_after(matches))));
    }
    bids.sort_by(|a, b| b.1.total_cmp(&a.1));
    bids[..CLOSE_MATCHES].iter().map(|bid| bid.0).collect()
}
