//! A request's way to the API and back, with the delays and faults that it meets.

use std::{
    future::pending,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    extract::{Query, Request as HttpRequest, State as Extract},
    http::header,
    response::Response,
};
use serde_json::json;

use super::{Call, body::Body, failure, json_response, rate_limit, segments};
use crate::playground::{
    Effect, Request, TOKEN, faults,
    refusal::{ApiError, Checked},
    state::{Shared, State},
};

pub async fn handle(Extract(state): Extract<Shared>, http: HttpRequest) -> Response {
    let Some((request, call)) = read(http).await else {
        return failure(400);
    };
    let (trip, effect) = {
        let mut state = state.lock();
        state.note_request(request.clone());
        let trip = state.trips.next(&request);
        let effect = faults::effect_on(&request, &mut state.faults).or(trip.failure);
        (trip, effect)
    };
    match effect {
        Some(Effect::Hang) => pending().await,
        Some(Effect::Delay(wait)) => pause(wait).await,
        _ => {}
    }
    let ends_with_the_connection = request.has_file || trip.there.is_zero();
    let arrival = async move {
        pause(trip.there).await;
        state.lock().respond_with(effect, &request, call)
    };
    // The server drops this handler when the bot hangs up. A small request has left by then.
    let response = if ends_with_the_connection {
        arrival.await
    } else {
        tokio::spawn(arrival).await.unwrap_or_else(|_| failure(500))
    };
    if effect == Some(Effect::ProcessThenHang) {
        return pending().await;
    }
    pause(trip.back).await;
    response
}

/// Returns `None` if the client went away before it had sent everything.
async fn read(http: HttpRequest) -> Option<(Arc<Request>, Checked<Call>)> {
    let (method, path) = (http.method().clone(), http.uri().path().replace("%40", "@"));
    let query = Query::try_from_uri(http.uri())
        .map(|query| query.0)
        .unwrap_or_default();
    let headers = http.headers();
    let header = |name| headers.get(name).and_then(|it| it.to_str().ok());
    let token = header(header::AUTHORIZATION).and_then(|given| given.strip_prefix("Bot "));
    let authorized = token == Some(TOKEN);
    let user_agent = header(header::USER_AGENT).unwrap_or_default().to_owned();
    let body = Body::read(http).await?;
    let request = Request {
        method: method.to_string(),
        path,
        has_file: match &body {
            Ok(body) => !body.files.is_empty(),
            Err(error) => error.code == ApiError::TOO_LARGE.code,
        },
        user_agent,
        at: Instant::now(),
    };
    let call = body.map(|body| Call {
        method,
        query,
        authorized,
        body,
    });
    Some((request.into(), call))
}

/// Even a sleep of no length would wait for the timer's next tick.
async fn pause(length: Duration) {
    if !length.is_zero() {
        tokio::time::sleep(length).await;
    }
}

impl State {
    fn respond_with(
        &mut self,
        effect: Option<Effect>,
        request: &Request,
        call: Checked<Call>,
    ) -> Response {
        match effect {
            Some(Effect::Status(status)) => failure(status),
            Some(Effect::Refuse { status, code }) => {
                json_response(status, json!({"code": code, "message": "Refused"}))
            }
            Some(Effect::Cloudflare { retry_after }) => rate_limit::cloudflare(retry_after),
            Some(Effect::RateLimit {
                retry_after,
                global,
            }) => {
                let path = segments(request);
                let route = path.strip_prefix(&["api", "v10"]).unwrap_or_default();
                self.ordered_429(&request.method, route, retry_after, global)
            }
            Some(Effect::ProcessThenStatus(status)) => {
                self.respond(request, call);
                failure(status)
            }
            Some(Effect::Delay(_) | Effect::Hang | Effect::ProcessThenHang) | None => {
                self.respond(request, call)
            }
        }
    }
}
