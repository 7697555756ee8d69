//! Fetches rounds of drand's quicknet. No relay is trusted: only a signature counts.

#[cfg(test)]
mod tests;

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use reqwest::{Client, StatusCode, redirect};
use serde::Deserialize;

use crate::record::Beacon;

/// For one request, which may have to look a name up and shake hands across an ocean.
const PATIENCE: Duration = Duration::from_secs(5);
/// A real answer has about 200 bytes.
const LARGEST_ANSWER: usize = 4096;
/// Asked of a relay that does not serve `latest`.
const OLD_ROUND: u64 = 1000;

#[derive(Clone, Debug)]
pub struct Drand {
    origins: Vec<String>,
    client: Client,
    patience: Duration,
}

/// Why one relay gave no beacon.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot be reached")]
    Unreachable(#[from] reqwest::Error),
    #[error("did not answer in time")]
    Silent,
    #[error("says that it is too early (425)")]
    TooEarly,
    #[error("does not have the round (404)")]
    NotFound,
    #[error("answered with status {0}")]
    Status(u16),
    #[error("sent something that is not a round")]
    NotARound,
    #[error("sent the wrong round, {0}")]
    WrongRound(u64),
    #[error("sent a wrong signature")]
    WrongSignature,
}

#[derive(Deserialize)]
struct Answer {
    round: u64,
    signature: String,
}

impl Drand {
    pub const PUBLIC_RELAYS: [&str; 4] = [
        "https://api.drand.sh",
        "https://api2.drand.sh",
        "https://api3.drand.sh",
        "https://drand.cloudflare.com",
    ];

    pub fn new(origins: Vec<String>) -> Self {
        let mut builder = Client::builder().redirect(redirect::Policy::none());
        if origins.iter().any(|origin| is_loopback(origin)) {
            builder = builder.no_proxy();
        }
        let client = builder
            .build()
            .expect("TLS and its root certificates are built in");
        Self {
            origins,
            client,
            patience: PATIENCE,
        }
    }

    /// Whether some relay gives a correctly signed round.
    pub async fn is_reachable(&self) -> bool {
        let probe = |origin| async move {
            match self.fetch(origin, None).await {
                Ok(beacon) => Ok(beacon),
                Err(cause @ (Failure::Silent | Failure::Unreachable(_))) => Err(cause),
                Err(_) => self.fetch(origin, Some(OLD_ROUND)).await,
            }
        };
        self.first_answer(probe).await.is_ok()
    }

    /// The checked beacon of `round`, or what went wrong at each relay.
    pub async fn round(&self, round: u64) -> Result<Beacon, String> {
        self.first_answer(|origin| self.fetch(origin, Some(round)))
            .await
    }

    async fn first_answer<'a, F>(&'a self, ask: impl Fn(&'a str) -> F) -> Result<Beacon, String>
    where
        F: Future<Output = Result<Beacon, Failure>>,
    {
        let mut asked = FuturesUnordered::new();
        for (number, origin) in (1..).zip(&self.origins) {
            let answer = ask(origin);
            // By number, since a private relay's address may hold a secret.
            asked.push(async move {
                answer
                    .await
                    .map_err(|cause| format!("relay {number} {cause}"))
            });
        }
        let mut failures = Vec::new();
        while let Some(answer) = asked.next().await {
            match answer {
                Ok(beacon) => return Ok(beacon),
                Err(failure) => failures.push(failure),
            }
        }
        if failures.is_empty() {
            return Err("no relay is set".into());
        }
        failures.sort();
        Err(failures.join("; "))
    }

    /// One relay's checked answer for `round`, or for its latest.
    async fn fetch(&self, origin: &str, round: Option<u64>) -> Result<Beacon, Failure> {
        let which = round.map_or("latest".into(), |round| round.to_string());
        let url = format!(
            "{}/{}/public/{which}",
            origin.trim_end_matches('/'),
            Beacon::quicknet_chain()
        );
        let answer = tokio::time::timeout(self.patience, self.download(url))
            .await
            .or(Err(Failure::Silent))??;
        if round.is_some_and(|round| round != answer.round) {
            return Err(Failure::WrongRound(answer.round));
        }
        let beacon = Beacon::quicknet(answer.round, &answer.signature);
        let checked = tokio::task::spawn_blocking(move || beacon.check().is_ok().then_some(beacon));
        checked.await.ok().flatten().ok_or(Failure::WrongSignature)
    }

    async fn download(&self, url: String) -> Result<Answer, Failure> {
        let mut response = self.client.get(url).send().await?;
        match response.status() {
            StatusCode::OK => {}
            StatusCode::TOO_EARLY => return Err(Failure::TooEarly),
            StatusCode::NOT_FOUND => return Err(Failure::NotFound),
            other => return Err(Failure::Status(other.as_u16())),
        }
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            body.extend_from_slice(&chunk);
            if body.len() > LARGEST_ANSWER {
                return Err(Failure::NotARound);
            }
        }
        serde_json::from_slice(&body).or(Err(Failure::NotARound))
    }
}

/// A proxy's loopback is not ours.
fn is_loopback(origin: &str) -> bool {
    let url = reqwest::Url::parse(origin);
    url.is_ok_and(|url| matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]")))
}
