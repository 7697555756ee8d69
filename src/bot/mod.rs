//! The bot: its features, the kit that they are made with, and what runs them.
//!
//! An interaction passes the `gate`, and a job comes from the `worker`. The `router` hands either
//! to its feature, which calls one action of the casino and says what to show. There is no SQL here.

mod commands;
mod events;
mod gate;
mod health;
mod kit;
mod router;
mod run;
mod throttle;
mod worker;

pub use self::kit::guide::Operator;
pub use self::kit::{Clock, Drand};
pub use self::run::{Config, Stopped, run};
