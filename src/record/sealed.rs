//! What a sealed draw says of its seal, and the seed that follows from it.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Beacon, Flaw, Posting, Verdict, beacon};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{ChannelId, GuildId, MessageId};

const TAG: &[u8; 16] = b"croupier-seal-v2";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sealed {
    pub hash: Digest,
    pub time: Timestamp,
    pub channel: ChannelId,
    pub message: MessageId,
    pub beacon: Beacon,
}

impl Sealed {
    pub fn posting(&self) -> Posting {
        Posting {
            channel: self.channel,
            message: self.message,
        }
    }

    /// How long after its making the seal was posted, if that is worth a warning.
    pub fn delay(&self) -> Option<Duration> {
        beacon::undue_delay(self.time, self.message)
    }

    /// The seed of the stream. Only Uno has a `secret`.
    pub(super) fn seed(&self, kind: &str, number: u32, secret: Option<Seed>) -> Seed {
        let parts: [&[u8]; 6] = [
            TAG,
            &format!("{kind:\0<8}").into_bytes(),
            &self.channel.0.to_be_bytes(),
            &u64::from(number).to_be_bytes(),
            &secret.map_or([0; 32], Seed::to_bytes),
            &self.beacon.randomness(),
        ];
        Seed::from_bytes(Digest::of(parts.concat()).to_bytes())
    }

    /// `rebuilt` is the hash of the seal that the draw's own inputs make.
    pub(super) fn check(&self, server: GuildId, rebuilt: Digest, verdict: &mut Verdict) {
        verdict.compare(Flaw::Hash, "the seal's hash", self.hash, rebuilt);
        verdict.fact(format!(
            "The seal was posted at {}",
            self.posting().link(server)
        ));
        verdict.fact(format!(
            "Seal's hash, to compare with the posted one: {}",
            self.hash
        ));
        verdict.check_beacon(&self.beacon, Beacon::round_after_seal(self.message));
        if let Some(delay) = self.delay() {
            verdict.warn_of_delay("seal", delay, "it was made");
        }
    }
}
