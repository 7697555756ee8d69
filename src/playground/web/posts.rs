//! What a member does on the page without the bot: posting, reacting and voting.

use axum::{
    Json,
    extract::{Query, State},
    http::StatusCode,
};
use serde::Deserialize;

use super::{Reply, Seat, id_from_string};
use crate::playground::{Discord, Id};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Post {
    Message {
        text: String,
        uploads: Vec<Upload>,
    },
    Poll {
        question: String,
        answers: Vec<String>,
    },
    Reaction {
        #[serde(deserialize_with = "id_from_string")]
        message: Id,
        emoji: String,
    },
    Vote {
        #[serde(deserialize_with = "id_from_string")]
        message: Id,
        answer: usize,
    },
}

#[derive(Deserialize)]
pub(super) struct Upload(#[serde(deserialize_with = "id_from_string")] Id);

pub(super) async fn send(
    State(discord): State<Discord>,
    Query(seat): Query<Seat>,
    Json(post): Json<Post>,
) -> Reply<StatusCode> {
    let actor = discord.member(seat.member, seat.channel);
    let done = match post {
        Post::Message { text, uploads } => {
            let uploads = Vec::from_iter(uploads.iter().map(|it| it.0));
            actor.post(&text, &uploads).map(drop)
        }
        Post::Poll { question, answers } => actor.post_poll(&question, &answers).map(drop),
        Post::Reaction { message, emoji } => actor.react(message, &emoji),
        Post::Vote { message, answer } => actor.vote(message, answer),
    };
    done.map(|()| StatusCode::NO_CONTENT)
        .map_err(|why| (StatusCode::BAD_REQUEST, why))
}
