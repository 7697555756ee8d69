//! A drand relay on loopback. It has real rounds, and misbehaves on request.

use std::{
    future::pending,
    net::Ipv4Addr,
    sync::{Arc, Mutex},
};

use axum::{
    Json, Router,
    extract::{Path, State},
    http::StatusCode,
    response::{IntoResponse, Response},
    routing::get,
};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use super::json;

const CHAIN: &str = "52db9ba70e0cc0f6eaf7803dd07447a1f5477735fd3f661792ba94600c84e971";

/// A round as quicknet published it.
pub struct Round {
    pub number: u64,
    pub signature: &'static str,
}

#[derive(Clone, Copy, Debug)]
pub enum Conduct {
    /// Gives [`Relay::NEWEST`], and 404 for any other round.
    Honest,
    WrongSignature,
    /// Gives another round, correctly signed.
    WrongRound,
    Status(u16),
    Hang,
}

pub struct Relay {
    pub url: String,
    state: Shared,
    _server: AbortOnDropHandle<std::io::Result<()>>,
}

struct Log {
    conduct: Conduct,
    /// Whether `latest` is answered honestly all the same.
    spares_latest: bool,
    asked: Vec<u64>,
}

type Shared = Arc<Mutex<Log>>;

impl Round {
    pub const fn due_ms(&self) -> u64 {
        (1_692_803_367 + 3 * (self.number - 1)) * 1000
    }
}

impl Relay {
    pub const NEWEST: Round = Round {
        number: 32_285_086,
        signature: "a64d99fd7fa3e48912be7209c7b69c72c88fc5224be2516949b6f29f3a4b7e3fa069dd58b2bbb4bf2c34ae61ef631a44",
    };
    pub const OLDER: Round = Round {
        number: 123,
        signature: "b75c69d0b72a5d906e854e808ba7e2accb1542ac355ae486d591aa9d43765482e26cd02df835d3546d23c4b13e0dfc92",
    };

    pub async fn start() -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let state = Arc::new(Mutex::new(Log {
            conduct: Conduct::Honest,
            spares_latest: false,
            asked: Vec::new(),
        }));
        let routes = Router::new()
            .route(&format!("/{CHAIN}/public/{{round}}"), get(answer))
            .with_state(state.clone());
        let server = tokio::spawn(axum::serve(listener, routes).into_future());
        Self {
            url,
            state,
            _server: AbortOnDropHandle::new(server),
        }
    }

    pub fn behave(&self, conduct: Conduct) {
        let mut log = self.state.lock().unwrap();
        (log.conduct, log.spares_latest) = (conduct, false);
    }

    /// The same for rounds that are asked for by number, as if it failed just after a probe.
    pub fn behave_for_rounds(&self, conduct: Conduct) {
        let mut log = self.state.lock().unwrap();
        (log.conduct, log.spares_latest) = (conduct, true);
    }

    /// The rounds that were asked for by number, oldest first.
    pub fn asked(&self) -> Vec<u64> {
        self.state.lock().unwrap().asked.clone()
    }
}

async fn answer(State(state): State<Shared>, Path(which): Path<String>) -> Response {
    let number = which.parse().ok();
    let conduct = {
        let mut log = state.lock().unwrap();
        log.asked.extend(number);
        match number {
            None if log.spares_latest => Conduct::Honest,
            _ => log.conduct,
        }
    };
    let round = number.unwrap_or(Relay::NEWEST.number);
    let (round, signature) = match conduct {
        Conduct::Honest if round == Relay::NEWEST.number => (round, Relay::NEWEST.signature),
        Conduct::Honest => return StatusCode::NOT_FOUND.into_response(),
        Conduct::WrongSignature => (round, Relay::OLDER.signature),
        Conduct::WrongRound => (Relay::OLDER.number, Relay::OLDER.signature),
        Conduct::Status(status) => return StatusCode::from_u16(status).unwrap().into_response(),
        Conduct::Hang => pending().await,
    };
    Json(json!({"round": round, "signature": signature})).into_response()
}
