//! What a member can do in Discord's client.

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    BOT, GUILD, Id, Message, Sent,
    interaction::{Cause, Kind, token_of},
    message::Wire,
    options::{Resolver, check_length},
    rules::{BUTTON, LARGEST_FILE, STRING_MENU, items, number, option_type, text},
    state::{Shared, State},
    world::Member,
};

/// A member in a channel. An `Err` names something that Discord's own client would not allow.
#[derive(Clone)]
pub struct Actor {
    pub(super) state: Shared,
    pub(super) user: Id,
    pub(super) channel: Id,
}

impl Actor {
    pub(super) fn new(state: Shared, user: Id, channel: Id) -> Self {
        Self {
            state,
            user,
            channel,
        }
    }

    /// Runs a command such as `coins balance`, with its options by name.
    pub fn command(&self, path: &str, options: Value) -> Result<Sent, String> {
        self.invoke(Kind::Command, path, &options, None)
    }

    /// Asks for suggestions for the option that is being typed.
    pub fn autocomplete(&self, path: &str, options: Value, focused: &str) -> Result<Sent, String> {
        self.invoke(Kind::Autocomplete, path, &options, Some(focused))
    }

    /// Chooses a command such as `Draw from this` in a message's menu.
    pub fn message_command(&self, name: &str, message: Id) -> Result<Sent, String> {
        let mut state = self.state.lock();
        let target = self.public_message(&state, message)?;
        let (member, guild) = self.locate(&state, target.channel)?;
        let data =
            Resolver::new(&state, guild).message_command(member.permissions(), name, target)?;
        let cause = Cause {
            kind: Kind::Command,
            user: self.user,
            channel: target.channel,
            name: name.to_owned(),
            clicked: None,
            opener: None,
        };
        Ok(state.interact(cause, data, None))
    }

    pub fn click(&self, message: Id, custom_id: &str) -> Result<Sent, String> {
        let mut state = self.state.lock();
        let (message, control) = self.control(&state, message, custom_id)?;
        if control["type"] != BUTTON {
            return Err(format!("{custom_id} is not a button"));
        }
        let (cause, message) = (self.pressing(message, custom_id), message.on_the_wire());
        Ok(state.interact(cause, button_data(custom_id), Some(message)))
    }

    /// Picks values, or ids, in a menu.
    pub fn select(&self, message: Id, custom_id: &str, values: &[String]) -> Result<Sent, String> {
        let mut state = self.state.lock();
        let (message, menu) = self.control(&state, message, custom_id)?;
        let (_, guild) = self.locate(&state, message.channel)?;
        let data = menu_data(menu, values, Resolver::new(&state, guild))?;
        let (cause, message) = (self.pressing(message, custom_id), message.on_the_wire());
        Ok(state.interact(cause, data, Some(message)))
    }

    /// Submits the modal that answered an interaction. Inputs left out keep their preset text.
    pub fn submit(
        &self,
        interaction: Id,
        values: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<Sent, String> {
        let mut state = self.state.lock();
        let opener = state
            .interactions
            .get(interaction)
            .filter(|it| it.cause.user == self.user);
        let open = opener.and_then(|it| Some((&it.cause, it.modal.as_ref()?)));
        let (opener, modal) = open.ok_or("that form is not open")?;
        self.locate(&state, opener.channel)?;
        let values: Vec<_> = values
            .iter()
            .map(|(id, value)| (id.as_ref(), value.as_ref()))
            .collect();
        let data = modal_data(modal, &values)?;
        let name = text(&modal["custom_id"]).to_owned();
        let cause = Cause {
            kind: Kind::ModalSubmit,
            name,
            opener: Some((interaction, opener.kind)),
            ..opener.clone()
        };
        let message = cause
            .clicked
            .and_then(|id| state.store.get(id))
            .map(Message::on_the_wire);
        Ok(state.interact(cause, data, message))
    }

    /// Clicks any id on any copy of a message, with no checks.
    pub fn forge(&self, message: &Message, custom_id: &str) -> Sent {
        let cause = self.pressing(message, custom_id);
        self.state
            .lock()
            .interact(cause, button_data(custom_id), Some(message.on_the_wire()))
    }

    fn invoke(
        &self,
        kind: Kind,
        path: &str,
        options: &Value,
        focused: Option<&str>,
    ) -> Result<Sent, String> {
        let mut state = self.state.lock();
        let (member, guild) = self.locate(&state, self.channel)?;
        let data =
            Resolver::new(&state, guild).command(member.permissions(), path, options, focused)?;
        let cause = Cause {
            kind,
            user: self.user,
            channel: self.channel,
            name: path.to_owned(),
            clicked: None,
            opener: None,
        };
        Ok(state.interact(cause, data, None))
    }

    /// This member, and the server of a channel.
    pub(super) fn locate<'a>(
        &self,
        state: &'a State,
        channel: Id,
    ) -> Result<(&'a Member, Id), String> {
        let member = state
            .world
            .members
            .get(&self.user)
            .ok_or("there is no such member")?;
        let channel = state
            .world
            .channels
            .get(&channel)
            .ok_or("there is no such channel")?;
        Ok((member, channel.guild))
    }

