//! Failures that a test orders.

use std::{collections::VecDeque, time::Duration};

use super::Request;

/// What happens to a request that a [`Fault`] matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Answered with this status, and not processed.
    Status(u16),
    /// Answered with a 429, and not processed.
    RateLimit { retry_after: Duration, global: bool },
    /// Answered with Cloudflare's 429, which has no JSON, and not processed.
    Cloudflare { retry_after: Duration },
    /// Answered with one of Discord's error codes, and not processed.
    Refuse { status: u16, code: u32 },
    /// Processed after a wait.
    Delay(Duration),
    /// Never processed or answered.
    Hang,
    /// Processed, but never answered.
    ProcessThenHang,
    /// Processed, but answered with this status.
    ProcessThenStatus(u16),
}

#[derive(Clone, Debug)]
pub struct Fault {
    /// An HTTP method, or `*` for any.
    pub method: String,
    /// Text that the path must contain.
    pub path: String,
    /// How many matching requests to let through first.
    pub skip: usize,
    /// How many times to fire.
    pub times: usize,
    pub effect: Effect,
}

impl Fault {
    /// A fault that fires once, on the next match.
    pub fn new(method: impl AsRef<str>, path: impl Into<String>, effect: Effect) -> Self {
        Self {
            method: method.as_ref().to_owned(),
            path: path.into(),
            skip: 0,
            times: 1,
            effect,
        }
    }

    pub fn skip(self, skip: usize) -> Self {
        Self { skip, ..self }
    }

    pub fn times(self, times: usize) -> Self {
        Self { times, ..self }
    }

    fn fire(&mut self, request: &Request) -> Option<Effect> {
        let same_method = self.method == "*" || self.method.eq_ignore_ascii_case(&request.method);
        if self.times == 0 || !same_method || !request.path.contains(&self.path) {
            return None;
        }
        if self.skip > 0 {
            self.skip -= 1;
            return None;
        }
        self.times -= 1;
        Some(self.effect)
    }
}

/// The effect of the first fault that fires on a request.
pub(super) fn effect_on(request: &Request, faults: &mut Vec<Fault>) -> Option<Effect> {
    let effect = faults.iter_mut().find_map(|fault| fault.fire(request));
    faults.retain(|fault| fault.times > 0);
    effect
}

/// Where a new gateway connection stalls for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hang {
    /// The request for a WebSocket is never answered.
    BeforeUpgrade,
    /// The WebSocket opens, and nothing comes over it.
    BeforeHello,
    /// Heartbeats are acknowledged, but the identify or resume is never answered.
    BeforeReady,
}

/// Failures that await their turn, each with how many times it is still to happen.
pub(super) struct Planned<T>(VecDeque<(T, usize)>);

impl<T: Copy> Planned<T> {
    pub fn none() -> Self {
        Self(VecDeque::new())
    }

    /// Zero times cancels all that is planned.
    pub fn add(&mut self, failure: T, times: usize) {
        if times == 0 {
            self.0.clear();
        } else {
            self.0.push_back((failure, times));
        }
    }

    pub fn take(&mut self) -> Option<T> {
        let (failure, times) = self.0.pop_front()?;
        if times > 1 {
            self.0.push_front((failure, times - 1));
        }
        Some(failure)
    }
}
