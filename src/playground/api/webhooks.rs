//! What an interaction's token can do after the first answer.

use super::{Call, Reply, body::Body, parse_id};
use crate::playground::{
    Answer, BOT, Id, Message,
    interaction::Cause,
    refusal::{ApiError, Checked},
    state::State,
};

impl State {
    pub(super) fn webhook(
        &mut self,
        application: Id,
        token: &str,
        path: &[&str],
        call: &Call,
    ) -> Reply {
        let (id, interaction) = self
            .interactions
            .by_token(token, &self.clock)
            .ok_or(ApiError::INVALID_TOKEN)?;
        if application != BOT || !interaction.answered {
            return Err(ApiError::UNKNOWN_WEBHOOK);
        }
        let (cause, original) = (interaction.cause.clone(), interaction.original);
        let message = match (call.method.as_str(), path) {
            ("POST", []) => self.follow_up(id, &cause, original, &call.body)?,
            ("GET", ["messages", name]) => {
                return Ok(Some(self.reachable(id, original, name)?.to_json()));
            }
            ("PATCH", ["messages", name]) => {
                let target = self.reachable(id, original, name)?.id;
                self.revise(target, &call.body.json, &call.body.files)?
            }
            ("DELETE", ["messages", name]) => {
                self.delete(self.reachable(id, original, name)?.id);
                return Ok(None);
            }
            _ => return Err(ApiError::NOT_FOUND),
        };
        let json = message.to_json();
        self.report_change(id, &message);
        self.save(message);
        Ok(Some(json))
    }

    /// While a placeholder waits, a follow-up fills it and its own privacy flag is ignored.
    fn follow_up(
        &mut self,
        id: Id,
        cause: &Cause,
        original: Option<Id>,
        body: &Body,
    ) -> Checked<Message> {
        if let Some(placeholder) = original
            .and_then(|id| self.store.get(id))
            .filter(|it| it.thinking)
        {
            return self.revise(placeholder.id, &body.json, &body.files);
        }
        let blank = self.blank_answer(id, cause, &body.json)?;
        self.compose(blank, &body.json, &body.files)
    }

    /// A token reaches its original message and those that it made.
    fn reachable(&self, interaction: Id, original: Option<Id>, name: &str) -> Checked<&Message> {
        let id = if name == "@original" {
            original
        } else {
            Some(parse_id(name)?)
        };
        id.and_then(|id| self.store.get(id))
            .filter(|message| id == original || message.interaction == Some(interaction))
            .ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    fn report_change(&self, id: Id, message: &Message) {
        let Some(interaction) = self.interactions.get(id) else {
            return;
        };
        let answer = if message.interaction == Some(id) {
            Answer::Message
        } else {
            Answer::Updated
        };
        interaction.report(|progress| {
            progress.next.get_or_insert_with(|| answer(message.clone()));
            if message.edits == 0 {
                progress.made.push(message.id);
            }
        });
    }
}
