//! The two networks as they are stored: every weight in order, as a little-endian `f32`.

use std::sync::LazyLock;

use super::{policy::Policy, value::Value};

/// Written by `cargo run --release --example train_expert`.
pub static LEARNED: LazyLock<Weights> =
    LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")));

pub struct Weights {
    pub policy: Policy,
    pub value: Value,
}

impl Weights {
    pub fn from_fn(mut weight: impl FnMut() -> f32) -> Self {
        Self {
            policy: Policy::from_fn(&mut weight),
            value: Value::from_fn(&mut weight),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        Self::from_fn(|| {
            weights
                .next()
                .expect("the file is as large as the networks")
        })
    }

    pub fn into_bytes(mut self) -> Vec<u8> {
        self.all().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn all(&mut self) -> impl Iterator<Item = &mut f32> {
        self.policy.weights().iter_mut().chain(self.value.weights())
    }
}
