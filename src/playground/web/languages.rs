//! Switching the member's and the server's language.

use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::playground::Discord;

/// The tag and the name of each language that the page offers.
pub type Offered = Vec<(String, String)>;

#[derive(Deserialize)]
pub(super) struct Locales {
    member: String,
    server: String,
}

pub(super) async fn show(State((discord, offered)): State<(Discord, Offered)>) -> Json<Value> {
    let world = &discord.state.lock().world;
    Json(json!({"member": world.member_locale, "server": world.server_locale, "offered": offered}))
}

pub(super) async fn set(
    State((discord, _)): State<(Discord, Offered)>,
    Json(locales): Json<Locales>,
) -> StatusCode {
    discord.set_locales(&locales.member, &locales.server);
    StatusCode::NO_CONTENT
}
