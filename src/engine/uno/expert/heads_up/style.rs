//! The ways of playing that an opponent may have. Their moves show which it is.

use super::{game::Game, holding::ACTIONS};
use crate::engine::uno::{Card, Chance, Color, Move, Strategy, card::Kinds};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Any card that fits, and any color.
    Careless,
    /// Keeps wilds for last and names a color that it holds, as do the next two.
    Plain,
    ActionsFirst,
    ActionsLast,
}

impl Style {
    /// Equally likely at the start.
    pub const ALL: [Self; 4] = [
        Self::Careless,
        Self::Plain,
        Self::ActionsFirst,
        Self::ActionsLast,
    ];

    /// The kinds that it would rather play than `card`, and those that it likes as much.
    pub fn rivals(self, card: Card, pressed: bool) -> (Kinds, Kinds) {
        let tiers = self.tiers(pressed);
        let better = tiers.into_iter().take_while(|tier| !tier.has(card));
        let better = better.fold(Kinds::NONE, Kinds::or);
        let own = tiers.into_iter().find(|tier| tier.has(card));
        (better, own.unwrap_or(Kinds::NONE).minus(better))
    }

    /// The mover's next move in this style. Ties fall at random.
    pub fn choose(self, game: &mut Game) -> Move {
        if let Some(step) = game.forced_move() {
            return step;
        }
        let hand = &game.players[game.turn & 1].hand;
        if game.naming {
            let tie_break = game.rng.below(Color::ALL.len() as u32);
            let careful = u8::from(self != Self::Careless);
            let liking =
                |&color: &Color| (careful * hand.in_color(color), color as u32 ^ tie_break);
            return Color::ALL
                .into_iter()
                .max_by_key(liking)
                .map_or(Move::Draw, Move::Color);
        }
        let playable = game.playable(hand);
        let tiers = self.tiers(Strategy::is_threat(game.waiter().hand.len.into()));
        let liked = tiers
            .map(|tier| tier.and(playable))
            .into_iter()
            .find(|it| !it.is_empty());
        let liked = liked.unwrap_or(playable);
        let card = liked.iter().nth(game.rng.below(liked.count()) as usize);
        card.map_or(Move::Draw, Move::Play)
    }

    /// What it likes to play, best first. `pressed` is when the other player is about to go out.
    fn tiers(self, pressed: bool) -> [Kinds; 4] {
        let colored = Kinds::ALL.minus(Kinds::WILDS);
        let urgent = if pressed {
            Kinds::DRAW_CARDS
        } else {
            Kinds::NONE
        };
        let first = match self {
            Self::Careless => return [Kinds::ALL; 4],
            Self::Plain => colored,
            Self::ActionsFirst => ACTIONS,
            Self::ActionsLast => colored.minus(ACTIONS),
        };
        [urgent, first, colored, Kinds::WILDS]
    }
}
