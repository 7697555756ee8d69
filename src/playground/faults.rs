//! Failures that a test orders.

use std::time::Duration;

use super::Request;

/// What happens to a request that a [`Fault`] matches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Answered with this status, and not processed.
    Status(u16),
    /// Answered with a 429, and not processed.
    RateLimit { retry_after: Duration, global: bool },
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
