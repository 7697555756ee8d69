//! Staying inside Discord's rate limits, with memory only for limits that are in force.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use reqwest::Method;
use reqwest::header::HeaderMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

/// Discord allows 50 requests a second, apart from those of interactions.
const GLOBAL_SPACING: Duration = Duration::from_millis(21);
/// How long an edit that hangs can hold up the others in its channel.
const LONGEST_QUEUE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Limits(Mutex<State>);

#[derive(Default)]
struct State {
    next_global_turn: Option<Instant>,
    exhausted_until: HashMap<String, Instant>,
    edit_queues: HashMap<String, Weak<Semaphore>>,
}

fn is_interaction(path: &str) -> bool {
    path.starts_with("/interactions/") || path.starts_with("/webhooks/")
}

/// Discord counts per channel, per server, and per interaction token.
fn bucket(method: &Method, path: &str) -> String {
    let segments = if is_interaction(path) { 3 } else { 2 };
    let major: Vec<_> = path.split(['/', '?']).skip(1).take(segments).collect();
    format!("{method} {}", major.join("/"))
}

fn seconds(value: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(value.min(86_400.0)).ok()
}

fn header(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// The wait that a 429 asks for. The body has it more exactly than the header.
pub fn retry_after(in_body: Option<f64>, headers: &HeaderMap) -> Duration {
    in_body
        .or(header(headers, "retry-after"))
        .and_then(seconds)
        .unwrap_or(Duration::from_secs(1))
}

impl Limits {
    fn state(&self) -> std::sync::MutexGuard<'_, State> {
        self.0
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Has a channel's edits go one at a time, since only an answer tells that the bucket is used up.
    pub async fn queue(&self, method: &Method, path: &str) -> Option<OwnedSemaphorePermit> {
        if method != Method::PATCH || is_interaction(path) {
            return None;
        }
        let queue = {
            let queues = &mut self.state().edit_queues;
            queues.retain(|_, queue| queue.strong_count() > 0);
            let known = queues.entry(bucket(method, path)).or_default();
            let queue = known
                .upgrade()
                .unwrap_or_else(|| Arc::new(Semaphore::new(1)));
            *known = Arc::downgrade(&queue);
            queue
        };
        tokio::time::timeout(LONGEST_QUEUE, queue.acquire_owned())
            .await
            .ok()?
            .ok()
    }

    /// Waits for a place under the global limit. The error is the wait for an exhausted bucket.
    pub async fn take_turn(&self, method: &Method, path: &str) -> Result<(), Duration> {
        let turn = {
            let (mut state, now) = (self.state(), Instant::now());
            if let Some(&until) = state
                .exhausted_until
                .get(&bucket(method, path))
                .filter(|&&until| until > now)
            {
                return Err(until - now);
            }
            if is_interaction(path) {
                return Ok(());
            }
            let turn = state.next_global_turn.map_or(now, |next| next.max(now));
            if turn - now > super::LONGEST_WAIT {
                return Err(turn - now);
            }
            state.next_global_turn = Some(turn + GLOBAL_SPACING);
            turn
        };
        tokio::time::sleep_until(turn).await;
        Ok(())
    }

    /// Notes a bucket that an answer's headers show to be used up.
    pub fn note(&self, method: &Method, path: &str, headers: &HeaderMap) {
        let reset = header(headers, "x-ratelimit-reset-after").and_then(seconds);
        if let (Some(0.0), Some(wait)) = (header(headers, "x-ratelimit-remaining"), reset) {
            self.hold(method, path, wait, false);
        }
    }

    pub fn hold(&self, method: &Method, path: &str, wait: Duration, global: bool) {
        let (mut state, now) = (self.state(), Instant::now());
        if global {
            state.next_global_turn = state.next_global_turn.max(Some(now + wait));
        } else {
            state.exhausted_until.retain(|_, until| *until > now);
            state
                .exhausted_until
                .insert(bucket(method, path), now + wait);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn one_interactions_limit_does_not_hold_up_another() {
        let limits = Limits::default();
        limits.hold(
            &Method::PATCH,
            "/webhooks/1/a/messages/@original",
            Duration::from_secs(60),
            false,
        );
        limits.hold(
            &Method::POST,
            "/channels/2/messages",
            Duration::from_secs(60),
            true,
        );
        assert!(
            limits
                .take_turn(&Method::PATCH, "/webhooks/1/a/messages/7")
                .await
                .is_err()
        );
        assert!(
            limits
                .take_turn(&Method::PATCH, "/webhooks/1/b/messages/@original")
                .await
                .is_ok()
        );
        assert!(limits.take_turn(&Method::GET, "/channels/3").await.is_err());
    }

    #[test]
    fn limits_that_have_passed_are_forgotten() {
        let limits = Limits::default();
        for token in 0..1000 {
            limits.hold(
                &Method::POST,
                &format!("/webhooks/1/{token}"),
                Duration::ZERO,
                false,
            );
        }
        assert_eq!(limits.state().exhausted_until.len(), 1);
    }
}
