//! What the bot counts about itself, and `/healthz` and `/metrics` to read it from outside.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;

use super::kit::Bot;

const DATABASE_PATIENCE: Duration = Duration::from_secs(2);

type ByOutcome = Family<[(&'static str, &'static str); 1], Counter>;

pub struct Metrics {
    registry: Registry,
    interactions: ByOutcome,
    interaction_seconds: Histogram,
    jobs: ByOutcome,
    pub in_progress: Gauge,
    gateway_up: Gauge,
    logins: Counter,
    database_up: Gauge,
    overdue_seconds: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        fn add<M: prometheus_client::registry::Metric + Clone>(
            registry: &mut Registry,
            name: &str,
            help: &str,
            metric: M,
        ) -> M {
            registry.register(name, help, metric.clone());
            metric
        }
        let mut registry = Registry::with_prefix("croupier");
        let to = &mut registry;
        Self {
            interactions: add(
                to,
                "interactions",
                "Commands, clicks and forms, by how they ended",
                Family::default(),
            ),
            interaction_seconds: add(
                to,
                "interaction_seconds",
                "From an interaction's arrival to its handler's end",
                Histogram::new(exponential_buckets(0.005, 2.0, 11)),
            ),
            jobs: add(
                to,
                "jobs",
                "Runs of timers and owed messages, by how they ended",
                Family::default(),
            ),
            in_progress: add(
                to,
                "interactions_in_progress",
                "Handlers that are running",
                Gauge::default(),
            ),
            gateway_up: add(
                to,
                "gateway_up",
                "1 while all of this process's shards are connected",
                Gauge::default(),
            ),
            logins: add(
                to,
                "logins",
                "Tries to start a gateway session",
                Counter::default(),
            ),
            database_up: add(
                to,
                "database_up",
                "1 while Postgres answers",
                Gauge::default(),
            ),
            overdue_seconds: add(
                to,
                "jobs_overdue_seconds",
                "How long the oldest due job has waited",
                Gauge::default(),
            ),
            registry,
        }
    }
}

impl Metrics {
    pub fn interaction_ended(&self, outcome: &'static str, took: Duration) {
        self.interactions
            .get_or_create(&[("outcome", outcome)])
            .inc();
        self.interaction_seconds.observe(took.as_secs_f64());
    }

    pub fn job_ended(&self, succeeded: bool) {
        self.jobs
            .get_or_create(&[("outcome", if succeeded { "done" } else { "failed" })])
            .inc();
    }
}

type Watched = (Arc<Bot>, Arc<Metrics>);

pub(super) async fn serve(watched: Watched, listener: TcpListener) -> std::io::Result<()> {
    let routes = axum::Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    axum::serve(listener, routes.with_state(watched)).await
}

/// Brings the figures up to date that are read and not counted.
async fn take_readings(bot: &Bot, metrics: &Metrics) {
    if let Some(gateway) = bot.gateway.get() {
        metrics.gateway_up.set(gateway.is_up().into());
        metrics
            .logins
            .inner()
            .store(gateway.logins(), Ordering::Relaxed);
    }
    let next_due = tokio::time::timeout(
        DATABASE_PATIENCE,
        bot.casino.next_job_due(bot.shards(), [1; _]),
    )
    .await;
    metrics
        .database_up
        .set(matches!(next_due, Ok(Ok(_))).into());
    if let Ok(Ok(due)) = next_due {
        metrics.overdue_seconds.set(due.map_or(0, |due| {
            bot.clock.now().duration_since(due).as_secs().max(0)
        }));
    }
}

async fn health(State((bot, metrics)): State<Watched>) -> impl IntoResponse {
    take_readings(&bot, &metrics).await;
    let (gateway, database) = (
        metrics.gateway_up.get() == 1,
        metrics.database_up.get() == 1,
    );
    let status = if gateway && database {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let body = serde_json::json!({"gateway": gateway, "database": database}).to_string();
    (status, [(header::CONTENT_TYPE, "application/json")], body)
}

async fn metrics(State((bot, metrics)): State<Watched>) -> impl IntoResponse {
    take_readings(&bot, &metrics).await;
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &metrics.registry)
        .expect("writing to memory cannot fail");
    (
        [(
            header::CONTENT_TYPE,
            "application/openmetrics-text; version=1.0.0; charset=utf-8",
        )],
        text,
    )
}
