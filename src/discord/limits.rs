//! Staying inside Discord's rate limits, with memory only for limits that are in force.
//!
//! Discord tells a bucket's size and name only in its answers. So the first request of a kind goes
//! alone, and from then on no more are under way than the bucket has left.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use reqwest::header::HeaderMap;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::route::{Kind, Route, Scope};
use crate::ids::Shards;

/// Under Discord's 50 a second by enough that uneven delays do not bunch 51 into one second.
const GLOBAL_SPACING: Duration = Duration::from_millis(23);
/// A longer wait is left to the caller, who may have a job to put off.
pub const LONGEST_WAIT: Duration = Duration::from_secs(20);
/// How long a request that hangs can hold up the others in its bucket.
const LONGEST_HOLD_UP: Duration = Duration::from_secs(3);
/// Two answers whose windows end further apart than this are from different windows.
const SAME_WINDOW: Duration = Duration::from_secs(1);

pub struct Limits(Mutex<State>);

struct State {
    spacing: Duration,
    next_global_turn: Instant,
    /// After a global 429.
    global_hold: Instant,
    /// After a 429 from Cloudflare, which stands in front of every route.
    total_hold: Instant,
    learned: HashMap<Kind, Learned>,
    buckets: HashMap<Key, Bucket>,
}

/// What the latest answer told of a kind of route.
struct Learned {
    /// Kinds with the same name share their buckets.
    name: Option<String>,
    size: u32,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    Named(String, u64),
    Unnamed(Kind, u64),
}

#[derive(Default)]
struct Bucket {
    window: Option<Window>,
    under_way: u32,
    answered: Arc<Notify>,
}

#[derive(Clone, Copy)]
struct Window {
    remaining: u32,
    ends: Instant,
}

/// How far a 429 reaches.
#[derive(Clone, Copy)]
pub enum Reach {
    Bucket,
    Global,
    Everything,
}

/// A request's place in its bucket, until it is dropped.
pub struct Turn<'a> {
    limits: &'a Limits,
    key: Option<Key>,
}

pub fn seconds(value: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(value.min(86_400.0)).ok()
}

pub fn header<T: std::str::FromStr>(headers: &HeaderMap, name: &str) -> Option<T> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

impl Default for Limits {
    fn default() -> Self {
        let now = Instant::now();
        Self(Mutex::new(State {
            spacing: GLOBAL_SPACING,
            next_global_turn: now,
            global_hold: now,
            total_hold: now,
            learned: HashMap::new(),
            buckets: HashMap::new(),
        }))
    }
}

impl State {
    fn key(&self, route: &Route) -> Key {
        let (kind, major) = (route.kind(), route.counted_under().1);
        match self.learned.get(&kind).and_then(|it| it.name.clone()) {
            Some(name) => Key::Named(name, major),
            None => Key::Unnamed(kind, major),
        }
    }

    fn bucket(&mut self, key: Key, now: Instant) -> &mut Bucket {
        if self.buckets.len() == self.buckets.capacity() {
            let is_in_force = |window: Window| window.ends > now;
            self.buckets
                .retain(|_, it| it.under_way > 0 || it.window.is_some_and(is_in_force));
        }
        let bucket = self.buckets.entry(key).or_default();
        bucket.window.take_if(|window| window.ends <= now);
        bucket
    }

    fn held_until(&self, scope: Scope) -> Instant {
        match scope {
            Scope::Global => self.total_hold.max(self.global_hold),
            Scope::Token | Scope::FirstAnswer => self.total_hold,
        }
    }
}

