//! A message's reactions and its poll.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{BOT, clock::iso_8601};
use crate::ids::MemberId;

const POLL_LASTS_MS: u64 = 24 * 3_600_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reaction {
    /// The emoji, or `name:id` for a server's own.
    pub emoji: String,
    pub normal: BTreeSet<MemberId>,
    /// Super reactions.
    pub burst: BTreeSet<MemberId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Poll {
    pub question: String,
    /// Their ids count from 1.
    pub answers: Vec<PollAnswer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PollAnswer {
    pub text: String,
    pub voters: BTreeSet<MemberId>,
}

impl Reaction {
    pub(super) fn count(&self) -> usize {
        self.normal.len() + self.burst.len()
    }

    pub(super) fn to_json(&self) -> Value {
        let emoji = match self.emoji.split_once(':') {
            Some((name, id)) => json!({"id": id, "name": name}),
            None => json!({"id": null, "name": self.emoji}),
        };
        json!({
            "emoji": emoji, "count": self.count(), "burst_colors": [],
            "count_details": {"normal": self.normal.len(), "burst": self.burst.len()},
            "me": self.normal.contains(&MemberId(BOT)), "me_burst": false,
        })
    }
}

impl Poll {
    pub(super) fn to_json(&self, posted_ms: u64) -> Value {
        let numbered = || (1..).zip(&self.answers);
        let answers = numbered()
            .map(|(id, it): (u8, _)| json!({"answer_id": id, "poll_media": {"text": it.text}}));
        let counts = numbered()
            .filter(|(_, it)| !it.voters.is_empty())
            .map(|(id, it)| json!({"id": id, "count": it.voters.len(), "me_voted": false}));
        json!({
            "question": {"text": self.question}, "answers": Vec::from_iter(answers),
            "expiry": iso_8601(posted_ms + POLL_LASTS_MS), "allow_multiselect": false,
            "layout_type": 1,
            "results": {"is_finalized": false, "answer_counts": Vec::from_iter(counts)},
        })
    }
}
