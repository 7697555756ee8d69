//! A fast engine for the paper's model on the real deck. Its tests hold it to the rules engine,
//! move for move.
//!
//! A plain engine spends most of its time on mispredicted branches: can this hand play, is that
//! card a wild? Here many rounds run side by side, one in each *lane*. Each such question sorts
//! the lanes into queues without a branch, and each step of a turn then runs down its own queue,
//! where the processor can overlap one lane's work with the next.

mod cards;
mod chance;
mod lane;
mod queue;
mod seating;
mod taste;

#[cfg(test)]
mod tests;

use self::{
    cards::{Cards, DRAW_TWOS, NthBit, Slot, WILD_FOURS, WILDS},
    chance::Stock,
    lane::Lane,
    queue::{Queue, Room},
    seating::Seating,
    taste::Taste,
};
use super::{Simulation, tally::Played};
use crate::engine::uno::{Deck, Strategy};

/// Enough to make the ends of the queues rare, and few enough to stay in the first-level cache.
const LANES: usize = 64;

/// What all the rounds of a simulation share.
pub(super) struct Kernel {
    players: usize,
    cards: u32,
    seed: u64,
    turn_limit: u32,
    deck: Stock,
    seating: Seating,
    /// The players twice over, so that every rotation of them is a run.
    tastes: Vec<Taste>,
    /// A bit for each of `tastes` that is not `random`.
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
    pub fn covers(simulation: &Simulation) -> bool {
        simulation.deck == Deck::Real && simulation.house_rules().next().is_none()
    }

    /// For a simulation that has passed its check, and that the kernel [covers](Self::covers).
    pub fn new(simulation: &Simulation) -> Self {
        let players = simulation.players;
        let taste = |strategy| Taste::new(strategy, players);
        let mut tastes: Vec<_> = simulation.lineup().map(taste).collect();
        tastes.extend_from_within(..);
        let add = |bits, taste: &Taste| bits << 1 | u32::from(taste.strategy != Strategy::RANDOM);
        Self {
            players,
            cards: simulation.cards,
            seed: simulation.seed,
            turn_limit: simulation.setup().turn_limit,
            deck: Stock::of(Cards::DECK),
            seating: Seating::new(players),
            strategists: tastes.iter().rev().fold(0, add),
            tastes,
        }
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
        let mut busy = 0;
        for number in numbers.by_ref().take(LANES) {
            lanes[busy].start(number, self, watcher);
            busy += 1;
        }
        let [room, spare @ ..] = &mut [[0; Queue::ROOM]; 4];
        // No round can reach the turn limit any sooner, so most turns need no check.
        let mut safe_turns = self.turn_limit;
        while busy > 0 {
            let eventful = self.take_turns(lanes, busy, room, spare, nth_bit, watcher);
            let mut over = self.follow_up(lanes, &eventful, spare, nth_bit, watcher);
            safe_turns -= 1;
            if safe_turns == 0 {
                safe_turns = self.enforce_limit(&lanes[..busy], &mut over);
            }
            // From the back, so that closing a gap never moves a lane that is still in the queue.
            over.sort();
            for at in over.iter().rev() {
                watcher.finish(lanes[at].result());
                if let Some(number) = numbers.next() {
                    lanes[at].start(number, self, watcher);
                } else {
                    busy -= 1;
                    lanes[at] = lanes[busy];
                }
            }
        }
    }

    /// One turn in each busy lane, up to the card. Returns the lanes where something follows it.
    #[inline(always)]
    fn take_turns<'r>(
        &self,
        lanes: &mut [Lane; LANES],
        busy: usize,
        room: &'r mut Room,
        spare: &mut [Room; 3],
        nth_bit: impl NthBit,
        watcher: &mut impl Watcher,
    ) -> Queue<'r> {
        let [mut playing, mut drawing, mut choosing] = spare.each_mut().map(Queue::new);
        for (at, lane) in lanes[..busy].iter_mut().enumerate() {
            let can_play = lane.look(watcher);
            playing.push_if(can_play, at);
            drawing.push_if(!can_play, at);
        }
        if self.strategists != 0 {
            for at in playing.iter() {
                choosing.push_if(lanes[at].has_choice(self), at);
            }
            for at in choosing.iter() {
                lanes[at].weigh(self);
            }
        }
        for at in drawing.iter() {
            playing.push_if(lanes[at].draw(self, watcher), at);
        }
        let mut eventful = Queue::new(room);
        for at in playing.iter() {
            eventful.push_if(lanes[at].play(self, nth_bit, watcher), at);
        }
        eventful
    }

    /// Names the colors and deals the penalties. Returns the lanes where somebody has won.
    #[inline(always)]
    fn follow_up<'r>(
        &self,
        lanes: &mut [Lane; LANES],
        eventful: &Queue,
        spare: &'r mut [Room; 3],
        nth_bit: impl NthBit,
        watcher: &mut impl Watcher,
    ) -> Queue<'r> {
        let [mut won, mut naming, mut penalized] = spare.each_mut().map(Queue::new);
        for at in eventful.iter() {
            let (top, goes_on) = (lanes[at].top, !lanes[at].is_won());
            won.push_if(!goes_on, at);
            naming.push_if(goes_on & top.is_in(WILDS), at);
            // Four cards are two penalties of two.
            penalized.push_if(goes_on & top.is_in(DRAW_TWOS | WILD_FOURS), at);
            penalized.push_if(goes_on & top.is_in(WILD_FOURS), at);
        }
        for at in naming.iter() {
            lanes[at].name_color(self, nth_bit, watcher);
        }
        for at in penalized.iter() {
            lanes[at].penalize(self, watcher);
        }
        won
    }

    /// Ends the rounds that are at the turn limit, and says how soon another could be.
    #[cold]
    fn enforce_limit(&self, lanes: &[Lane], over: &mut Queue) -> u32 {
        let mut soonest = self.turn_limit;
        for (at, lane) in lanes.iter().enumerate() {
            match self.turn_limit - lane.turns {
                0 => over.push_if(!lane.is_won(), at),
                left => soonest = soonest.min(left),
            }
        }
        soonest
    }
}

fn nth_bit(mask: u64, n: u32) -> u64 {
    let rest = (0..n).fold(mask, |mask, _| mask & (mask - 1));
    rest & rest.wrapping_neg()
}
