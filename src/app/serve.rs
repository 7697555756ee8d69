//! Running the bot, for Discord or for the playground, until it is told to stop.

use tokio_util::sync::CancellationToken;

use super::database::Database;
use super::{Environment, Failure};
use crate::{bot, db};

pub async fn whichever(env: Environment) -> Result<(), Failure> {
    if env.token.is_some() {
        super::print("DISCORD_TOKEN is set, so this runs the bot.")?;
        bot(env).await
    } else {
        super::print("DISCORD_TOKEN is not set, so this starts the playground.")?;
        playground(env, None, false).await
    }
}

pub async fn bot(env: Environment) -> Result<(), Failure> {
    let missing = "DISCORD_TOKEN is not set: put it in the environment or in .env, or try `croupier playground`";
    let token = env.token.clone().ok_or_else(|| Failure::input(missing))?;
    let stop = stop_on_signal();
    let database = Database::as_it_is(&env).await?;
    // Another process's migration can keep this one waiting for long.
    let Some(migrated) = stop.run_until_cancelled(db::migrate(database.pool())).await else {
        database.close().await;
        return Ok(());
    };
    migrated?;
    run(
        stop,
        bot::Config {
            token,
            api_url: env.api_url,
            drand_urls: env.drand_urls,
            beacon_by_default: true,
            emojis: env.emojis,
            shards: env.shards,
            http: env.http,
            operator: env.operator,
            verify_url: env.verify_url,
        },
        database,
    )
    .await
}

#[cfg(feature = "playground")]
pub async fn playground(
    env: Environment,
    port: Option<u16>,
    realistic: bool,
) -> Result<(), Failure> {
    use tokio::net::TcpListener;

    use super::database::PLAYGROUND;
    use crate::playground::{Discord, Network, web};
    use crate::words::{Words, say};

    const USUAL_PORT: u16 = 8080;
    let listen = |port| TcpListener::bind(("127.0.0.1", port));
    let listener = match listen(port.unwrap_or(USUAL_PORT)).await {
        Err(_) if port.is_none() => listen(0).await,
        bound => bound,
    }
    .map_err(|cause| {
        Failure::fault(format!(
            "cannot listen on that port: {cause}; choose another with --port"
        ))
    })?;
    let address = listener.local_addr().map_err(Failure::fault)?;

    let stop = stop_on_signal();
    let database = Database::for_playground(&env).await?;
    let discord = Discord::start().await.map_err(Failure::fault)?;
    // The database's lock keeps a second playground away from this folder too.
    let folder = env.data_dir()?.join(PLAYGROUND).join("messages");
    let archive = discord.keep_in(folder.clone()).await.map_err(|cause| {
        Failure::fault(format!(
            "cannot keep messages in {}: {cause}",
            folder.display()
        ))
    })?;
    if realistic {
        discord.set_network(Network::REALISTIC);
    }
    let relay = env.drand_urls[0].clone();
    let own_page = format!("http://{address}{}", web::VERIFYING_PAGE);
    let config = bot::Config {
        token: Discord::TOKEN.into(),
        api_url: Some(discord.url()),
        drand_urls: env.drand_urls,
        beacon_by_default: false,
        emojis: env.emojis,
        operator: env.operator,
        verify_url: env.verify_url.or(Some(own_page)),
        ..bot::Config::default()
    };
    let page = async {
        discord.ready().await;
        super::print(format!(
            "The playground is at http://{address} (Ctrl-C stops it)"
        ))?;
        let named = |words: Words| (words.tag().into(), say!(words, language_name));
        web::serve(
            discord.clone(),
            listener,
            relay,
            Words::offered().map(named).collect(),
        )
        .await
        .map_err(Failure::fault)
    };
    let result = tokio::select! {
        stopped = run(stop, config, database) => stopped,
        failed = page => failed,
    };
    archive.close().await;
    result
}

#[cfg(not(feature = "playground"))]
pub async fn playground(_: Environment, _: Option<u16>, _: bool) -> Result<(), Failure> {
    Err(Failure::input(
        "this build has no playground: set DISCORD_TOKEN to run the bot",
    ))
}

fn stop_on_signal() -> CancellationToken {
    let stop = CancellationToken::new();
    let stopper = stop.clone();
    tokio::spawn(async move {
        if stop_signal().await.is_ok() {
            tracing::info!("stopping");
            stopper.cancel();
        }
    });
    stop
}

async fn run(
    stop: CancellationToken,
    config: bot::Config,
    database: Database,
) -> Result<(), Failure> {
    let result = bot::run(config, database.casino(), bot::Clock::default(), stop).await;
    database.close().await;
    result.map_err(Failure::fault)
}

#[cfg(unix)]
async fn stop_signal() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => interrupted,
    }
}

#[cfg(not(unix))]
async fn stop_signal() -> std::io::Result<()> {
    tokio::signal::ctrl_c().await
}
