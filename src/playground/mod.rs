//! A strict local stand-in for Discord's gateway and HTTP API.
//!
//! The unmodified bot connects to it. It refuses what Discord refuses, and notes each refusal.

mod actor;
mod api;
mod archive;
mod bounded;
mod clock;
mod controls;
mod emojis;
mod faults;
mod gateway;
mod interaction;
mod link;
mod message;
mod network;
mod nonces;
mod options;
mod posts;
mod reactions;
mod refusal;
mod rules;
mod sessions;
mod state;
mod store;
pub mod web;
mod window;
mod world;

#[cfg(test)]
mod tests;

use std::{io, net::Ipv4Addr, sync::Arc, time::Duration};

use axum::{
    Router,
    extract::{DefaultBodyLimit, State},
    http::header,
    middleware,
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use serde_json::Value;
use tokio::{net::TcpListener, sync::watch};
use tokio_util::task::AbortOnDropHandle;

pub use actor::Actor;
pub use archive::Archive;
pub use faults::{Effect, Fault, Hang};
pub use interaction::{Answer, Sent};
pub use message::{Attachment, Button, Invoked, Menu, MenuOption, Message};
pub use network::Network;
pub use reactions::{Poll, PollAnswer, Reaction};
pub use refusal::{Refusal, Request};
use state::Shared;
pub use world::{
    ANN, BO, BOT, CY, DI, Directory, DirectoryChannel, DirectoryMember, DirectoryRole, GAMES,
    GENERAL, GUILD, LOUNGE, OTHER_CHANNEL, OTHER_GUILD, THREAD, VIP,
};

/// A Discord id.
pub type Id = u64;

/// The only bot token that the stand-in accepts.
pub const TOKEN: &str = "playground-token";

const SWEEP_EVERY: Duration = Duration::from_millis(100);

/// A running stand-in. It stops listening when the last clone is dropped.
#[derive(Clone)]
pub struct Discord {
    state: Shared,
    _server: Arc<AbortOnDropHandle<()>>,
}

impl Discord {
    /// The only bot token that the stand-in accepts.
    pub const TOKEN: &str = TOKEN;

    /// Starts on a free loopback port.
    pub async fn start() -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let state = Shared::new(listener.local_addr()?);
        let server = tokio::spawn(serve(listener, state.clone()));
        Ok(Self {
            state,
            _server: Arc::new(AbortOnDropHandle::new(server)),
        })
    }

    /// The origin to give as `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        self.state.lock().origin()
    }

    /// Waits until a bot is connected and commands are registered.
    pub async fn ready(&self) {
        let mut changes = self.changes();
        while !self.state.lock().is_ready() && changes.changed().await.is_ok() {}
    }

    /// The commands as registered, with their ids.
    pub fn commands(&self) -> Vec<Value> {
        self.state.lock().commands_in(GUILD).cloned().collect()
    }

    /// The members, channels and roles of [`GUILD`].
    pub fn directory(&self) -> Directory {
        self.state.lock().world.directory()
    }

    /// Acts as a member who is looking at a channel.
    pub fn member(&self, user: Id, channel: Id) -> Actor {
        Actor::new(self.state.clone(), user, channel)
    }

    /// Stores a member's file, for use as an attachment option.
    pub fn upload(&self, filename: &str, bytes: impl Into<Vec<u8>>) -> Id {
        let mut state = self.state.lock();
        let file = state.new_attachment(filename, bytes.into().into());
        let id = file.id;
        state.store.add_upload(file);
        id
    }

    /// A message as it is now.
    pub fn message(&self, id: Id) -> Option<Message> {
        self.state.lock().store.get(id).cloned()
    }

    /// A channel's messages, private ones too, oldest first.
    pub fn messages(&self, channel: Id) -> Vec<Message> {
        self.state.lock().store.all_in(channel)
    }

    /// A file that a member uploaded or that a message holds.
    pub fn file(&self, attachment: Id) -> Option<Attachment> {
        self.state.lock().store.file(attachment).cloned()
    }

    /// A number that grows with each change.
    pub fn changes(&self) -> watch::Receiver<u64> {
        self.state.lock().changes.subscribe()
    }
}

async fn add_date(State(state): State<Shared>, mut response: Response) -> Response {
    let date = state.lock().clock.http_date();
    response.headers_mut().insert(header::DATE, date);
    response
}

async fn serve(listener: TcpListener, state: Shared) {
    let routes = Router::new()
        .route("/", get(gateway::connect))
        .fallback(api::handle)
        .layer(DefaultBodyLimit::disable())
        .layer(middleware::map_response_with_state(state.clone(), add_date))
        .with_state(state.clone());
    let listener = listener.tap_io(|stream| {
        // Without this, small frames wait for the peer's delayed acknowledgement.
        let _ = stream.set_nodelay(true);
    });
    let sweep = async {
        loop {
            tokio::time::sleep(SWEEP_EVERY).await;
            state.lock().sweep();
        }
    };
    tokio::select! {
        _ = axum::serve(listener, routes).into_future() => {}
        () = sweep => {}
    }
}
