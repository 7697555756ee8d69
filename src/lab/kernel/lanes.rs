//! Sets of lanes, which are built and walked without a branch on any card.

use super::lane::Lane;

/// One for each bit of a word. They also fit in the first-level cache.
pub const LANES: usize = 64;

pub type Lanes = [Lane; LANES];

/// Takes a step in each lane of `set`.
#[inline(always)]
pub fn each(lanes: &mut Lanes, set: u64, mut step: impl FnMut(&mut Lane)) {
    filter(lanes, set, |lane| {
        step(lane);
        false
    });
}

/// Takes a step in each lane of `set`, and returns those where it says yes.
#[inline(always)]
pub fn filter(lanes: &mut Lanes, mut set: u64, mut step: impl FnMut(&mut Lane) -> bool) -> u64 {
    let mut kept = 0;
    while set != 0 {
        let at = set.trailing_zeros() as usize;
        kept |= u64::from(step(&mut lanes[at])) << at;
        set &= set - 1;
    }
    kept
}

/// [`filter`] for a set that is usually full, and can then be walked without looking at it.
#[inline(always)]
pub fn filter_most(lanes: &mut Lanes, set: u64, mut step: impl FnMut(&mut Lane) -> bool) -> u64 {
    if set != u64::MAX {
        return filter(lanes, set, step);
    }
    let mut kept = 0;
    for lane in lanes.iter_mut().rev() {
        kept = 2 * kept + u64::from(step(lane));
    }
    kept
}
