//! Sealed draws: every input is posted first, and a later round of drand decides.

use serde::{Deserialize, Serialize};

use super::json::{Json, Object};
use super::uno::UnoInputs;
use super::{SpinInputs, TeamsInputs, canonical};
use crate::engine::fair::Digest;
use crate::ids::ChannelId;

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
