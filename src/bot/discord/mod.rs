//! Requests to Discord's HTTP API.
//!
//! serenity's own sender cannot be pointed at another origin with its rate limiter on, mixes up
//! the limits of interactions, keeps a bucket for each for ever, and retries no server error.
//! So everything is sent from here, in the same way to Discord and to a stand-in.

mod limits;
mod responder;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Method, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::limits::Limits;
pub use self::responder::{Audience, Responder};
use super::view::File;
use crate::casino::Error;

const DISCORD: &str = "https://discord.com";
const TIME_OUT: Duration = Duration::from_secs(10);
const UPLOAD_TIME_OUT: Duration = Duration::from_secs(30);
const TOO_MANY_EDITS_TO_OLD_MESSAGES: u32 = 30046;
const MOST_FAILURES: u32 = 3;
const MOST_RATE_LIMITS: u32 = 5;
/// A longer wait is left to the caller, who may have a job to put off.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

pub struct Rest {
    client: reqwest::Client,
    origin: String,
    authorization: HeaderValue,
    limits: Limits,
}

pub struct Request<'a> {
    method: Method,
    path: String,
    json: Option<String>,
    files: &'a [File],
    time_out: Duration,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Discord understood, and said no. Nothing was done.
    #[error("Discord answered {status}, code {code}: {detail}")]
    Refused {
        status: StatusCode,
        code: u32,
        detail: String,
    },
    /// Nothing was done.
    #[error("Discord's rate limit asks for a wait of {0:?}")]
    RateLimited(Duration),
    /// The request may or may not have had its effect.
    #[error("no usable answer from Discord: {0}")]
    Unanswered(String),
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }
}

impl From<reqwest::Error> for Failure {
    fn from(cause: reqwest::Error) -> Self {
        // The address holds an interaction's token, which must stay out of the log.
        let cause = cause.without_url();
        let chain =
            std::iter::successors(Some(&cause as &dyn std::error::Error), |link| link.source());
        Self::Unanswered(chain.last().map(ToString::to_string).unwrap_or_default())
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::fault(failure)
    }
}

/// The part of a message that Discord adds.
#[derive(Deserialize)]
pub struct Posted {
    pub id: crate::ids::MessageId,
    #[serde(default)]
    flags: u32,
}

impl Posted {
    pub fn is_public(&self) -> bool {
        self.flags & responder::PRIVATE == 0
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl<'a> Request<'a> {
    pub fn new(method: Method, path: impl Into<String>) -> Self {
        Self {
            method,
            path: path.into(),
            json: None,
            files: &[],
            time_out: TIME_OUT,
        }
    }

    pub fn body(self, body: impl Serialize) -> Self {
        Self {
            json: Some(serde_json::to_string(&body).expect("a request is plain data")),
            ..self
        }
    }

    pub fn files(self, files: &'a [File]) -> Self {
        Self {
            files,
            time_out: if files.is_empty() {
                self.time_out
            } else {
                UPLOAD_TIME_OUT
            },
            ..self
        }
    }

    pub fn time_out(self, time_out: Duration) -> Self {
        Self { time_out, ..self }
    }
}

impl Rest {
    /// Fails on a token that cannot be a header, and so cannot be right.
    pub fn new(token: &str, origin: Option<&str>) -> Option<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {token}")).ok()?;
        authorization.set_sensitive(true);
        let agent = concat!("DiscordBot (croupier, ", env!("CARGO_PKG_VERSION"), ")");
        let builder = reqwest::Client::builder()
            .user_agent(agent)
            .timeout(TIME_OUT);
        let builder = if origin.is_some() {
            builder.no_proxy()
        } else {
            builder
        };
        Some(Self {
            client: builder
                .build()
                .expect("the built-in TLS settings are valid"),
            origin: origin.unwrap_or(DISCORD).trim_end_matches('/').into(),
            authorization,
            limits: Limits::default(),
        })
    }

    pub fn client(&self) -> &reqwest::Client {
        &self.client
    }

    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// The file at `url`, or None if it is larger than `limit`. The token is not sent along.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Option<Vec<u8>>, Failure> {
        let mut response = self
            .client
            .get(url)
            .timeout(UPLOAD_TIME_OUT)
            .send()
            .await?
            .error_for_status()?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await? {
            bytes.extend(chunk);
            if bytes.len() > limit {
                return Ok(None);
            }
        }
        Ok(Some(bytes))
    }

