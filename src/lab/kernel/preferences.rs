//! A strategy's scores, worked out once for every face.

use std::{array, hint::select_unpredictable};

use super::cards::{Cards, Slot, faces_in};
use crate::engine::uno::Strategy;

#[derive(Clone)]
pub struct Preferences {
    pub strategy: Strategy,
    /// By whether the next player is about to go out, and then by face.
    scores: [[i16; 64]; 2],
}

impl Preferences {
    pub fn new(strategy: Strategy, players: usize) -> Self {
        let scores = [false, true].map(|threatened| {
            array::from_fn(|face| {
                strategy.base_score(Slot(face as u8).card(), threatened, players) as i16
            })
        });
        Self { strategy, scores }
    }

    /// The faces among `legal` with the highest score.
    #[inline(always)]
    pub fn best_faces(&self, legal: u64, hand: Cards, next_hand: Cards) -> u64 {
        let scores = &self.scores[usize::from(Strategy::is_threat(next_hand.len()))];
        let [a, b, c, d] = hand.by_color().map(i64::from);
        let followers = [a - 1, b - 1, c - 1, d - 1, a.max(b).max(c).max(d)];
        let per_follower = self.strategy.score_per_follower();

        let (mut best, mut top_score) = (0, i64::MIN);
        for card in faces_in(legal) {
            let score = i64::from(scores[card.face()]) + per_follower * followers[card.color()];
            best = select_unpredictable(score > top_score, 0, best);
            best |= u64::from(score >= top_score) << card.face();
            top_score = top_score.max(score);
        }
        best
    }

    /// The colors that it would name, a bit each.
    #[inline(always)]
    pub fn best_colors(&self, hand: Cards) -> u64 {
        if !self.strategy.names_best_color() {
            return 0b1111;
        }
        let held = hand.by_color();
        let most = held.into_iter().fold(0, u32::max);
        (0..4).fold(0, |best, color| {
            best | u64::from(held[color] == most) << color
        })
    }
}
