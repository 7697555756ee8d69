//! Dealing the cards that a seat cannot see, in keeping with what it believes.

use super::{Memory, belief::Guess};
use crate::engine::uno::{
    Card, Chance, FastRng, Hand, Seat, View, card::Kinds, piles::shuffle, setup::MAX_PLAYERS,
};

/// Blind picks to try before searching the stock for a card that suits a guess.
const TRIES: usize = 12;

/// One way in which the cards may lie.
#[derive(Clone)]
pub struct Sample {
    /// By seat.
    pub hands: Vec<Hand>,
    pub stock: Vec<Card>,
}

pub struct Sampler<'a> {
    memory: &'a Memory,
    /// The cards whose place is known, with all the others in the stock.
    known: Sample,
    /// The cards to deal, narrowest guess first so that the others do not use up its cards.
    hidden: Vec<(Seat, Guess)>,
    sample: Sample,
}

impl<'a> Sampler<'a> {
    pub fn new(view: &View, memory: &'a Memory) -> Self {
        let last_seat = view.table().seated.iter().last().unwrap_or(view.seat());
        let mut hands = vec![Hand::EMPTY; last_seat.index() + 1];
        hands[view.seat().index()] = *view.hand();
        let (mut unseen, mut hidden) = (memory.unseen(view.seat()), Vec::new());
        for seat in view.opponents().iter() {
            for &guess in memory.belief(seat).guesses() {
                let left = guess.possible.and(unseen.kinds());
                match left.first_from(0).filter(|_| left.count() == 1) {
                    Some(card) => {
                        unseen.remove(card);
                        hands[seat.index()].add(card);
                    }
                    None => hidden.push((seat, guess)),
                }
            }
        }
        hidden.sort_by_key(|(_, guess)| guess.possible.count());
        let stock = unseen.cards().collect();
        let known = Sample { hands, stock };
        Self {
            memory,
            sample: known.clone(),
            known,
            hidden,
        }
    }

    pub fn deal(&mut self, rng: &mut FastRng) -> &Sample {
        let Sample { hands, stock } = &mut self.sample;
        hands.clone_from(&self.known.hands);
        stock.clone_from(&self.known.stock);
        let mut trusted = [false; MAX_PLAYERS];
        for (seat, trusts) in (0..).map(Seat).zip(&mut trusted[..hands.len()]) {
            *trusts = self.memory.belief(seat).trusts_hints(rng);
        }
        for &(seat, guess) in &self.hidden {
            let wanted = match trusted[seat.index()] {
                true => guess.likely,
                false => guess.possible,
            };
            let mut places = [wanted, guess.possible, Kinds::ALL].into_iter();
            let place = places.find_map(|kinds| find(kinds, stock, rng));
            let card = place.map(|place| stock.swap_remove(place));
            hands[seat.index()].add(card.unwrap_or_else(|| any_card(rng)));
        }
        shuffle(stock, rng);
        &self.sample
    }
}

/// The place of a random card among `kinds`, if `cards` has one.
fn find(kinds: Kinds, cards: &[Card], rng: &mut FastRng) -> Option<usize> {
    let suits = |&place: &usize| kinds.has(cards[place]);
    let mut pick = |among: usize| rng.below(among as u32) as usize;
    let mut blind = (0..TRIES.min(cards.len())).map(|_| pick(cards.len()));
    blind.find(suits).or_else(|| {
        let mut places = (0..cards.len()).filter(suits);
        let count = places.clone().count();
        places.nth(pick(count.max(1)))
    })
}

/// Stands in when no unseen card is left.
pub fn any_card(rng: &mut FastRng) -> Card {
    Card::DECK[rng.below(Card::DECK.len() as u32) as usize]
}
