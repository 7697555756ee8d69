//! A relay on loopback between one of serenity's shards and Discord's gateway.
//!
//! serenity connects with no time-out, hides close codes and spins on some, and takes over a minute
//! to notice a dead line. So the relay does the connecting: it lets serenity in only once Discord
//! has said hello, watches the frames go by, and tells serenity only "resume" or "start anew".

use std::convert::Infallible;
use std::io::Read;
use std::net::Ipv4Addr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::handshake::server::{ErrorResponse, Request, Response};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
use tokio_tungstenite::tungstenite::{self, Message as Frame, Utf8Bytes};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};
use tokio_util::sync::CancellationToken;

use super::closing::{Ending, Fatal};
use super::logins::Logins;
use super::lookups::Lookups;
use super::presses;
use crate::discord::back_off;

/// For connecting and Discord's hello, and again for the session to be ready.
const HANDSHAKE_WITHIN: Duration = Duration::from_secs(10);
/// A line that is silent for this long gets a heartbeat, and as long again to answer it.
const QUIET_FOR: Duration = Duration::from_secs(5);
/// Discord takes 120 frames a minute.
const PROBE_SPACING: Duration = Duration::from_secs(1);
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
/// A connection that lasts this long starts the back-off again.
const SOUND_AFTER: Duration = Duration::from_secs(20);

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;

const CLOSE_FOR_GOOD: u16 = 1000;
const CLOSE_AND_RESUME: u16 = 4000;
const CLOSE_AND_START_ANEW: u16 = 4009;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A frame, with its data left unread.
#[derive(Deserialize)]
struct Envelope<'a> {
    op: u8,
    s: Option<u64>,
    t: Option<&'a str>,
    #[serde(borrow)]
    d: Option<&'a RawValue>,
}

/// How a shard's connection is, for the rest of the bot.
#[derive(Default)]
pub(super) struct Line {
    /// When the latest frame came. None while there is no session.
    heard: watch::Sender<Option<Instant>>,
    wants_proof: Notify,
    pub lookups: Lookups,
}

impl Line {
    pub fn is_up(&self) -> bool {
        self.heard.borrow().is_some()
    }

    pub async fn answers_within(&self, patience: Duration) -> bool {
        let (asked, mut heard) = (Instant::now(), self.heard.subscribe());
        self.wants_proof.notify_one();
        let news = heard.wait_for(|heard| heard.is_none_or(|heard| heard > asked));
        matches!(timeout(patience, news).await, Ok(Ok(heard)) if heard.is_some())
    }
}

pub(super) struct Relay<'a> {
    shard: u32,
    gateway_url: &'a str,
    line: &'a Line,
    logins: &'a Logins,
    report: &'a (dyn Fn(bool) + Sync),
    door: TcpListener,
    /// Keeps the machine's other programs out.
    secret_path: String,
    /// Known while there is a session to resume.
    resume_url: Option<String>,
    sequence: Option<u64>,
    failures: u32,
}

/// One connection, from Discord's hello on.
struct Connection {
    discord: Socket,
    serenity: Socket,
    began: Instant,
    heard: Instant,
    /// Heartbeats are answered before the session is ready, so only events show progress.
    last_event: Instant,
    probed: Instant,
    owes_proof: bool,
}

fn socket_config() -> Option<WebSocketConfig> {
    let config = WebSocketConfig::default().read_buffer_size(16 << 10);
    Some(config.max_message_size(None).max_frame_size(None))
}

async fn close(socket: &mut Socket, code: u16) {
    let frame = CloseFrame {
        code: code.into(),
        reason: Utf8Bytes::default(),
    };
    timeout(FIRST_PAUSE, socket.close(Some(frame))).await.ok();
}

impl From<tungstenite::Error> for Ending {
    fn from(cause: tungstenite::Error) -> Self {
        Self::lost(cause)
    }
}

/// The text of what Discord sent. None for a frame of the socket's own.
fn text_of(received: Option<tungstenite::Result<Frame>>) -> Result<Option<Utf8Bytes>, Ending> {
    match received.transpose()? {
        Some(Frame::Text(text)) => Ok(Some(text)),
        Some(Frame::Binary(packed)) => {
            let mut text = String::new();
            let unpacked = flate2::read::ZlibDecoder::new(&packed[..]).read_to_string(&mut text);
            unpacked.map(|_| Some(text.into())).map_err(Ending::lost)
        }
        Some(Frame::Close(Some(frame))) => Err(Ending::of_close_code(frame.code.into())),
        Some(Frame::Close(None)) | None => Err(Ending::lost("closed without a code")),
        Some(_) => Ok(None),
    }
}

