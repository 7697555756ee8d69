//! What a message says of the interaction whose token made it.

use serde_json::{Value, json};

use crate::playground::{
    Id,
    interaction::{Cause, Kind},
    state::State,
};

impl State {
    /// The `interaction_metadata` of a message that an interaction makes now.
    pub(super) fn metadata(&self, id: Id, cause: &Cause, guild: Id) -> Value {
        let describe = |id: Id, kind: Kind| {
            let mut metadata = json!({
                "id": id.to_string(), "type": kind as u8,
                "authorizing_integration_owners": {"0": guild.to_string()},
            });
            metadata["user"] = self.world.member_or_stranger(cause.user).user_json();
            if let (Kind::Component, Some(clicked)) = (kind, cause.clicked) {
                metadata["interacted_message_id"] = clicked.to_string().into();
            }
            metadata
        };
        let mut metadata = describe(id, cause.kind);
        if let Some((opener, kind)) = cause.opener {
            metadata["triggering_interaction_metadata"] = describe(opener, kind);
        }
        // Only a follow-up finds that there is an original already.
        if let Some(original) = self.interactions.get(id).and_then(|it| it.original) {
            metadata["original_response_message_id"] = original.to_string().into();
        }
        metadata
    }
}
