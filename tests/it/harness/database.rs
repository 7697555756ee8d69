//! A database for each test.

use std::sync::{
    Arc, LazyLock,
    atomic::{AtomicU32, Ordering},
};

use croupier::db::{self, Local};
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool, Postgres, Transaction};
use tokio::{sync::OnceCell, task::spawn_blocking};

use super::until;

static SHARED: LazyLock<Arc<Local>> = LazyLock::new(new_cluster);
static HAS_TEMPLATE: OnceCell<()> = OnceCell::const_new();
static DATABASES: AtomicU32 = AtomicU32::new(0);

pub struct Database {
    /// The test's own connections, which a busy bot cannot use up.
    pub pool: PgPool,
    pub url: String,
    cluster: Arc<Local>,
}

impl Database {
    /// A migrated database in the cluster that all tests share.
    pub async fn new() -> Self {
        let cluster = spawn_blocking(|| SHARED.clone()).await.unwrap();
        HAS_TEMPLATE.get_or_init(|| make_template(&cluster)).await;
        Self::within(cluster).await
    }

    /// The same in a cluster of its own, which the test may [`crash`](Self::crash).
    pub async fn alone() -> Self {
        let cluster = spawn_blocking(new_cluster).await.unwrap();
        make_template(&cluster).await;
        Self::within(cluster).await
    }

    async fn within(cluster: Arc<Local>) -> Self {
        let name = format!("test_{}", DATABASES.fetch_add(1, Ordering::Relaxed));
        let url = create(&cluster, &name, "migrated").await;
        let pool = connect(&url).await;
        Self { pool, url, cluster }
    }

    pub async fn another_pool(&self) -> PgPool {
        connect(&self.url).await
    }

    pub async fn execute(&self, sql: &str) {
        let done = sqlx::raw_sql(AssertSqlSafe(sql)).execute(&self.pool).await;
        done.unwrap_or_else(|error| panic!("{sql}: {error}"));
    }

    /// The one `bigint` that a query returns.
    pub async fn number(&self, sql: &str) -> i64 {
        let found = sqlx::query_scalar(AssertSqlSafe(sql))
            .fetch_one(&self.pool)
            .await;
        found.unwrap_or_else(|error| panic!("{sql}: {error}"))
    }

    /// Counts the rows of a table, which a `WHERE` may follow.
    pub async fn count(&self, rows: &str) -> i64 {
        self.number(&format!("SELECT count(*) FROM {rows}")).await
    }

    /// Stalls every use of a table until the result is dropped.
    pub async fn lock(&self, table: &str) -> Transaction<'static, Postgres> {
        let mut holder = self.pool.begin().await.unwrap();
        let lock = AssertSqlSafe(format!("LOCK TABLE {table}"));
        sqlx::raw_sql(lock).execute(&mut *holder).await.unwrap();
        holder
    }

    /// Counts the statements that begin with `start` and are held up by a lock.
    pub async fn stalled(&self, start: &str) -> i64 {
        let rows = format!(
            "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '{start}%'"
        );
        self.count(&rows).await
    }

    /// Waits until this many statements are held up by a lock.
    pub async fn until_stalled(&self, statements: i64) {
        until("statements to stall", async || {
            self.stalled("").await >= statements
        })
        .await;
    }

    /// Kills Postgres, and keeps it down.
    pub async fn crash(&self) {
        assert_eq!(Arc::strong_count(&self.cluster), 1, "use Database::alone");
        let cluster = self.cluster.clone();
        spawn_blocking(move || cluster.crash()).await.unwrap();
    }

    pub async fn revive(&mut self) {
        let cluster = self.cluster.clone();
        spawn_blocking(move || cluster.revive()).await.unwrap();
        self.pool = self.another_pool().await;
    }
}

fn new_cluster() -> Arc<Local> {
    Arc::new(Local::temporary().unwrap_or_else(|error| panic!("{error}")))
}

/// Copying a database is several times quicker than migrating one.
async fn make_template(cluster: &Local) {
    let pool = connect(&create(cluster, "migrated", "template1").await).await;
    db::migrate(&pool).await.unwrap();
    pool.close().await;
}

/// Returns its URL.
async fn create(cluster: &Local, name: &str, template: &str) -> String {
    let mut admin = PgConnection::connect_with(&cluster.options())
        .await
        .unwrap();
    let create = AssertSqlSafe(format!("CREATE DATABASE {name} TEMPLATE {template}"));
    sqlx::raw_sql(create).execute(&mut admin).await.unwrap();
    admin.close().await.unwrap();
    cluster.url().replace("/postgres?", &format!("/{name}?"))
}

async fn connect(url: &str) -> PgPool {
    db::connect(db::parse_url(url).unwrap(), 5).await.unwrap()
}
