//! What one seat believes about another's hand.

use crate::engine::uno::{Card, Chance, Color, Hand, card::Kinds};

/// What one hidden card may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess {
    /// What the rules and the cards shown leave open.
    pub possible: Kinds,
    /// The part of that left if its holder plays as most people do.
    pub likely: Kinds,
}

impl Guess {
    const ANY: Self = Self::among(Kinds::ALL);

    const fn among(kinds: Kinds) -> Self {
        Self {
            possible: kinds,
            likely: kinds,
        }
    }
}

/// A guess for each card of a hand, oldest first. Evidence against it loosens it, and never fails.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Belief {
    guesses: Vec<Guess>,
    /// How often the hand turned out to hold what was unlikely.
    surprises: u32,
}

impl Belief {
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// Whether one sample should go by what is likely: four times in five, until surprised.
    pub fn trusts_hints(&self, chance: &mut impl Chance) -> bool {
        chance.below(5 + 2 * self.surprises) < 4
    }

    pub fn see(&mut self, hand: &Hand) {
        let cards = hand.cards().take(Card::DECK.len());
        self.guesses.clear();
        self.guesses
            .extend(cards.map(|card| Guess::among(Kinds::only(card))));
    }

    /// Any cards added are unknown. A hand beyond the deck's size is not worth following.
    pub fn resize(&mut self, cards: u32) {
        let cards = Card::DECK.len().min(cards as usize);
        self.guesses.resize(cards, Guess::ANY);
    }

    /// The hand gained cards that are among `kinds`.
    pub fn add(&mut self, kinds: Kinds, cards: u32) {
        let room = Card::DECK.len() - self.guesses.len();
        let guess = Guess::among(kinds);
        self.guesses
            .extend(std::iter::repeat_n(guess, room.min(cards as usize)));
    }

    pub fn lacks(&mut self, kinds: Kinds) {
        for guess in &mut self.guesses {
            guess.possible = unless_empty(guess.possible.minus(kinds), guess.possible);
            guess.likely = unless_empty(guess.likely.and(guess.possible), guess.possible);
        }
    }

    pub fn likely_lacks(&mut self, kinds: Kinds) {
        for guess in &mut self.guesses {
            guess.likely = unless_empty(guess.likely.minus(kinds), guess.likely);
        }
    }

    pub fn likely_holds(&mut self, color: Color) {
        let color = Kinds::of_color(color);
        let guesses = self.guesses.iter_mut();
        let open = guesses.filter(|guess| !guess.likely.and(color).is_empty());
        if let Some(guess) = open.min_by_key(|guess| guess.likely.minus(color).count()) {
            guess.likely = guess.likely.and(color);
        }
    }

    /// Drops the narrowest guess that allows `card`, which leaves the most open about the rest.
    pub fn remove(&mut self, card: Card) {
        let misfit = |guess: &Guess| {
            let (possible, likely) = (guess.possible.has(card), guess.likely.has(card));
            let seen = possible && guess.possible.count() == 1;
            (!possible, !seen, !likely, guess.likely.count())
        };
        let places = 0..self.guesses.len();
        let place = places.min_by_key(|&place| misfit(&self.guesses[place]));
        if place.is_some_and(|place| !self.guesses.remove(place).likely.has(card)) {
            self.drop_hints();
        }
    }

    pub fn drop_hints(&mut self) {
        self.surprises += 1;
        for guess in &mut self.guesses {
            guess.likely = guess.possible;
        }
    }
}

fn unless_empty(kinds: Kinds, otherwise: Kinds) -> Kinds {
    if kinds.is_empty() { otherwise } else { kinds }
}
