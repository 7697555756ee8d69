//! The page's own files, and the guard that keeps other sites away from them and from the API.

use axum::{
    extract::Request,
    http::{HeaderMap, HeaderValue, StatusCode, Uri, header, uri::Authority},
    middleware::Next,
    response::{IntoResponse, Response},
};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../page/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = embed![
    "index.html",
    "controls.css",
    "layout.css",
    "messages.css",
    "posts.css",
    "api.js",
    "components.js",
    "composer.js",
    "dom.js",
    "embeds.js",
    "emoji.js",
    "feed.js",
    "interact.js",
    "languages.js",
    "main.js",
    "markdown.js",
    "message.js",
    "options.js",
    "picks.js",
    "posting.js",
    "responses.js",
    "session.js",
    "time.js",
];

const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

pub(super) async fn page_file(uri: Uri) -> Response {
    let wanted = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        name => name,
    };
    let Some(&(name, text)) = FILES.iter().find(|(name, _)| *name == wanted) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    ([(header::CONTENT_TYPE, media_type(name))], text).into_response()
}

pub(super) fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        _ => "text/html; charset=utf-8",
    }
}

/// Any site open in the same browser can send requests to loopback, and can read the replies
/// by pointing a name of its own there. The first shows in `Origin`, the second in `Host`.
pub(super) async fn guard(request: Request, next: Next) -> Response {
    if !is_from_the_page(request.headers()) {
        let why = "The playground answers only its own page, at 127.0.0.1 or localhost.";
        return (StatusCode::FORBIDDEN, why).into_response();
    }
    let headers = [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    let mut response = (headers, next.run(request).await).into_response();
    let policy = response
        .headers_mut()
        .entry(header::CONTENT_SECURITY_POLICY);
    policy.or_insert(HeaderValue::from_static(POLICY));
    response
}

/// Any port will do, so that the page also works through an SSH tunnel.
fn is_from_the_page(headers: &HeaderMap) -> bool {
    let host = headers.get(header::HOST);
    let Some(host) = host.and_then(|it| Authority::try_from(it.as_bytes()).ok()) else {
        return false;
    };
    let origin = headers.get(header::ORIGIN);
    matches!(host.host(), "127.0.0.1" | "localhost" | "[::1]")
        && origin.is_none_or(|origin| *origin == format!("http://{host}"))
}
