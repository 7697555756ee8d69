//! Where all chance comes from: a seed, its commitment, and unbiased picks made from it.
//!
//! The construction is frozen, since every stored record depends on it.

use std::fmt;
use std::str::FromStr;

use rand::TryRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

/// A SHA-256 hash, written in lower-case hex.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "hex")] [u8; 32]);

impl Digest {
    /// The hash of `bytes`.
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    pub(crate) fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The hash's 32 bytes.
    pub fn to_bytes(self) -> [u8; 32] {
        self.0
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that is not 64 hex digits.
#[derive(Debug, thiserror::Error)]
#[error("a hash is 64 hex digits")]
pub struct NotADigest;

impl FromStr for Digest {
    type Err = NotADigest;

    fn from_str(text: &str) -> Result<Self, NotADigest> {
        hex::FromHex::from_hex(text).map(Self).or(Err(NotADigest))
    }
}

/// 256 bits that decide one round or draw.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

impl Seed {
    /// A new seed from the operating system.
    pub fn fresh() -> Self {
        let mut bytes = [0; 32];
        rand::rngs::SysRng
            .try_fill_bytes(&mut bytes)
            .expect("the operating system gives random bytes");
        Self(bytes)
    }

    /// The seed with these bytes.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The seed's 32 bytes.
    pub fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// The hash that is shown before play, and binds the bot to this seed.
    pub fn commitment(self) -> Digest {
        Digest::of(self.0)
    }

    /// The picks that this seed makes, from the first on.
    pub fn stream(self) -> Stream {
        Stream {
            seed: self,
            next_block: 0,
        }
    }

    /// The seed in hex. It has no `Display`, so that no log shows it by accident.
    pub fn reveal(self) -> String {
        hex::encode(self.0)
    }

    #[cfg(test)]
    pub(crate) fn numbered(number: u64) -> Self {
        Self(Digest::of(number.to_be_bytes()).0)
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seed(hash {})", self.commitment())
    }
}

/// An endless run of unbiased picks, fixed by a [`Seed`].
#[derive(Clone, Debug)]
pub struct Stream {
    seed: Seed,
    next_block: u64,
}

impl Stream {
    /// One of `0..bound`, each equally likely. With nothing to choose between, it is 0 and
    /// uses no randomness.
    pub fn below(&mut self, bound: u128) -> u128 {
        if bound <= 1 {
            return 0;
        }
        loop {
            if let Some(pick) = unbiased(self.word(), u128::MAX, bound) {
                return pick;
            }
        }
    }

    /// [`below`](Self::below), for a place in a list of `len` items.
    pub fn index(&mut self, len: usize) -> usize {
        self.below(len as u128) as usize
    }

    fn word(&mut self) -> u128 {
        let block = Sha256::new()
            .chain_update(b"croupier")
            .chain_update(self.seed.0)
            .chain_update(self.next_block.to_be_bytes())
            .finalize();
        self.next_block += 1;
        u128::from_be_bytes(std::array::from_fn(|at| block[at]))
    }
}

impl super::uno::Chance for Stream {
    fn below(&mut self, n: u32) -> u32 {
        self.index(n as usize) as u32
    }
}

/// `word % bound`, unless `word` is in the last, incomplete run of `bound` values up to `max`.
fn unbiased(word: u128, max: u128, bound: u128) -> Option<u128> {
    let pick = word % bound;
    let run_start = word - pick;
    (max - run_start >= bound - 1).then_some(pick)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pick_has_the_same_number_of_words() {
        for bound in 1..=1024 {
            let mut hits = vec![0; bound as usize];
            for pick in (0..1024).filter_map(|word| unbiased(word, 1023, bound)) {
                hits[pick as usize] += 1;
            }
            assert!(hits.iter().all(|&count| count == 1024 / bound), "{bound}");
        }
    }

    #[test]
    fn full_width_words_are_rejected_exactly_at_the_edge() {
        // 2^128 leaves 1 when divided by 3, so only the largest word is spare.
        assert_eq!(unbiased(u128::MAX, u128::MAX, 3), None);
        assert_eq!(unbiased(u128::MAX - 1, u128::MAX, 3), Some(2));
        assert_eq!(unbiased(u128::MAX, u128::MAX, 4), Some(3));
    }

    #[test]
    fn the_construction_is_frozen() {
        // Worked out with Python's hashlib.
        let mut stream = Seed::from_bytes([0; 32]).stream();
        assert_eq!([1, 72, 1_000_000].map(|n| stream.below(n)), [0, 7, 813159]);
    }

    #[test]
    fn a_logged_seed_stays_secret() {
        let seed = Seed::fresh();
        assert!(!format!("{:?}", seed.stream()).contains(&seed.reveal()));
    }
}
