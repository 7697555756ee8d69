//! How slow and unreliable the way to Discord is.

use std::{ops::RangeInclusive, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng};
use tokio::time::Instant;

use super::{Effect, Request};

/// What lies between the bot and the stand-in. Each delay is drawn evenly from its range.
#[derive(Clone, Debug)]
pub struct Network {
    /// A request's round trip. It takes effect halfway, even if the bot has hung up by then.
    pub request: RangeInclusive<Duration>,
    /// The round trip with a file. It takes effect near the end, unless the bot has hung up.
    pub upload: RangeInclusive<Duration>,
    /// A gateway event's way to the bot. Events keep their order.
    pub event: RangeInclusive<Duration>,
    /// The share of API requests that get a 503 and have no effect.
    pub fails_before: f64,
    /// The share of API requests that take effect and then get a 502.
    pub fails_after: f64,
    /// Whether Discord's rate limits hold.
    pub limited: bool,
    /// Decides the delays, and which requests fail.
    pub seed: u64,
}

impl Network {
    /// No delays, failures or limits. The stand-in starts with this.
    pub const INSTANT: Self = Self {
        request: millis(0, 0),
        upload: millis(0, 0),
        event: millis(0, 0),
        fails_before: 0.0,
        fails_after: 0.0,
        limited: false,
        seed: 0,
    };

    /// An estimate of Discord on a good day.
    pub const REALISTIC: Self = Self {
        request: millis(80, 300),
        upload: millis(500, 2000),
        event: millis(20, 100),
        limited: true,
        ..Self::INSTANT
    };
}

const fn millis(least: u64, most: u64) -> RangeInclusive<Duration> {
    Duration::from_millis(least)..=Duration::from_millis(most)
}

fn draw(range: &RangeInclusive<Duration>, chance: &mut StdRng) -> Duration {
    let spread = range.end().saturating_sub(*range.start());
    if spread.is_zero() {
        return *range.start();
    }
    *range.start() + spread.mul_f64(chance.random())
}

/// What the network does to one request.
pub(super) struct Trip {
    pub there: Duration,
    pub back: Duration,
    pub failure: Option<Effect>,
}

/// Draws each request's [`Trip`].
pub(super) struct Trips {
    network: Network,
    delays: StdRng,
    /// Apart from the delays, so that a seed fails the same requests at any speed.
    failures: StdRng,
}

impl Trips {
    pub fn over(network: Network) -> Self {
        let mut seeds = StdRng::seed_from_u64(network.seed);
        Self {
            network,
            delays: StdRng::from_rng(&mut seeds),
            failures: StdRng::from_rng(&mut seeds),
        }
    }

    pub fn next(&mut self, request: &Request) -> Trip {
        let (range, back_is_one_in) = if request.has_file {
            (&self.network.upload, 20)
        } else {
            (&self.network.request, 2)
        };
        let whole = draw(range, &mut self.delays);
        let back = whole / back_is_one_in;
        Trip {
            there: whole - back,
            back,
            failure: self.failure_of(request),
        }
    }

    fn failure_of(&mut self, request: &Request) -> Option<Effect> {
        let before = self.network.fails_before;
        let either = before + self.network.fails_after;
        if either <= 0.0 || !request.path.starts_with("/api/") {
            return None;
        }
        match self.failures.random::<f64>() {
            luck if luck < before => Some(Effect::Status(503)),
            luck if luck < either => Some(Effect::ProcessThenStatus(502)),
            _ => None,
        }
    }
}

/// When an event may reach the bot, or `None` for at once.
pub(super) type Due = Option<Instant>;

/// How long gateway events take: the network's delay, plus what a test holds them back by.
pub(super) struct Lag {
    usual: RangeInclusive<Duration>,
    chance: StdRng,
    pub hold: Duration,
    /// When the last of the events that were held back is due.
    held_until: Due,
}

impl Default for Lag {
    fn default() -> Self {
        Self {
            usual: Network::INSTANT.event,
            chance: StdRng::seed_from_u64(Network::INSTANT.seed),
            hold: Duration::ZERO,
            held_until: None,
        }
    }
}

impl Lag {
    pub fn set_network(&mut self, network: &Network) {
        self.usual = network.event.clone();
        self.chance = StdRng::seed_from_u64(network.seed);
    }

    pub fn next_due(&mut self) -> Due {
        let wait = draw(&self.usual, &mut self.chance) + self.hold;
        let due = (!wait.is_zero()).then(|| Instant::now() + wait);
        if !self.hold.is_zero() {
            self.held_until = self.held_until.max(due);
        }
        due
    }

    /// Whether an event sent now is held back, or waits behind one that is.
    pub fn is_holding(&self) -> bool {
        !self.hold.is_zero() || self.held_until.is_some_and(|due| Instant::now() < due)
    }
}
