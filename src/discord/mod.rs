//! How to talk to Discord. Nothing here knows a game.
//!
//! serenity runs the gateway's sessions and supplies the models. Its own sender cannot be pointed
//! at another origin with its rate limiter on, mixes up the limits of interactions and retries no
//! server error, so requests go through [`Rest`], in the same way to Discord and to a stand-in.

pub mod access;
mod api;
mod card;
mod clock;
mod controls;
mod emojis;
mod failure;
pub mod gateway;
mod interaction;
mod layout;
mod limits;
mod link;
pub mod markdown;
pub mod members;
mod render;
mod responder;
pub mod responses;
mod route;
mod search;
mod sender;
mod target;

pub use self::api::{Posted, Target};
pub use self::card::{Audience, Card, File, Tone};
pub use self::controls::{Button, ChannelKinds, Choice, CustomId, Form, Input, Menu, Style};
pub use self::emojis::{Emoji, Emojis};
pub use self::failure::{Code, Failure};
pub use self::interaction::Interaction;
pub use self::layout::{Layout, Rights};
pub use self::link::MessageLink;
pub use self::render::{BODY, LONGEST_INPUT, MENU_SIZE, suggestions};
pub use self::responder::{DEADLINE, Responder};
pub use self::search::Search;
pub use self::sender::{Rest, back_off};
pub use self::target::{PollAnswer, TargetMessage};
