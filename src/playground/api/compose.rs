//! Applies a request's body to a new message or an old one.

use serde_json::Value;

use super::body::Upload;
use crate::playground::{
    Attachment, Id, Message,
    clock::read_id,
    message::{PICTURE_URLS, is_plain},
    refusal::{ApiError, Checked},
    rules::{AllowedMentions, check_message, items, snowflake, text},
    state::State,
};

const MOST_FILES: usize = 10;

impl State {
    /// Fills a blank message, and works out whom it notifies. Nothing is saved.
    pub(super) fn compose(
        &mut self,
        mut message: Message,
        data: &Value,
        files: &[Upload],
    ) -> Checked<Message> {
        let allowed =
            AllowedMentions::read(&data["allowed_mentions"], message.interaction.is_some())?;
        self.apply(&mut message, data, files.iter())?;
        let can_see = |user: &Id| {
            self.world.members.contains_key(user) && message.private_to.is_none_or(|it| it == *user)
        };
        message.pinged = allowed
            .users_in(&message.content)
            .into_iter()
            .filter(can_see)
            .collect();
        let may_mention_everyone = self
            .world
            .bot_permissions(message.channel)
            .mention_everyone();
        message.pinged_everyone = message.private_to.is_none()
            && allowed.crowd_in(&message.content, may_mention_everyone);
        Ok(message)
    }

    /// A message as an edit would leave it. Nothing is saved.
    pub(super) fn revise(&mut self, id: Id, data: &Value, files: &[Upload]) -> Checked<Message> {
        let mut message = self.store.get(id).ok_or(ApiError::UNKNOWN_MESSAGE)?.clone();
        AllowedMentions::read(&data["allowed_mentions"], message.interaction.is_some())?;
        // The list, when given, is all that the message ends up with.
        let stays = |id| data.get("attachments").is_none() || listing(data, id).is_some();
        message.attachments.retain(|old| stays(old.id));
        self.apply(
            &mut message,
            data,
            files.iter().filter(|new| stays(new.index)),
        )?;
        message.thinking = false;
        message.edits = message.edits.saturating_add(1);
        message.edited_ms = Some(self.clock.now_ms());
        Ok(message)
    }

    fn apply<'a>(
        &mut self,
        message: &mut Message,
        data: &Value,
        files: impl Iterator<Item = &'a Upload>,
    ) -> Checked {
        check_message(data)?;
        self.emojis.check(&data["components"])?;
        self.attach(&mut message.attachments, data, files)?;
        if let Some(content) = data.get("content") {
            message.content = text(content).trim().to_owned();
        }
        if let Some(components) = data.get("components") {
            message.components = items(components).into();
        }
        if let Some(embeds) = data.get("embeds") {
            message.embeds = items(embeds).to_vec();
            for embed in &mut message.embeds {
                resolve_pictures(embed, &message.attachments)?;
            }
        }
        let Message {
            content,
            embeds,
            components,
            attachments,
            ..
        } = message;
        if content.is_empty()
            && embeds.is_empty()
            && components.is_empty()
            && attachments.is_empty()
        {
            return Err(ApiError::EMPTY_MESSAGE);
        }
        Ok(())
    }

    fn attach<'a>(
        &mut self,
        attached: &mut Vec<Attachment>,
        data: &Value,
        files: impl Iterator<Item = &'a Upload>,
    ) -> Checked {
        let mut known: Vec<Id> = attached.iter().map(|old| old.id).collect();
        // The index of an upload is no id, and may be a number.
        for listed in known.iter().filter_map(|&old| listing(data, old)) {
            snowflake("attachments", &listed["id"])?;
        }
        for file in files {
            let listed = listing(data, file.index).unwrap_or(&Value::Null);
            let filename = listed["filename"].as_str().unwrap_or(&file.filename);
            attached.push(Attachment {
                description: listed["description"].as_str().map(str::to_owned),
                ..self.new_attachment(filename, file.bytes.clone())
            });
            known.push(file.index);
        }
        for listed in items(&data["attachments"]) {
            if !read_id(&listed["id"]).is_some_and(|id| known.contains(&id)) {
                return Err(ApiError::invalid(
                    "attachments",
                    format!("{} is not a file here", listed["id"]),
                ));
            }
        }
        if attached.len() > MOST_FILES {
            return Err(ApiError::TOO_MANY_FILES);
        }
        Ok(())
    }
}

fn listing(data: &Value, id: Id) -> Option<&Value> {
    items(&data["attachments"])
        .iter()
        .find(|listed| read_id(&listed["id"]) == Some(id))
}

/// Discord may only leave out a picture that it cannot find. Here that is refused, so tests see it.
fn resolve_pictures(embed: &mut Value, attached: &[Attachment]) -> Checked {
    for pointer in PICTURE_URLS {
        if let Some(url) = embed.pointer_mut(pointer)
            && let Some(name) = text(url).strip_prefix("attachment://")
        {
            let picture = attached
                .iter()
                .rfind(|file| file.filename == name)
                .filter(|file| {
                    name.chars().all(is_plain) && file.content_type().starts_with("image/")
                })
                .ok_or_else(|| {
                    ApiError::invalid("embeds", format!("{name} is not an attached picture"))
                })?;
            *url = picture.url.as_str().into();
        }
    }
    Ok(())
}
