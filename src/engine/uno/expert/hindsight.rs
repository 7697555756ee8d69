//! Judging a round afterwards: everyone's chances with the hands face up, and one player's move
//! by what that player could see.

use serde::{Deserialize, Serialize};

use super::{
    Memory, is_sensible,
    playout::Playout,
    race::{self, Budget},
    sampler::Sample,
};
use crate::engine::uno::{Chance, FastRng, Move, Round, Rule, Seat, View, piles::shuffle};

/// A chance is then right to about one point.
const FORECAST_SAMPLES: u32 = 8_192;
const SEARCH_SAMPLES: u32 = 4_096;
/// The best move is confirmed on fresh samples, since it may have won its search by luck.
const CONFIRMING_SAMPLES: u32 = 16_384;
/// By how many standard errors a better move must lead. A round has dozens of choices.
const CLEAR: f64 = 3.0;
/// A smaller gain is within what the play-outs' simple habits may get wrong.
const WORTH_TELLING: f64 = 0.01;

/// A move that would have won more often than the one made, for all that its player knew.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Better {
    #[serde(rename = "move")]
    pub step: Move,
    pub win_rate: f64,
    /// That of the move that was made, on the same guesses at the hidden cards.
    pub played_win_rate: f64,
    /// Half the width of the difference's 95% interval.
    pub margin: f64,
}

impl Better {
    pub fn gain(&self) -> f64 {
        self.win_rate - self.played_win_rate
    }
}

/// Each seat's chance of winning, with every hand known and the stock's order unknown. With a
/// `first` move, they are the chances once it is made and before it has drawn any card.
///
/// It stops early after `most_steps` turns and draws.
pub fn chances(
    round: &Round,
    first: Option<(Seat, Move)>,
    most_steps: u32,
    rng: &mut FastRng,
) -> Vec<f64> {
    let mut wins = vec![0_u32; round.hands.len()];
    let mover = first.filter(|&(_, step)| step != Move::Catch);
    let view = round.view(mover.map_or(round.table.turn, |(seat, _)| seat));
    let first = first.map(|(_, step)| match (step, view.safe_move()) {
        (Move::TimeOut, Move::Draw) if !round.table.rules.has(Rule::MustPlay) => step,
        (Move::TimeOut, safe) => safe,
        _ => step,
    });
    let is_bluff = round.evidence.is_some_and(|it| it.guilty);
    let mut sample = Sample {
        hands: round.hands.clone(),
        stock: round.piles.stock.clone(),
    };
    // So that the stock's real order has no part in the result.
    sample.stock.sort_unstable();
    let (mut samples, mut steps, mut hands) = (0, 0, Vec::new());
    while round.outcome.is_none() && samples < FORECAST_SAMPLES && steps < most_steps {
        shuffle(&mut sample.stock, rng);
        let luck = FastRng::new(rng.below(u32::MAX).into(), 0);
        let mut playout = Playout::new(&view, &sample, &mut hands, luck).with_even_ties();
        let winner = match first {
            Some(Move::Catch) => {
                playout.catch();
                playout.winner(view.drawn())
            }
            Some(step) => playout.winner_after(step, is_bluff),
            None => playout.winner(view.drawn()),
        };
        winner.into_iter().for_each(|seat| wins[seat.index()] += 1);
        (samples, steps) = (samples + 1, steps + playout.steps());
    }
    if wins.iter().all(|&it| it == 0) {
        let sharers = round.outcome.map_or(round.table.seated, |it| it.winners);
        sharers.iter().for_each(|seat| wins[seat.index()] = 1);
    }
    let total = f64::from(wins.iter().sum::<u32>());
    wins.into_iter().map(|it| f64::from(it) / total).collect()
}

/// The sensible moves that the seat could have made in place of `played`.
pub fn alternatives(view: &View, played: Move) -> Vec<Move> {
    let mut moves = view.legal_moves();
    let is_a_turn = !matches!(
        played,
        Move::Uno | Move::Catch | Move::TimeOut | Move::Leave
    );
    moves.retain(|&it| is_a_turn && view.on_turn() && it != played && is_sensible(it, view));
    moves
}

/// None unless another move is clearly better. Each of its two searches takes up to `most_steps`.
pub fn better_move(
    view: &View,
    memory: &Memory,
    played: Move,
    most_steps: u32,
    rng: &mut FastRng,
) -> Option<Better> {
    let budget = |samples| Budget {
        samples,
        steps: most_steps,
    };
    let moves = [vec![played], alternatives(view, played)].concat();
    let best = race::winner(&moves, budget(SEARCH_SAMPLES), view, memory, rng);
    if best == played {
        return None;
    }
    let result = race::play_off(
        [best, played],
        budget(CONFIRMING_SAMPLES),
        view,
        memory,
        rng,
    );
    let samples = f64::from(result.samples);
    let [win_rate, played_win_rate] = result.wins.map(|wins| f64::from(wins) / samples);
    let error = f64::from(result.differences).sqrt() / samples;
    let better = Better {
        step: best,
        win_rate,
        played_win_rate,
        margin: 1.96 * error,
    };
    (better.gain() > WORTH_TELLING.max(CLEAR * error)).then_some(better)
}
