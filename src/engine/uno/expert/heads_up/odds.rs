//! Random picks among unequal chances.

use crate::engine::uno::{Chance, FastRng};

/// A uniform number from 0 up to 1.
pub fn fraction(rng: &mut FastRng) -> f32 {
    const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
    rng.below(STEPS) as f32 / STEPS as f32
}

/// The place of one of `weights`, each as likely as it is large.
pub fn pick(weights: impl Iterator<Item = f32> + Clone, rng: &mut FastRng) -> usize {
    let mark = fraction(rng) * weights.clone().sum::<f32>();
    totals(weights).take_while(|&total| total < mark).count()
}

/// The sum so far, after each weight.
pub fn totals(weights: impl Iterator<Item = f32>) -> impl Iterator<Item = f32> {
    weights.scan(0.0, |total, weight| {
        *total += weight;
        Some(*total)
    })
}
