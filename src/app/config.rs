//! The environment variables, also read from `.env`.

use std::io::IsTerminal;
use std::net::{SocketAddr, ToSocketAddrs};
use std::path::PathBuf;

use tracing::{Level, Metadata};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

use super::Failure;
use crate::bot::Operator;
use crate::db;
use crate::ids::Shards;

/// Their warnings are noise, or quote what they could not read: a whole event, or a password.
const ERRORS_ONLY: [&str; 5] = [
    "serenity::gateway",
    "sqlx_postgres::options",
    "poise",
    "usvg",
    "fontdb",
];

const USUAL_CONNECTIONS: u32 = 16;
/// So that the operator's policy and contact fit under `/help` whole.
const LONGEST_DETAIL: usize = 500;

pub struct Environment {
    pub token: Option<String>,
    pub database_url: Option<String>,
    pub api_url: Option<String>,
    pub drand_urls: Vec<String>,
    pub emojis: bool,
    pub shards: Option<Shards>,
    pub http: Option<SocketAddr>,
    pub db_connections: u32,
    pub operator: Operator,
    pub verify_url: Option<String>,
    data_dir: Option<PathBuf>,
    log_as_json: bool,
}

/// An empty value counts as unset, as in a `.env` that was only partly filled in.
fn variable(name: &str) -> Option<String> {
    std::env::var(name)
        .ok()
        .map(|value| value.trim().to_owned())
        .filter(|value| !value.is_empty())
}

fn origin(name: &str, value: &str) -> Result<String, Failure> {
    match reqwest::Url::parse(value) {
        Ok(url) if matches!(url.scheme(), "http" | "https") => {
            Ok(value.trim_end_matches('/').into())
        }
        _ => Err(Failure::input(format!(
            "{name} must be an origin such as http://127.0.0.1:3000"
        ))),
    }
}

fn listening_address(value: &str) -> Result<SocketAddr, Failure> {
    let found = value
        .to_socket_addrs()
        .ok()
        .and_then(|mut addresses| addresses.next());
    found.ok_or_else(|| {
        Failure::input("CROUPIER_HTTP must be an address and a port, such as 127.0.0.1:9100")
    })
}

fn connections(value: &str) -> Result<u32, Failure> {
    let count = value
        .parse()
        .ok()
        .filter(|count| (1..=1000).contains(count));
    count.ok_or_else(|| {
        Failure::input("CROUPIER_DB_CONNECTIONS must be a whole number from 1 to 1000")
    })
}

/// An address that goes into messages, from the variable `name`.
fn address(name: &str, example: &str) -> Result<Option<reqwest::Url>, Failure> {
    let read = |value: String| match reqwest::Url::parse(&value) {
        Ok(url)
            if matches!(url.scheme(), "http" | "https") && url.as_str().len() <= LONGEST_DETAIL =>
        {
            Ok(url)
        }
        _ => Err(Failure::input(format!(
            "{name} must be an address such as {example}, of at most {LONGEST_DETAIL} characters"
        ))),
    };
    variable(name).map(read).transpose()
}

/// A record follows it as the fragment, within the parentheses of a link in Markdown.
fn verifying_page(mut url: reqwest::Url) -> String {
    url.set_fragment(None);
    url.as_str().replace('(', "%28").replace(')', "%29")
}

fn contact(value: &str) -> Result<String, Failure> {
    match value.chars().count() {
        ..=LONGEST_DETAIL => Ok(crate::text::printable(value)),
        _ => Err(Failure::input(format!(
            "CROUPIER_CONTACT can have at most {LONGEST_DETAIL} characters"
        ))),
    }
}

impl Environment {
    pub fn read() -> Result<Self, Failure> {
        match dotenvy::from_path(".env") {
            // The parser's own message would print the line, which may hold the token.
            Err(dotenvy::Error::LineParse(line, _)) => {
                let name: String = line
                    .chars()
                    .take_while(|&c| c.is_ascii_uppercase() || c == '_')
                    .collect();
                return Err(Failure::input(format!(
                    "cannot read the line of .env that starts with “{name}”: write NAME=value, with quotes around a value that has spaces"
                )));
            }
            Err(cause) if !cause.not_found() => {
                return Err(Failure::input(format!("cannot read .env: {cause}")));
            }
            _ => {}
        }
        Ok(Self {
            token: variable("DISCORD_TOKEN"),
            database_url: variable("DATABASE_URL"),
            api_url: variable("DISCORD_API_URL")
                .map(|url| origin("DISCORD_API_URL", &url))
                .transpose()?,
            drand_urls: match variable("DRAND_URL") {
                Some(urls) => urls
                    .split(',')
                    .map(|url| origin("each part of DRAND_URL", url.trim()))
                    .collect::<Result<_, _>>()?,
                None => crate::bot::Drand::PUBLIC_RELAYS.map(Into::into).into(),
            },
            shards: variable("CROUPIER_SHARDS")
                .map(|shards| shards.parse())
                .transpose()
                .map_err(Failure::input)?,
            http: variable("CROUPIER_HTTP")
                .map(|address| listening_address(&address))
                .transpose()?,
            db_connections: variable("CROUPIER_DB_CONNECTIONS")
                .map_or(Ok(USUAL_CONNECTIONS), |it| connections(&it))?,
            operator: Operator {
                privacy_url: address("CROUPIER_PRIVACY_URL", "https://example.org/privacy")?
                    .map(Into::into),
                contact: variable("CROUPIER_CONTACT")
                    .map(|it| contact(&it))
                    .transpose()?,
            },
            verify_url: address("CROUPIER_VERIFY_URL", "https://example.org/verify/")?
                .map(verifying_page),
            emojis: match variable("CROUPIER_EMOJIS").as_deref() {
                None | Some("on") => true,
                Some("off") => false,
                Some(_) => return Err(Failure::input("CROUPIER_EMOJIS is either on or off")),
            },
            log_as_json: match variable("CROUPIER_LOG").as_deref() {
                None | Some("text") => false,
                Some("json") => true,
                Some(_) => return Err(Failure::input("CROUPIER_LOG is either text or json")),
            },
            data_dir: variable("CROUPIER_DATA_DIR").map(PathBuf::from),
        })
    }

    pub fn data_dir(&self) -> Result<PathBuf, Failure> {
        Ok(self
            .data_dir
            .clone()
            .map_or_else(db::default_data_dir, Ok)?)
    }

    pub fn start_log(&self) {
        let wanted = variable("RUST_LOG").unwrap_or_else(|| "info".into());
        let log = tracing_subscriber::fmt()
            .with_env_filter(EnvFilter::new(wanted))
            .with_ansi(std::io::stderr().is_terminal())
            .with_writer(std::io::stderr);
        if self.log_as_json {
            let log = log.json().flatten_event(true);
            log.finish().with(filter_fn(may_be_logged)).init()
        } else {
            log.finish().with(filter_fn(may_be_logged)).init()
        }
    }
}

/// Libraries narrate requests whole, with their tokens, so no `RUST_LOG` lets them do that.
fn may_be_logged(line: &Metadata<'_>) -> bool {
    let is_from = |source: &&str| line.target().starts_with(source);
    let finest = if ERRORS_ONLY.iter().any(is_from) {
        Level::ERROR
    } else {
        Level::WARN
    };
    is_from(&"croupier") || line.is_event() && *line.level() <= finest
}
