//! One round of drand's quicknet: a public random value that nobody knows before it is due.

use std::sync::LazyLock;
use std::time::Duration;

use drand_verify::{G2PubkeyRfc, Pubkey};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::engine::fair::Digest;
use crate::ids::{ChannelId, GuildId, MessageId};

const CHAIN: &str = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";
const PUBLIC_KEY: &str = "83cf0f2896adee7eb8b5f01fcad3912212c437e0073e911fb90022d3e760183c\
                          8c4b450b6a0a6c3ac6a5776a2d1064510d1fec758c921cc22b0e17e63aaf4bcb\
                          5ed66304de9cf809bd274ca73bab4af5a6e9c76a4bc09e76eae8991ef5ece45a";

// In milliseconds. The first two count from 1970.
const FIRST_ROUND: u64 = 1_692_803_367_000;
const DISCORD_EPOCH: u64 = 1_420_070_400_000;
const PERIOD: u64 = 3000;
/// Allows for a difference between Discord's clock and drand's.
const LISTS_MARGIN: u64 = 10_000;
/// Shorter, since people watch a sealed draw.
const SEALS_MARGIN: u64 = 2000;
/// Enough to freeze and upload the longest list.
const USUAL_DELAY: Duration = Duration::from_secs(60);

/// The message whose time picks a round: a frozen list's, or a seal's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Posting {
    pub channel: ChannelId,
    pub message: MessageId,
}

impl Posting {
    pub fn link(self, server: GuildId) -> String {
        format!(
            "https://discord.com/channels/{server}/{}/{}",
            self.channel, self.message
        )
    }
}

/// How long after it was `due` the message came, if that gave its poster rounds to choose from.
pub(super) fn undue_delay(due: Timestamp, message: MessageId) -> Option<Duration> {
    let delay = Duration::try_from(message.time().duration_since(due));
    delay.ok().filter(|&delay| delay > USUAL_DELAY)
}

/// A signed round. It is worth nothing until [`check`](Self::check) has passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Beacon {
    pub chain: Digest,
    pub round: u64,
    pub signature: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBeacon {
    #[error("the beacon is from the chain {0}, which is not drand's quicknet")]
    OtherChain(Digest),
    #[error("the beacon's signature is not 96 hex digits")]
    Malformed,
    #[error("the beacon's signature is not quicknet's for round {0}")]
    WrongSignature(u64),
}

impl Beacon {
    pub fn quicknet(round: u64, signature: &str) -> Self {
        Self {
            chain: Self::quicknet_chain(),
            round,
            signature: signature.to_ascii_lowercase(),
        }
    }

    pub fn quicknet_chain() -> Digest {
        CHAIN.parse().expect("the chain's hash is a hash")
    }

    /// The hash of the signature's bytes.
    pub fn randomness(&self) -> [u8; 32] {
        Digest::of(hex::decode(&self.signature).unwrap_or_default()).to_bytes()
    }

    /// Whether quicknet signed it. This takes some milliseconds of CPU.
    pub fn check(&self) -> Result<(), BadBeacon> {
        static KEY: LazyLock<G2PubkeyRfc> = LazyLock::new(|| {
            let bytes = hex::decode(PUBLIC_KEY).expect("the pinned key is hex");
            G2PubkeyRfc::from_variable(&bytes).expect("the pinned key is a point of the curve")
        });
        if self.chain != Self::quicknet_chain() {
            return Err(BadBeacon::OtherChain(self.chain));
        }
        let mut signature = [0; 48];
        hex::decode_to_slice(&self.signature, &mut signature).or(Err(BadBeacon::Malformed))?;
        match KEY.verify(self.round, &[], &signature) {
            Ok(true) => Ok(()),
            _ => Err(BadBeacon::WrongSignature(self.round)),
        }
    }

    /// The first round that is due at least 10 s after Discord took a frozen list's `message`.
    pub fn round_after(message: MessageId) -> u64 {
        Self::first_round(message, LISTS_MARGIN)
    }

    /// The same, at least 2 s after a seal's.
    pub fn round_after_seal(message: MessageId) -> u64 {
        Self::first_round(message, SEALS_MARGIN)
    }

    fn first_round(message: MessageId, margin: u64) -> u64 {
        let posted = DISCORD_EPOCH + (message.0 >> 22);
        (posted + margin)
            .saturating_sub(FIRST_ROUND)
            .div_ceil(PERIOD)
            + 1
    }

    /// When `round` is published.
    pub fn due(round: u64) -> Timestamp {
        let since_first = round.saturating_sub(1).saturating_mul(PERIOD);
        let millisecond = i64::try_from(FIRST_ROUND.saturating_add(since_first));
        Timestamp::from_millisecond(millisecond.unwrap_or(i64::MAX)).unwrap_or(Timestamp::MAX)
    }

    /// Three rounds as quicknet published them.
    #[cfg(test)]
    pub(crate) fn real() -> [Self; 3] {
        [
            Self::quicknet(
                123,
                "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92",
            ),
            Self::quicknet(
                1000,
                "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125e342b73a8dd2bacbe47e4b6b63ed5e39",
            ),
            Self::quicknet(
                32_285_086,
                "a64d99fd7fa3e48912be7209c7b69c72c88fc5224be2516949b6f29f3a4b7e3fa069dd58b2bbb4bf2c34ae61ef631a44",
            ),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_rounds_give_the_hash_of_their_signature() {
        for beacon in Beacon::real() {
            let signature = hex::decode(&beacon.signature).unwrap();
            assert_eq!(beacon.check(), Ok(()));
            assert_eq!(beacon.randomness(), Digest::of(signature).to_bytes());
        }
    }

    #[test]
    fn another_chain_round_or_signature_never_passes() {
        let [real, other, _] = Beacon::real();
        let chain = Digest::of("another chain");
        assert_eq!(
            Beacon {
                chain,
                ..real.clone()
            }
            .check(),
            Err(BadBeacon::OtherChain(chain))
        );
        let infinity = format!("c{:095}", 0);
        let negated = real.signature.replacen('b', "9", 1);
        for signature in [&other.signature, &infinity, &negated, &"f".repeat(96)] {
            assert_eq!(
                Beacon::quicknet(123, signature).check(),
                Err(BadBeacon::WrongSignature(123))
            );
        }
        for signature in ["", &real.signature[2..], &"é".repeat(48)] {
            assert_eq!(
                Beacon::quicknet(123, signature).check(),
                Err(BadBeacon::Malformed)
            );
        }
    }

    #[test]
    fn the_round_is_the_first_that_leaves_its_margin() {
        assert_eq!(Beacon::due(1000).as_second(), 1_692_806_364);
        let posted_at =
            |millisecond: u64| MessageId((millisecond - DISCORD_EPOCH) << 22 | 0x3f_ffff);
        let rounds = [351_000, 351_001, 354_000, 354_001]
            .map(|ms| Beacon::round_after(posted_at(1_692_806_000_000 + ms)));
        assert_eq!(rounds, [999, 1000, 1000, 1001]);
        let after_seals = [359_000, 359_001, 362_000, 362_001]
            .map(|ms| Beacon::round_after_seal(posted_at(1_692_806_000_000 + ms)));
        assert_eq!(after_seals, rounds);
    }

    #[test]
    fn extremes_saturate() {
        assert_eq!(Beacon::round_after(MessageId(0)), 1);
        assert!(Beacon::due(Beacon::round_after(MessageId(u64::MAX))) < Timestamp::MAX);
        assert_eq!(Beacon::due(0), Beacon::due(1));
        assert_eq!(Beacon::due(u64::MAX), Timestamp::MAX);
    }
}
