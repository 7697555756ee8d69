//! Counting rounds, in whole numbers only, so that the order of merging cannot change a digit.

use std::{collections::BTreeMap, iter};

use crate::engine::uno::Seat;

/// Nearly every round with ordinary hands is shorter.
const SHORT: usize = 512;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Played {
    pub number: u64,
    pub turns: u32,
    /// `None` if it made no progress.
    pub winner: Option<Seat>,
}

/// Who has seat 0 in round `number`. Everyone moves one seat on after each round.
pub(super) fn first_player(number: u64, players: usize) -> usize {
    let players = players as u64;
    (players - 1 - (number + players - 1) % players) as usize
}

/// Where player 0 sits while player `first` has seat 0.
pub(super) fn seat_of_first_player(first: usize, players: usize) -> usize {
    if first == 0 { 0 } else { players - first }
}

/// It keeps a count for each length, so the turn limit bounds its size.
pub(super) struct Tally {
    short: [u64; SHORT],
    long: BTreeMap<u32, u64>,
    pub unfinished: u64,
    pub seat_wins: Vec<u64>,
    pub player_wins: Vec<u64>,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        Self {
            short: [0; SHORT],
            long: BTreeMap::new(),
            unfinished: 0,
            seat_wins: vec![0; players],
            player_wins: vec![0; players],
        }
    }

    pub fn add(&mut self, round: Played) {
        let Some(seat) = round.winner else {
            self.unfinished += 1;
            return;
        };
        let players = self.player_wins.len();
        *self.rounds_of(round.turns) += 1;
        self.seat_wins[seat.index()] += 1;
        self.player_wins[(first_player(round.number, players) + seat.index()) % players] += 1;
    }

    pub fn merge(&mut self, other: &Self) {
        for (turns, rounds) in other.histogram() {
            *self.rounds_of(turns) += rounds;
        }
        self.unfinished += other.unfinished;
        let mine = iter::chain(&mut self.seat_wins, &mut self.player_wins);
        for (wins, more) in mine.zip(iter::chain(&other.seat_wins, &other.player_wins)) {
            *wins += more;
        }
    }

    /// Each length of a finished round, in order, and how many had it.
    pub fn histogram(&self) -> Vec<(u32, u64)> {
        let short = (0..).zip(self.short).filter(|&(_, rounds)| rounds > 0);
        short.chain(self.long.clone()).collect()
    }

    fn rounds_of(&mut self, turns: u32) -> &mut u64 {
        match self.short.get_mut(turns as usize) {
            Some(rounds) => rounds,
            None => self.long.entry(turns).or_default(),
        }
    }
}
