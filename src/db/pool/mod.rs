//! Connecting to a Postgres and bringing its tables up to date.

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use reqwest::Url;
use sqlx::{
    ConnectOptions, Connection, Executor, PgConnection, PgPool,
    migrate::{MigrateError, Migrator},
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::time::timeout;

use super::error::{Error, one_line};

#[cfg(test)]
mod tests;

pub(super) static MIGRATOR: Migrator = sqlx::migrate!();

/// How long to wait for a connection, or for a sign of life from one.
const PATIENCE: Duration = Duration::from_secs(5);

/// Below the time after which routers forget a quiet connection.
const MAX_IDLE: Duration = Duration::from_secs(60);

/// An action takes milliseconds, so these only end what is stuck. The TCP settings free the locks
/// of a bot whose machine has vanished.
const LIMITS: &str = "
    SET statement_timeout = '15s';
    SET lock_timeout = '10s';
    SET idle_in_transaction_session_timeout = '30s';
    SET tcp_keepalives_idle = 30;
    SET tcp_keepalives_interval = 10;
    SET tcp_keepalives_count = 3;
    SET client_min_messages = warning";

/// A migration may rewrite a large table, or wait for another process that does.
const MIGRATION_LIMITS: &str = "
    SET statement_timeout = 0;
    SET lock_timeout = 0;
    SET client_min_messages = warning";

/// Reads a `postgres://` URL.
pub fn parse_url(text: &str) -> Result<PgConnectOptions, Error> {
    let url = Url::parse(text.trim()).map_err(|error| Error::BadUrl(one_line(error)))?;
    if !matches!(url.scheme(), "postgres" | "postgresql") || !url.has_authority() {
        return Err(Error::BadUrl("it does not start with postgres://".into()));
    }
    // A bare `/`, `?` or `#` in a password spills it into parts that messages and logs show.
    let spilled = url.path().contains('@')
        || url.fragment().is_some()
        || url.query_pairs().any(|(key, _)| key.contains('@'));
    if spilled {
        return Err(Error::BadUrl("it has a stray @ or #".into()));
    }
    PgConnectOptions::from_url(&url)
        .map_err(|_| Error::BadUrl("one of its settings has an unknown value".into()))
}

/// Checks the database, then opens a pool of at most `connections`.
///
/// sqlx cannot time out a read, so callers put a deadline on each action. The pool then finds
/// that the abandoned connection is dead, and replaces it and all that were idle beside it.
pub async fn connect(options: PgConnectOptions, connections: u32) -> Result<PgPool, Error> {
    let options = options.disable_statement_logging();
    // A pool would retry and then report only a time-out; one connection tells the cause at once.
    let encoding = in_time(read_encoding(&options))
        .await
        .map_err(|error| explain(&options, &error))?;
    if encoding != "UTF8" {
        return Err(Error::NotUtf8(encoding));
    }
    let pool = pool_with(LIMITS)
        .max_connections(connections.max(1))
        .idle_timeout(MAX_IDLE);
    Ok(replacing_dead_connections(pool).connect_lazy_with(options))
}

/// Applies the migrations that the database lacks. Processes that start together take turns.
pub async fn migrate(pool: &PgPool) -> Result<(), Error> {
    apply(&MIGRATOR, pool).await
}

async fn apply(migrator: &Migrator, pool: &PgPool) -> Result<(), Error> {
    // A session of its own: closing it frees the migration lock even after a failure.
    let options = PgConnectOptions::clone(&pool.connect_options());
    let session = pool_with(MIGRATION_LIMITS)
        .max_connections(1)
        .connect_lazy_with(options);
    let outcome = migrator.run(&session).await;
    session.close().await;
    outcome.map_err(|error| match error {
        MigrateError::VersionMissing(version) => Error::NewerSchema(version),
        MigrateError::VersionMismatch(version) => Error::ForeignSchema(version),
        other => Error::Migration(one_line(other)),
    })
}

fn pool_with(limits: &'static str) -> PgPoolOptions {
    PgPoolOptions::new()
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(limits).await.map(drop) })
        })
}

/// Waits for what a returned connection is still owed, which for a healthy one is nothing. sqlx
/// would wait with no time limit, so a silent peer would keep the pool's slots for ever.
fn replacing_dead_connections(pool: PgPoolOptions) -> PgPoolOptions {
    let losses = LastLoss::default();
    let seen = losses.clone();
    pool.after_release(move |connection, _| {
        let losses = losses.clone();
        Box::pin(async move {
            in_time(connection.flush())
                .await
                .inspect_err(|_| losses.record())?;
            Ok(true)
        })
    })
    .before_acquire(move |_, connection| {
        let trusted = !seen.within(connection.idle_for);
        Box::pin(async move { Ok(trusted) })
    })
}

/// When a connection was last found dead. Those that were idle then most likely died with it.
#[derive(Clone, Default)]
struct LastLoss(Arc<Mutex<Option<Instant>>>);

impl LastLoss {
    fn record(&self) {
        *self.0.lock() = Some(Instant::now());
    }

    fn within(&self, period: Duration) -> bool {
        let last = self.0.lock();
        last.is_some_and(|loss| loss.elapsed() <= period)
    }
}

async fn in_time<T>(work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let silence = |_| io::Error::new(io::ErrorKind::TimedOut, "no answer");
    timeout(PATIENCE, work).await.map_err(silence)?
}

async fn read_encoding(options: &PgConnectOptions) -> sqlx::Result<String> {
    let mut connection = PgConnection::connect_with(options).await?;
    let encoding = sqlx::query_scalar("SHOW server_encoding")
        .fetch_one(&mut connection)
        .await?;
    connection.close().await?;
    Ok(encoding)
}

fn explain(options: &PgConnectOptions, error: &sqlx::Error) -> Error {
    let address = match options.get_socket() {
        Some(folder) => folder.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    let (code, cause) = match error {
        sqlx::Error::Database(refusal) => (refusal.code(), one_line(refusal.message())),
        sqlx::Error::Io(cause) => (None, one_line(cause)),
        other => (None, one_line(other)),
    };
    match code.as_deref() {
        Some("28000" | "28P01") => Error::Login { address, cause },
        Some("3D000") => {
            let name = options
                .get_database()
                .unwrap_or(options.get_username())
                .to_owned();
            Error::NoSuchDatabase { address, name }
        }
        _ => Error::Unreachable { address, cause },
    }
}