impl Limits {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock()
    }

    /// The global limit is the bot's, so a process takes the part that its shards are of all.
    pub fn share_among(&self, shards: Shards) {
        self.state().spacing = GLOBAL_SPACING * shards.total / shards.count();
    }

    pub fn spacing(&self) -> Duration {
        self.state().spacing
    }

    pub fn is_shut_out(&self) -> bool {
        self.state().total_hold > Instant::now()
    }

    /// Waits until the request may go. The error is a wait that is too long for that.
    pub async fn turn(&self, route: &Route) -> Result<Turn<'_>, Duration> {
        let (scope, _) = route.counted_under();
        let mut turn = Turn {
            limits: self,
            key: None,
        };
        // A first answer that waited would be too late.
        if scope != Scope::FirstAnswer {
            turn.key = Some(self.place_in_bucket(route).await?);
            self.general_turn(scope).await?;
        }
        Ok(turn)
    }

    async fn place_in_bucket(&self, route: &Route) -> Result<Key, Duration> {
        let began = Instant::now();
        loop {
            let now = Instant::now();
            let (answered, look_again) = {
                let mut state = self.state();
                let size = state.learned.get(&route.kind()).map_or(1, |it| it.size);
                let key = state.key(route);
                let bucket = state.bucket(key.clone(), now);
                let (room, look_again) = match bucket.window {
                    Some(window) => (window.remaining, window.ends),
                    None if size == 1 && now >= began + LONGEST_HOLD_UP => (u32::MAX, now),
                    None => (size, now + LONGEST_HOLD_UP),
                };
                if bucket.under_way < room {
                    bucket.under_way += 1;
                    return Ok(key);
                }
                (bucket.answered.clone().notified_owned(), look_again)
            };
            if look_again > began + LONGEST_WAIT {
                return Err(look_again - now);
            }
            timeout_at(look_again, answered).await.ok();
        }
    }

    async fn general_turn(&self, scope: Scope) -> Result<(), Duration> {
        loop {
            let (now, turn) = {
                let (mut state, now) = (self.state(), Instant::now());
                let mut turn = state.held_until(scope).max(now);
                if scope == Scope::Global {
                    turn = turn.max(state.next_global_turn);
                }
                if turn - now > LONGEST_WAIT {
                    return Err(turn - now);
                }
                if scope == Scope::Global {
                    state.next_global_turn = turn + state.spacing;
                }
                (now, turn)
            };
            if turn > now {
                sleep_until(turn).await;
            }
            // A 429 may have come meanwhile.
            if self.state().held_until(scope) <= Instant::now() {
                return Ok(());
            }
        }
    }

    /// Learns from the headers of an answer that Discord itself gave.
    pub fn note(&self, route: &Route, headers: &HeaderMap) {
        if route.counted_under().0 == Scope::FirstAnswer {
            return;
        }
        let learned = Learned {
            name: header(headers, "x-ratelimit-bucket"),
            size: header(headers, "x-ratelimit-limit").map_or(u32::MAX, |size: u32| size.max(1)),
        };
        self.state().learned.insert(route.kind(), learned);
        let lasts = header(headers, "x-ratelimit-reset-after").and_then(seconds);
        if let Some((remaining, lasts)) = header(headers, "x-ratelimit-remaining").zip(lasts) {
            self.narrow(route, remaining, lasts);
        }
    }

    pub fn hold(&self, route: &Route, wait: Duration, reach: Reach) {
        let until = Instant::now() + wait;
        match reach {
            Reach::Bucket => self.narrow(route, 0, wait),
            Reach::Global => {
                let hold = &mut self.state().global_hold;
                *hold = until.max(*hold);
            }
            Reach::Everything => {
                let hold = &mut self.state().total_hold;
                *hold = until.max(*hold);
            }
        }
    }

    /// Answers come in any order, so within one window the lowest count is the latest.
    fn narrow(&self, route: &Route, remaining: u32, lasts: Duration) {
        let (mut state, now) = (self.state(), Instant::now());
        let (key, ends) = (state.key(route), now + lasts);
        let bucket = state.bucket(key, now);
        bucket.window = Some(match bucket.window {
            Some(known) if known.ends > ends + SAME_WINDOW => known,
            Some(known) if ends <= known.ends + SAME_WINDOW => Window {
                remaining: remaining.min(known.remaining),
                ends: ends.max(known.ends),
            },
            _ => Window { remaining, ends },
        });
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        if let Some(key) = &self.key
            && let Some(bucket) = self.limits.state().buckets.get_mut(key)
        {
            bucket.under_way -= 1;
            bucket.answered.notify_waiters();
        }
    }
}

#[cfg(test)]
mod tests;
