//! Connecting to Discord's gateway, registering the commands, and stopping.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use poise::serenity_prelude::{self as serenity, GatewayError, GatewayIntents, Permissions};
use reqwest::{Method, StatusCode};
use serde::Deserialize;
use tokio::sync::watch;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::discord::{Failure, Request, Rest};
use super::events::Events;
use super::gate::Gate;
use super::shards::LoginBudget;
use super::{Bot, Clock, Config, health, worker};
use crate::casino::Casino;
use crate::ids::Shards;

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
const HOUR: Duration = Duration::from_secs(3600);
/// serenity logs a dropped shard in again every few seconds, without end. Past this many for each
/// shard in an hour the process ends, so that its next start goes by Discord's budget.
const MOST_LOGINS_AN_HOUR: u64 = 30;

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
    #[error("cannot serve /healthz at {0}: {1}; choose another address in CROUPIER_HTTP")]
    NoHealth(SocketAddr, std::io::Error),
}

#[derive(Deserialize)]
struct Gateway {
    url: String,
    shards: u32,
    session_start_limit: Option<LoginBudget>,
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
    tokio::select! {
        biased;
        failed = report_health(&bot, config.http) => failed,
        stopped = serve(&bot, token, config.shards, stop) => stopped,
    }
}

async fn report_health(bot: &Arc<Bot>, address: Option<SocketAddr>) -> Result<(), Stopped> {
    let Some(address) = address else {
        return std::future::pending().await;
    };
    let serving = async {
        let listener = tokio::net::TcpListener::bind(address).await?;
        info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
        health::serve(bot.clone(), listener).await
    };
    serving
        .await
        .map_err(|cause| Stopped::NoHealth(address, cause))
}

async fn serve(
    bot: &Arc<Bot>,
    token: &str,
    shards: Option<Shards>,
    stop: CancellationToken,
) -> Result<(), Stopped> {
    let (application, ready) = watch::channel(None);
    let (gate, in_progress) = (Arc::new(Gate::new(bot.clone())), TaskTracker::new());
    let events = Events {
        bot: bot.clone(),
        gate: gate.clone(),
        application,
        in_progress: in_progress.clone(),
    };
    let Some(client) = stop
        .run_until_cancelled(connect(bot, token, shards, events))
        .await
    else {
        return Ok(());
    };
    let mut client = client?;
    let manager = gate
        .commands
        .shards
        .get_or_init(|| client.shard_manager.clone());

    let winding_down = CancellationToken::new();
    let working = async {
        winding_down
            .run_until_cancelled(ready.clone().wait_for(Option::is_some))
            .await;
        worker::work(bot, &winding_down, GRACE).await;
    };
    let listening = async {
        let Shards { first, last, total } = bot.shards();
        let registered = async {
            register(&bot.rest, &gate, ready.clone()).await?;
            match keep_house(bot).await {}
        };
        let result = tokio::select! {
            // serenity takes this range to include its end.
            ended = client.start_shard_range(first..last, total) => Err(disconnected(ended)),
            failed = registered => failed,
            failed = watch_shards(bot, manager) => Err(failed),
            () = stop.cancelled() => Ok(()),
        };
        winding_down.cancel();
        bot.laboratory.close();
        bot.metrics.gateway_up.set(0);
        in_progress.close();
        tokio::time::timeout(GRACE, async {
            manager.shutdown_all().await;
            in_progress.wait().await;
        })
        .await
        .ok();
        result
    };
    tokio::join!(listening, working).0
}

async fn connect(
    bot: &Bot,
    token: &str,
    shards: Option<Shards>,
    events: Events,
) -> Result<serenity::Client, Stopped> {
    let rest = &bot.rest;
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
    let shards = *bot
        .shards
        .get_or_init(|| shards.unwrap_or(Shards::all(gateway.shards)));
    if let Some(pause) = gateway
        .session_start_limit
        .map(|budget| budget.pause(shards.count()))
        .filter(|pause| !pause.is_zero())
    {
        warn!(
            seconds = pause.as_secs(),
            "waiting to log in, because most of the day's logins are used up; is the bot in a crash loop?"
        );
        bot.clock.sleep(pause).await;
    }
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
    Ok(client)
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

async fn keep_house(bot: &Bot) -> Infallible {
    loop {
        if let Err(error) = bot.casino.forget_old_interactions().await {
            warn!(%error, "could not tidy the database");
        }
        sleep(HOUR).await;
    }
}

/// Keeps track of whether every shard is connected, and ends a loop of logins.
async fn watch_shards(bot: &Bot, manager: &serenity::ShardManager) -> Stopped {
    let (shards, mut hour_began, mut logins_before) = (bot.shards().count(), Instant::now(), 0);
    loop {
        let down = shards_down(bot.shards(), manager).await;
        bot.metrics.gateway_up.set(down.is_empty().into());
        for shard in down {
            bot.hearing.lost_shard(shard, bot.clock.now());
        }
        let logins = bot.metrics.logins.get();
        if logins - logins_before > MOST_LOGINS_AN_HOUR * u64::from(shards) {
            return Stopped::Disconnected(
                "Discord keeps ending the session, and logging in without end would cost the token"
                    .into(),
            );
        }
        if hour_began.elapsed() > HOUR {
            (hour_began, logins_before) = (Instant::now(), logins);
        }
        sleep(Duration::from_millis(250)).await;
    }
}

async fn shards_down(shards: Shards, manager: &serenity::ShardManager) -> Vec<u32> {
    let runners = manager.runners.lock().await;
    let stage = |number| Some(runners.get(&serenity::ShardId(number))?.stage);
    (shards.first..=shards.last)
        .filter(|&number| stage(number) != Some(serenity::ConnectionStage::Connected))
        .collect()
}