impl<'a> Relay<'a> {
    pub async fn bind(
        shard: u32,
        gateway_url: &'a str,
        line: &'a Line,
        logins: &'a Logins,
        report: &'a (dyn Fn(bool) + Sync),
    ) -> Result<Self, Fatal> {
        let door = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await;
        Ok(Self {
            shard,
            gateway_url,
            line,
            logins,
            report,
            door: door.map_err(Fatal::other)?,
            secret_path: format!("/{}", hex::encode(rand::random::<[u8; 16]>())),
            resume_url: None,
            sequence: None,
            failures: 0,
        })
    }

    /// What serenity is to connect to.
    pub fn url(&self) -> String {
        let port = self.door.local_addr().map_or(0, |address| address.port());
        format!("ws://{}:{port}{}", Ipv4Addr::LOCALHOST, self.secret_path)
    }

    pub async fn run(&mut self, stop: &CancellationToken) -> Result<(), Fatal> {
        while let Some(connection) = stop.run_until_cancelled(self.connect()).await {
            let mut connection = connection?;
            let passed = stop
                .run_until_cancelled(self.pass_frames(&mut connection))
                .await;
            self.line.heard.send_replace(None);
            (self.report)(false);
            let Some(Err(ending)) = passed else {
                close(&mut connection.discord, CLOSE_FOR_GOOD).await;
                break;
            };
            let (code, cause) = match ending {
                Ending::Resume(cause) => (CLOSE_AND_RESUME, cause),
                Ending::NewSession(cause) => {
                    (self.resume_url, self.sequence) = (None, None);
                    (CLOSE_AND_START_ANEW, cause)
                }
                Ending::Fatal(fatal) => return Err(fatal),
            };
            close(&mut connection.serenity, code).await;
            if connection.began.elapsed() >= SOUND_AFTER {
                self.failures = 0;
            }
            drop(connection.discord);
            stop.run_until_cancelled(self.pause_after(&cause)).await;
        }
        Ok(())
    }

    async fn pause_after(&mut self, cause: &str) {
        self.failures += 1;
        let pause = back_off(self.failures, FIRST_PAUSE, LONGEST_PAUSE);
        tracing::warn!(
            shard = self.shard,
            cause,
            ?pause,
            "reconnecting to the gateway"
        );
        sleep(pause.mul_f64(rand::random_range(0.75..=1.0))).await;
    }

    async fn connect(&mut self) -> Result<Connection, Fatal> {
        loop {
            let (caller, _) = match self.door.accept().await {
                Ok(accepted) => accepted,
                Err(cause) => {
                    self.pause_after(&cause.to_string()).await;
                    continue;
                }
            };
            let (discord, hello) = self.reach_discord().await?;
            if let Ok(Ok(serenity)) = timeout(QUIET_FOR, self.let_in(caller, hello)).await {
                let now = Instant::now();
                return Ok(Connection {
                    discord,
                    serenity,
                    began: now,
                    heard: now,
                    last_event: now,
                    probed: now - PROBE_SPACING,
                    owes_proof: false,
                });
            }
        }
    }

    /// Tries until Discord says hello. A session's own address gets every other try.
    async fn reach_discord(&mut self) -> Result<(Socket, Utf8Bytes), Fatal> {
        let mut is_own_turn = false;
        loop {
            is_own_turn = !is_own_turn;
            if self.resume_url.is_none() {
                self.logins.turn().await;
            }
            let own = self.resume_url.as_deref().filter(|_| is_own_turn);
            let dialled = timeout(HANDSHAKE_WITHIN, dial(own.unwrap_or(self.gateway_url))).await;
            match dialled.unwrap_or(Err(Ending::lost("no hello in time"))) {
                Ok(greeted) => return Ok(greeted),
                Err(Ending::Fatal(fatal)) => return Err(fatal),
                Err(Ending::Resume(cause) | Ending::NewSession(cause)) => {
                    self.pause_after(&cause).await
                }
            }
        }
    }

    async fn let_in(&self, caller: TcpStream, hello: Utf8Bytes) -> tungstenite::Result<Socket> {
        let check = |request: &Request, response: Response| {
            if request.uri().path() == self.secret_path {
                return Ok(response);
            }
            let mut refusal = ErrorResponse::new(None);
            *refusal.status_mut() = tungstenite::http::StatusCode::NOT_FOUND;
            Err(refusal)
        };
        caller.set_nodelay(true)?;
        let stream = MaybeTlsStream::Plain(caller);
        let mut socket =
            tokio_tungstenite::accept_hdr_async_with_config(stream, check, socket_config()).await?;
        socket.send(Frame::Text(hello)).await?;
        Ok(socket)
    }

