//! The limits of a limited network.

use reqwest::Response;

use super::*;
use crate::playground::window::{Limit, Window};

async fn limited_rig() -> Rig {
    let rig = Rig::start().await;
    rig.discord.set_network(Network {
        limited: true,
        ..Network::INSTANT
    });
    rig
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers()[format!("x-ratelimit-{name}")]
        .to_str()
        .unwrap()
}

/// Sends a request until it gets a 429. On a slow machine, that may take several windows.
async fn exhaust(request: impl Fn() -> RequestBuilder) -> (usize, Response) {
    for accepted in 0..1000 {
        let response = request().send().await.unwrap();
        if response.status() == 429 {
            return (accepted, response);
        }
        assert_eq!(response.status(), 200);
    }
    panic!("no limit was reached");
}

#[test]
fn a_window_opens_with_its_first_use_and_then_starts_afresh() {
    let limit = Limit {
        most: 2,
        per: 10 * MINUTE,
    };
    let (mut window, start) = (Window::default(), Instant::now());
    for (minute, exceeded, left) in [
        (3, false, 10),
        (4, false, 9),
        (12, true, 1),
        (13, false, 10),
    ] {
        let quota = window.spend(limit, start + minute * MINUTE);
        assert_eq!(
            (quota.exceeded(), quota.reset_after),
            (exceeded, left * MINUTE)
        );
    }
}

#[tokio::test]
async fn each_channel_and_method_has_a_bucket() {
    let rig = limited_rig().await;
    let (accepted, refused) = exhaust(|| rig.posting(GENERAL)).await;
    assert!(accepted >= 5);
    assert_eq!(rig.discord.messages(GENERAL).len(), accepted);
    assert_eq!(
        ["limit", "remaining", "scope", "bucket"].map(|name| header(&refused, name)),
        ["5", "0", "user", "channel-post"]
    );
    assert_eq!(refused.json::<Value>().await.unwrap()["global"], false);
    let [refusal] = rig.discord.take_refusals().try_into().unwrap();
    assert_eq!(refusal.status, 429);

    let message = message_path(&rig.discord.messages(GENERAL)[0]);
    for (request, bucket) in [
        (rig.posting(GAMES), "channel-post"),
        (rig.request("GET", &message), "channel-get"),
        (
            rig.request("PATCH", &message).json(&says("b")),
            "channel-patch",
        ),
    ] {
        let earliest_reset = (rig.discord.now_ms() / 1000 + 5) as f64;
        let response = request.send().await.unwrap();
        assert_eq!(
            ["remaining", "reset-after", "bucket"].map(|name| header(&response, name)),
            ["4", "5", bucket]
        );
        assert!(header(&response, "reset").parse::<f64>().unwrap() >= earliest_reset);
    }
}

#[tokio::test]
async fn each_token_has_a_bucket_that_is_forgotten_after_its_window() {
    let rig = limited_rig().await;
    let follow_up = |sent| rig.request("POST", &webhook_path(sent)).json(&says("b"));
    let (busy, other) = (rig.ping(), rig.ping());
    rig.answer(&busy, 4, says("a")).await;
    rig.answer(&other, 4, says("a")).await;
    let (accepted, refused) = exhaust(|| follow_up(&busy)).await;
    assert!(accepted >= 5);
    assert_eq!(header(&refused, "limit"), "5");
    let response = follow_up(&other).send().await.unwrap();
    assert_eq!(
        ["remaining", "reset-after", "bucket"].map(|name| header(&response, name)),
        ["4", "2", "webhook"]
    );
    until(|| rig.discord.state.lock().limits.windows_kept() == 0).await;
    assert_eq!(status_of(follow_up(&busy)).await, 200);
}

#[tokio::test]
async fn the_global_limit_spares_interactions() {
    let rig = limited_rig().await;
    for _ in 0..60 {
        let sent = rig.ping();
        rig.answer(&sent, 5, Value::Null).await;
        rig.accepts("PATCH", &original_path(&sent), says("a")).await;
    }
    let member = format!("/guilds/{GUILD}/members/{BO}");
    let (accepted, refused) = exhaust(|| rig.request("GET", &member)).await;
    assert!(accepted >= 50);
    let [refusal] = rig.discord.take_refusals().try_into().unwrap();
    assert_eq!(refusal.status, 429);
    assert_eq!(
        ["scope", "global"].map(|name| header(&refused, name)),
        ["global", "true"]
    );
    assert_eq!(refused.headers()["retry-after"], "1");
    assert_eq!(refused.json::<Value>().await.unwrap()["global"], true);
}
