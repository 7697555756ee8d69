//! The playground's web page, and the small JSON API through which it acts as a member.

mod languages;
mod posts;
mod site;
#[cfg(test)]
mod tests;
mod verifying_page;

use std::{io, time::Duration};

use axum::{
    Json, Router,
    body::Bytes,
    extract::{DefaultBodyLimit, Path, Query, State},
    http::{StatusCode, header::CONTENT_TYPE},
    middleware,
    response::IntoResponse,
    routing::{delete, get, post},
};
use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Value, json};
use tokio::{net::TcpListener, time::timeout};

pub use self::verifying_page::PATH as VERIFYING_PAGE;
use super::{Actor, Answer, Directory, Discord, Id, Message, Sent};

/// More than the bot accepts, so that its own refusal of a large file can be tried.
const LARGEST_UPLOAD: usize = 25 << 20;
const LONG_POLL: Duration = Duration::from_secs(25);
const MESSAGES_SHOWN: usize = 200;

type Reply<T> = Result<T, (StatusCode, String)>;

/// Serves the page until the future is dropped. The listener must be on loopback. `relay` is the
/// origin at which the verifying page asks for a round of drand.
pub async fn serve(
    discord: Discord,
    listener: TcpListener,
    relay: String,
    offered: languages::Offered,
) -> io::Result<()> {
    let address = listener.local_addr()?;
    if !address.ip().is_loopback() {
        let why = format!("the playground has no log-in, so it cannot listen on {address}");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, why));
    }
    let verifying_page = get(verifying_page::file).with_state(relay);
    let languages = get(languages::show).put(languages::set);
    let routes = Router::new()
        .route(
            "/api/languages",
            languages.with_state((discord.clone(), offered)),
        )
        .route(VERIFYING_PAGE, verifying_page.clone())
        .route(&format!("{VERIFYING_PAGE}{{name}}"), verifying_page)
        .route("/api/directory", get(directory))
        .route("/api/view", get(view))
        .route("/api/interactions", post(interact))
        .route("/api/posts", post(posts::send))
        .route("/api/files", post(upload))
        .route("/api/files/{id}", get(download))
        .route("/api/emojis/{id}", get(emoji))
        .route("/api/messages/{id}", delete(delete_message))
        .fallback(get(site::page_file))
        .layer(DefaultBodyLimit::max(LARGEST_UPLOAD))
        .layer(middleware::from_fn(site::guard))
        .with_state(discord);
    axum::serve(listener, routes).await
}

/// Who is looking at which channel.
#[derive(Deserialize)]
struct Seat {
    member: Id,
    channel: Id,
}

async fn directory(State(discord): State<Discord>) -> Json<Directory> {
    Json(discord.directory())
}

#[derive(Deserialize)]
struct Poll {
    /// The version that the page has already.
    seen: Option<u64>,
}

#[derive(Serialize)]
struct View {
    version: u64,
    commands: Vec<Value>,
    messages: Vec<Message>,
}

/// What a member sees, as soon as it may differ from what the page has seen.
async fn view(
    State(discord): State<Discord>,
    Query(seat): Query<Seat>,
    Query(poll): Query<Poll>,
) -> Json<View> {
    let mut changes = discord.changes();
    let is_news = |version: &u64| Some(*version) != poll.seen;
    let _ = timeout(LONG_POLL, changes.wait_for(is_news)).await;
    // The version is read first, so a change made meanwhile shows up in the next poll.
    let version = *changes.borrow();
    let mut messages = discord.messages(seat.channel);
    messages.retain(|message| message.private_to.is_none_or(|owner| owner == seat.member));
    messages.drain(..messages.len().saturating_sub(MESSAGES_SHOWN));
    Json(View {
        version,
        commands: discord.commands(),
        messages,
    })
}

