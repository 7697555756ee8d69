//! The routes and the tests' controls of the application's emojis.

use axum::body::Bytes;
use serde_json::json;

use super::{Call, Reply};
use crate::playground::{Discord, Id, emojis::to_json, refusal::ApiError, state::State};

impl State {
    pub(super) fn emoji_list(&mut self, call: &Call) -> Reply {
        match call.method.as_str() {
            "GET" => {
                let listed = self.emojis.all().map(|(id, name)| to_json(id, name));
                Ok(Some(json!({"items": Vec::from_iter(listed)})))
            }
            "POST" => self.emojis.add(&call.body.json).map(Some),
            _ => Err(ApiError::NOT_FOUND),
        }
    }
}

impl Discord {
    /// The names of the application's emojis.
    pub fn emojis(&self) -> Vec<String> {
        let state = self.state.lock();
        state.emojis.all().map(|(_, name)| name.into()).collect()
    }

    pub fn emoji_picture(&self, id: Id) -> Option<Bytes> {
        self.state.lock().emojis.picture(id)
    }

    /// Deletes them all, as the application's owner could.
    pub fn delete_emojis(&self) {
        self.state.lock().emojis.delete_all();
    }
}
