//! The one way out to Discord's HTTP API: time-outs, rate limits and second tries.

use std::sync::Arc;
use std::time::Duration;

use reqwest::header::{AUTHORIZATION, CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{RequestBuilder, StatusCode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::time::{Instant, sleep};

use super::clock::DiscordClock;
use super::emojis::{self, InUse};
use super::limits::{self, LONGEST_WAIT, Limits, Reach};
use super::route::{Route, Scope};
use super::{Code, Failure, File};
use crate::ids::Shards;

const DISCORD: &str = "https://discord.com";
const USER_AGENT: &str = concat!(
    "DiscordBot (https://docs.rs/croupier, ",
    env!("CARGO_PKG_VERSION"),
    ")"
);
const TIME_OUT: Duration = Duration::from_secs(10);
const UPLOAD_TIME_OUT: Duration = Duration::from_secs(30);
/// A member can send a file again, which is better than a long wait.
const DOWNLOAD_PATIENCE: Duration = Duration::from_secs(4);
/// Short enough to leave time for another try within Discord's 3 seconds.
const FIRST_ANSWER_TIME_OUT: Duration = Duration::from_millis(1200);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LEAST_TRIES: u32 = 3;
const MOST_RATE_LIMITS: u32 = 5;

/// Clones share their connections and limits.
#[derive(Clone)]
pub struct Rest {
    shared: Arc<Shared>,
    /// For how long a failed request is tried again, beyond the least number of tries.
    patience: Duration,
}

struct Shared {
    client: reqwest::Client,
    origin: String,
    authorization: HeaderValue,
    limits: Limits,
    clock: DiscordClock,
    emojis: InUse,
}

pub(super) struct Call<'a> {
    route: Route,
    json: Option<String>,
    files: &'a [File],
    /// Whether a try that failed may have had its effect.
    pub is_in_doubt: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: Code,
    message: String,
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

/// The pause after this many failures in a row: `first`, and then twice as long each time.
pub fn back_off(failures: u32, first: Duration, longest: Duration) -> Duration {
    (first * (1 << failures.saturating_sub(1).min(16))).min(longest)
}

impl From<Route> for Call<'_> {
    fn from(route: Route) -> Self {
        Self {
            route,
            json: None,
            files: &[],
            is_in_doubt: false,
        }
    }
}

impl Route {
    pub(super) fn with<'a>(self, body: impl Serialize, files: &'a [File]) -> Call<'a> {
        Call {
            json: Some(serde_json::to_string(&body).expect("a request is plain data")),
            files,
            ..self.into()
        }
    }
}