/// What a member did on the page.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Interaction {
    Command {
        path: String,
        options: Value,
    },
    Autocomplete {
        path: String,
        options: Value,
        focused: String,
    },
    #[serde(rename = "message_command")]
    MessageCommand {
        name: String,
        #[serde(deserialize_with = "id_from_string")]
        message: Id,
    },
    Click {
        #[serde(deserialize_with = "id_from_string")]
        message: Id,
        custom_id: String,
    },
    Select {
        #[serde(deserialize_with = "id_from_string")]
        message: Id,
        custom_id: String,
        values: Vec<String>,
    },
    Submit {
        /// The interaction that the modal answered.
        #[serde(deserialize_with = "id_from_string")]
        opener: Id,
        values: Vec<(String, String)>,
    },
}

impl Interaction {
    fn send(self, actor: &Actor) -> Result<Sent, String> {
        match self {
            Self::Command { path, options } => actor.command(&path, options),
            Self::Autocomplete {
                path,
                options,
                focused,
            } => actor.autocomplete(&path, options, &focused),
            Self::MessageCommand { name, message } => actor.message_command(&name, message),
            Self::Click { message, custom_id } => actor.click(message, &custom_id),
            Self::Select {
                message,
                custom_id,
                values,
            } => actor.select(message, &custom_id, &values),
            Self::Submit { opener, values } => actor.submit(opener, &values),
        }
    }
}

/// JavaScript's numbers cannot hold an id.
fn id_from_string<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
    let text = String::deserialize(deserializer)?;
    text.parse().map_err(de::Error::custom)
}

/// Replies with the bot's first answer. Messages reach the page through [`view`].
async fn interact(
    State(discord): State<Discord>,
    Query(seat): Query<Seat>,
    Json(interaction): Json<Interaction>,
) -> Reply<Json<Value>> {
    let sent = interaction
        .send(&discord.member(seat.member, seat.channel))
        .map_err(|why| (StatusCode::BAD_REQUEST, why))?;
    Ok(Json(match discord.answer(&sent).await {
        Answer::Message(_) | Answer::Updated(_) | Answer::Deferred => json!({"kind": "answered"}),
        Answer::Choices(choices) => json!({"kind": "choices", "choices": choices}),
        Answer::Modal(modal) => {
            json!({"kind": "modal", "modal": modal, "opener": sent.id.to_string()})
        }
        Answer::Missed => json!({"kind": "missed"}),
    }))
}

#[derive(Deserialize)]
struct Upload {
    filename: String,
}

async fn upload(
    State(discord): State<Discord>,
    Query(upload): Query<Upload>,
    bytes: Bytes,
) -> Json<String> {
    Json(discord.upload(&upload.filename, bytes).to_string())
}

async fn download(State(discord): State<Discord>, Path(id): Path<Id>) -> Reply<impl IntoResponse> {
    let file = discord.file(id).ok_or_else(|| gone("file"))?;
    Ok(([(CONTENT_TYPE, media_type(&file.filename))], file.bytes))
}

async fn emoji(State(discord): State<Discord>, Path(id): Path<Id>) -> Reply<impl IntoResponse> {
    let picture = discord.emoji_picture(id).ok_or_else(|| gone("emoji"))?;
    Ok(([(CONTENT_TYPE, "image/png")], picture))
}

/// Anything but a picture is a download, so that no upload can run as part of the page.
fn media_type(filename: &str) -> &'static str {
    match filename.to_ascii_lowercase().rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        Some("jpg" | "jpeg") => "image/jpeg",
        Some("webp") => "image/webp",
        _ => "application/octet-stream",
    }
}

async fn delete_message(
    State(discord): State<Discord>,
    Query(seat): Query<Seat>,
    Path(id): Path<Id>,
) -> Reply<StatusCode> {
    let members = discord.directory().members;
    if !members.iter().any(|it| it.id == seat.member && it.manager) {
        let why = "Only a manager can delete messages.";
        return Err((StatusCode::FORBIDDEN, why.to_owned()));
    }
    discord
        .message(id)
        .filter(|message| message.private_to.is_none())
        .ok_or_else(|| gone("message"))?;
    discord.delete_message(id);
    Ok(StatusCode::NO_CONTENT)
}

fn gone(what: &str) -> (StatusCode, String) {
    (StatusCode::NOT_FOUND, format!("There is no such {what}."))
}
