//! Starting the bot, registering its commands, and stopping.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::{info, warn};

use super::events::Events;
use super::gate::Gate;
use super::health::{self, Metrics};
use super::kit::guide::{Guide, Operator};
use super::kit::{Bot, Clock, Drand, Outages};
use super::router;
use super::worker::Worker;
use crate::casino::Casino;
use crate::discord::gateway::{Fatal, Gateway};
use crate::discord::{Code, Failure, Rest, access, back_off};
use crate::ids::Shards;

/// How long a stop waits for the actions in progress.
const GRACE: Duration = Duration::from_secs(5);
const HOUR: Duration = Duration::from_secs(3600);
/// An address at which nothing has listened for this long is more likely wrong than down.
const UNREACHABLE_FOR: Duration = Duration::from_secs(10);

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
    /// Whether cards are the application's emojis, or always text.
    pub emojis: bool,
    /// None serves them all, as many as Discord advises.
    pub shards: Option<Shards>,
    /// Where to serve `/healthz` and `/metrics`.
    pub http: Option<SocketAddr>,
    pub operator: Operator,
    pub verify_url: Option<String>,
}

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
    #[error(transparent)]
    Disconnected(#[from] Fatal),
    #[error("cannot serve /healthz at {0}: {1}; choose another address in CROUPIER_HTTP")]
    NoHealth(SocketAddr, std::io::Error),
}

/// Runs the bot until `stop` is cancelled or it cannot go on.
pub async fn run(
    config: Config,
    casino: Casino,
    clock: Clock,
    stop: CancellationToken,
) -> Result<(), Stopped> {
    let token = config.token.trim().trim_start_matches("Bot ");
    let bot = Arc::new(Bot {
        casino,
        rest: Rest::new(token, config.api_url.as_deref()).ok_or(Stopped::WrongToken)?,
        drand: Drand::new(config.drand_urls.clone()),
        beacon_by_default: config.beacon_by_default,
        verify_url: config.verify_url.clone(),
        guide: Guide::new(router::topics(), config.operator.clone()),
        presses: Default::default(),
        queues: Default::default(),
        ongoing: Default::default(),
        outages: Outages::new(clock.now()),
        ration: Default::default(),
        servers: Default::default(),
        voices: Default::default(),
        new_job: Notify::new(),
        user: OnceLock::new(),
        application: OnceLock::new(),
        gateway: OnceLock::new(),
        clock,
    });
    let metrics = Arc::new(Metrics::default());
    let serving = async {
        match stop.run_until_cancelled(prepare(&bot, config.shards)).await {
            Some(gateway) => serve(&bot, &metrics, gateway?, token, config.emojis, &stop).await,
            None => Ok(()),
        }
    };
    tokio::select! {
        biased;
        failed = report_health(&bot, &metrics, config.http) => failed,
        stopped = serving => stopped,
    }
}

async fn report_health(
    bot: &Arc<Bot>,
    metrics: &Arc<Metrics>,
    address: Option<SocketAddr>,
) -> Result<(), Stopped> {
    let Some(address) = address else {
        return std::future::pending().await;
    };
    let serving = async {
        let listener = tokio::net::TcpListener::bind(address).await?;
        info!(address = %listener.local_addr()?, "serving /healthz and /metrics");
        health::serve((bot.clone(), metrics.clone()), listener).await
    };
    serving
        .await
        .map_err(|cause| Stopped::NoHealth(address, cause))
}

