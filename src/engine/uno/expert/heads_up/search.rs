//! Trying each move on many deals: a few turns are played out, and the value judges the rest.

use super::{game::Game, inference::Dealer, policy, style::Style, value, weights::LEARNED};
use crate::engine::uno::{Chance, FastRng, Move, piles::shuffle};

/// Deals between two looks at the standings.
const HEAT: u32 = 32;
/// The search ends with the heat in which it has played this many, over all moves.
const MOST_PLAYOUTS: u32 = 2_048;
/// How often the turn passes in a playout. Going on to the end would add more noise than truth.
const HORIZON: u32 = 12;
/// A move is dropped when it trails by this many standard errors.
const HOPELESS: f32 = 2.2;
/// A difference in the chance of winning that is not worth more deals.
const NEGLIGIBLE: f32 = 0.001;

struct Candidate {
    step: Move,
    /// Its chance of winning on each deal.
    chances: Vec<f32>,
    total: f32,
}

impl Candidate {
    fn is_hopeless(&self, leader: &Self) -> bool {
        let pairs = self.chances.iter().zip(&leader.chances);
        let squares: f32 = pairs
            .map(|(own, other)| (own - other) * (own - other))
            .sum();
        let lead = leader.total - self.total + NEGLIGIBLE * self.chances.len() as f32;
        lead > HOPELESS * squares.sqrt()
    }
}

/// The best of `moves` for player 0 of `game`, whose hidden cards come from `dealer`.
pub fn best_move(
    moves: &[Move],
    most_deals: u32,
    game: &Game,
    mut dealer: Dealer,
    rng: &mut FastRng,
) -> Move {
    let enter = |&step| Candidate {
        step,
        chances: Vec::new(),
        total: 0.0,
    };
    let mut candidates: Vec<_> = moves.iter().map(enter).collect();
    let (mut deals, mut playouts) = (0, 0);
    while candidates.len() > 1 && deals < most_deals && playouts < MOST_PLAYOUTS {
        run_heat(&mut candidates, game, &mut dealer, rng);
        deals += HEAT;
        playouts += HEAT * candidates.len() as u32;
        candidates.sort_by(|a, b| b.total.total_cmp(&a.total));
        let mut rivals = candidates.split_off(1);
        rivals.retain(|rival| !rival.is_hopeless(&candidates[0]));
        candidates.append(&mut rivals);
    }
    candidates[0].step
}

/// Plays every move out on the same new deals.
fn run_heat(candidates: &mut [Candidate], game: &Game, dealer: &mut Dealer, rng: &mut FastRng) {
    let mut stock = Vec::new();
    for _ in 0..HEAT {
        let (style, hand) = dealer.deal(&mut stock, rng);
        shuffle(&mut stock, rng);
        let mut game = game.clone();
        game.players[1].hand = hand;
        game.stock = &stock;
        game.rng = FastRng::new(rng.below(u32::MAX).into(), 0);
        for candidate in &mut *candidates {
            let chance = chance_after(candidate.step, style, game.clone());
            candidate.chances.push(chance);
            candidate.total += chance;
        }
    }
}

/// Player 0's chance of winning against an opponent with this style.
fn chance_after(step: Move, style: Style, mut game: Game) -> f32 {
    let weights = &*LEARNED;
    let mut turns = 0;
    game.make(step);
    while !game.is_over() && turns < HORIZON {
        let mover = game.turn;
        let step = match mover {
            0 => policy::choose(&weights.policy, &game),
            _ => style.choose(&mut game),
        };
        game.make(step);
        turns += u32::from(game.turn != mover);
    }
    let chance = match game.is_over() {
        true => 1.0,
        false => value::chance(&weights.value, &value::inputs(&game)),
    };
    if game.turn == 0 { chance } else { 1.0 - chance }
}
