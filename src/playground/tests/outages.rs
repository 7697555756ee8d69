//! A gateway that closes, hangs, falls silent or runs late.

use futures_util::StreamExt;
use serenity::all::GatewayIntents;
use tokio::time::timeout;
use tokio_tungstenite::{connect_async, tungstenite::protocol::CloseFrame};

use super::*;

/// How long silence is listened to. A slow machine can only make it more silent.
const A_WHILE: Duration = Duration::from_millis(150);

/// A new session, and the frame's data that would resume it.
async fn session(rig: &Rig) -> (Socket, Value) {
    let (socket, [ready, _]) = Socket::ready(rig, 0, GatewayIntents::GUILDS).await;
    let resume = json!({"token": TOKEN, "session_id": ready["session_id"], "seq": 2});
    (socket, resume)
}

async fn can_resume(rig: &Rig, resume: Value) -> bool {
    let answer = Socket::open(rig, 6, resume).await.next().await.unwrap();
    assert!(answer["t"] == "RESUMED" || answer["op"] == 9);
    answer["t"] == "RESUMED"
}

impl Socket {
    async fn expect_silence(&mut self) {
        let heard = timeout(A_WHILE, self.0.next()).await;
        assert!(heard.is_err(), "{heard:?}");
    }

    async fn expect_ack(&mut self) {
        self.send(1, Value::Null).await;
        assert_eq!(self.next().await.unwrap()["op"], 11);
    }

    async fn expect_interaction(&mut self, sent: &Sent) {
        let event = self.event("INTERACTION_CREATE").await;
        assert_eq!(read_id(&event["id"]), Some(sent.id));
    }

    async fn close(&mut self, code: u16) {
        let frame = CloseFrame {
            code: code.into(),
            reason: "".into(),
        };
        self.0.close(Some(frame)).await.unwrap();
    }
}

#[tokio::test]
async fn a_close_code_decides_whether_the_session_lasts() {
    let rig = Rig::start().await;
    for (codes, resumable) in [
        (&[1000, 1001, 4000, 4003, 4008][..], true),
        (&[4004, 4007, 4009, 4010, 4011, 4012, 4013, 4014], false),
    ] {
        for &code in codes {
            let (mut socket, resume) = session(&rig).await;
            rig.discord.close_connections(code);
            assert_eq!(socket.next().await, Err(code));
            assert_eq!(can_resume(&rig, resume).await, resumable, "{code}");
        }
    }
    assert_eq!(rig.discord.take_refusals(), []);
}

#[tokio::test]
async fn the_bot_ends_its_session_by_closing_with_1000() {
    let rig = Rig::start().await;
    for (code, resumable) in [(1000, false), (4000, true)] {
        let (mut socket, resume) = session(&rig).await;
        socket.close(code).await;
        assert_eq!(socket.next().await, Err(code));
        assert_eq!(can_resume(&rig, resume).await, resumable);
    }
}

#[tokio::test]
async fn a_resume_takes_a_session_from_its_old_connection() {
    let rig = Rig::start().await;
    let (mut old, resume) = session(&rig).await;
    let mut new = Socket::open(&rig, 6, resume).await;
    new.event("RESUMED").await;
    old.close(1000).await;
    assert_eq!(old.next().await, Err(4000));
    new.expect_ack().await;
    new.expect_interaction(&rig.ping()).await;
}

#[tokio::test]
async fn refused_logins_count_but_are_not_the_bots_fault() {
    let rig = Rig::start().await;
    rig.discord.refuse_logins(4003, 2);
    rig.discord.refuse_logins(4011, usize::MAX);
    for code in [4003, 4003, 4011, 4011] {
        let mut socket = Socket::identify(&rig, 0, GatewayIntents::GUILDS).await;
        assert_eq!(socket.next().await, Err(code));
    }
    rig.discord.refuse_logins(4011, 0);
    session(&rig).await;
    assert_eq!(rig.discord.identifies(), 5);
    assert_eq!(rig.discord.take_refusals(), []);
}

#[tokio::test]
async fn a_handshake_can_hang_at_each_step() {
    let rig = Rig::start().await;
    let (_first, resume) = session(&rig).await;
    rig.discord.hang_handshakes(Hang::BeforeUpgrade, 1);
    rig.discord.hang_handshakes(Hang::BeforeHello, 1);
    rig.discord.hang_handshakes(Hang::BeforeReady, 2);
    let upgrading = tokio::spawn(connect_async(socket::gateway_url(&rig)));
    until(|| rig.discord.connections() == 2).await;

    let mut ungreeted = Socket::connect(&rig).await;
    ungreeted.send(1, Value::Null).await;
    ungreeted.expect_silence().await;

    let mut identifying = Socket::identify(&rig, 0, GatewayIntents::GUILDS).await;
    identifying.expect_ack().await;
    Socket::open(&rig, 6, resume).await.expect_ack().await;

    session(&rig).await;
    assert!(!upgrading.is_finished());
    assert_eq!(
        (rig.discord.connections(), rig.discord.identifies()),
        (6, 3)
    );
    rig.discord.close_connections(4000);
    assert_eq!(identifying.next().await, Err(4000));
}

#[tokio::test]
async fn a_muted_connection_is_dead_and_a_resume_replays_what_it_missed() {
    let rig = Rig::start().await;
    let (mut dead, resume) = session(&rig).await;
    rig.discord.mute_connections();
    let missed = rig.ping();
    dead.send(1, Value::Null).await;
    dead.close(1000).await;
    assert!(timeout(A_WHILE, rig.discord.ready()).await.is_err());

    let mut new = Socket::open(&rig, 6, resume).await;
    new.expect_interaction(&missed).await;
    new.event("RESUMED").await;
    rig.discord.ready().await;
    assert_eq!(rig.discord.answer(&missed).await, Answer::Missed);
    assert_eq!(rig.discord.take_refusals(), []);
    dead.expect_silence().await;
}

#[tokio::test]
async fn held_events_arrive_late_in_order_and_blameless() {
    let rig = Rig::start().await;
    let (mut socket, _) = session(&rig).await;
    let (start, hold) = (Instant::now(), Duration::from_millis(3100));
    rig.discord.delay_events(hold);
    let held = rig.ping();
    rig.discord.delay_events(Duration::ZERO);
    let behind = rig.ping();
    socket.expect_interaction(&held).await;
    assert!(start.elapsed() >= hold);
    socket.expect_interaction(&behind).await;
    assert_eq!(rig.discord.answer(&behind).await, Answer::Missed);
    assert_eq!(rig.discord.take_refusals(), []);
    assert!(!rig.discord.state.lock().sessions.lag.is_holding());
}

#[tokio::test]
async fn acknowledgements_and_closes_pass_held_events() {
    let rig = Rig::start().await;
    let (mut socket, _) = session(&rig).await;
    rig.discord.delay_events(60 * MINUTE);
    rig.ping();
    socket.expect_ack().await;
    rig.discord.close_connections(4000);
    assert_eq!(socket.next().await, Err(4000));
}

#[tokio::test]
async fn the_121st_frame_in_a_minute_closes_the_connection() {
    let rig = Rig::start().await;
    let (mut socket, resume) = session(&rig).await;
    for _ in 1..120 {
        socket.expect_ack().await;
    }
    socket.send(1, Value::Null).await;
    assert_eq!(socket.next().await, Err(4008));
    assert_eq!(rig.discord.take_refusals()[0].code, 4008);
    assert!(can_resume(&rig, resume).await);
}