    pub async fn fetch<T: DeserializeOwned>(&self, request: Request<'_>) -> Result<T, Failure> {
        serde_json::from_slice(&self.send(request).await?)
            .map_err(|cause| Failure::Unanswered(cause.to_string()))
    }

    /// Sends `request`, waiting out short rate limits and trying again after a failure.
    pub async fn send(&self, request: Request<'_>) -> Result<Vec<u8>, Failure> {
        self.send_noting_doubt(request, &AtomicBool::default())
            .await
    }

    /// The same, and sets `doubt` if a try that failed may have had its effect.
    async fn send_noting_doubt(
        &self,
        request: Request<'_>,
        doubt: &AtomicBool,
    ) -> Result<Vec<u8>, Failure> {
        let (mut failures, mut rate_limits) = (0, 0);
        loop {
            let result = self.send_once(&request).await;
            doubt.fetch_or(
                matches!(result, Err(Failure::Unanswered(_))),
                Ordering::Relaxed,
            );
            match result {
                Err(Failure::RateLimited(wait))
                    if rate_limits < MOST_RATE_LIMITS && wait <= LONGEST_WAIT =>
                {
                    rate_limits += 1;
                    tokio::time::sleep(wait).await;
                }
                Err(Failure::Unanswered(_)) if failures + 1 < MOST_FAILURES => {
                    failures += 1;
                    tokio::time::sleep(Duration::from_millis(100) * failures * failures).await;
                }
                result => return result,
            }
        }
    }

    async fn send_once(&self, request: &Request<'_>) -> Result<Vec<u8>, Failure> {
        let _place = self.limits.queue(&request.method, &request.path).await;
        self.limits
            .take_turn(&request.method, &request.path)
            .await
            .map_err(Failure::RateLimited)?;
        let response = self.build(request).send().await?;
        let (status, headers) = (response.status(), response.headers().clone());
        self.limits.note(&request.method, &request.path, &headers);
        let body = response.bytes().await?;
        if status.is_success() {
            return Ok(body.into());
        }
        let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = limits::retry_after(complaint.retry_after, &headers);
            // That ration must not hold up the channel's newer messages.
            if complaint.code != TOO_MANY_EDITS_TO_OLD_MESSAGES {
                self.limits
                    .hold(&request.method, &request.path, wait, complaint.global);
            }
            Err(Failure::RateLimited(wait))
        } else if status.is_server_error() {
            Err(Failure::Unanswered(status.to_string()))
        } else {
            let detail = format!(
                "{} {}",
                complaint.message,
                complaint
                    .errors
                    .map(|errors| errors.to_string())
                    .unwrap_or_default()
            );
            Err(Failure::Refused {
                status,
                code: complaint.code,
                detail: detail.trim().into(),
            })
        }
    }

    fn build(&self, request: &Request<'_>) -> reqwest::RequestBuilder {
        let builder = self
            .client
            .request(
                request.method.clone(),
                format!("{}/api/v10{}", self.origin, request.path),
            )
            .header(AUTHORIZATION, &self.authorization)
            .timeout(request.time_out);
        match request.json.clone() {
            None => builder,
            Some(json) if request.files.is_empty() => {
                builder.header(CONTENT_TYPE, "application/json").body(json)
            }
            Some(json) => {
                let add = |form: Form, (at, file): (usize, &File)| {
                    form.part(
                        format!("files[{at}]"),
                        Part::bytes(file.bytes.clone()).file_name(file.name.clone()),
                    )
                };
                let form = Form::new().percent_encode_noop().text("payload_json", json);
                builder.multipart(request.files.iter().enumerate().fold(form, add))
            }
        }
    }
}
