//! The Discord side: commands, clicks and views for each feature, and the plumbing they share.
//!
//! A handler parses, calls one action of the casino, and shows the result. There is no SQL here.

mod action;
mod clock;
mod coins;
mod commands;
mod connection;
mod discord;
mod gate;
mod help;
mod markdown;
mod mines;
mod refusals;
mod settings;
mod uno;
mod verify;
mod view;
mod visit;
mod wheel;

pub use self::clock::Clock;
pub use self::connection::{Stopped, run};
use self::discord::Rest;
use crate::casino::{Casino, Error};

/// How to reach Discord.
#[derive(Clone, Default)]
pub struct Config {
    pub token: String,
    /// An origin that takes every request in Discord's place.
    pub api_url: Option<String>,
}

/// What every handler shares.
struct Bot {
    casino: Casino,
    rest: Rest,
    clock: Clock,
}

/// poise's data is the visit, so a command gets all that the gate prepared from `ctx.data()`.
type Context<'a> = poise::Context<'a, visit::Visit, Error>;
