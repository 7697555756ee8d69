//! The gateway: serenity's client for each shard, behind a [`relay`] that watches over it.

mod closing;
mod events;
mod logins;
mod lookups;
mod presses;
mod relay;

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use futures_util::future::try_join_all;
use poise::serenity_prelude::{self as serenity, GatewayIntents};
use serde::Deserialize;
use tokio_util::sync::CancellationToken;

pub use self::closing::Fatal;
pub use self::events::Event;
pub use self::logins::LoginBudget;
use self::logins::Logins;
pub use self::lookups::Membership;
use self::relay::{Line, Relay};
use super::route::Route;
use super::{Failure, Interaction, Rest};
use crate::ids::{GuildId, MemberId, Shards};

/// Neither is privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_VOICE_STATES);
/// A gateway that is well answers a heartbeat in a fraction of this.
const PROOF_OF_LIFE_WITHIN: Duration = Duration::from_secs(4);

/// What Discord says about connecting.
#[derive(Deserialize)]
pub struct Directions {
    url: String,
    /// How many it advises.
    pub shards: u32,
    pub session_start_limit: Option<LoginBudget>,
}

/// What poise needs of serenity in order to run a command.
pub struct Session {
    pub context: serenity::Context,
    pub manager: Arc<serenity::ShardManager>,
}

/// Whoever acts on what the gateway tells.
#[serenity::async_trait]
pub trait Listener: Send + Sync + 'static {
    async fn interaction(&self, session: Session, interaction: Interaction);
    async fn event(&self, event: Event);
    /// Called in the order of the changes, and before the events that follow from them.
    fn shard_changed(&self, shard: u32, is_up: bool);
}

pub struct Gateway {
    url: String,
    pub shards: Shards,
    lines: Vec<Line>,
    logins: Logins,
}

impl Rest {
    pub async fn gateway_directions(&self) -> Result<Directions, Failure> {
        self.fetch(Route::Gateway).await
    }
}

impl Gateway {
    pub fn new(directions: Directions, shards: Shards) -> Self {
        Self {
            url: directions.url,
            shards,
            lines: (0..shards.count()).map(|_| Line::default()).collect(),
            logins: Logins::new(shards.count()),
        }
    }

    pub fn is_up(&self) -> bool {
        self.lines.iter().all(Line::is_up)
    }

    /// How many times a shard has identified, whether or not Discord accepted it.
    pub fn logins(&self) -> u64 {
        self.logins.count()
    }

    /// Whether the shard answers now, which shows that no earlier click is lost on a dead line.
    pub async fn is_listening(&self, shard: u32) -> bool {
        match self.line(shard) {
            Some(line) => line.answers_within(PROOF_OF_LIFE_WITHIN).await,
            None => false,
        }
    }

    /// What the server calls each of `ids`, as far as Discord tells within a few seconds.
    pub async fn membership(&self, guild: GuildId, ids: &[MemberId]) -> Membership {
        match self.line(self.shards.number_of(guild)) {
            Some(line) => line.lookups.ask(guild, ids).await,
            None => Membership::default(),
        }
    }

    fn line(&self, shard: u32) -> Option<&Line> {
        self.lines
            .get(shard.checked_sub(self.shards.first)? as usize)
    }

    /// Keeps every shard connected until `stop`, or until Discord refuses for good.
    pub async fn run(
        &self,
        token: &str,
        rest: &Rest,
        listener: Arc<dyn Listener>,
        stop: &CancellationToken,
    ) -> Result<(), Fatal> {
        let run = |(shard, line)| self.run_shard(shard, line, token, rest, &listener, stop);
        let shards = (self.shards.first..).zip(&self.lines);
        try_join_all(shards.map(run)).await.map(drop)
    }

    async fn run_shard(
        &self,
        shard: u32,
        line: &Line,
        token: &str,
        rest: &Rest,
        listener: &Arc<dyn Listener>,
        stop: &CancellationToken,
    ) -> Result<(), Fatal> {
        let report = |is_up| listener.shard_changed(shard, is_up);
        let mut relay = Relay::bind(shard, &self.url, line, &self.logins, &report).await?;
        let client = client(token, rest, Arc::downgrade(listener));
        let Some(client) = stop.run_until_cancelled(client).await else {
            return Ok(());
        };
        let mut client = client.map_err(Fatal::other)?;
        *client.ws_url.lock().await = relay.url();
        let (url, manager) = (client.ws_url.clone(), client.shard_manager.clone());
        let result = tokio::select! {
            result = relay.run(stop) => result,
            ended = client.start_shard(shard, self.shards.total) => {
                Err(ended.map_or_else(Fatal::other, |()| Fatal::other("a shard has shut down")))
            }
        };
        // serenity would go on knocking at the relay's port, which may soon be someone else's.
        url.lock().await.clear();
        tokio::spawn(async move { manager.shutdown_all().await });
        result
    }
}

async fn client(
    token: &str,
    rest: &Rest,
    listener: Weak<dyn Listener>,
) -> serenity::Result<serenity::Client> {
    // serenity heeds the origin only with its rate limiter off. It sends just the suggestions.
    let http = serenity::HttpBuilder::new(token)
        .client(rest.client().clone())
        .proxy(rest.origin())
        .ratelimiter_disabled(true)
        .build();
    let manager = Arc::new(OnceLock::new());
    let handler = Handler {
        listener,
        manager: manager.clone(),
    };
    let builder = serenity::ClientBuilder::new_with_http(http, INTENTS);
    let client = builder.raw_event_handler(handler).await?;
    manager.get_or_init(|| Arc::downgrade(&client.shard_manager));
    Ok(client)
}

/// serenity's tasks can outlive the bot, so they do not keep it alive.
struct Handler {
    listener: Weak<dyn Listener>,
    manager: Arc<OnceLock<Weak<serenity::ShardManager>>>,
}

#[serenity::async_trait]
impl serenity::RawEventHandler for Handler {
    async fn raw_event(&self, context: serenity::Context, event: serenity::Event) {
        let manager = self.manager.get().and_then(Weak::upgrade);
        let Some((listener, manager)) = self.listener.upgrade().zip(manager) else {
            return;
        };
        match events::mended(event) {
            serenity::Event::InteractionCreate(event) => {
                let session = Session { context, manager };
                listener
                    .interaction(session, Interaction(event.interaction))
                    .await;
            }
            other => {
                if let Some(event) = Event::of(other) {
                    listener.event(event).await;
                }
            }
        }
    }
}