    pub(super) fn public_message<'a>(
        &self,
        state: &'a State,
        id: Id,
    ) -> Result<&'a Message, String> {
        let message = state.store.get(id).filter(|it| it.private_to.is_none());
        let message = message.ok_or("there is no such public message")?;
        self.locate(state, message.channel)?;
        Ok(message)
    }

    fn control<'a>(
        &self,
        state: &'a State,
        message: Id,
        custom_id: &str,
    ) -> Result<(&'a Message, &'a Value), String> {
        let message = state.store.get(message).ok_or("there is no such message")?;
        self.locate(state, message.channel)?;
        if message.private_to.is_some_and(|owner| owner != self.user) {
            return Err("that message is private to someone else".to_owned());
        }
        match message
            .controls()
            .find(|control| control["custom_id"] == custom_id)
        {
            None => Err(format!("the message has no {custom_id}")),
            Some(control) if control["disabled"] == true => Err(format!("{custom_id} is disabled")),
            Some(control) => Ok((message, control)),
        }
    }

    fn pressing(&self, message: &Message, custom_id: &str) -> Cause {
        Cause {
            kind: Kind::Component,
            user: self.user,
            channel: message.channel,
            name: custom_id.to_owned(),
            clicked: Some(message.id),
            opener: None,
        }
    }
}

#[derive(Serialize)]
struct Event {
    #[serde(flatten)]
    rest: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Wire>,
}

impl State {
    fn interact(&mut self, cause: Cause, data: Value, message: Option<Wire>) -> Sent {
        let dated = self.clock.next_interaction.take();
        let id = dated.unwrap_or_else(|| self.clock.next_id());
        let channel = self.world.channels.get(&cause.channel);
        let guild = channel.map_or(GUILD, |channel| channel.guild);
        let member = self.world.member_or_stranger(cause.user);
        let mut rest = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": cause.kind as u8,
            "token": token_of(id), "version": 1, "guild_id": guild.to_string(),
            "channel_id": cause.channel.to_string(), "channel": channel.map(|it| it.to_json()),
            "member": member.to_interaction_json(guild),
            "app_permissions": self.world.bot_permissions(cause.channel).bits().to_string(),
            "locale": self.world.member_locale, "guild_locale": self.world.server_locale,
            "context": 0, "entitlements": [],
            "attachment_size_limit": LARGEST_FILE,
        });
        rest["data"] = data;
        let event = serde_json::to_string(&Event { rest, message }).expect("it is JSON already");
        if cause.kind != Kind::Autocomplete {
            self.note_token_changed(id);
        }
        self.interactions
            .send(id, guild, cause, event, &mut self.sessions)
    }
}

fn button_data(custom_id: &str) -> Value {
    json!({"custom_id": custom_id, "component_type": BUTTON})
}

fn menu_data(menu: &Value, values: &[String], mut resolver: Resolver) -> Result<Value, String> {
    let [least, most] = ["min_values", "max_values"].map(|key| menu[key].as_u64().unwrap_or(1));
    if !(least..=most).contains(&(values.len() as u64)) {
        return Err(format!("pick {least} to {most} values"));
    }
    let offered = |value: &str| {
        items(&menu["options"])
            .iter()
            .any(|option| option["value"] == value)
    };
    for (index, value) in values.iter().enumerate() {
        let kind = match number(&menu["type"]) {
            _ if values[..index].contains(value) => return Err(format!("{value} is picked twice")),
            STRING_MENU if offered(value) => continue,
            5 => option_type::USER,
            6 => option_type::ROLE,
            7 => option_type::MENTIONABLE,
            8 => option_type::CHANNEL,
            _ => return Err(format!("{value} is not in the menu")),
        };
        resolver.resolve(kind, value, &menu["channel_types"])?;
    }
    Ok(json!({
        "custom_id": menu["custom_id"], "component_type": menu["type"],
        "values": values, "resolved": resolver.resolved,
    }))
}

fn modal_data(modal: &Value, values: &[(&str, &str)]) -> Result<Value, String> {
    let inputs = || {
        items(&modal["components"])
            .iter()
            .map(|row| &row["components"][0])
    };
    if let Some((id, _)) = values
        .iter()
        .find(|(id, _)| inputs().all(|it| it["custom_id"] != *id))
    {
        return Err(format!("the form has no {id}"));
    }
    let mut rows = Vec::new();
    for input in inputs() {
        let (id, label) = (text(&input["custom_id"]), text(&input["label"]));
        let given = values.iter().find(|(name, _)| *name == id);
        let value = given.map_or(text(&input["value"]), |(_, value)| value);
        if !value.is_empty() {
            check_length(input, value, 4000).map_err(|why| format!("{label}: {why}"))?;
        } else if input["required"] != false {
            return Err(format!("{label} is required"));
        }
        rows.push(json!({"type": 1, "components": [{"type": 4, "custom_id": id, "value": value}]}));
    }
    Ok(json!({"custom_id": modal["custom_id"], "components": rows}))
}
