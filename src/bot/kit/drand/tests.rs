use axum::Router;
use axum::response::Redirect;
use axum::routing::{MethodRouter, get};
use serde_json::json;

use super::*;

/// A relay on loopback that serves one path.
async fn relay(which: &str, answer: MethodRouter) -> String {
    let path = format!("/{}/public/{which}", Beacon::quicknet_chain());
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let origin = format!("http://{}/", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, Router::new().route(&path, answer)).into_future());
    origin
}

fn body(beacon: &Beacon) -> String {
    json!({"round": beacon.round, "signature": beacon.signature, "randomness": "unused"})
        .to_string()
}

fn hanging() -> MethodRouter {
    get(std::future::pending::<()>)
}

#[tokio::test]
async fn each_way_to_fail_is_named() {
    let [other, real, _] = Beacon::real();
    let honest = relay("1000", get(body(&real))).await;
    let elsewhere = format!("{honest}{}/public/1000", real.chain);
    for (answer, cause) in [
        (
            get(body(&Beacon::quicknet(1000, &other.signature))),
            "wrong signature",
        ),
        (get(body(&other)), "wrong round, 123"),
        (get(StatusCode::TOO_EARLY), "too early (425)"),
        (get(StatusCode::NOT_FOUND), "(404)"),
        (get(StatusCode::BAD_GATEWAY), "status 502"),
        (get(Redirect::temporary(&elsewhere)), "status 307"),
        (get("<html>"), "not a round"),
        (
            get(body(&real) + &" ".repeat(LARGEST_ANSWER)),
            "not a round",
        ),
    ] {
        let drand = Drand::new(vec![relay("1000", answer).await]);
        let failure = drand.round(1000).await.unwrap_err();
        assert!(failure.contains(cause), "{failure}");
    }
}

#[tokio::test]
async fn a_hanging_relay_is_given_up() {
    let mut drand = Drand::new(vec![relay("{round}", hanging()).await]);
    drand.patience = Duration::from_millis(50);
    assert_eq!(
        drand.round(1000).await.unwrap_err(),
        "relay 1 did not answer in time"
    );
    assert!(!drand.is_reachable().await);
}

#[tokio::test]
async fn one_honest_relay_is_enough() {
    let [other, real, _] = Beacon::real();
    let forged = Beacon::quicknet(1000, &other.signature);
    let mut origins = Vec::new();
    for answer in [hanging(), get(body(&forged)), get(body(&real))] {
        origins.push(relay("1000", answer).await);
    }
    assert_eq!(
        Drand::new(origins).round(1000).await.unwrap().signature,
        real.signature
    );
}

#[tokio::test]
async fn only_a_signed_round_shows_that_drand_is_reachable() {
    let [_, old, latest] = Beacon::real();
    let forged = Beacon::quicknet(1000, &latest.signature);
    for (which, beacon, reachable) in [
        ("latest", latest, true),
        ("1000", old, true),
        ("{round}", forged, false),
    ] {
        let drand = Drand::new(vec![relay(which, get(body(&beacon))).await]);
        assert_eq!(drand.is_reachable().await, reachable, "{which}");
    }
    assert!(!Drand::new(Vec::new()).is_reachable().await);
}
