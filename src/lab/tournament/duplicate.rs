//! Matches as in duplicate bridge: the lone player takes every seat on the same cards and dice.
//!
//! Among equals it would win exactly one round of each deal. A close rival plays most rounds just
//! as the field would, so luck cancels, and what remains comes from the moves in which they differ.

use super::scores::{Pairing, Record};
use crate::lab::{
    Control, Simulation,
    kernel::Kernel,
    tally::{Played, first_player},
};

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub pairing: Pairing,
    pub seed: u64,
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// Of the deals whose rounds all finished.
    pub record: Record,
    pub rounds: u64,
    pub unfinished: u64,
}

#[derive(Clone, Copy, Default)]
struct Deal {
    finished: u64,
    wins: u64,
}

impl Match {
    /// A stop takes effect between deals.
    pub fn play(self, players: usize, deals: u64, control: &Control) -> Outcome {
        let simulation = Simulation {
            players,
            seed: self.seed,
            strategies: self.pairing.lineup(players),
            ..Simulation::default()
        };
        let seats = players as u64;
        let goes_on = |number: &u64| !number.is_multiple_of(seats) || !control.is_stopped();
        let numbers = (0..deals * seats).take_while(goes_on).fuse();

        let mut outcome = Outcome::default();
        let mut results = vec![Deal::default(); deals as usize];
        let mut count = |round: Played| {
            outcome.rounds += 1;
            let Some(seat) = round.winner else {
                outcome.unfinished += 1;
                return;
            };
            let winner = (first_player(round.number, players) + seat.index()) % players;
            let deal = &mut results[(round.number / seats) as usize];
            deal.finished += 1;
            deal.wins += u64::from(winner == 0);
        };
        let kernel = Kernel::new(&simulation).repeating_deals();
        kernel.play(numbers, &mut count);
        for deal in results.iter().filter(|deal| deal.finished == seats) {
            outcome.record += Record::of_deal(deal.wins, seats);
        }
        outcome
    }
}
