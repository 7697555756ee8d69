//! The paged lists of who reacted to a message, and who voted in its poll.

use std::{collections::BTreeSet, ops::Bound};

use serde_json::{Value, json};

use super::{Call, Reply};
use crate::{
    ids::MemberId,
    playground::{
        Message,
        refusal::{ApiError, Checked},
        state::State,
    },
};

impl State {
    pub(super) fn list_reactors(&self, message: &Message, emoji: &str, call: &Call) -> Reply {
        let emoji = unescape(emoji).ok_or(ApiError::UNKNOWN_EMOJI)?;
        if emoji.is_ascii() && !emoji.contains(':') {
            return Err(ApiError::UNKNOWN_EMOJI);
        }
        let reaction = message.reactions.iter().find(|it| it.emoji == emoji);
        let members = match call.number("type")?.unwrap_or(0) {
            0 => reaction.map(|it| &it.normal),
            1 => reaction.map(|it| &it.burst),
            _ => return Err(ApiError::invalid("type", "must be 0 or 1")),
        };
        self.page_of_users(members.unwrap_or(&BTreeSet::new()), call)
            .map(Some)
    }

    pub(super) fn list_voters(&self, message: &Message, answer: &str, call: &Call) -> Reply {
        let poll = message.poll.as_ref().ok_or(ApiError::UNKNOWN_MESSAGE)?;
        let place = answer.parse().ok().and_then(|id: usize| id.checked_sub(1));
        let answer = place.and_then(|at| poll.answers.get(at));
        let answer = answer.ok_or(ApiError::invalid("answer_id", "is not in the poll"))?;
        Ok(Some(
            json!({"users": self.page_of_users(&answer.voters, call)?}),
        ))
    }

    /// Users and not members, so without nicknames, and with those who have left.
    fn page_of_users(&self, all: &BTreeSet<MemberId>, call: &Call) -> Checked<Value> {
        let after = Bound::Excluded(MemberId(call.number("after")?.unwrap_or(0)));
        let page = all.range((after, Bound::Unbounded));
        Ok(page
            .take(call.limit(25, 100)?)
            .map(|id| self.world.member_or_stranger(id.0).user_json())
            .collect())
    }
}

fn unescape(segment: &str) -> Option<String> {
    let mut pieces = segment.split('%');
    let mut bytes = Vec::from(pieces.next()?);
    for piece in pieces {
        let (digits, rest) = piece.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(digits, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}