    async fn pass_frames(&mut self, it: &mut Connection) -> Result<Infallible, Ending> {
        loop {
            let is_probing = it.probed > it.heard;
            let alarm = match () {
                () if !self.line.is_up() => it.last_event + HANDSHAKE_WITHIN,
                () if is_probing => it.probed + QUIET_FOR,
                () if it.owes_proof => it.probed + PROBE_SPACING,
                () => it.heard + QUIET_FOR,
            };
            tokio::select! {
                // What has arrived is read first, so that our own slowness is not taken for silence.
                biased;
                frame = it.serenity.next() => self.pass_up(frame, it).await?,
                frame = it.discord.next() => {
                    if let Some(text) = text_of(frame)? {
                        self.pass_down(text, it).await?;
                    }
                }
                () = self.line.wants_proof.notified() => it.owes_proof = true,
                () = self.line.lookups.has_unsent.notified(), if self.line.is_up() => {
                    for frame in self.line.lookups.take_unsent() {
                        it.discord.send(Frame::text(frame)).await?;
                    }
                }
                () = sleep_until(alarm) => {
                    if !self.line.is_up() {
                        return Err(Ending::lost("the session was not ready in time"));
                    } else if is_probing {
                        return Err(Ending::lost("a heartbeat got no answer"));
                    }
                    let heartbeat = json!({"op": HEARTBEAT, "d": self.sequence});
                    it.discord.send(Frame::text(heartbeat.to_string())).await?;
                    it.probed = Instant::now();
                }
            }
        }
    }

    async fn pass_up(
        &mut self,
        frame: Option<tungstenite::Result<Frame>>,
        it: &mut Connection,
    ) -> Result<(), Ending> {
        match frame {
            Some(Ok(Frame::Text(text))) => {
                if serde_json::from_str::<Envelope<'_>>(&text).is_ok_and(|it| it.op == IDENTIFY) {
                    self.logins
                        .spend(Instant::now())
                        .await
                        .map_err(Ending::Fatal)?;
                }
                Ok(it.discord.send(Frame::Text(text)).await?)
            }
            Some(Ok(Frame::Close(_)) | Err(_)) | None => {
                Err(Ending::NewSession("the client hung up".into()))
            }
            Some(Ok(_)) => Ok(()),
        }
    }

    async fn pass_down(&mut self, text: Utf8Bytes, it: &mut Connection) -> Result<(), Ending> {
        let frame: Envelope<'_> = serde_json::from_str(&text).map_err(Ending::lost)?;
        let data = frame.d.map_or("null", RawValue::get);
        match frame.op {
            RECONNECT => return Err(Ending::lost("Discord asked for it")),
            INVALID_SESSION if data == "true" => return Err(Ending::lost("an invalid session")),
            INVALID_SESSION => return Err(Ending::NewSession("an invalid session".into())),
            DISPATCH => (self.sequence, it.last_event) = (frame.s, Instant::now()),
            _ => {}
        }
        if frame.t == Some("READY") {
            let ready: Value = serde_json::from_str(data).map_err(Ending::lost)?;
            let url = ready["resume_gateway_url"].as_str();
            self.resume_url = Some(url.unwrap_or(self.gateway_url).into());
        }
        if frame.t == Some("GUILD_MEMBERS_CHUNK") {
            self.line.lookups.answer(data);
        }
        let has_come_up = matches!(frame.t, Some("READY" | "RESUMED"));
        if has_come_up {
            (self.report)(true);
        }
        let lighter = match frame.t {
            Some("INTERACTION_CREATE") => presses::lightened(&text),
            _ => None,
        };
        let passed = lighter.map_or_else(|| text.clone(), Utf8Bytes::from);
        it.serenity.send(Frame::Text(passed)).await?;
        (it.heard, it.owes_proof) = (Instant::now(), false);
        if has_come_up || self.line.is_up() {
            self.line.heard.send_replace(Some(it.heard));
        }
        Ok(())
    }
}

async fn dial(url: &str) -> Result<(Socket, Utf8Bytes), Ending> {
    let url = format!("{}/?v=10&encoding=json", url.trim_end_matches('/'));
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(url, socket_config(), true).await?;
    loop {
        if let Some(hello) = text_of(socket.next().await)? {
            return Ok((socket, hello));
        }
    }
}
