//! Sealed draws: every input is posted first, and a later round of drand decides.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::json::{Json, Object};
use super::uno::UnoInputs;
use super::{Beacon, Posting, SpinInputs, TeamsInputs, Verdict, beacon, canonical};
use crate::engine::fair::{Digest, Seed};
use crate::ids::{ChannelId, GuildId, MessageId};

const TAG: &[u8; 16] = b"croupier-seal-v2";

/// The record that is posted before a sealed draw.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seal {
    pub channel: ChannelId,
    pub inputs: Inputs,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Inputs {
    Spin(SpinInputs),
    Teams(TeamsInputs),
    Uno(UnoInputs),
}

/// What the record of a sealed draw says of its seal.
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
        verdict.compare("the seal's hash", self.hash, rebuilt);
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

/// The fields of a `kind` that its seal lacks.
pub(super) fn outcome_of(kind: &str) -> &'static [&'static str] {
    match kind {
        "spin" => &["seed", "winners", "seal"],
        "teams" => &["seed", "teams", "seal"],
        _ => &["seed", "moves", "result", "seal"],
    }
}

/// The hash of the seal that `game` was drawn from, by its own words. None if it is not sealed.
pub(super) fn rebuilt(kind: &str, game: &Object, server: Option<&Json>) -> Option<Digest> {
    let sealed = game.get("seal")?;
    let [channel, time, server] =
        [sealed.get("channel")?, sealed.get("time")?, server?].map(Json::excerpt);
    Some(canonical::hash_between(
        &format!(r#"{{"format":2,"game":{{"seal":{{"channel":{channel},"inputs":{{"{kind}":"#),
        (game, outcome_of(kind)),
        &format!(r#"}}}}}},"server":{server},"time":{time}}}"#),
    ))
}
