//! A small neural network: one-hot inputs, one hidden layer and one output.
//!
//! It uses only the arithmetic that IEEE 754 fixes, so every processor gets the same results.

/// One for each input, and the last for the output.
const ROWS: usize = 304;
const OUTPUT: usize = ROWS - 1;

/// The inputs that are on, for features given as a value and the number of values that it may
/// take. A value beyond those counts as the highest. `first` is the first input to use.
#[inline(always)]
pub fn one_hot<const N: usize>(mut first: u16, features: [(u8, u8); N]) -> [u16; N] {
    let mut inputs = [0; N];
    for (input, (value, values)) in inputs.iter_mut().zip(features) {
        *input = first + u16::from(value.min(values - 1));
        first += u16::from(values);
    }
    inputs
}

#[derive(Clone)]
pub struct Network<const HIDDEN: usize> {
    rows: Box<[[f32; HIDDEN]; ROWS]>,
}

impl<const HIDDEN: usize> Network<HIDDEN> {
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        let rows = Box::new([(); ROWS].map(|()| [(); HIDDEN].map(|()| weight())));
        Self { rows }
    }

    pub fn weights(&mut self) -> &mut [f32] {
        self.rows.as_flattened_mut()
    }

    /// The hidden layer's `sums` with more inputs on.
    #[inline(always)]
    pub fn add(&self, mut sums: [f32; HIDDEN], inputs: &[u16]) -> [f32; HIDDEN] {
        for &input in inputs {
            let row = &self.rows[usize::from(input)];
            for unit in 0..HIDDEN {
                sums[unit] += row[unit];
            }
        }
        sums
    }

    pub fn sums(&self, inputs: &[u16]) -> [f32; HIDDEN] {
        self.add([0.0; HIDDEN], inputs)
    }

    #[inline(always)]
    pub fn output(&self, sums: &[f32; HIDDEN]) -> f32 {
        // Four totals side by side let the compiler use vectors without reordering any sum.
        let mut totals = [0.0; 4];
        for (unit, (&sum, weight)) in sums.iter().zip(&self.rows[OUTPUT]).enumerate() {
            totals[unit % 4] += weight * if sum > 0.0 { sum } else { 0.0 };
        }
        totals.iter().sum()
    }

    /// Adds `scale` times the output's gradient to `gradient`.
    pub fn add_gradient(&self, inputs: &[u16], scale: f32, gradient: &mut Self) {
        let mut slopes = self.sums(inputs);
        for (unit, sum) in slopes.iter_mut().enumerate() {
            let scale = if *sum > 0.0 { scale } else { 0.0 };
            gradient.rows[OUTPUT][unit] += scale * *sum;
            *sum = scale * self.rows[OUTPUT][unit];
        }
        for &input in inputs {
            gradient.rows[usize::from(input)] = gradient.add(slopes, &[input]);
        }
    }
}
