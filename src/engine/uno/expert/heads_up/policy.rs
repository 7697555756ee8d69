//! The learned habit of play. It reads only what the mover could know.

use super::{
    endgame::winning_move,
    game::Game,
    holding::{ACTIONS, Role},
    network::{Network, one_hot},
};
use crate::engine::uno::{Move, Rank, card::Kinds};

pub type Policy = Network<16>;

/// The inputs below this one are the situation's.
const FIRST_OPTION_INPUT: u16 = 62;

pub fn choose(policy: &Policy, game: &Game) -> Move {
    if let Some(step) = obvious_move(game) {
        return step;
    }
    let sums = policy.sums(&situation(game));
    let bridges = game.mover().hand.bridges();
    let mut best = (f32::MIN, Move::Draw);
    for step in game.options() {
        let score = policy.output(&policy.add(sums, &option(game, bridges, step)));
        best = if score > best.0 { (score, step) } else { best };
    }
    best.1
}

pub fn obvious_move(game: &Game) -> Option<Move> {
    game.forced_move().or_else(|| winning_move(game))
}

/// The inputs that all the options share.
pub fn situation(game: &Game) -> [u16; 10] {
    let (hand, other) = (&game.mover().hand, game.waiter());
    let features = [
        (hand.len - 1, 10),
        (other.hand.len - 1, 10),
        (hand.in_role(Role::Number), 7),
        (hand.in_role(Role::Skip) + hand.in_role(Role::DrawTwo), 5),
        (hand.in_role(Role::Wild), 3),
        (hand.in_role(Role::WildFour), 3),
        (hand.colors(), 5),
        (other.suspected_in(game.color), 5),
        (game.discards.scarcity_of_color(game.color), 9),
        (game.discards.wilds(), 5),
    ];
    one_hot(0, features)
}

/// The inputs for playing a card or naming a color. `bridges` are the mover's.
#[inline(always)]
pub fn option(game: &Game, bridges: Kinds, step: Move) -> [u16; 15] {
    let (hand, other) = (&game.mover().hand, game.waiter());
    let (card, color, copies) = match step {
        Move::Play(card) => (card, card.color(), hand.copies(card)),
        Move::Color(color) => (game.top, Some(color), 0),
        _ => unreachable!("the options are cards and colors"),
    };
    let role = Role::of(card) as u8 + 2 * u8::from(game.naming);
    // The same count can be good for one role and bad for another.
    let by_role = |value: u8, values: u8| {
        let roles = Role::COUNT + 2;
        (role * values + value.min(values - 1), roles * values)
    };
    // A wild is judged by the color that it would cover.
    let suit = color.unwrap_or(game.color);
    let left = match copies {
        1 => hand.kinds.without(card),
        _ => hand.kinds,
    };
    let suited = left.and(Kinds::of_color(suit));
    let followers = hand.in_color(suit) - u8::from(card.color().is_some());
    let up_to_two = |kinds: Kinds| match kinds.first_from(0) {
        Some(first) => 1 + u8::from(kinds != Kinds::only(first)),
        None => 0,
    };
    let mates = Kinds::of_rank(card).without(card);
    let abandoned = u8::from(suit != game.color) * (1 + hand.in_color(game.color));
    let features = [
        by_role(hand.len - 1, 4),
        by_role(other.hand.len - 1, 3),
        by_role(followers, 5),
        by_role(other.suspected_in(suit), 4),
        by_role(up_to_two(suited.and(ACTIONS)), 3),
        by_role(up_to_two(left.and(mates)), 3),
        by_role(up_to_two(suited.minus(ACTIONS)), 3),
        (up_to_two(suited.and(bridges)), 3),
        (abandoned, 5),
        (hand.longest_color() - hand.in_color(suit), 4),
        (other.hand.len - other.suspected_in(suit), 5),
        (
            u8::from(copies > 1) + 2 * u8::from(card.rank() == Rank::Number(0)),
            4,
        ),
        (game.discards.scarcity_of_color(suit), 9),
        (game.discards.scarcity_of_rank(card), 8),
        // Whoever lacks the color can only follow the rank.
        (
            u8::from(other.suspected_in(suit) == 0) * (1 + game.discards.scarcity_of_rank(card)),
            9,
        ),
    ];
    one_hot(FIRST_OPTION_INPUT, features)
}
