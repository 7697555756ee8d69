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
const INPUTS_OF_PLAYER: u16 = 101;
pub type Inputs = [u16; 2 * FEATURES_OF_PLAYER + 4];

/// The mover's chance.
pub fn chance(value: &Value, inputs: &Inputs) -> f32 {
    let lead = value.output(&value.sums(inputs));
    0.5 + 0.5 * lead / (1.0 + lead * lead).sqrt()
}

pub fn inputs(game: &Game) -> Inputs {
    let (mover, waiter) = (game.mover(), game.waiter());
    let closes = u8::from(winning_move(game).is_some());
    let table = [
        (closes, 2),
        (u8::from(ACTIONS.has(game.top)), 2),
        (game.discards.scarcity_of_color(game.color), 9),
        (game.discards.wilds(), 8),
    ];
    let mut inputs = [0; _];
    let (players, rest) = inputs.split_at_mut(2 * FEATURES_OF_PLAYER);
    let (first, second) = players.split_at_mut(FEATURES_OF_PLAYER);
    first.copy_from_slice(&one_hot(0, features(game, mover, waiter)));
    second.copy_from_slice(&one_hot(INPUTS_OF_PLAYER, features(game, waiter, mover)));
    rest.copy_from_slice(&one_hot(2 * INPUTS_OF_PLAYER, table));
    inputs
}

#[inline(always)]
fn features(game: &Game, own: &Player, other: &Player) -> [(u8, u8); FEATURES_OF_PLAYER] {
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
    let wilds = hand.in_role(Role::Wild) + hand.in_role(Role::WildFour);
    let scarce = |color, held: u8| held.min(7) * game.discards.scarcity_of_color(color);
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
        (hand.over_colors(scarce) / (hand.len - wilds).max(1), 9),
    ]
}
