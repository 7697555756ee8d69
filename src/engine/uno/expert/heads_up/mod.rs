//! The expert's play against one opponent, with two small networks learned by self-play.

mod discards;
mod endgame;
mod game;
mod holding;
mod inference;
mod network;
mod odds;
mod policy;
mod search;
mod style;
mod training;
mod value;
mod weights;

#[cfg(test)]
mod tests;

pub use training::train;

use super::{Memory, clues::is_heads_up};
use crate::engine::uno::{Card, Color, FastRng, Move, Phase, View, card::Kinds};
use discards::Discards;
use game::{Game, Player};
use holding::Holding;
use inference::Dealer;

/// Larger hands were hardly met in training, and make inference slow.
const LARGEST_HAND: u32 = 30;

/// The best of `moves`, unless this is a matter for the general search.
pub(super) fn best_move(
    moves: &[Move],
    most_deals: u32,
    view: &View,
    memory: &Memory,
    rng: &mut FastRng,
) -> Option<Move> {
    let table = view.table();
    if moves.len() == 1 || !is_heads_up(table) || table.phase == Phase::Penalty {
        return None;
    }
    let (held, unseen) = (view.cards_held(table.next()), memory.unseen(view.seat()));
    if held.max(view.hand().len()) > LARGEST_HAND || held > unseen.len() {
        return None;
    }
    let game = as_seen(view, memory)?;
    let sure = endgame::winning_move(&game).filter(|step| moves.contains(step));
    sure.or_else(|| {
        let dealer = Dealer::new(memory.clues().all(), &unseen, rng);
        Some(search::best_move(moves, most_deals, &game, dealer, rng))
    })
}

/// The seat is player 0, and its opponent's cards are stand-ins. `None` while the first card waits
/// for its color: whoever names that also plays next, which a [`Game`] would get wrong.
fn as_seen(view: &View, memory: &Memory) -> Option<Game<'static>> {
    let table = view.table();
    let guesses = memory.belief(table.next()).guesses();
    let suspected = Color::ALL.map(Kinds::of_color).map(|color| {
        let guesses = guesses.iter();
        guesses
            .filter(|it| !it.likely.and(color).is_empty())
            .count() as u8
    });
    let hand = Holding::of(Card::DECK.into_iter().take(guesses.len()));
    Some(Game {
        players: [
            Player::new(Holding::of(view.hand().cards())),
            Player { hand, suspected },
        ],
        turn: 0,
        top: table.top,
        color: table.color.or(memory.covered_color())?,
        naming: table.phase == Phase::Color,
        discards: Discards::of(memory.discards().cards().chain([table.top])),
        stock: &[],
        rng: FastRng::new(0, 0),
    })
}
