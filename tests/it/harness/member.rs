//! A member who does something, and waits for the bot's reply.

use std::time::Duration;

use super::{Actor, Answer, BETWEEN_PRESSES, Checks, Id, Message, Sent, Value, World};

#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub id: Id,
    pub(super) channel: Id,
    pub(super) world: &'a World,
}

/// A modal that is open.
pub struct Form<'a> {
    pub modal: Value,
    member: Member<'a>,
    opener: Id,
}

impl<'a> Member<'a> {
    /// The same member in another channel.
    pub fn at(self, channel: Id) -> Self {
        Self { channel, ..self }
    }

    /// For acting without waiting for the reply. [`World::reply`] waits for it later.
    pub fn actor(self) -> Actor {
        // It may be for a press.
        let now = self.world.discord.now_ms();
        self.world.presses.lock().unwrap().insert(self.id, now);
        self.world.discord.member(self.id, self.channel)
    }

    /// The same once the clocks have moved on so far that a press is no double tap.
    pub fn unhurried(self) -> Actor {
        let last = self.world.presses.lock().unwrap().get(&self.id).copied();
        let since = Duration::from_millis(self.world.discord.now_ms() - last.unwrap_or(0));
        // By the whole time, since on a busy machine a press is sent well after it was noted.
        if since < BETWEEN_PRESSES {
            self.world.advance(BETWEEN_PRESSES);
        }
        self.actor()
    }

    /// Runs a command such as `coins balance`.
    pub async fn run(self, command: &str, options: Value) -> Message {
        let actor = self.world.discord.member(self.id, self.channel);
        let sent = actor.command(command, options).unwrap();
        self.world.reply(&sent).await
    }

    /// Presses the button whose label starts with `label`.
    pub async fn press(self, message: &Message, label: &str) -> Message {
        self.world.reply(&self.click(message, label)).await
    }

    /// The same, without waiting.
    pub fn click(self, message: &Message, label: &str) -> Sent {
        let button = message.the_button(label);
        self.unhurried()
            .click(message.id, &button.custom_id)
            .unwrap()
    }

    /// Presses any id on a copy of a message, however old.
    pub async fn forge(self, message: &Message, custom_id: &str) -> Message {
        self.world
            .reply(&self.unhurried().forge(message, custom_id))
            .await
    }

    /// Picks options by their labels, or ids, in the menu whose placeholder holds `placeholder`.
    pub async fn pick(self, message: &Message, placeholder: &str, picks: &[&str]) -> Message {
        let menus = message.menus();
        let menu = menus.iter().find(|it| it.placeholder.contains(placeholder));
        let menu = menu.unwrap_or_else(|| panic!("no {placeholder:?} among {menus:#?}"));
        let value = |&pick: &&str| {
            let option = menu.options.iter().find(|it| it.label.starts_with(pick));
            option.map_or(pick, |it| &it.value).to_owned()
        };
        let values: Vec<_> = picks.iter().map(value).collect();
        let sent = self.actor().select(message.id, &menu.custom_id, &values);
        self.world.reply(&sent.unwrap()).await
    }

    /// The modal that answers `sent`.
    pub async fn form(self, sent: Sent) -> Form<'a> {
        match self.world.discord.answer(&sent).await {
            Answer::Modal(modal) => Form {
                modal,
                member: self,
                opener: sent.id,
            },
            other => panic!("expected a form, got {other:#?}"),
        }
    }
}

impl Form<'_> {
    /// What its inputs hold when it opens.
    pub fn values(&self) -> Vec<&str> {
        let rows = self.modal["components"].as_array().unwrap().iter();
        rows.map(|row| row["components"][0]["value"].as_str().unwrap_or_default())
            .collect()
    }

    /// Fills in the inputs from the top, and submits.
    pub async fn submit(self, texts: &[&str]) -> Message {
        let rows = self.modal["components"].as_array().unwrap();
        let ids = rows
            .iter()
            .map(|row| row["components"][0]["custom_id"].as_str().unwrap());
        let values: Vec<_> = ids.zip(texts).collect();
        let sent = self.member.actor().submit(self.opener, &values).unwrap();
        self.member.world.reply(&sent).await
    }
}
