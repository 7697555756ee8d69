//! Rigged tables, scripted in the text forms.

mod classic;
mod house;
mod invariants;
mod players;
mod text;

use super::{piles::Piles, *};

fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace()
        .map(|it| it.parse().unwrap())
        .collect()
}

fn hand(text: &str) -> Hand {
    let mut hand = Hand::EMPTY;
    cards(text).into_iter().for_each(|card| hand.add(card));
    hand
}

#[derive(Clone)]
struct Game {
    round: Round,
    rng: FastRng,
    last: Report,
}

/// Seat 0 is to play on a red 5, and the stock is twenty blue 9s. Bars divide the hands.
fn game(rules: &str, hands: &str) -> Game {
    let hands: Vec<_> = hands.split('|').map(hand).collect();
    let setup = Setup {
        rules: rules.parse().unwrap(),
        ..Setup::new(hands.len())
    };
    let mut rng = FastRng::new(1, 0);
    let piles = Piles::shuffled(Deck::Real, &[], &mut rng);
    let round = Round::new(setup, hands, piles, cards("R5")[0]);
    Game {
        round,
        rng,
        last: Report::default(),
    }
    .stock(&"B9 ".repeat(20))
}

impl Game {
    /// Replaces the stock, top card first.
    fn stock(mut self, text: &str) -> Self {
        self.round.piles.stock = cards(text).into_iter().rev().collect();
        self
    }

    fn attempt(&mut self, step: &str) -> Result<Report, Illegal> {
        let (seat, action) = step.trim().split_once(' ').unwrap();
        self.round.play(
            Seat(seat.parse().unwrap()),
            action.parse().unwrap(),
            &mut self.rng,
        )
    }

    /// The game after steps such as `0 W, 0 color:G`.
    #[track_caller]
    fn then(&self, script: &str) -> Self {
        let mut game = self.clone();
        for step in script.split(',') {
            game.last = game.attempt(step).expect(step);
        }
        game
    }

    #[track_caller]
    fn refuses(&self, step: &str, reason: Illegal) -> &Self {
        assert_eq!(self.clone().attempt(step), Err(reason));
        self
    }

    #[track_caller]
    fn awaits(&self, seat: u8, phase: Phase) -> &Self {
        assert_eq!(
            (self.round.table.turn, self.round.table.phase),
            (Seat(seat), phase)
        );
        self
    }

    #[track_caller]
    fn holds(&self, sizes: &[u32]) -> &Self {
        assert_eq!(
            self.round.hands.iter().map(Hand::len).collect::<Vec<_>>(),
            sizes
        );
        self
    }

    #[track_caller]
    fn ended(&self, ending: Ending, winners: &[u8], points: u64) {
        let winners = winners
            .iter()
            .map(|&seat| Seat(seat))
            .fold(Seats::NONE, Seats::with);
        assert_eq!(
            self.round.outcome(),
            Some(Outcome {
                winners,
                points,
                ending
            })
        );
    }
}
