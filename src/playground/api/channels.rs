//! Routes under `/channels`, which need the bot's own permissions.

use serde_json::Value;
use serenity::all::Permissions;

use super::{Call, Reply, body::Body, parse_id};
use crate::playground::{
    Id, Message,
    refusal::{ApiError, Checked},
    rules::{items, optional_snowflake, require},
    state::State,
    world::Channel,
};

impl State {
    pub(super) fn channel_route(&mut self, id: Id, path: &[&str], call: &Call) -> Reply {
        let channel = self
            .world
            .channels
            .get(&id)
            .ok_or(ApiError::UNKNOWN_CHANNEL)?;
        if !self.world.bot_can_see(channel) {
            return Err(ApiError::MISSING_ACCESS);
        }
        let granted = self.world.bot_permissions(id);
        let may_chat = granted.connect() || !channel.is_voice();
        let may_read = may_chat && granted.read_message_history();
        match (call.method.as_str(), path) {
            ("GET", []) => Ok(Some(channel.to_json())),
            ("GET", ["messages"]) if !may_read => Ok(Some(Value::Array(Vec::new()))),
            ("GET", ["messages"]) => self.list_messages(id, call),
            ("GET", ["messages", _]) if !may_read => Err(ApiError::MISSING_ACCESS),
            ("GET", ["messages", message]) => {
                Ok(Some(self.public_message(id, parse_id(message)?)?.to_json()))
            }
            ("GET", ["messages", _, "reactions", _] | ["polls", _, "answers", _]) if !may_read => {
                Err(ApiError::MISSING_ACCESS)
            }
            ("GET", ["messages", message, "reactions", emoji]) => {
                self.list_reactors(self.public_message(id, parse_id(message)?)?, emoji, call)
            }
            ("GET", ["polls", message, "answers", answer]) => {
                self.list_voters(self.public_message(id, parse_id(message)?)?, answer, call)
            }
            ("POST", ["messages"]) if !may_chat => Err(ApiError::MISSING_ACCESS),
            ("POST", ["messages"]) => {
                check_may_send(channel, granted, &call.body)?;
                self.create_message(id, &call.body)
            }
            ("PATCH", ["messages", message]) => {
                let target = self.public_message(id, parse_id(message)?)?;
                if target.author.is_some() {
                    return Err(ApiError::NOT_THE_AUTHOR);
                }
                let target = target.id;
                check_open(channel, granted)?;
                check_may_show(granted, &call.body)?;
                let message = self.revise(target, &call.body.json, &call.body.files)?;
                Ok(Some(self.publish(message)))
            }
            ("DELETE", ["messages", message]) => {
                let target = self.public_message(id, parse_id(message)?)?;
                if target.author.is_some() && !granted.manage_messages() {
                    return Err(ApiError::MISSING_PERMISSIONS);
                }
                check_open(channel, granted)?;
                self.delete(target.id);
                Ok(None)
            }
            _ => Err(ApiError::NOT_FOUND),
        }
    }

    fn public_message(&self, channel: Id, id: Id) -> Checked<&Message> {
        let is_here =
            |message: &&Message| message.channel == channel && message.private_to.is_none();
        self.store
            .get(id)
            .filter(is_here)
            .ok_or(ApiError::UNKNOWN_MESSAGE)
    }

    /// A page of messages, newest first.
    fn list_messages(&self, channel: Id, call: &Call) -> Reply {
        require(
            !call.query.contains_key("around"),
            "around",
            "the stand-in does not have it",
        )?;
        let limit = call.limit(50, 100)?;
        let mut page: Vec<&Message> = match (call.number("after")?, call.number("before")?) {
            (Some(after), _) => self
                .store
                .range(channel, false, after.saturating_add(1), Id::MAX)
                .take(limit)
                .collect(),
            (None, before) => {
                let last = before.map_or(Id::MAX, |id| id.saturating_sub(1));
                self.store
                    .range(channel, false, 0, last)
                    .rev()
                    .take(limit)
                    .collect()
            }
        };
        page.sort_by_key(|message| std::cmp::Reverse(message.id));
        Ok(Some(page.into_iter().map(Message::to_json).collect()))
    }

    fn create_message(&mut self, channel: Id, body: &Body) -> Reply {
        let nonce = read_nonce(&body.json["nonce"])?;
        self.nonces.forget_expired(&self.clock);
        let earlier = nonce
            .as_ref()
            .and_then(|it| self.store.get(self.nonces.message_of(it)?));
        if let Some(earlier) = earlier
            && body.json["enforce_nonce"] == true
        {
            let mut json = earlier.to_json();
            json["nonce"] = nonce.into();
            return Ok(Some(json));
        }
        let reply_to = self.replied_to(channel, &body.json["message_reference"])?;
        let text = body.json["content"].as_str().unwrap_or_default();
        let blank = Message {
            reply_to,
            ..Message::blank(self.clock.next_message_id(text), channel)
        };
        let message = self.compose(blank, &body.json, &body.files)?;
        if let Some(nonce) = &nonce {
            self.nonces.remember(nonce, message.id);
        }
        if let Some(thread) = self.world.channels.get_mut(&channel) {
            thread.archived = false;
        }
        // Only this answer has the nonce: a message that is fetched later does not.
        let mut json = self.publish(message);
        json["nonce"] = nonce.into();
        Ok(Some(json))
    }

    fn replied_to(&self, channel: Id, reference: &Value) -> Checked<Option<Id>> {
        let read = |key| optional_snowflake("message_reference", &reference[key]);
        read("guild_id")?;
        read("channel_id")?;
        let Some(id) = read("message_id")? else {
            return Ok(None);
        };
        if !self.world.bot_permissions(channel).read_message_history() {
            return Err(ApiError::REPLY_NEEDS_HISTORY);
        }
        let exists = self.public_message(channel, id).is_ok();
        require(
            exists || reference["fail_if_not_exists"] == false,
            "message_reference",
            "Unknown message",
        )?;
        Ok(exists.then_some(id))
    }

    fn publish(&mut self, message: Message) -> Value {
        let json = message.to_json();
        self.save(message);
        json
    }
}

fn read_nonce(given: &Value) -> Checked<Option<String>> {
    let nonce = match given {
        Value::Null => return Ok(None),
        Value::String(nonce) => nonce.clone(),
        number => number.to_string(),
    };
    require(
        nonce.chars().count() <= 25,
        "nonce",
        "has more than 25 characters",
    )?;
    Ok(Some(nonce))
}

fn check_may_send(channel: &Channel, granted: Permissions, body: &Body) -> Checked {
    let may_send = if channel.is_thread() {
        granted.send_messages_in_threads()
    } else {
        granted.send_messages()
    };
    if !may_send {
        return Err(ApiError::MISSING_PERMISSIONS);
    }
    check_unlocked(channel, granted)?;
    check_may_show(granted, body)
}

fn check_may_show(granted: Permissions, body: &Body) -> Checked {
    let embeds_allowed = granted.embed_links() || items(&body.json["embeds"]).is_empty();
    let files_allowed = granted.attach_files() || body.files.is_empty();
    if embeds_allowed && files_allowed {
        Ok(())
    } else {
        Err(ApiError::MISSING_PERMISSIONS)
    }
}

fn check_unlocked(channel: &Channel, granted: Permissions) -> Checked {
    if channel.locked && !granted.manage_threads() {
        Err(ApiError::THREAD_LOCKED)
    } else {
        Ok(())
    }
}

fn check_open(channel: &Channel, granted: Permissions) -> Checked {
    if channel.archived {
        return Err(ApiError::THREAD_ARCHIVED);
    }
    check_unlocked(channel, granted)
}