impl Rest {
    /// Fails on a token that cannot be a header, and so cannot be right.
    pub fn new(token: &str, origin: Option<&str>) -> Option<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {token}")).ok()?;
        authorization.set_sensitive(true);
        let mut client = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .timeout(TIME_OUT);
        if origin.is_some() {
            client = client.no_proxy();
        }
        let shared = Shared {
            client: client.build().expect("the built-in TLS settings are valid"),
            origin: origin.unwrap_or(DISCORD).trim_end_matches('/').into(),
            authorization,
            limits: Limits::default(),
            clock: DiscordClock::default(),
            emojis: InUse::default(),
        };
        Some(Self {
            shared: shared.into(),
            patience: Duration::ZERO,
        })
    }

    /// The same sender for a caller who cannot come back later, as a job can.
    pub fn trying_for(&self, patience: Duration) -> Self {
        Self {
            patience,
            ..self.clone()
        }
    }

    pub fn share_among(&self, shards: Shards) {
        self.shared.limits.share_among(shards);
    }

    /// Whether Cloudflare has told the bot to stay away for now.
    pub fn is_shut_out(&self) -> bool {
        self.shared.limits.is_shut_out()
    }

    /// The time between two of this process's requests under the global limit.
    pub fn spacing(&self) -> Duration {
        self.shared.limits.spacing()
    }

    pub fn emojis_in_use(&self) -> &InUse {
        &self.shared.emojis
    }

    pub fn clock(&self) -> &DiscordClock {
        &self.shared.clock
    }

    pub fn origin(&self) -> &str {
        &self.shared.origin
    }

    pub(super) fn client(&self) -> &reqwest::Client {
        &self.shared.client
    }

    /// The file at `url`, or None if it is larger than `limit`. The token is not sent along.
    pub async fn download(&self, url: &str, limit: usize) -> Result<Option<Vec<u8>>, Failure> {
        let download = async || {
            let request = self.client().get(url).timeout(UPLOAD_TIME_OUT);
            let mut response = request.send().await?;
            if !response.status().is_success() {
                return Err(refusal(response.status(), Complaint::default()));
            }
            let mut bytes = Vec::new();
            while let Some(chunk) = response.chunk().await? {
                bytes.extend(chunk);
                if bytes.len() > limit {
                    return Ok(None);
                }
            }
            Ok(Some(bytes))
        };
        let mut tries = self.trying_for(DOWNLOAD_PATIENCE).tries();
        loop {
            match download().await {
                Err(failure) if failure.is_passing() && tries.pause().await => {}
                result => return result,
            }
        }
    }

    pub(super) async fn fetch<'a, T: DeserializeOwned>(
        &self,
        call: impl Into<Call<'a>>,
    ) -> Result<T, Failure> {
        serde_json::from_slice(&self.send(&mut call.into()).await?)
            .map_err(|cause| Failure::Unanswered(cause.to_string()))
    }

    /// Waits out short rate limits, and tries again after a failure wherever that is safe.
    pub(super) async fn send(&self, call: &mut Call<'_>) -> Result<Vec<u8>, Failure> {
        let (mut tries, mut rate_limits) = (self.tries(), 0);
        tries.is_urgent = call.route.counted_under().0 == Scope::FirstAnswer;
        loop {
            let failure = match self.send_once(call).await {
                Ok(body) => return Ok(body),
                Err(failure) => failure,
            };
            call.is_in_doubt |= failure.may_have_worked();
            if failure.is_about_an_emoji()
                && let Some(plain) = call.json.as_deref().and_then(emojis::without_own)
            {
                self.shared.emojis.send_replace(Default::default());
                call.json = Some(plain);
                continue;
            }
            match failure {
                Failure::RateLimited(wait)
                    if Instant::now() + wait < tries.until
                        || !tries.is_urgent
                            && rate_limits < MOST_RATE_LIMITS
                            && wait <= LONGEST_WAIT =>
                {
                    rate_limits += 1;
                    sleep(wait.max(FIRST_PAUSE / 10)).await;
                }
                Failure::Refused { .. } | Failure::RateLimited(_) => return Err(failure),
                _ if call.is_in_doubt && !call.route.is_safe_to_repeat() => return Err(failure),
                _ if tries.pause().await => {}
                _ => return Err(failure),
            }
        }
    }

    pub(super) fn tries(&self) -> Tries {
        Tries {
            failures: 0,
            until: Instant::now() + self.patience,
            is_urgent: false,
        }
    }

    async fn send_once(&self, call: &Call<'_>) -> Result<Vec<u8>, Failure> {
        let (limits, route) = (&self.shared.limits, &call.route);
        let _turn = limits.turn(route).await.map_err(Failure::RateLimited)?;
        let mut response = self.build(call).send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        let body = response.bytes().await?;
        if status.is_success() {
            limits.note(route, &headers);
            if let Route::Gateway = route {
                self.clock().note_date(&headers);
            }
            return Ok(body.into());
        }
        let complaint = serde_json::from_slice(&body).ok();
        if status == StatusCode::TOO_MANY_REQUESTS {
            return Err(Failure::RateLimited(self.hold(route, complaint, &headers)));
        }
        if headers.contains_key("x-ratelimit-remaining") {
            limits.note(route, &headers);
        }
        Err(refusal(status, complaint.unwrap_or_default()))
    }

    /// Holds back whatever a 429 concerns, and gives the wait that it asks for.
    fn hold(&self, route: &Route, complaint: Option<Complaint>, headers: &HeaderMap) -> Duration {
        // The body has it more exactly than the header.
        let asked = complaint.as_ref().and_then(|it| it.retry_after);
        let wait = asked
            .or(limits::header(headers, "retry-after"))
            .and_then(limits::seconds)
            .unwrap_or(Duration::from_secs(1));
        let reach = match complaint {
            // Discord's own answers are JSON, so this is Cloudflare.
            None => Reach::Everything,
            Some(it) if it.global || headers.contains_key("x-ratelimit-global") => Reach::Global,
            // Edits to old messages have a ration of their own, which leaves newer ones free.
            Some(it) if it.code == Code::TOO_MANY_EDITS_TO_OLD_MESSAGES => return wait,
            Some(_) => Reach::Bucket,
        };
        self.shared.limits.hold(route, wait, reach);
        wait
    }

    fn build(&self, call: &Call<'_>) -> RequestBuilder {
        let url = format!("{}/api/v10{}", self.origin(), call.route.path());
        let request = self
            .client()
            .request(call.route.method(), url)
            .header(AUTHORIZATION, &self.shared.authorization);
        let Some(json) = call.json.clone() else {
            return request;
        };
        if call.files.is_empty() {
            let request = request.header(CONTENT_TYPE, "application/json").body(json);
            return match call.route {
                Route::FirstAnswer { .. } => request.timeout(FIRST_ANSWER_TIME_OUT),
                _ => request,
            };
        }
        let add = |form: Form, (at, file): (usize, &File)| {
            let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
            form.part(format!("files[{at}]"), part)
        };
        let form = Form::new().percent_encode_noop().text("payload_json", json);
        let form = call.files.iter().enumerate().fold(form, add);
        request.multipart(form).timeout(UPLOAD_TIME_OUT)
    }
}

/// Counts one request's failures against the sender's patience.
pub(super) struct Tries {
    failures: u32,
    until: Instant,
    /// Whether the time is too short for backing off.
    is_urgent: bool,
}

impl Tries {
    /// Waits before the next try. False if there is to be none.
    pub async fn pause(&mut self) -> bool {
        self.failures += 1;
        if self.failures >= LEAST_TRIES && Instant::now() >= self.until {
            return false;
        }
        let longest = FIRST_PAUSE * if self.is_urgent { 2 } else { 30 };
        sleep(back_off(self.failures, FIRST_PAUSE, longest)).await;
        true
    }
}

fn refusal(status: StatusCode, complaint: Complaint) -> Failure {
    if status.is_server_error() {
        return Failure::ServerError(status);
    }
    let errors = complaint.errors.map(|errors| format!(" {errors}"));
    Failure::Refused {
        status,
        code: complaint.code,
        detail: complaint.message + &errors.unwrap_or_default(),
    }
}
