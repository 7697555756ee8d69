//! Injected faults and rate limits.

use super::*;

#[tokio::test]
async fn a_fault_skips_fires_and_ends_without_being_a_refusal() {
    let rig = Rig::start().await;
    rig.discord.inject(
        Fault::new("POST", "/messages", Effect::Status(500))
            .skip(1)
            .times(2),
    );
    rig.discord
        .inject(Fault::new("POST", "/messages", Effect::ProcessThenStatus(502)).skip(1));
    for (status, stored) in [(200, 1), (500, 1), (500, 1), (502, 2), (200, 3)] {
        assert_eq!(rig.posting(GENERAL).send().await.unwrap().status(), status);
        assert_eq!(rig.discord.messages(GENERAL).len(), stored);
    }
    assert_eq!(rig.discord.take_refusals(), []);
}

#[tokio::test]
async fn a_request_can_be_processed_and_never_answered() {
    let rig = Rig::start().await;
    rig.discord
        .inject(Fault::new("POST", "/messages", Effect::ProcessThenHang));
    let mut changes = rig.discord.changes();
    let hanging = tokio::spawn(rig.posting(GENERAL).send());
    changes.changed().await.unwrap();
    rig.post(GENERAL, says("b")).await;
    assert_eq!(rig.discord.messages(GENERAL).len(), 2);
    assert!(!hanging.is_finished());
}

#[tokio::test]
async fn an_injected_rate_limit_has_discords_shape() {
    let rig = Rig::start().await;
    let effect = Effect::RateLimit {
        retry_after: Duration::from_millis(1500),
        global: true,
    };
    rig.discord.inject(Fault::new("*", "", effect));
    let response = rig.posting(GENERAL).send().await.unwrap();
    assert_eq!(response.status(), 429);
    assert_eq!(response.headers()["retry-after"], "2");
    assert_eq!(response.headers()["x-ratelimit-global"], "true");
    assert_eq!(response.json::<Value>().await.unwrap()["retry_after"], 1.5);
}

#[tokio::test]
async fn the_sixth_write_to_a_limited_channel_is_refused() {
    let rig = Rig::start().await;
    rig.discord.limit_channels(true);
    for remaining in ["4", "3", "2", "1", "0"] {
        let response = rig.posting(GENERAL).send().await.unwrap();
        assert_eq!(response.headers()["x-ratelimit-remaining"], remaining);
    }
    rig.post(GAMES, says("a")).await;
    assert_eq!(rig.posting(GENERAL).send().await.unwrap().status(), 429);
    assert_eq!(rig.discord.take_refusals()[0].status, 429);
    assert_eq!(rig.discord.messages(GENERAL).len(), 5);
}

#[tokio::test]
async fn cloudflares_429_is_a_page_with_only_a_retry_after() {
    let rig = Rig::start().await;
    rig.discord.set_network(Network {
        limited: true,
        ..Network::INSTANT
    });
    let effect = Effect::Cloudflare {
        retry_after: MINUTE,
    };
    rig.discord.inject(Fault::new("*", "", effect));
    let response = rig.posting(GENERAL).send().await.unwrap();
    assert_eq!(response.status(), 429);
    let headers = response.headers();
    assert_eq!(headers["retry-after"], "60");
    assert!(!headers.keys().any(|name| name.as_str().starts_with("x-")));
    assert!(
        response
            .text()
            .await
            .unwrap()
            .starts_with("<!DOCTYPE html>")
    );
    assert_eq!(rig.discord.messages(GENERAL), []);
}

#[tokio::test]
async fn an_injected_refusal_has_its_code_and_no_effect() {
    let rig = Rig::start().await;
    let effect = Effect::Refuse {
        status: 403,
        code: 50013,
    };
    rig.discord.inject(Fault::new("*", "", effect));
    let response = rig.posting(GENERAL).send().await.unwrap();
    assert_eq!(response.status(), 403);
    assert_eq!(response.json::<Value>().await.unwrap()["code"], 50013);
    assert_eq!(rig.discord.messages(GENERAL), []);
    assert_eq!(rig.discord.take_refusals(), []);
}
