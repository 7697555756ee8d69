//! A draw's number in its channel, which chains it to the draw before.

use serde::{Deserialize, Serialize};

use super::json::Object;
use super::{Verdict, canonical};
use crate::engine::fair::Digest;
use crate::ids::ChannelId;
use crate::text;

/// Given to a draw before its result exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Numbering {
    pub channel: ChannelId,
    /// Counted from 1.
    pub number: u32,
    /// The opening hash of the channel's draw before.
    pub previous: Option<Digest>,
    /// Its host's draws in the server in the hour before.
    pub host_draws: u32,
}

impl Numbering {
    pub(super) fn check(&self, verdict: &mut Verdict) {
        verdict.check_sequence("draw", self.number, self.previous);
        verdict.fact(format!(
            "Draw {} in channel {}, after {} by its host within the hour",
            self.number,
            self.channel,
            text::count(self.host_draws, "draw")
        ));
        if let Some(previous) = self.previous {
            verdict.fact(format!("The draw before has the opening hash {previous}"));
        }
    }
}

/// The opening hash of a draw whose opening terms are the fields of `terms`, and `list_hash`.
pub(super) fn opening_of(terms: &impl Serialize, list_hash: Option<Digest>) -> Digest {
    #[derive(Serialize)]
    struct Opening<T> {
        #[serde(flatten)]
        terms: T,
        #[serde(skip_serializing_if = "Option::is_none")]
        list_hash: Option<Digest>,
    }
    canonical::hash_without(&canonical::to_object(&Opening { terms, list_hash }), &[])
}

/// The opening hash of `game`, as a file has it. None for a kind that has no number.
pub(super) fn opening_as_written(kind: &str, game: &Object) -> Option<Digest> {
    let later: &[_] = match kind {
        "spin" => &["entries", "seed", "winners", "seal"],
        "teams" => &["people", "seed", "teams", "seal"],
        "frozen_list" => &["entries", "terms", "changes"],
        _ => return None,
    };
    Some(canonical::hash_without(game, later))
}
