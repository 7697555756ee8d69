//! Connecting to Discord's gateway, registering the commands, and stopping.

use std::sync::Arc;
use std::time::Duration;

use poise::serenity_prelude::{self as serenity, Event, GatewayError, GatewayIntents, Permissions};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::discord::{Failure, Request, Rest};
use super::gate::Gate;
use super::{Bot, Clock, Config, uno, worker};
use crate::casino::Casino;
use crate::ids::{ChannelId, GuildId, MemberId};

pub const NEEDED_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// Neither is privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS.union(GatewayIntents::GUILD_VOICE_STATES);

/// How long a stop waits for the actions in progress.
const GRACE: Duration = Duration::from_secs(5);

/// Why the bot cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error(
        "Discord refused the token: set DISCORD_TOKEN to the one on the Bot page of your application"
    )]
    WrongToken,
    #[error("cannot find Discord's gateway at {0}: {1}")]
    NoGateway(String, Failure),
    #[error("cannot register the commands: {0}")]
    NotRegistered(Failure),
    #[error("the connection to Discord ended: {0}")]
    Disconnected(String),
}

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
}

struct Events {
    bot: Arc<Bot>,
    gate: Arc<Gate>,
    application: watch::Sender<Option<serenity::ApplicationId>>,
    in_progress: TaskTracker,
}

#[serenity::async_trait]
impl serenity::RawEventHandler for Events {
    async fn raw_event(&self, context: serenity::Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                self.in_progress
                    .track_future(self.gate.admit(context, event.interaction))
                    .await;
            }
            Event::ChannelDelete(event) => {
                self.channel_gone(event.channel.guild_id, event.channel.id)
                    .await
            }
            Event::ThreadDelete(event) => {
                self.channel_gone(event.thread.guild_id, event.thread.id)
                    .await
            }
            Event::Resumed(_) => self.bot.hearing.was_deaf(self.bot.clock.now()),
            Event::Ready(event) => {
                self.bot.hearing.was_deaf(self.bot.clock.now());
                self.bot
                    .user
                    .get_or_init(|| MemberId(event.ready.user.id.get()));
                self.application
                    .send_replace(Some(event.ready.application.id));
            }
            Event::GuildCreate(event) => self.bot.voices.load(&event.guild),
            Event::VoiceStateUpdate(serenity::VoiceStateUpdateEvent {
                voice_state: state, ..
            }) => {
                if let Some(guild) = state.guild_id {
                    self.bot
                        .voices
                        .note(GuildId(guild.get()), &state, state.member.as_ref());
                }
            }
            // serenity passes over events that it cannot parse without a word.
            Event::Unknown(event) => {
                warn!(kind = event.kind, "ignored an event that could not be read")
            }
            _ => {}
        }
    }
}

impl Events {
    async fn channel_gone(&self, guild: serenity::GuildId, channel: serenity::ChannelId) {
        if let Err(error) =
            uno::live::channel_gone(&self.bot, GuildId(guild.get()), ChannelId(channel.get())).await
        {
            warn!(%error, "could not close the table of a deleted channel; its next turn will");
        }
    }
}

/// Runs the bot until `stop` is cancelled or it cannot go on.
pub async fn run(
    config: Config,
    casino: Casino,
    clock: Clock,
    stop: CancellationToken,
) -> Result<(), Stopped> {
    let token = config.token.trim().trim_start_matches("Bot ");
    let rest = Rest::new(token, config.api_url.as_deref()).ok_or(Stopped::WrongToken)?;
    let bot = Arc::new(Bot::new(&config, casino, rest, clock));
    let (application, ready) = watch::channel(None);
    let (gate, in_progress) = (Arc::new(Gate::new(bot.clone())), TaskTracker::new());
    let events = Events {
        bot: bot.clone(),
        gate: gate.clone(),
        application,
        in_progress: in_progress.clone(),
    };
    let Some(connected) = stop
        .run_until_cancelled(connect(&bot.rest, token, events))
        .await
    else {
        return Ok(());
    };
    let (mut client, shard_count) = connected?;
    let shards = gate
        .commands
        .shards
        .get_or_init(|| client.shard_manager.clone());

    let serving = async {
        register(&bot.rest, &gate, ready).await?;
        match tokio::join!(
            worker::work(&bot),
            keep_house(&bot),
            watch_shards(&bot, shards)
        ) {}
    };
    let result = tokio::select! {
        ended = client.start_shards(shard_count) => Err(disconnected(ended)),
        failed = serving => failed,
        () = stop.cancelled() => Ok(()),
    };
    bot.laboratory.close();
    in_progress.close();
    tokio::time::timeout(GRACE, async {
        tokio::join!(shards.shutdown_all(), in_progress.wait())
    })
    .await
    .ok();
    result
}

async fn connect(
    rest: &Rest,
    token: &str,
    events: Events,
) -> Result<(serenity::Client, u32), Stopped> {
    let gateway: Gateway = rest
        .fetch(Request::new(Method::GET, "/gateway/bot"))
        .await
        .map_err(|failure| match failure {
            Failure::Refused {
                status: StatusCode::UNAUTHORIZED,
                ..
            } => Stopped::WrongToken,
            other => Stopped::NoGateway(rest.origin().into(), other),
        })?;
    // serenity heeds the origin only with its rate limiter off. It sends just the suggestions.
    let http = serenity::HttpBuilder::new(token)
        .client(rest.client().clone())
        .proxy(rest.origin())
        .ratelimiter_disabled(true)
        .build();
    let builder = serenity::ClientBuilder::new_with_http(http, INTENTS).raw_event_handler(events);
    let client = builder.await.map_err(|cause| disconnected(Err(cause)))?;
    // After a failed look-up of its own, serenity would fall back to the real gateway.
    *client.ws_url.lock().await = gateway.url;
    Ok((client, gateway.shards.max(1)))
}

fn disconnected(ended: serenity::Result<()>) -> Stopped {
    match ended {
        Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => Stopped::WrongToken,
        Err(cause) => Stopped::Disconnected(cause.to_string()),
        Ok(()) => Stopped::Disconnected("every shard has shut down".into()),
    }
}

async fn register(
    rest: &Rest,
    gate: &Gate,
    mut ready: watch::Receiver<Option<serenity::ApplicationId>>,
) -> Result<(), Stopped> {
    let application = ready
        .wait_for(Option::is_some)
        .await
        .ok()
        .and_then(|id| *id);
    let application = application.ok_or_else(|| disconnected(Ok(())))?;
    let request = Request::new(Method::PUT, format!("/applications/{application}/commands"));
    rest.send(request.body(gate.commands.to_json()))
        .await
        .map_err(Stopped::NotRegistered)?;
    info!(
        "ready; invite the bot with https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        NEEDED_PERMISSIONS.bits()
    );
    Ok(())
}

async fn keep_house(bot: &Bot) -> std::convert::Infallible {
    loop {
        if let Err(error) = bot.casino.forget_old_interactions().await {
            warn!(%error, "could not tidy the database");
        }
        tokio::time::sleep(Duration::from_secs(3600)).await;
    }
}

async fn watch_shards(bot: &Bot, shards: &serenity::ShardManager) -> std::convert::Infallible {
    loop {
        let is_connected = |runner: &serenity::ShardRunnerInfo| {
            runner.stage == serenity::ConnectionStage::Connected
        };
        let runners = shards.runners.lock().await;
        if runners.is_empty() || !runners.values().all(is_connected) {
            bot.hearing.was_deaf(bot.clock.now());
        }
        drop(runners);
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}
