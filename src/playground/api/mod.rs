//! The HTTP API: routing and replies.

mod application;
mod body;
mod callbacks;
mod channels;
mod compose;
mod emojis;
mod metadata;
mod rate_limit;
mod responses;
mod transit;
mod webhooks;

use std::collections::HashMap;

use axum::{
    Json,
    http::{Method, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT, Id, Request,
    refusal::{ApiError, Checked},
    state::State,
    world::bot_json,
};
use body::Body;
use rate_limit::Admission;
pub(super) use transit::handle;

/// A request that has been read.
struct Call {
    method: Method,
    query: HashMap<String, String>,
    authorized: bool,
    body: Body,
}

/// The JSON to answer with, or `None` for a 204.
type Reply = Checked<Option<Value>>;

impl State {
    fn respond(&mut self, request: &Request, call: Checked<Call>) -> Response {
        let (headers, reply) = match &segments(request)[..] {
            ["attachments", id, _] if request.method == "GET" => return self.download(id),
            ["api", "v10", path @ ..] => match self.admit(&request.method, path) {
                Admission::Allowed(headers) => {
                    (headers, call.and_then(|call| self.route(path, &call)))
                }
                Admission::Refused(response) => {
                    self.note_refusal(ApiError::RATE_LIMITED.refusal_of(request));
                    return response;
                }
            },
            _ => (None, Err(ApiError::NOT_FOUND)),
        };
        let response = match reply {
            Ok(Some(json)) => Json(json).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(error) => {
                self.note_refusal(error.refusal_of(request));
                json_response(error.status, error.body())
            }
        };
        (headers.map(|headers| *headers), response).into_response()
    }

    fn route(&mut self, path: &[&str], call: &Call) -> Reply {
        match (call.method.as_str(), path) {
            ("GET", ["gateway"]) => Ok(Some(json!({"url": self.gateway_url()}))),
            ("POST", ["interactions", id, token, "callback"]) => {
                self.callback(parse_id(id)?, token, call)
            }
            (_, ["webhooks", application, token, rest @ ..]) => {
                self.webhook(parse_id(application)?, token, rest, call)
            }
            _ if !call.authorized => Err(ApiError::UNAUTHORIZED),
            ("GET", ["gateway", "bot"]) => Ok(Some(self.gateway_bot())),
            ("GET", ["users", "@me"]) => Ok(Some(bot_json())),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(Some(self.application()))
            }
            (_, ["applications", id, ..]) if parse_id(id)? != BOT => {
                Err(ApiError::UNKNOWN_APPLICATION)
            }
            (_, ["applications", _, "commands"]) => self.command_list(None, call),
            (_, ["applications", _, "emojis"]) => self.emoji_list(call),
            (_, ["applications", _, "guilds", guild, "commands"]) => {
                self.command_list(Some(self.joined_guild(guild)?), call)
            }
            ("GET", ["guilds", guild]) => {
                let mut json = self.world.guild_json(self.joined_guild(guild)?);
                // These come only by the gateway.
                let is_live =
                    |key: &str| ["channels", "threads", "members", "voice_states"].contains(&key);
                json.as_object_mut()
                    .into_iter()
                    .for_each(|it| it.retain(|key, _| !is_live(key)));
                Ok(Some(json))
            }
            ("GET", ["guilds", guild, "channels"]) => Ok(Some(
                self.world.guild_json(self.joined_guild(guild)?)["channels"].take(),
            )),
            ("GET", ["guilds", guild, "members"]) => {
                self.list_members(self.joined_guild(guild)?, call)
            }
            ("GET", ["guilds", guild, "members", user]) => {
                self.get_member(self.joined_guild(guild)?, parse_id(user)?)
            }
            (_, ["guilds", guild, ..]) => self.joined_guild(guild).and(Err(ApiError::NOT_FOUND)),
            (_, ["channels", channel, rest @ ..]) => {
                self.channel_route(parse_id(channel)?, rest, call)
            }
            _ => Err(ApiError::NOT_FOUND),
        }
    }

    /// A browser may ask for a picture that has just been replaced, so a miss is no refusal.
    fn download(&self, id: &str) -> Response {
        match id.parse().ok().and_then(|id| self.store.file(id)) {
            Some(file) => (
                [(header::CONTENT_TYPE, file.content_type())],
                file.bytes.clone(),
            )
                .into_response(),
            None => failure(404),
        }
    }
}

impl Call {
    fn number(&self, name: &str) -> Checked<Option<u64>> {
        let parsed = self.query.get(name).map(|given| given.parse()).transpose();
        parsed.map_err(|_| ApiError::invalid(name, "is not a number"))
    }

    fn limit(&self, default: u64, most: u64) -> Checked<usize> {
        match self.number("limit")?.unwrap_or(default) {
            limit if (1..=most).contains(&limit) => Ok(limit as usize),
            _ => Err(ApiError::invalid("limit", format!("must be 1 to {most}"))),
        }
    }
}

fn segments(request: &Request) -> Vec<&str> {
    request.path.split('/').skip(1).collect()
}

fn parse_id(segment: &str) -> Checked<Id> {
    segment
        .parse()
        .map_err(|_| ApiError::invalid("id", "is not a snowflake"))
}

fn json_response(status: u16, body: Value) -> Response {
    let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    (status, Json(body)).into_response()
}

fn failure(status: u16) -> Response {
    json_response(
        status,
        json!({"code": 0, "message": format!("{status}: Error")}),
    )
}
