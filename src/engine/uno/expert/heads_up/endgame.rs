//! Going out without letting the opponent have another turn.

use super::{game::Game, holding::Role};
use crate::engine::uno::Move;

/// Longer chains are rare, and have too many orders to try.
const LONGEST_CHAIN: u8 = 6;

/// A move that wins whatever the hidden cards are.
pub fn winning_move(game: &Game) -> Option<Move> {
    let hand = &game.mover().hand;
    let turn_enders = hand.in_role(Role::Number) + hand.in_role(Role::Wild);
    if turn_enders > 1 || hand.len > LONGEST_CHAIN {
        return None;
    }
    game.options().find(|&step| {
        let mut next = game.clone();
        next.make(step);
        next.turn == game.turn && (next.is_over() || winning_move(&next).is_some())
    })
}
