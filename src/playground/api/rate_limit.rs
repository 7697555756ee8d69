//! The limit on writes to a channel, and the shape of a 429.

use std::{
    collections::HashMap,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::json_response;
use crate::playground::{Id, state::State};

const WRITES: u32 = 5;
const WINDOW: Duration = Duration::from_secs(5);

/// For each channel, when its window ends and how many writes were tried in it.
#[derive(Default)]
pub struct ChannelLimits(HashMap<Id, (Instant, u32)>);

#[derive(Clone, Copy)]
pub(super) struct Quota {
    used: u32,
    pub reset_after: Duration,
}

impl State {
    /// Counts a write, if channels are limited.
    pub(super) fn spend_quota(&mut self, channel: &str) -> Option<Quota> {
        let channel = self.world.channels.get(&channel.parse().ok()?)?.id;
        let now = Instant::now();
        let (ends, used) = self
            .channel_limits
            .as_mut()?
            .0
            .entry(channel)
            .or_insert((now, 0));
        if *ends <= now {
            (*ends, *used) = (now + WINDOW, 0);
        }
        *used += 1;
        Some(Quota {
            used: *used,
            reset_after: *ends - now,
        })
    }
}

impl Quota {
    pub fn exceeded(self) -> bool {
        self.used > WRITES
    }

    pub fn headers(self) -> [(&'static str, String); 5] {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .unwrap_or_default();
        [
            ("x-ratelimit-limit", WRITES.to_string()),
            (
                "x-ratelimit-remaining",
                WRITES.saturating_sub(self.used).to_string(),
            ),
            (
                "x-ratelimit-reset",
                seconds(now + self.reset_after).to_string(),
            ),
            (
                "x-ratelimit-reset-after",
                seconds(self.reset_after).to_string(),
            ),
            ("x-ratelimit-bucket", "writes".to_owned()),
        ]
    }
}

/// Rounded up to a millisecond, so that a client that waits this long is never early.
fn seconds(time: Duration) -> f64 {
    time.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}

pub(super) fn too_many(retry_after: Duration, global: bool) -> Response {
    let wait = seconds(retry_after);
    let scope = if global { "global" } else { "user" };
    let spent = Quota {
        used: WRITES,
        reset_after: retry_after,
    };
    let body =
        json!({"message": "You are being rate limited.", "retry_after": wait, "global": global});
    (
        [
            ("retry-after", wait.ceil().to_string()),
            ("x-ratelimit-scope", scope.to_owned()),
        ],
        global.then_some([("x-ratelimit-global", "true")]),
        (!global).then(|| spent.headers()),
        json_response(429, body),
    )
        .into_response()
}
