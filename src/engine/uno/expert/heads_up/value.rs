//! The learned chance of winning, given both hands, if both players go on by the policy.

use super::{
    endgame::winning_move,
    game::{Game, Player},
    holding::{ACTIONS, Role},
    network::{Network, one_hot},
};
use crate::engine::uno::card::Kinds;

pub type Value = Network<32>;

const FEATURES_OF_PLAYER: usize = 15;
const INPUTS_OF_PLAYER: u8 = 96;
pub type Inputs = [[u8; FEATURES_OF_PLAYER]; 2];

/// The mover's chance.
pub fn chance(value: &Value, inputs: &Inputs) -> f32 {
    let lead = value.output(&value.sums(inputs.as_flattened()));
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

pub fn inputs(game: &Game) -> Inputs {
    let (mover, waiter) = (game.mover(), game.waiter());
    let closes = u8::from(winning_move(game).is_some());
    let top_is_action = u8::from(ACTIONS.has(game.top));
    [
        one_hot(0, features(game, mover, waiter, closes)),
        one_hot(
            INPUTS_OF_PLAYER,
            features(game, waiter, mover, top_is_action),
        ),
    ]
}

/// `flag` is one more fact, which differs between the mover and the waiter.
#[inline(always)]
fn features(game: &Game, own: &Player, other: &Player, flag: u8) -> [(u8, u8); FEATURES_OF_PLAYER] {
    let hand = &own.hand;
    let playable = game.playable(hand);
    let has = |kinds: Kinds| u8::from(!playable.and(kinds).is_empty());
    let switches = Kinds::ALL.minus(Kinds::WILDS.or(Kinds::of_color(game.color)));
    let unanswered = |color, held| held * u8::from(other.hand.in_color(color) == 0);
    let known_unanswered = |color, held| held * u8::from(other.suspected_in(color) == 0);
    let stranded = |color, held| {
        let numbers = hand.kinds.and(Kinds::of_color(color)).minus(ACTIONS);
        held * u8::from(numbers.is_empty())
    };
    [
        (hand.len - 1, 16),
        (hand.in_role(Role::Number), 12),
        (hand.in_role(Role::Skip), 5),
        (hand.in_role(Role::DrawTwo), 4),
        (hand.in_role(Role::Wild), 4),
        (hand.in_role(Role::WildFour), 4),
        (hand.in_color(game.color), 6),
        (hand.colors(), 5),
        (hand.longest_color(), 7),
        (hand.bridges().count() as u8, 7),
        (has(switches) + 2 * has(ACTIONS) + 4 * has(Kinds::ALL), 8),
        (hand.over_colors(unanswered), 6),
        (hand.over_colors(known_unanswered), 4),
        (hand.over_colors(stranded), 4),
        (flag, 2),
    ]
}