/// Asks where the gateway is, and waits if the day's logins call for that.
async fn prepare(bot: &Bot, shards: Option<Shards>) -> Result<&Gateway, Stopped> {
    let (rest, began) = (bot.rest.trying_for(UNREACHABLE_FOR), Instant::now());
    let may_heal = |failure: &Failure| match failure {
        Failure::Unreachable(_) => began.elapsed() < UNREACHABLE_FOR,
        other => other.is_passing(),
    };
    let directions = persist(bot, "find the gateway", may_heal, || {
        rest.gateway_directions()
    })
    .await;
    let directions = directions.map_err(|failure| match failure.is_unauthorized() {
        true => Stopped::WrongToken,
        false => Stopped::NoGateway(rest.origin().into(), failure),
    })?;
    let shards = shards.unwrap_or(Shards::all(directions.shards));
    rest.share_among(shards);
    let budget = directions.session_start_limit;
    if let Some(pause) = budget
        .map(|it| it.pause(shards.count()))
        .filter(|it| !it.is_zero())
    {
        warn!(
            seconds = pause.as_secs(),
            "waiting to log in, because most of the day's logins are used up; is the bot in a crash loop?"
        );
        bot.clock.sleep(pause).await;
    }
    Ok(bot.gateway.get_or_init(|| Gateway::new(directions, shards)))
}

/// Repeats a request for as long as its failures may heal.
async fn persist<T, F: Future<Output = Result<T, Failure>>>(
    bot: &Bot,
    purpose: &str,
    may_heal: impl Fn(&Failure) -> bool,
    request: impl Fn() -> F,
) -> Result<T, Failure> {
    let mut failures = 0;
    loop {
        let failure = match request().await {
            Err(failure) if may_heal(&failure) => failure,
            result => return result,
        };
        failures += 1;
        let pause = match failure {
            Failure::RateLimited(wait) => wait,
            _ if failure.is(Code::TOO_MANY_NEW_COMMANDS) => HOUR,
            _ => back_off(failures, Duration::from_secs(1), Duration::from_secs(30)),
        };
        warn!(%failure, ?pause, "could not {purpose}, and will try again");
        bot.clock.sleep(pause).await;
    }
}

async fn serve(
    bot: &Arc<Bot>,
    metrics: &Arc<Metrics>,
    gateway: &Gateway,
    token: &str,
    emojis: bool,
    stop: &CancellationToken,
) -> Result<(), Stopped> {
    let events = Arc::new(Events {
        bot: bot.clone(),
        gate: Gate::new(bot.clone(), metrics.clone()),
        ready: CancellationToken::new(),
        in_progress: TaskTracker::new(),
    });
    let ending = stop.child_token();
    let listening = async {
        let ended = gateway.run(token, &bot.rest, events.clone(), &ending).await;
        ending.cancel();
        bot.ongoing.close();
        events.in_progress.close();
        timeout(GRACE, events.in_progress.wait()).await.ok();
        ended
    };
    let registering = async {
        let failed = ending.run_until_cancelled(register(&events)).await;
        ending.cancel();
        failed.transpose()
    };
    let working = async {
        ending.run_until_cancelled(events.ready.cancelled()).await;
        Worker::new(bot.clone(), metrics.clone())
            .work(&ending, GRACE)
            .await;
    };
    let tidying = ending.run_until_cancelled(keep_house(bot));
    let stocking = ending.run_until_cancelled(async {
        if emojis {
            events.ready.cancelled().await;
            bot.keep_emojis(&router::emojis()).await;
        }
    });
    let (listened, registered, ..) =
        tokio::join!(listening, registering, working, tidying, stocking);
    listened?;
    registered.map(drop)
}

/// The bot serves meanwhile, with the commands that Discord has from its last start.
async fn register(events: &Events) -> Result<Infallible, Stopped> {
    events.ready.cancelled().await;
    let (bot, id) = (&events.bot, events.bot.application());
    let may_heal = |it: &Failure| it.is_passing() || it.is(Code::TOO_MANY_NEW_COMMANDS);
    let request = || bot.rest.set_commands(id, events.gate.commands.to_json());
    let registered = persist(bot, "register the commands", may_heal, request).await;
    bot.guide
        .note_ids(&registered.map_err(Stopped::NotRegistered)?);
    info!("ready; invite the bot with {}", access::invitation(id));
    std::future::pending().await
}

async fn keep_house(bot: &Bot) -> Infallible {
    loop {
        if let Err(error) = bot.casino.forget_what_has_expired().await {
            warn!(%error, "could not tidy the database");
        }
        sleep(HOUR).await;
    }
}
