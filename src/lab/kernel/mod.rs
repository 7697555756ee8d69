//! A fast engine for the paper's model on the real deck. Its tests hold it to the rules engine,
//! move for move.
//!
//! A plain engine spends most of its time on mispredicted branches: can this hand play, is that
//! card a wild? Here many rounds run side by side, one in each *lane*. Each such question sorts
//! the lanes into sets without a branch, and each step of a turn then runs through its own set,
//! where the processor can overlap one lane's work with the next.

mod cards;
mod chance;
mod lane;
mod lanes;
mod preferences;
mod seating;

#[cfg(test)]
mod tests;

use self::{
    cards::{Cards, NthBit, Slot, WILD_FOURS, WILDS},
    chance::Stock,
    lane::Lane,
    lanes::{LANES, Lanes, each, filter, filter_most},
    preferences::Preferences,
    seating::Seating,
};
use super::{Simulation, tally::Played};
use crate::engine::uno::Strategy;

/// What all the rounds of a simulation share.
pub(super) struct Kernel {
    players: usize,
    cards: u32,
    seed: u64,
    /// So many rounds in a row have the same cards and dice.
    rounds_per_deal: u64,
    turn_limit: u32,
    /// The cards that player 0 always starts with, if any, and all the others.
    held: Cards,
    deck: Stock,
    seating: Seating,
    /// The players twice over, so that every rotation of them is a run.
    preferences: Vec<Preferences>,
    /// A bit for each of `preferences` that is not `random`.
    strategists: u32,
}

/// Is told how each round ends.
pub(super) trait Watcher {
    fn finish(&mut self, round: Played);

    /// Each step, for the tests to replay. It costs nothing when it is ignored.
    #[inline(always)]
    fn see(&mut self, _round: u64, _event: Event) {}
}

#[cfg_attr(not(test), expect(dead_code))]
pub(super) enum Event<'a> {
    Shuffled,
    Drew(Slot),
    Turned(Slot),
    Began {
        seat: usize,
        hands: &'a [Cards],
        stuck: bool,
    },
    Played {
        card: Slot,
        options: Cards,
    },
    Named {
        color: u32,
        options: u64,
    },
}

impl<F: FnMut(Played)> Watcher for F {
    fn finish(&mut self, round: Played) {
        self(round);
    }
}

impl Kernel {
    /// For a simulation that has passed its check, and [fits](Simulation::fits_the_kernel).
    pub fn new(simulation: &Simulation) -> Self {
        let players = simulation.players;
        let preferences_of = |strategy| Preferences::new(strategy, players);
        let mut preferences: Vec<_> = simulation.lineup().map(preferences_of).collect();
        preferences.extend_from_within(..);
        let add =
            |bits, player: &Preferences| bits << 1 | u32::from(player.strategy != Strategy::RANDOM);
        let (mut held, mut deck) = (Cards::NONE, Cards::DECK);
        for &card in &simulation.held {
            let copy = deck.iter().find(|slot| slot.card() == card);
            let copy = Cards::only(copy.expect("the study was checked"));
            held ^= copy;
            deck ^= copy;
        }
        Self {
            players,
            cards: simulation.cards,
            seed: simulation.seed,
            rounds_per_deal: 1,
            turn_limit: simulation.setup().turn_limit,
            held,
            deck: Stock::of(deck),
            seating: Seating::new(players),
            strategists: preferences.iter().rev().fold(0, add),
            preferences,
        }
    }

    /// Repeats each deal, with its dice, until every player has had every seat.
    pub fn repeating_deals(mut self) -> Self {
        self.rounds_per_deal = self.players as u64;
        self
    }

    /// Plays the rounds with these numbers. They end in no particular order.
    pub fn play(&self, numbers: impl Iterator<Item = u64>, watcher: &mut impl Watcher) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt")
        {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { self.play_with_bmi2(numbers, watcher) };
        }
        self.play_portably(numbers, watcher);
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn play_with_bmi2(&self, numbers: impl Iterator<Item = u64>, watcher: &mut impl Watcher) {
        let nth_bit = |mask, n: u32| std::arch::x86_64::_pdep_u64(1 << n, mask);
        self.run(numbers, nth_bit, watcher);
    }

    fn play_portably(&self, numbers: impl Iterator<Item = u64>, watcher: &mut impl Watcher) {
        self.run(numbers, nth_bit, watcher);
    }

    /// Everything below is inlined, so that it is compiled for its caller's processor features.
    #[inline(always)]
    fn run(
        &self,
        mut numbers: impl Iterator<Item = u64>,
        nth_bit: impl NthBit,
        watcher: &mut impl Watcher,
    ) {
        let lanes = &mut [Lane::new(self); LANES];
        let (mut busy, mut free) = (0, u64::MAX);
        // No round can reach the turn limit any sooner, so most turns need no check.
        let mut safe_turns = self.turn_limit;
        loop {
            busy &= !free;
            busy |= filter(
                lanes,
                free,
                #[inline(always)]
                |lane| {
                    let Some(number) = numbers.next() else {
                        return false;
                    };
                    lane.start(number, self, watcher);
                    true
                },
            );
            if busy == 0 {
                return;
            }
            free = self.take_turn(lanes, busy, nth_bit, watcher);
            safe_turns -= 1;
            if safe_turns == 0 {
                free |= filter(lanes, busy, |lane| lane.turns == self.turn_limit);
                let mut oldest = 0;
                each(lanes, busy & !free, |lane| oldest = lane.turns.max(oldest));
                safe_turns = self.turn_limit - oldest;
            }
            each(lanes, free, |lane| watcher.finish(lane.result()));
        }
    }

    /// One turn in each of the `busy` lanes. Returns those where somebody has won.
    #[inline(always)]
    fn take_turn(
        &self,
        lanes: &mut Lanes,
        busy: u64,
        nth_bit: impl NthBit,
        watcher: &mut impl Watcher,
    ) -> u64 {
        let mut playing = filter_most(lanes, busy, |lane| lane.look(watcher));
        if self.strategists != 0 {
            let choosing = filter(lanes, playing, |lane| lane.has_choice(self));
            each(
                lanes,
                choosing,
                #[inline(always)]
                |lane| lane.weigh(self),
            );
        }
        playing |= filter(lanes, busy & !playing, |lane| lane.draw(self, watcher));
        each(lanes, playing, |lane| lane.pick(nth_bit, watcher));
        let eventful = filter(lanes, playing, |lane| lane.play(self));

        let won = filter(lanes, eventful, |lane| lane.is_won());
        let wilds = filter(lanes, eventful & !won, |lane| lane.top.is_in(WILDS));
        let fours = filter(
            lanes,
            wilds,
            #[inline(always)]
            |lane| {
                lane.name_color(self, nth_bit, watcher);
                lane.top.is_in(WILD_FOURS)
            },
        );
        let twos = eventful & !won & !wilds;
        // Four cards are two penalties of two.
        for penalized in [twos | fours, fours] {
            each(
                lanes,
                penalized,
                #[inline(always)]
                |lane| lane.penalize(self, watcher),
            );
        }
        won
    }
}

fn nth_bit(mask: u64, n: u32) -> u64 {
    let rest = (0..n).fold(mask, |mask, _| mask & (mask - 1));
    rest & rest.wrapping_neg()
}
