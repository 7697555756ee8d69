//! The stand-in, tried over real HTTP and WebSockets.

mod access;
mod channels;
mod client;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod network;
mod outages;
mod posts;
mod profiles;
mod rate_limits;
mod restarts;
mod socket;

use std::time::{Duration, Instant};

use reqwest::{
    RequestBuilder,
    multipart::{Form, Part},
};
use serde_json::{Value, json};

use super::{clock::read_id, interaction::token_of, *};
use socket::Socket;

const MINUTE: Duration = Duration::from_secs(60);

/// A stand-in with commands registered, and a bare HTTP client in the bot's place.
struct Rig {
    discord: Discord,
    http: reqwest::Client,
}

impl Rig {
    async fn start() -> Self {
        let discord = Discord::start().await.unwrap();
        let http = reqwest::Client::builder().no_proxy().build().unwrap();
        let rig = Self { discord, http };
        let option = |name, kind: u8| json!({"name": name, "description": "d", "type": kind});
        let commands = json!([
            {"name": "ping", "description": "d"},
            {"name": "settings", "description": "d", "default_member_permissions": "32"},
            {"name": "coins", "description": "d", "options": [
                {"name": "give", "description": "d", "type": 1, "options": [
                    {"name": "amount", "description": "d", "type": 4, "required": true, "min_value": 1.0},
                    {"name": "note", "description": "d", "type": 3, "autocomplete": true},
                    option("member", 6), option("channel", 7), option("role", 8), option("file", 11),
                ]},
            ]},
        ]);
        rig.accepts("PUT", &commands_path(), commands).await;
        rig
    }

    fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let url = format!("{}/api/v10{path}", self.discord.url());
        self.http
            .request(method.parse().unwrap(), url)
            .header("authorization", format!("Bot {TOKEN}"))
    }

    /// Sends a request that must be accepted, and returns the answer's JSON.
    async fn expect_success(&self, request: RequestBuilder) -> Value {
        let response = request.send().await.unwrap();
        assert_eq!(self.discord.take_refusals(), []);
        assert!(response.status().is_success());
        response.json().await.unwrap_or_default()
    }

    /// Sends a request that must be refused with a status and a code, and noted once.
    async fn expect_refusal(&self, request: RequestBuilder, expected: (u16, u32)) -> Refusal {
        let response = request.send().await.unwrap();
        let status = response.status().as_u16();
        let body: Value = response.json().await.unwrap_or_default();
        assert_eq!(
            (status, &body["code"]),
            (expected.0, &expected.1.into()),
            "{body}"
        );
        let [refusal] = self.discord.take_refusals().try_into().unwrap();
        assert_eq!((refusal.status, refusal.code), expected);
        refusal
    }

    async fn accepts(&self, method: &str, path: &str, body: Value) -> Value {
        self.expect_success(self.request(method, path).json(&body))
            .await
    }

    async fn refuses(&self, method: &str, path: &str, body: Value, with: (u16, u32)) -> Refusal {
        self.expect_refusal(self.request(method, path).json(&body), with)
            .await
    }

    fn posting(&self, channel: Id) -> RequestBuilder {
        self.request("POST", &messages_path(channel))
            .json(&says("a"))
    }

    async fn post(&self, channel: Id, body: Value) -> Message {
        self.stored(&self.accepts("POST", &messages_path(channel), body).await)
    }

    /// The message that an answer names. The answer must also parse in serenity.
    fn stored(&self, json: &Value) -> Message {
        let parsed: serenity::all::Message = serde_json::from_value(json.clone()).unwrap();
        self.discord.message(parsed.id.get()).unwrap()
    }

    fn ann(&self) -> Actor {
        self.discord.member(ANN, GENERAL)
    }

    fn ping(&self) -> Sent {
        self.ann().command("ping", json!({})).unwrap()
    }

    async fn answer(&self, sent: &Sent, kind: u8, data: Value) {
        self.accepts(
            "POST",
            &callback_path(sent),
            json!({"type": kind, "data": data}),
        )
        .await;
    }
}

async fn until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < MINUTE, "it never happened");
        tokio::time::sleep(Duration::from_millis(2)).await;
    }
}

async fn status_of(request: RequestBuilder) -> u16 {
    request.send().await.unwrap().status().as_u16()
}

fn commands_path() -> String {
    format!("/applications/{BOT}/commands")
}

fn messages_path(channel: Id) -> String {
    format!("/channels/{channel}/messages")
}

fn message_path(message: &Message) -> String {
    format!("{}/{}", messages_path(message.channel), message.id)
}

fn callback_path(sent: &Sent) -> String {
    format!("/interactions/{}/{}/callback", sent.id, token_of(sent.id))
}

fn webhook_path(sent: &Sent) -> String {
    format!("/webhooks/{BOT}/{}", token_of(sent.id))
}

fn original_path(sent: &Sent) -> String {
    format!("{}/messages/@original", webhook_path(sent))
}

fn says(content: &str) -> Value {
    json!({"content": content})
}

fn button(custom_id: &str) -> Value {
    json!({"type": 2, "style": 1, "label": "Go", "custom_id": custom_id})
}

fn row(controls: impl IntoIterator<Item = Value>) -> Value {
    json!({"type": 1, "components": Value::from_iter(controls)})
}

fn modal(inputs: usize) -> Value {
    let input =
        |n| json!({"type": 4, "style": 1, "label": "Name", "custom_id": format!("input{n}")});
    let rows: Value = (0..inputs).map(|n| row([input(n)])).collect();
    json!({"title": "Names", "custom_id": "form", "components": rows})
}

/// A multipart body, with files given by name and size.
fn form(payload: Value, files: &[(&str, usize)]) -> Form {
    let form = Form::new().text("payload_json", payload.to_string());
    files
        .iter()
        .enumerate()
        .fold(form, |form, (index, &(name, size))| {
            form.part(
                format!("files[{index}]"),
                Part::bytes(vec![7; size]).file_name(name.to_owned()),
            )
        })
}
