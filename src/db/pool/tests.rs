use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType},
};
use tokio::net::TcpListener;

use super::*;
use crate::db::Local;

async fn postgres(connections: u32) -> (Local, PgPool) {
    let local = Local::temporary().unwrap();
    let pool = connect(local.options(), connections).await.unwrap();
    (local, pool)
}

async fn refusal(options: PgConnectOptions) -> String {
    let line = connect(options, 1).await.unwrap_err().to_string();
    assert!(!line.contains('\n') && !line.contains("hunter2"), "{line}");
    line
}

fn migrator(steps: &[&'static str]) -> Migrator {
    let migration = |(version, sql): (i64, &&'static str)| {
        Migration::new(
            version,
            "step".into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    };
    Migrator::with_migrations((1..).zip(steps).map(migration).collect())
}

#[test]
fn a_bad_url_is_refused_without_its_password() {
    for url in [
        "",
        "hunter2",
        "postgres:hunter2",
        "mysql://me:hunter2@localhost/db",
        "postgres://me:hunter2@localhost:port/db",
        "postgres://me:12/hunter2@localhost/db",
        "postgres://me:12?hunter2@localhost/db",
        "postgres://me:12#hunter2@localhost/db",
        "postgres://me@localhost/db?sslmode=hunter2",
    ] {
        let line = parse_url(url).unwrap_err().to_string();
        assert!(
            line.starts_with("DATABASE_URL is not valid") && !line.contains("hunter2"),
            "{line}"
        );
    }
    let options = parse_url(" postgresql://me:a%2Fb@localhost:6000/coins\n").unwrap();
    assert_eq!(
        (options.get_port(), options.get_database()),
        (6000, Some("coins"))
    );
}

#[tokio::test]
async fn a_silent_or_absent_server_is_unreachable() {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    let options = parse_url(&format!("postgres://me:hunter2@{address}/db")).unwrap();
    assert!(
        refusal(options.clone())
            .await
            .contains(&format!("{address} (no answer)"))
    );
    drop(listener);
    assert!(refusal(options).await.starts_with("cannot reach Postgres"));
}

#[tokio::test]
async fn an_unusable_database_is_named() {
    let (local, pool) = postgres(1).await;
    pool.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
        .await
        .unwrap();
    assert!(
        refusal(local.options().database("latin"))
            .await
            .contains("encoding is LATIN1")
    );
    assert!(
        refusal(local.options().database("nope"))
            .await
            .contains("\"nope\" does not exist")
    );

    let hba: String = sqlx::query_scalar("SHOW hba_file")
        .fetch_one(&pool)
        .await
        .unwrap();
    let rules = std::fs::read_to_string(&hba).unwrap();
    std::fs::write(hba, format!("local all guest scram-sha-256\n{rules}")).unwrap();
    pool.execute("CREATE USER guest PASSWORD 'right'")
        .await
        .unwrap();
    local.crash();
    local.revive();
    let guest = local.options().username("guest");
    assert!(
        refusal(guest.clone().password("hunter2"))
            .await
            .contains("refused the login")
    );
    connect(guest.password("right"), 1).await.unwrap();
}

#[tokio::test]
async fn a_restart_costs_one_statement_however_many_connections_died() {
    let (local, pool) = postgres(4).await;
    let held = futures_util::future::try_join_all((0..4).map(|_| pool.acquire()))
        .await
        .unwrap();
    for mut connection in held {
        connection.return_to_pool().await;
    }
    local.crash();
    local.revive();

    let mut stale = pool.acquire().await.unwrap();
    stale.execute("SELECT 1").await.unwrap_err();
    stale.return_to_pool().await;
    for _ in 0..4 {
        let limit: String = sqlx::query_scalar("SHOW statement_timeout")
            .fetch_one(&pool)
            .await
            .unwrap();
        assert_eq!(limit, "15s");
    }
}

#[tokio::test]
async fn a_connection_that_stays_silent_gives_up_its_slot() {
    let (_local, pool) = postgres(1).await;
    let mut silent = pool.acquire().await.unwrap();
    silent.execute("SET statement_timeout = 0").await.unwrap();
    timeout(
        Duration::from_millis(100),
        silent.execute("SELECT pg_sleep(3600)"),
    )
    .await
    .unwrap_err();
    silent.return_to_pool().await;
    pool.execute("SELECT 1").await.unwrap();
}

#[tokio::test]
async fn migrations_run_once_and_without_time_limits() {
    const FIRST: &str = "CREATE TABLE seen AS
        SELECT current_setting('statement_timeout') || current_setting('lock_timeout') AS limits";
    let (_local, pool) = postgres(2).await;
    let current = migrator(&[FIRST, "CREATE TABLE second ()"]);
    futures_util::future::try_join_all((0..6).map(|_| apply(&current, &pool)))
        .await
        .unwrap();
    let limits: String = sqlx::query_scalar("TABLE seen")
        .fetch_one(&pool)
        .await
        .unwrap();
    assert_eq!(limits, "00");

    let older = apply(&migrator(&[FIRST]), &pool).await;
    assert!(matches!(older, Err(Error::NewerSchema(2))), "{older:?}");
    let edited = apply(&migrator(&[FIRST, "SELECT 1"]), &pool).await;
    assert!(matches!(edited, Err(Error::ForeignSchema(2))), "{edited:?}");
}

#[tokio::test]
async fn our_migrations_apply_from_any_task() {
    let (_local, pool) = postgres(1).await;
    let shared = pool.clone();
    tokio::spawn(async move { migrate(&shared).await })
        .await
        .unwrap()
        .unwrap();
    let count = sqlx::query_scalar("SELECT count(*) FROM _sqlx_migrations");
    let applied: i64 = count.fetch_one(&pool).await.unwrap();
    assert_eq!(applied as usize, MIGRATOR.iter().count());
}
