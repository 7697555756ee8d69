//! The stock and the discards: every use of chance in a round is here.

use super::{Card, Deck, Hand};

/// A source of unbiased picks. The [module's page](super) says how a round uses it.
pub trait Chance {
    /// A uniform number from 0 to `n - 1`. `n` is at least 1.
    fn below(&mut self, n: u32) -> u32;
}

/// The cards that are neither in a hand nor on top. The endless deck keeps both lists empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Piles {
    deck: Deck,
    pub stock: Vec<Card>,
    pub discards: Vec<Card>,
}

impl Piles {
    /// `taken` are in a hand already. They come out before the shuffle, which keeps it even.
    pub fn shuffled(deck: Deck, taken: &[Card], chance: &mut impl Chance) -> Self {
        let mut stock = match deck {
            Deck::Real => Card::DECK.to_vec(),
            Deck::Endless => Vec::new(),
        };
        for card in taken {
            if let Some(at) = stock.iter().position(|it| it == card) {
                stock.remove(at);
            }
        }
        shuffle(&mut stock, chance);
        Self {
            deck,
            discards: Vec::with_capacity(stock.len()),
            stock,
        }
    }

    /// `None` when every card but the top one is in a hand.
    pub fn draw(&mut self, chance: &mut impl Chance) -> Option<Card> {
        if self.deck == Deck::Endless {
            return Some(Card::DECK[chance.below(Card::DECK.len() as u32) as usize]);
        }
        if self.stock.is_empty() {
            std::mem::swap(&mut self.stock, &mut self.discards);
            shuffle(&mut self.stock, chance);
        }
        self.stock.pop()
    }

    /// Moves up to `cards` cards into `hand`, and says how many there were.
    pub fn deal_to(&mut self, hand: &mut Hand, cards: u32, chance: &mut impl Chance) -> u32 {
        let before = hand.len();
        for card in (0..cards).map_while(|_| self.draw(chance)) {
            hand.add(card);
        }
        hand.len() - before
    }

    /// The card that opens the round, or `None` when only Wild Draw Fours are left.
    pub fn turn_first_card(&mut self, chance: &mut impl Chance) -> Option<Card> {
        loop {
            let card = self.draw(chance)?;
            if card != Card::WILD_FOUR {
                return Some(card);
            }
            if self.deck == Deck::Real {
                self.stock.push(card);
                self.stock.iter().find(|&&other| other != card)?;
                shuffle(&mut self.stock, chance);
            }
        }
    }

    pub fn discard(&mut self, card: Card) {
        if self.deck == Deck::Real {
            self.discards.push(card);
        }
    }

    pub fn put_under_stock(&mut self, hand: &Hand, chance: &mut impl Chance) {
        if self.deck == Deck::Real {
            let cards = hand.len() as usize;
            self.stock.extend(hand.cards());
            self.stock.rotate_right(cards);
            shuffle(&mut self.stock[..cards], chance);
        }
    }
}

pub(super) fn shuffle(cards: &mut [Card], chance: &mut impl Chance) {
    for i in (1..cards.len()).rev() {
        cards.swap(i, chance.below(i as u32 + 1) as usize);
    }
}
