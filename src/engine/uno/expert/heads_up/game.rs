//! A round for two with every card known, in which nobody bluffs or is caught.

use super::{
    discards::Discards,
    holding::{Holding, Role},
};
use crate::engine::uno::{Card, Color, FastRng, Move, card::Kinds, expert::sampler::any_card};

#[derive(Clone, Copy)]
pub struct Player {
    pub hand: Holding,
    /// For each color, how many of the cards may have it, as far as the other player can tell.
    pub suspected: [u8; 4],
}

impl Player {
    /// One who has given nothing away.
    pub fn new(hand: Holding) -> Self {
        let suspected = [hand.len; 4];
        Self { hand, suspected }
    }

    pub fn suspected_in(&self, color: Color) -> u8 {
        self.suspected[color as usize]
    }
}

#[derive(Clone)]
pub struct Game<'a> {
    pub players: [Player; 2],
    /// The winner's, once the game is over.
    pub turn: usize,
    pub top: Card,
    /// While a wild waits for its color, the one that it covered.
    pub color: Color,
    pub naming: bool,
    pub discards: Discards,
    pub stock: &'a [Card],
    /// For the random cards that stand in for the reshuffled discards.
    pub rng: FastRng,
}

impl Game<'_> {
    pub fn mover(&self) -> &Player {
        &self.players[self.turn & 1]
    }

    pub fn waiter(&self) -> &Player {
        &self.players[!self.turn & 1]
    }

    pub fn is_over(&self) -> bool {
        self.mover().hand.len == 0
    }

    /// The kinds in `hand` that can go on the top card.
    pub fn playable(&self, hand: &Holding) -> Kinds {
        let wilds = match hand.in_color(self.color) {
            0 => Kinds::WILDS,
            _ => Kinds::only(Card::WILD),
        };
        let matches = Kinds::of_color(self.color).or(Kinds::of_rank(self.top).minus(Kinds::WILDS));
        hand.kinds.and(matches.or(wilds))
    }

    /// The cards or colors to choose from. With none, the mover draws.
    pub fn options(&self) -> impl Iterator<Item = Move> + use<> {
        let (cards, colors) = match self.naming {
            true => (Kinds::NONE, Color::ALL.len()),
            false => (self.playable(&self.mover().hand), 0),
        };
        let colors = Color::ALL.into_iter().take(colors).map(Move::Color);
        cards.iter().map(Move::Play).chain(colors)
    }

    /// The move of a player who has no choice.
    pub fn forced_move(&self) -> Option<Move> {
        let cards = self.playable(&self.mover().hand);
        match cards.first_from(0) {
            _ if self.naming => None,
            None => Some(Move::Draw),
            Some(card) => (cards == Kinds::only(card)).then_some(Move::Play(card)),
        }
    }

    /// A drawn card is played if it fits.
    pub fn make(&mut self, step: Move) {
        match step {
            Move::Play(card) => self.play(card),
            Move::Color(color) => self.name(color),
            Move::Draw => self.draw(),
            _ => self.turn ^= 1,
        }
    }

    fn play(&mut self, card: Card) {
        let Player { hand, suspected } = &mut self.players[self.turn & 1];
        hand.remove(card);
        if hand.len == 0 {
            return;
        }
        self.top = card;
        self.discards.add(card);
        match card.color() {
            Some(color) => {
                self.color = color;
                suspected[color as usize] = suspected[color as usize].saturating_sub(1);
            }
            // Most people keep a wild until nothing else fits.
            None => suspected[self.color as usize] = 0,
        }
        *suspected = suspected.map(|cards| cards.min(hand.len));
        match Role::of(card) {
            Role::Number => self.turn ^= 1,
            Role::Skip => {}
            Role::DrawTwo => self.penalize(),
            Role::Wild | Role::WildFour => self.naming = true,
        }
    }

    fn name(&mut self, color: Color) {
        let Player { hand, suspected } = &mut self.players[self.turn & 1];
        // One card at least is taken to have the color named.
        *suspected = suspected.map(|cards| cards.min(hand.len - 1));
        suspected[color as usize] = hand.len;
        (self.color, self.naming) = (color, false);
        match self.top {
            Card::WILD_FOUR => self.penalize(),
            _ => self.turn ^= 1,
        }
    }

    fn draw(&mut self) {
        let card = self.take_from_stock(self.turn);
        self.players[self.turn & 1].hand.add(card);
        let fits = self.playable(&self.mover().hand).has(card);
        let suspected = &mut self.players[self.turn & 1].suspected;
        *suspected = suspected.map(|cards| cards + u8::from(!fits));
        suspected[self.color as usize] = 0;
        match fits {
            true => self.play(card),
            false => self.turn ^= 1,
        }
    }

    fn penalize(&mut self) {
        let victim = !self.turn & 1;
        for _ in 0..self.top.penalty() {
            let card = self.take_from_stock(victim);
            let Player { hand, suspected } = &mut self.players[victim];
            hand.add(card);
            *suspected = suspected.map(|cards| cards + 1);
        }
    }

    /// Each player has an end, so that a move which changes who draws when changes little else.
    fn take_from_stock(&mut self, player: usize) -> Card {
        let card = match player {
            0 => self.stock.split_off_first(),
            _ => self.stock.split_off_last(),
        };
        card.copied().unwrap_or_else(|| any_card(&mut self.rng))
    }
}
