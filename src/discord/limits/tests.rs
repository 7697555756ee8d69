use futures_util::FutureExt;

use super::*;
use crate::discord::route::Webhook;
use crate::ids::{ChannelId, InteractionId, MessageId};

const MINUTE: Duration = Duration::from_secs(60);
const POST: Route = Route::Post(ChannelId(1));

fn edit_reply(token: &str) -> Route {
    Route::EditReply(Webhook::new(1, token).message(None))
}

fn first_answer() -> Route {
    Route::FirstAnswer {
        id: InteractionId(1),
        token: "a".into(),
        with_response: false,
    }
}

fn answer(bucket: &str, remaining: u32) -> HeaderMap {
    let headers = [
        ("x-ratelimit-bucket", bucket),
        ("x-ratelimit-limit", "5"),
        ("x-ratelimit-remaining", &remaining.to_string()),
        ("x-ratelimit-reset-after", "60"),
    ];
    let parse = |(name, value): (&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
    headers.into_iter().map(parse).collect()
}

async fn may_go<const N: usize>(limits: &Limits, routes: [Route; N]) -> Vec<bool> {
    let mut verdicts = Vec::new();
    for route in routes {
        verdicts.push(limits.turn(&route).await.is_ok());
    }
    verdicts
}

#[tokio::test]
async fn a_hold_reaches_as_far_as_its_429_and_never_a_first_answer() {
    for (reach, expected) in [
        (Reach::Bucket, [false, true, true, true]),
        (Reach::Global, [false, false, true, true]),
        (Reach::Everything, [false, false, false, true]),
    ] {
        let limits = Limits::default();
        limits.hold(&POST, MINUTE, reach);
        let elsewhere = Route::Post(ChannelId(2));
        let routes = [POST, elsewhere, edit_reply("a"), first_answer()];
        assert_eq!(may_go(&limits, routes).await, expected);
    }
}

#[tokio::test]
async fn buckets_go_by_route_and_token_unless_discord_names_two_alike() {
    let limits = Limits::default();
    let edit = Route::Edit(ChannelId(1), MessageId(2));
    let delete = Route::Delete(ChannelId(1), MessageId(2));
    limits.note(&edit, &answer("writes", 5));
    limits.note(&POST, &answer("writes", 0));
    limits.note(&edit_reply("a"), &answer("token", 0));
    let routes = [POST, edit, delete, edit_reply("a"), edit_reply("b")];
    assert_eq!(
        may_go(&limits, routes).await,
        [false, false, true, false, true]
    );
}

#[tokio::test]
async fn no_more_are_under_way_than_the_bucket_has_left() {
    let (limits, route) = (Limits::default(), edit_reply("a"));
    let first = limits.turn(&route).await.unwrap();
    assert!(limits.turn(&route).now_or_never().is_none());
    limits.note(&route, &answer("token", 2));
    // An earlier request's answer, which was overtaken.
    limits.note(&route, &answer("token", 3));
    drop(first);
    let _two = [
        limits.turn(&route).await.unwrap(),
        limits.turn(&route).await.unwrap(),
    ];
    assert!(limits.turn(&route).await.is_err());
}

#[test]
fn processes_share_the_global_limit_by_their_shards() {
    let limits = Limits::default();
    limits.share_among("2-3/8".parse().unwrap());
    assert_eq!(limits.state().spacing, 4 * GLOBAL_SPACING);
}

#[test]
fn limits_that_have_passed_are_forgotten() {
    let limits = Limits::default();
    for token in 0..1000 {
        limits.hold(
            &edit_reply(&token.to_string()),
            Duration::ZERO,
            Reach::Bucket,
        );
    }
    assert!(limits.state().buckets.len() < 8);
}
