//! Delays, chance failures, the clock, and what is noted of a request.

use std::ops::RangeInclusive;

use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use serenity::all::GatewayIntents;

use super::*;
use crate::playground::network::Trips;

const SHORT: Duration = Duration::from_millis(200);

fn exactly(delay: Duration) -> RangeInclusive<Duration> {
    delay..=delay
}

impl Rig {
    fn uploading(&self) -> RequestBuilder {
        self.request("POST", &messages_path(GENERAL))
            .multipart(form(says("a"), &[("a.png", 3)]))
    }

    /// Sends a request, and hangs up as soon as it has been read.
    async fn abandon(&self, request: RequestBuilder) {
        let before = self.discord.requests().len();
        tokio::select! {
            _ = request.send() => {}
            () = until(|| self.discord.requests().len() > before) => {}
        }
    }
}

#[tokio::test]
async fn a_request_takes_effect_between_its_two_ways() {
    let rig = Rig::start().await;
    rig.discord.set_network(Network {
        request: exactly(SHORT),
        ..Network::INSTANT
    });
    let (start, start_ms) = (Instant::now(), rig.discord.now_ms());
    let message = rig.post(GENERAL, says("a")).await;
    assert!(start.elapsed() >= SHORT);
    assert!(message.timestamp_ms >= start_ms + 99);
    assert!(rig.discord.now_ms() >= message.timestamp_ms + 99);
}

#[test]
fn realistic_delays_fill_their_ranges_and_an_uploads_comes_first() {
    let mut trips = Trips::over(Network::REALISTIC);
    for (has_file, least, most, ratio) in [(false, 80, 300, 1), (true, 500, 2000, 19)] {
        let request = Request {
            method: "POST".into(),
            path: "/api/v10/".into(),
            has_file,
            user_agent: String::new(),
            at: Instant::now(),
        };
        let wholes = [(); 1000].map(|()| {
            let trip = trips.next(&request);
            assert_eq!(trip.there.as_nanos() / trip.back.as_nanos(), ratio);
            assert_eq!(trip.failure, None);
            (trip.there + trip.back).as_millis()
        });
        assert!((least..least + 20).contains(wholes.iter().min().unwrap()));
        assert!((most - 20..=most).contains(wholes.iter().max().unwrap()));
    }
}

#[tokio::test]
async fn hanging_up_stops_an_upload_but_not_a_small_request() {
    let rig = Rig::start().await;
    rig.discord.set_network(Network {
        request: exactly(SHORT),
        upload: exactly(10 * SHORT),
        ..Network::INSTANT
    });
    rig.abandon(rig.uploading()).await;
    rig.abandon(rig.posting(GAMES)).await;
    let finished = rig.stored(&rig.expect_success(rig.uploading()).await);
    assert_eq!(rig.discord.messages(GENERAL), [finished]);
    assert_eq!(rig.discord.messages(GAMES).len(), 1);
}

#[tokio::test]
async fn the_deadline_counts_from_the_members_act_to_the_effect() {
    let rig = Rig::start().await;
    rig.discord.set_network(Network {
        event: exactly(5 * SHORT),
        upload: exactly(11 * SHORT),
        ..Network::INSTANT
    });
    let (mut socket, _) = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    let sent = rig.ping();
    socket.event("INTERACTION_CREATE").await;
    let answer = form(json!({"type": 4, "data": {}}), &[("a.png", 3)]);
    let late = rig.request("POST", &callback_path(&sent)).multipart(answer);
    assert_eq!(status_of(late).await, 404);
    assert_eq!(rig.discord.answer(&sent).await, Answer::Missed);
    let refusals = rig.discord.take_refusals();
    assert_eq!(
        Vec::from_iter(refusals.iter().map(|it| it.code)),
        [10062; 2]
    );
}

#[tokio::test]
async fn slow_events_keep_their_order() {
    let rig = Rig::start().await;
    let (mut socket, _) = Socket::ready(&rig, 0, GatewayIntents::GUILDS).await;
    rig.discord.set_network(Network {
        event: SHORT / 4..=SHORT,
        ..Network::INSTANT
    });
    let start = Instant::now();
    for sent in [(); 30].map(|()| rig.ping()) {
        let event = socket.event("INTERACTION_CREATE").await;
        assert_eq!(read_id(&event["id"]), Some(sent.id));
        assert!(start.elapsed() >= SHORT / 4);
    }
}

#[tokio::test]
async fn a_seed_decides_which_requests_fail_before_and_after_their_effect() {
    let rig = Rig::start().await;
    let mut runs = Vec::new();
    for seed in [1, 1, 2] {
        rig.discord.set_network(Network {
            fails_before: 0.2,
            fails_after: 0.4,
            seed,
            ..Network::INSTANT
        });
        let mut statuses = Vec::new();
        for _ in 0..100 {
            let before = rig.discord.messages(GENERAL).len();
            let status = status_of(rig.posting(GENERAL)).await;
            let made = rig.discord.messages(GENERAL).len() - before;
            assert_eq!(made, usize::from(status != 503));
            statuses.push(status);
        }
        for (status, expected) in [(503, 20), (502, 40), (200, 40)] {
            let count = statuses.iter().filter(|it| **it == status).count();
            assert!(count.abs_diff(expected) < 15, "{count} got {status}");
        }
        runs.push(statuses);
    }
    assert_eq!(runs[0], runs[1]);
    assert_ne!(runs[0], runs[2]);
    assert_eq!(rig.discord.take_refusals(), []);
}

#[tokio::test]
async fn a_request_is_noted_with_its_file_agent_and_time() {
    let rig = Rig::start().await;
    let start = Instant::now();
    rig.expect_success(rig.uploading().header("user-agent", "DiscordBot (a, 1)"))
        .await;
    let [plain, upload] = rig.discord.requests().try_into().unwrap();
    assert_eq!((plain.has_file, &*plain.user_agent), (false, ""));
    assert_eq!(
        (upload.has_file, &*upload.user_agent),
        (true, "DiscordBot (a, 1)")
    );
    assert!([plain.at, start, upload.at, Instant::now()].is_sorted());
}

#[tokio::test]
async fn ids_and_dates_follow_a_clock_that_is_set_back() {
    let rig = Rig::start().await;
    let expected_now = || (Timestamp::now() - 60 * MINUTE).as_second();
    let start = expected_now();
    rig.discord.set_clock_back(60 * MINUTE);
    rig.discord.inject(Fault::new("*", "", Effect::Status(500)));
    for request in [
        rig.posting(GENERAL),
        rig.posting(GENERAL),
        rig.http.get(rig.discord.url()),
    ] {
        let response = request.send().await.unwrap();
        let date = DateTimeParser::new().parse_timestamp(&response.headers()["date"]);
        assert!((start..=expected_now()).contains(&date.unwrap().as_second()));
    }
    let made = rig.discord.messages(GENERAL)[0].timestamp_ms as i64 / 1000;
    assert!((start..=expected_now()).contains(&made));
}
