//! The page that checks a record, as an operator would host it.

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::site::media_type;

pub const PATH: &str = "/verify/";

/// The names and texts of the files in `docs/verify`, listed by `build/main.rs`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/verifying_page.rs"));
const PUBLIC_RELAY: &str = r#"content="https://api.drand.sh""#;

/// The page asks the same `relay` as the bot.
pub(super) async fn file(State(relay): State<String>, name: Option<Path<String>>) -> Response {
    let wanted = name.as_ref().map_or("index.html", |name| name.as_str());
    let Some(&(name, text)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let policy = format!(
        "default-src 'self'; connect-src {relay}/; img-src 'self' data:; frame-ancestors 'none'"
    );
    let headers = [
        (header::CONTENT_TYPE, media_type(name).to_owned()),
        (header::CONTENT_SECURITY_POLICY, policy),
    ];
    let own_relay = format!(r#"content="{relay}""#);
    (headers, text.replace(PUBLIC_RELAY, &own_relay)).into_response()
}
