//! The strongest computer player. It deals the cards that it cannot see at random, many times
//! over, and plays each of its moves out on every deal.
//!
//! It knows only its [`View`] and its [`Memory`], which is what a person in its seat could know.
//! It takes the deck to be the real one, and never bluffs.

mod belief;
mod clues;
mod heads_up;
pub mod hindsight;
mod memory;
mod playout;
mod race;
mod sampler;

#[cfg(test)]
mod tests;

pub use heads_up::train;
pub use memory::Memory;

use super::{Card, FastRng, Move, Strategy, View, card::Kinds};
use race::Budget;

/// The same at a live table and in a study. Counting work, not time, keeps a seed's game the same.
const BUDGET: Budget = Budget {
    samples: 1_536,
    steps: 1_000_000,
};

/// The seat's next move. Out of turn that is a call, a catch, a jump-in or nothing.
pub fn choose(view: &View, memory: &Memory, rng: &mut FastRng) -> Option<Move> {
    choose_within(BUDGET, view, memory, rng)
}

fn choose_within(budget: Budget, view: &View, memory: &Memory, rng: &mut FastRng) -> Option<Move> {
    let habit = habit(view, rng)?;
    if matches!(habit, Move::Catch | Move::Uno) || !view.on_turn() || !fits_one_deck(view) {
        return Some(habit);
    }
    let mut moves = vec![habit];
    let is_rival = |&step: &Move| step != habit && is_sensible(step, view);
    moves.extend(view.legal_moves().into_iter().filter(is_rival));
    heads_up::best_move(&moves, budget.samples, view, memory, rng)
        .or_else(|| Some(race::winner(&moves, budget, view, memory, rng)))
}

/// The move of the paper's best strategy for a table of this size.
fn habit(view: &View, rng: &mut FastRng) -> Option<Move> {
    Strategy::usual(view.table().seated.count()).choose(view, rng)
}

/// Only the endless deck deals more, and then there is nothing to count.
fn fits_one_deck(view: &View) -> bool {
    let seats = view.table().seated.iter();
    seats.map(|seat| view.cards_held(seat)).sum::<u32>() < Card::DECK.len() as u32
}

fn is_sensible(step: Move, view: &View) -> bool {
    let only_wilds_fit = view.honest().minus(Kinds::WILDS).is_empty();
    match step {
        Move::Play(card) => view.honest().has(card),
        // Drawing by choice is for saving a wild, and going out beats that.
        Move::Draw | Move::Pass => only_wilds_fit && view.hand().len() > 1,
        Move::Color(_) | Move::Swap(_) | Move::Accept | Move::Challenge => true,
        Move::Uno | Move::Catch | Move::TimeOut | Move::Leave => false,
    }
}
