//! The wheel: weighted draws, with or without repeats.
//!
//! A slice is known by its place in the list, counted from 0. One entrant may own several.

mod sums;
#[cfg(test)]
mod tests;
mod weight;

use std::collections::HashMap;
use std::fmt;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use self::sums::Sums;
pub use self::weight::{NotAWeight, Weight};
use super::fair::Stream;

/// The most winners that one draw may ask for.
pub const MOST_WINNERS: usize = 1000;

/// What becomes of a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// The winner stays, and can win again.
    Repeat,
    /// Every slice of the winner leaves the wheel.
    NoRepeat,
    /// The winner rests until everyone has had a turn.
    EveryoneOnce,
}

impl Mode {
    /// The mode of a draw that names none.
    pub(crate) fn usual(winners: usize) -> Self {
        if winners > 1 {
            Self::NoRepeat
        } else {
            Self::Repeat
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Repeat => "repeat",
            Self::NoRepeat => "no-repeat",
            Self::EveryoneOnce => "everyone-once",
        })
    }
}

/// Weighted slices, some of which may be out of play.
#[derive(Clone, Debug)]
pub struct Wheel {
    slices: Vec<Slice>,
    entrants: usize,
    entrants_in_play: usize,
    sums: Sums,
}

#[derive(Clone, Copy, Debug)]
struct Slice {
    weight: Weight,
    in_play: bool,
    /// An entrant's slices form a ring, in the order of the list.
    next_of_entrant: usize,
}

impl Wheel {
    /// A wheel with these slices, all in play. Equal keys mean one entrant.
    pub fn new<K: Hash + Eq>(entries: impl IntoIterator<Item = (K, Weight)>) -> Self {
        let mut latest = HashMap::new();
        let mut slices: Vec<Slice> = Vec::new();
        for (place, (entrant, weight)) in entries.into_iter().enumerate() {
            let next_of_entrant = match latest.insert(entrant, place) {
                Some(earlier) => std::mem::replace(&mut slices[earlier].next_of_entrant, place),
                None => place,
            };
            slices.push(Slice {
                weight,
                in_play: true,
                next_of_entrant,
            });
        }
        let sums = Sums::new(slices.iter().map(|slice| slice.weight.millionths()));
        Self {
            slices,
            entrants: latest.len(),
            entrants_in_play: latest.len(),
            sums,
        }
    }

    /// Whether the slice at `place` can win the next pick.
    pub fn is_in_play(&self, place: usize) -> bool {
        self.slices.get(place).is_some_and(|slice| slice.in_play)
    }

    /// Takes every slice of the entrant at `place` out of play.
    pub fn take_out(&mut self, mut place: usize) {
        self.entrants_in_play -= usize::from(self.is_in_play(place));
        while let Some(slice) = self.slices.get_mut(place).filter(|slice| slice.in_play) {
            slice.in_play = false;
            self.sums.subtract(place, slice.weight.millionths());
            place = slice.next_of_entrant;
        }
    }

    /// One slice in play, with a chance in proportion to its weight. A lone entrant wins with
    /// their first slice, and no randomness is used.
    pub fn pick(&self, stream: &mut Stream) -> Option<usize> {
        match self.entrants_in_play {
            0 => None,
            1 => Some(self.sums.find(0)),
            _ => Some(self.sums.find(stream.below(self.sums.total()))),
        }
    }

    /// Draws up to `wanted` winners in order, and leaves the wheel ready for the next draw.
    ///
    /// Only [`Mode::Repeat`] can name an entrant twice in one draw.
    pub fn draw(&mut self, mode: Mode, wanted: usize, stream: &mut Stream) -> Vec<usize> {
        let wanted = if mode == Mode::Repeat {
            wanted
        } else {
            wanted.min(self.entrants)
        };
        let mut winners = self.draw_in_cycle(mode, wanted, stream);
        if mode == Mode::EveryoneOnce && winners.len() < wanted {
            // Those who have just won sit out the rest of this draw, but not the new cycle.
            self.start_cycle(&winners);
            let in_new_cycle = self.draw_in_cycle(mode, wanted - winners.len(), stream);
            self.start_cycle(&in_new_cycle);
            winners.extend(in_new_cycle);
        }
        winners
    }

    fn draw_in_cycle(&mut self, mode: Mode, wanted: usize, stream: &mut Stream) -> Vec<usize> {
        let next_winner = || {
            let winner = self.pick(stream)?;
            if mode != Mode::Repeat {
                self.take_out(winner);
            }
            Some(winner)
        };
        std::iter::from_fn(next_winner).take(wanted).collect()
    }

    /// Puts everyone but the `resting` into play.
    fn start_cycle(&mut self, resting: &[usize]) {
        self.slices
            .iter_mut()
            .for_each(|slice| slice.in_play = true);
        self.sums = Sums::new(self.slices.iter().map(|slice| slice.weight.millionths()));
        self.entrants_in_play = self.entrants;
        resting.iter().for_each(|&place| self.take_out(place));
    }
}

/// The chance that `spins` independent spins name some entrant twice, given each entrant's share.
pub(crate) fn repeat_chance(shares: &[f64], spins: usize) -> f64 {
    // all_differ[k] is the chance that k spins name k different entrants among those seen so far.
    let mut all_differ = vec![0.0; spins + 1];
    all_differ[0] = 1.0;
    for share in shares {
        for k in (1..=spins).rev() {
            all_differ[k] += k as f64 * share * all_differ[k - 1];
        }
    }
    1.0 - all_differ[spins]
}

/// Splits `people` places into `teams` teams whose sizes differ by at most one.
pub fn split(people: usize, teams: usize, stream: &mut Stream) -> Vec<Vec<usize>> {
    let mut order: Vec<_> = (0..people).collect();
    for last in (1..people).rev() {
        order.swap(last, stream.index(last + 1));
    }
    let team = |first| order.iter().copied().skip(first).step_by(teams).collect();
    (0..teams.min(people)).map(team).collect()
}
