//! The Discord side: commands, clicks and views for each feature, and the plumbing they share.
//!
//! A handler parses, calls one action of the casino, and shows the result. There is no SQL here.

mod action;
mod bulk;
mod clock;
mod coins;
mod commands;
mod connection;
mod delivery;
mod discord;
pub mod drand;
mod easel;
mod events;
mod gate;
mod health;
mod hearing;
mod help;
mod markdown;
mod members;
mod mines;
mod privacy;
mod raffle;
mod refusals;
mod settings;
mod shards;
mod throttle;
mod uno;
mod verify;
mod view;
mod visit;
mod wheel;
mod worker;

use std::sync::OnceLock;

use tokio::sync::Notify;

pub use self::clock::Clock;
pub use self::connection::{Stopped, run};
use self::discord::Rest;
use crate::casino::{Casino, Error};
use crate::ids::{MemberId, Shards};

/// How to reach Discord.
#[derive(Clone, Default)]
pub struct Config {
    pub token: String,
    /// An origin that takes every request in Discord's place.
    pub api_url: Option<String>,
    /// The origins of drand's relays.
    pub drand_urls: Vec<String>,
    /// Whether raffles use the beacon in a server that has not chosen.
    pub beacon_by_default: bool,
    /// None serves them all, as many as Discord advises.
    pub shards: Option<Shards>,
    /// Where to serve `/healthz` and `/metrics`.
    pub http: Option<std::net::SocketAddr>,
}

/// What every handler shares.
struct Bot {
    casino: Casino,
    rest: Rest,
    clock: Clock,
    bulk: bulk::Queue,
    hearing: hearing::Hearing,
    voices: members::Voices,
    laboratory: uno::Laboratory,
    drand: drand::Drand,
    beacon_by_default: bool,
    /// Wakes the worker, which would otherwise find a new job up to a second later.
    new_job: Notify,
    /// Known from READY on.
    user: OnceLock<MemberId>,
    /// Known once Discord has been asked.
    shards: OnceLock<Shards>,
    metrics: health::Metrics,
}

impl Bot {
    fn new(config: &Config, casino: Casino, rest: Rest, clock: Clock) -> Self {
        Self {
            hearing: hearing::Hearing::new(clock.now()),
            casino,
            rest,
            clock,
            bulk: bulk::Queue::default(),
            voices: members::Voices::default(),
            laboratory: uno::Laboratory::default(),
            drand: drand::Drand::new(config.drand_urls.clone()),
            beacon_by_default: config.beacon_by_default,
            new_job: Notify::new(),
            user: OnceLock::new(),
            shards: OnceLock::new(),
            metrics: health::Metrics::default(),
        }
    }

    fn shards(&self) -> Shards {
        self.shards.get().copied().unwrap_or(Shards::all(1))
    }

    fn own_id(&self) -> MemberId {
        self.user.get().copied().unwrap_or(MemberId::NOBODY)
    }
}

/// poise's data is the visit, so a command gets all that the gate prepared from `ctx.data()`.
type Context<'a> = poise::Context<'a, visit::Visit, Error>;
