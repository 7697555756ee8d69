//! Where a local Postgres listens.

use std::time::Duration;

use sqlx::{
    Connection, PgConnection,
    postgres::{PgConnectOptions, PgSslMode},
};
use tokio::time::timeout;

use super::block_on;

pub const SUPERUSER: &str = "croupier";

/// The one that `initdb` makes: no later step can be left undone.
const DATABASE: &str = "postgres";

/// Every part is plain enough to go in a URL or a Postgres setting without quoting.
#[derive(Clone)]
pub struct Endpoint {
    /// A socket's folder, or an address.
    pub host: String,
    pub port: u16,
    pub password: Option<String>,
}

impl Endpoint {
    pub fn options(&self) -> PgConnectOptions {
        let options = PgConnectOptions::new_without_pgpass()
            .port(self.port)
            .username(SUPERUSER)
            .database(DATABASE)
            .ssl_mode(PgSslMode::Disable);
        match &self.password {
            Some(password) => options.host(&self.host).password(password),
            None => options.host("localhost").socket(&self.host),
        }
    }

    pub fn url(&self) -> String {
        let Self {
            host,
            port,
            password,
        } = self;
        let password = password
            .as_ref()
            .map(|it| format!(":{it}"))
            .unwrap_or_default();
        format!(
            "postgres://{SUPERUSER}{password}@localhost:{port}/{DATABASE}?host={host}&sslmode=disable"
        )
    }

    /// Whether a connection succeeds. A stale `postmaster.pid` says "ready" too, so it is no test.
    pub fn answers(&self) -> bool {
        let visit = async {
            PgConnection::connect_with(&self.options())
                .await?
                .close()
                .await
        };
        let outcome = block_on(async { timeout(Duration::from_secs(5), visit).await });
        matches!(outcome, Ok(Ok(Ok(()))))
    }
}

impl std::fmt::Debug for Endpoint {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}", self.host, self.port)
    }
}
