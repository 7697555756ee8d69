//! The fewest turns that a winner could still need, if every card fitted on every other.
//!
//! The turn must come back to the winner once for each card held. Only skips and reverses
//! shorten the trip, and there are only so many of them in the hands and near the stock's top.

use std::ops::{Add, Sub};

use super::cards::{DRAW_TWOS, Kinds, REVERSES, SKIPS, WILD_FOURS, penalty};

/// Counts of the cards that matter to the bound, a byte each, so that they add up in one step.
#[derive(Clone, Copy, Debug, Default)]
pub struct Means(u64);

impl Means {
    /// The winner's cards.
    const CARDS: usize = 0;
    /// Those of them that skip a player.
    const OWN_SKIPS: usize = 1;
    /// The other players' cards that do.
    const SKIPS: usize = 2;
    /// Reverses held beside the winner, which send the turn straight back.
    const NEAR: usize = 3;
    /// Reverses held further away, but not so far that going on would be as quick.
    const FAR: usize = 4;
    /// How much deeper into the stock the draw cards reach than plain draws would.
    const REACH: usize = 5;

    /// What a card of `kind` is worth to a player `away` seats from the winner.
    pub fn of(kind: Kinds, away: usize, players: usize) -> Self {
        let reverses = kind & REVERSES != 0;
        let skips = kind & (SKIPS | DRAW_TWOS | WILD_FOURS) != 0 || reverses && players == 2;
        let turns_back = reverses && 2 * away < players;
        let mut counts = [0; 8];
        if away == 0 {
            counts[Self::CARDS] = 1;
            counts[Self::OWN_SKIPS] = skips.into();
            counts[Self::REACH] = penalty(kind);
        } else {
            counts[Self::SKIPS] = skips.into();
            counts[if away == 1 { Self::NEAR } else { Self::FAR }] = turns_back.into();
            counts[Self::REACH] = penalty(kind).saturating_sub(1);
        }
        Self(u64::from_le_bytes(counts))
    }

    pub fn cards(self) -> usize {
        self.count(Self::CARDS)
    }

    fn count(self, which: usize) -> usize {
        self.0.to_le_bytes()[which].into()
    }
}

impl Add for Means {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Means {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// What the stock can add to the players' means.
pub struct Prospects(Vec<[Means; Self::DRAWS]>);

impl Prospects {
    /// This many draws empty any stock.
    const DRAWS: usize = 108;

    pub fn new(stock: &[Kinds], players: usize) -> Self {
        let worth: Vec<_> = stock.iter().map(|&it| Means::of(it, 1, players)).collect();
        let mut rows = vec![[Means::default(); Self::DRAWS]; stock.len() + 1];
        for (drawn, &kind) in stock.iter().enumerate().rev() {
            for draws in 1..Self::DRAWS {
                let left = (draws - 1 + usize::from(penalty(kind))).min(Self::DRAWS - 1);
                rows[drawn][draws] = worth[drawn] + rows[drawn + 1][left];
            }
        }
        Self(rows)
    }

    /// `means` with every card that `spare` turns could bring, once `drawn` cards are gone.
    pub fn added_to(&self, means: Means, drawn: usize, spare: usize) -> Means {
        let draws = spare + means.count(Means::REACH);
        means + self.0[drawn][draws.min(Self::DRAWS - 1)]
    }
}

/// The counts that the table tells apart, in the order of [`Means`]. The last value of each
/// stands for a supply without end, and a larger hand for one of that size.
const SIZES: [usize; 5] = [12, 6, 14, 6, 4];

/// The bound for one size of table, worked out once for a whole study.
pub struct Bound {
    players: usize,
    /// By means, then by the mover's place: the steps from the winner, in the direction of play.
    turns: Vec<u8>,
}

impl Bound {
    pub fn new(players: usize) -> Self {
        let rows: usize = SIZES.iter().product();
        let turns = vec![0; rows * players];
        let mut bound = Self { players, turns };
        for row in stride(Means::CARDS)..rows {
            for place in [0].into_iter().chain((1..players).rev()) {
                bound.turns[row * players + place] = 1 + bound.after_best_move(row, place);
            }
        }
        bound
    }

    pub fn turns(&self, means: Means, place: usize) -> usize {
        let digit =
            |row, which: usize| row * SIZES[which] + means.count(which).min(SIZES[which] - 1);
        let row = (0..SIZES.len()).fold(0, digit);
        let beyond_table = means.cards().saturating_sub(SIZES[Means::CARDS] - 1);
        usize::from(self.turns[row * self.players + place]) + beyond_table
    }

    /// Moves that lead away from the winner, or past them, never help here and are left out.
    fn after_best_move(&self, row: usize, place: usize) -> u8 {
        let players = self.players;
        let from = |row: usize, place: usize| self.turns[row * players + place % players];
        let spending =
            |row: usize, which: usize, place: usize| match row / stride(which) % SIZES[which] {
                0 => u8::MAX,
                count if count == SIZES[which] - 1 => from(row, place),
                _ => from(row - stride(which), place),
            };
        if place == 0 {
            let row = row - stride(Means::CARDS);
            return from(row, 1).min(spending(row, Means::OWN_SKIPS, 2));
        }
        let mut best = from(row, place + 1);
        if place + 2 <= players {
            best = best.min(spending(row, Means::SKIPS, place + 2));
        }
        if 2 * place < players {
            let back = players - place + 1;
            // A Reverse in the stock counts as near, but anyone may come to draw it.
            best = best.min(spending(row, Means::NEAR, back));
            if place > 1 {
                best = best.min(spending(row, Means::FAR, back));
            }
        }
        best
    }
}

/// How many rows lie between one count of `which` and the next.
fn stride(which: usize) -> usize {
    SIZES[which + 1..].iter().product()
}
