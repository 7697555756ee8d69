//! An interaction's first answer.

use serde_json::{Value, json};
use tokio::time::Instant;

use super::{Call, Reply, body::Upload};
use crate::playground::{
    Answer, Id, Invoked, Message,
    interaction::{Cause, Kind},
    message::EPHEMERAL,
    refusal::{ApiError, Checked},
    rules::{check_choices, check_modal, number, text},
    state::State,
};

const NEW_MESSAGE: u64 = 4;
const THINKING: u64 = 5;
const ACKNOWLEDGE: u64 = 6;
const UPDATE_MESSAGE: u64 = 7;
const SUGGESTIONS: u64 = 8;
const MODAL: u64 = 9;

impl State {
    pub(super) fn callback(&mut self, id: Id, token: &str, call: &Call) -> Reply {
        let cause = self.awaiting_answer(id, token)?;
        let (kind, data) = (number(&call.body.json["type"]), &call.body.json["data"]);
        let (answer, original) = self.first_answer(id, &cause, kind, data, &call.body.files)?;
        if let Some(interaction) = self.interactions.get_mut(id) {
            interaction.answered = true;
            interaction.original = original;
            interaction.modal = (kind == MODAL).then(|| data.clone());
            interaction.report(|progress| {
                progress.first = Some(answer);
                progress
                    .made
                    .extend(original.filter(|_| matches!(kind, NEW_MESSAGE | THINKING)));
            });
        }
        if cause.kind != Kind::Autocomplete {
            self.note_token_changed(id);
        }
        let wants_response = call
            .query
            .get("with_response")
            .is_some_and(|it| it == "true");
        Ok(wants_response.then(|| self.callback_json(id, &cause, kind, original)))
    }

    fn awaiting_answer(&self, id: Id, token: &str) -> Checked<Cause> {
        match self
            .interactions
            .by_token(token, &self.clock)
            .filter(|(owner, _)| *owner == id)
        {
            Some((_, it)) if it.answered => Err(ApiError::ALREADY_ANSWERED),
            Some((_, it)) if Instant::now() < it.deadline => Ok(it.cause.clone()),
            _ => Err(ApiError::UNKNOWN_INTERACTION),
        }
    }

    /// Carries out an answer, and returns it with the message that `@original` will name.
    fn first_answer(
        &mut self,
        id: Id,
        cause: &Cause,
        kind: u64,
        data: &Value,
        files: &[Upload],
    ) -> Checked<(Answer, Option<Id>)> {
        match (kind, cause.kind, cause.clicked) {
            (SUGGESTIONS, Kind::Autocomplete, _) => {
                let pair =
                    |choice: &Value| (text(&choice["name"]).to_owned(), choice["value"].clone());
                Ok((
                    Answer::Choices(check_choices(data)?.iter().map(pair).collect()),
                    None,
                ))
            }
            (_, Kind::Autocomplete, _) => Err(wrong_type(kind)),
            (NEW_MESSAGE, ..) => {
                let blank = self.blank_answer(id, cause, data)?;
                let message = self.compose(blank, data, files)?;
                let original = message.id;
                self.save(message.clone());
                Ok((Answer::Message(message), Some(original)))
            }
            (THINKING, ..) => {
                let placeholder = Message {
                    thinking: true,
                    ..self.blank_answer(id, cause, data)?
                };
                let original = placeholder.id;
                self.save(placeholder);
                Ok((Answer::Deferred, Some(original)))
            }
            (ACKNOWLEDGE, _, Some(clicked)) => Ok((Answer::Deferred, Some(clicked))),
            (UPDATE_MESSAGE, _, Some(clicked)) => {
                let message = self.revise(clicked, data, files)?;
                self.save(message.clone());
                Ok((Answer::Updated(message), Some(clicked)))
            }
            (MODAL, Kind::Command | Kind::Component, _) => {
                check_modal(data)?;
                Ok((Answer::Modal(data.clone()), None))
            }
            _ => Err(wrong_type(kind)),
        }
    }

    /// An empty message of an interaction's. Whether it is private is settled here for good.
    pub(super) fn blank_answer(&mut self, id: Id, cause: &Cause, data: &Value) -> Checked<Message> {
        let guild = self
            .world
            .channels
            .get(&cause.channel)
            .ok_or(ApiError::UNKNOWN_CHANNEL)?
            .guild;
        let invoked = || Invoked {
            user: cause.user,
            command: cause.name.clone(),
        };
        Ok(Message {
            interaction: Some(id),
            interaction_metadata: Some(self.metadata(id, cause, guild).into()),
            private_to: (number(&data["flags"]) & EPHEMERAL != 0).then_some(cause.user),
            invoked: (cause.kind == Kind::Command).then(invoked),
            reply_to: cause.clicked,
            ..Message::blank(self.clock.next_id(), cause.channel)
        })
    }

    /// After a deferral it names the placeholder, but does not hold it.
    fn callback_json(&self, id: Id, cause: &Cause, kind: u64, original: Option<Id>) -> Value {
        let mut response = json!({"interaction": {"id": id.to_string(), "type": cause.kind as u8}});
        if let Some(message) = original.and_then(|id| self.store.get(id)) {
            let interaction = &mut response["interaction"];
            interaction["response_message_id"] = message.id.to_string().into();
            interaction["response_message_loading"] = message.thinking.into();
            interaction["response_message_ephemeral"] = message.private_to.is_some().into();
            if matches!(kind, NEW_MESSAGE | UPDATE_MESSAGE) {
                response["resource"] = json!({"type": kind, "message": message.on_the_wire()});
            }
        }
        response
    }
}

fn wrong_type(kind: u64) -> ApiError {
    ApiError::invalid("type", format!("{kind} cannot answer this interaction"))
}
