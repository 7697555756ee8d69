//! Discord's rate limits, and the headers and 429s that tell of them.

use std::time::{Duration, Instant};

use axum::{
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use serde_json::json;

use super::json_response;
use crate::playground::{
    Id,
    state::State,
    window::{Limit, Quota},
};

const GLOBAL: Limit = limit(50, 1);
const CHANNEL: Limit = limit(5, 5);
const TOKEN: Limit = limit(5, 2);
const WRITES: &str = "writes";

const fn limit(most: u32, seconds: u64) -> Limit {
    Limit {
        most,
        per: Duration::from_secs(seconds),
    }
}

/// Requests that share a count have the same bucket name and the same owner.
struct Bucket {
    name: &'static str,
    /// The channel, or the interaction.
    owner: Id,
    limit: Limit,
}

type Headers = [(&'static str, String); 5];

pub(super) enum Admission {
    /// With the headers of the route's bucket, if it has one.
    Allowed(Option<Box<Headers>>),
    Refused(Response),
}

impl State {
    /// Counts a request towards the limits that hold.
    pub(super) fn admit(&mut self, method: &str, path: &[&str]) -> Admission {
        if self.limits.realistic && !matches!(path, ["interactions" | "webhooks", ..]) {
            let quota = self.limits.global.spend(GLOBAL, Instant::now());
            if quota.exceeded() {
                return Admission::Refused(too_many(quota.reset_after, None));
            }
        }
        let Some(Bucket { name, owner, limit }) = self.bucket_of(method, path) else {
            return Admission::Allowed(None);
        };
        let window = self.limits.windows.entry((name, owner)).or_default();
        let quota = window.spend(limit, Instant::now());
        let headers = self.headers(name, quota);
        if quota.exceeded() {
            Admission::Refused(too_many(quota.reset_after, Some(headers)))
        } else {
            Admission::Allowed(Some(headers.into()))
        }
    }

    /// A 429 that a test ordered. It counts towards nothing.
    pub(super) fn ordered_429(
        &self,
        method: &str,
        path: &[&str],
        retry_after: Duration,
        global: bool,
    ) -> Response {
        let bucket = self.bucket_of(method, path);
        let (name, limit) = bucket.map_or((WRITES, CHANNEL), |it| (it.name, it.limit));
        let spent = Quota {
            most: limit.most,
            used: limit.most,
            reset_after: retry_after,
        };
        too_many(retry_after, (!global).then(|| self.headers(name, spent)))
    }

    fn bucket_of(&self, method: &str, path: &[&str]) -> Option<Bucket> {
        match path {
            ["channels", channel, ..] => Some(Bucket {
                name: match (self.limits.realistic, method) {
                    (true, "GET") => "channel-get",
                    (true, "POST") => "channel-post",
                    (true, "PATCH") => "channel-patch",
                    (true, "DELETE") => "channel-delete",
                    (true, _) => "channel-other",
                    _ if self.limits.channel_writes && method != "GET" => WRITES,
                    _ => return None,
                },
                owner: self.world.channels.get(&channel.parse().ok()?)?.id,
                limit: CHANNEL,
            }),
            ["webhooks", _, token, ..] if self.limits.realistic => Some(Bucket {
                name: "webhook",
                owner: self.interactions.by_token(token, &self.clock)?.0,
                limit: TOKEN,
            }),
            _ => None,
        }
    }

    fn headers(&self, bucket: &str, quota: Quota) -> Headers {
        let remaining = quota.most.saturating_sub(quota.used);
        let reset = seconds(self.clock.now() + quota.reset_after);
        let reset_after = seconds(quota.reset_after);
        [
            ("x-ratelimit-limit", quota.most.to_string()),
            ("x-ratelimit-remaining", remaining.to_string()),
            ("x-ratelimit-reset", reset.to_string()),
            ("x-ratelimit-reset-after", reset_after.to_string()),
            ("x-ratelimit-bucket", bucket.to_owned()),
        ]
    }
}

/// Rounded up to a millisecond, so that a client that waits this long is never early.
fn seconds(time: Duration) -> f64 {
    time.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}

fn retry_after_header(wait: Duration) -> [(&'static str, String); 1] {
    [("retry-after", seconds(wait).ceil().to_string())]
}

/// Discord's 429. Without a bucket's headers, it is a global one.
fn too_many(retry_after: Duration, bucket: Option<Headers>) -> Response {
    let global = bucket.is_none();
    let body = json!({
        "message": "You are being rate limited.", "retry_after": seconds(retry_after),
        "global": global,
    });
    (
        retry_after_header(retry_after),
        [("x-ratelimit-scope", if global { "global" } else { "user" })],
        global.then_some([("x-ratelimit-global", "true")]),
        bucket,
        json_response(429, body),
    )
        .into_response()
}

/// The 429 of the proxy in front of Discord.
pub(super) fn cloudflare(retry_after: Duration) -> Response {
    (
        StatusCode::TOO_MANY_REQUESTS,
        retry_after_header(retry_after),
        Html("<!DOCTYPE html><title>Access denied</title><h1>Error 1015</h1>"),
    )
        .into_response()
}
