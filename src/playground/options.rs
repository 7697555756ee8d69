//! Turns what a member types or picks into an interaction's data, as Discord's client does.

use serde_json::{Map, Value, json};
use serenity::all::Permissions;

use super::{
    Id, Message,
    clock::read_id,
    rules::{
        LARGEST_INTEGER, MESSAGE_COMMAND, SLASH_COMMAND, items, mentioned_users, number,
        option_type::*, text,
    },
    state::State,
    world::role_json,
};

/// Collects the users, roles, channels and files that an interaction names.
pub(super) struct Resolver<'a> {
    state: &'a State,
    guild: Id,
    pub resolved: Value,
}

impl<'a> Resolver<'a> {
    pub fn new(state: &'a State, guild: Id) -> Self {
        Self {
            state,
            guild,
            resolved: json!({}),
        }
    }

    /// The data of a command, or with `focused` of a request for suggestions.
    pub fn command(
        mut self,
        permissions: Permissions,
        path: &str,
        given: &Value,
        focused: Option<&str>,
    ) -> Result<Value, String> {
        let unknown = || format!("there is no command /{path}");
        let mut words = path.split_whitespace();
        let name = words.next().ok_or_else(unknown)?;
        let mut commands = self.state.commands_in(self.guild);
        let command = commands
            .find(|command| command["name"] == name && command["type"] == SLASH_COMMAND)
            .ok_or_else(unknown)?;
        if !may_use(command, permissions) {
            return Err(format!("you lack the permission to use /{path}"));
        }
        let mut leaf = command;
        let mut levels = Vec::new();
        for word in words {
            leaf = named(leaf, word)
                .filter(|it| is_branch(it))
                .ok_or_else(unknown)?;
            levels.push(leaf);
        }
        if items(&leaf["options"]).iter().any(is_branch) {
            return Err(format!("/{path} needs a subcommand"));
        }
        let mut options = self.options(leaf, given, focused)?;
        for level in levels.into_iter().rev() {
            options =
                vec![json!({"name": level["name"], "type": level["type"], "options": options})];
        }
        Ok(
            json!({"id": command["id"], "name": name, "type": 1, "options": options, "resolved": self.resolved}),
        )
    }

    /// The data of a message command. It shows the content of its target to any bot.
    pub fn message_command(
        mut self,
        permissions: Permissions,
        name: &str,
        target: &Message,
    ) -> Result<Value, String> {
        let mut commands = self.state.commands_in(self.guild);
        let command = commands
            .find(|command| command["name"] == name && command["type"] == MESSAGE_COMMAND)
            .filter(|command| may_use(command, permissions))
            .ok_or_else(|| format!("a message's menu has no {name}"))?;
        let mut message = json!(target.on_the_wire());
        message["mentions"] = mentioned_users(&target.content)
            .into_iter()
            .map(|id| self.state.world.member_or_stranger(id).user_json())
            .collect();
        self.add("messages", target.id, message);
        Ok(json!({
            "id": command["id"], "name": name, "type": MESSAGE_COMMAND,
            "target_id": target.id.to_string(), "resolved": self.resolved,
        }))
    }

    fn options(
        &mut self,
        command: &Value,
        given: &Value,
        focused: Option<&str>,
    ) -> Result<Vec<Value>, String> {
        let mut names = given.as_object().into_iter().flat_map(Map::keys);
        if let Some(name) = names.find(|name| named(command, name).is_none()) {
            return Err(format!("there is no option {name}"));
        }
        if let Some(name) = focused
            && named(command, name).is_none_or(|it| it["autocomplete"] != true)
        {
            return Err(format!("{name} has no suggestions"));
        }
        let mut options = Vec::new();
        for option in items(&command["options"]) {
            let (name, kind) = (text(&option["name"]), &option["type"]);
            let value = &given[name];
            if focused == Some(name) {
                options.push(
                    json!({"name": name, "type": kind, "value": typed(value), "focused": true}),
                );
            } else if !typed(value).is_empty() {
                let value = self
                    .value(option, value)
                    .map_err(|why| format!("{name}: {why}"))?;
                options.push(json!({"name": name, "type": kind, "value": value}));
            } else if option["required"] == true && focused.is_none() {
                return Err(format!("{name} is required"));
            }
        }
        Ok(options)
    }

    fn value(&mut self, option: &Value, given: &Value) -> Result<Value, String> {
        let given = typed(given);
        let value: Value = match number(&option["type"]) {
            STRING => {
                check_length(option, &given, 6000)?;
                // Discord does this for mentions in text, though its documentation does not say so.
                for mention in given.split("<@").skip(1) {
                    let id = mention.trim_start_matches('&').split('>').next();
                    self.resolve(MENTIONABLE, id.unwrap_or_default(), &Value::Null)
                        .ok();
                }
                given.into()
            }
            INTEGER => {
                let whole: i64 = given.parse().map_err(|_| "not a whole number")?;
                check_bounds(option, whole as f64)?;
                whole.into()
            }
            NUMBER => {
                let real: f64 = given.parse().map_err(|_| "not a number")?;
                check_bounds(option, real)?;
                real.into()
            }
            BOOLEAN => given
                .parse::<bool>()
                .map_err(|_| "not true or false")?
                .into(),
            kind => {
                self.resolve(kind, &given, &option["channel_types"])?;
                given.into()
            }
        };
        let choices = items(&option["choices"]);
        if !choices.is_empty() && !choices.iter().any(|choice| same(&choice["value"], &value)) {
            return Err("not one of the choices".to_owned());
        }
        Ok(value)
    }

    /// Looks up an id of the kind that an option type names.
    pub fn resolve(&mut self, kind: u64, id: &str, channel_types: &Value) -> Result<(), String> {
        let found = id.parse().ok().and_then(|id| match kind {
            USER => self.user(id),
            ROLE => self.role(id),
            MENTIONABLE => self.user(id).or_else(|| self.role(id)),
            CHANNEL => self.channel(id, items(channel_types)),
            _ => self.file(id),
        });
        found.ok_or_else(|| format!("{id} cannot be picked here"))
    }

    fn user(&mut self, id: Id) -> Option<()> {
        let mut member = self
            .state
            .world
            .members
            .get(&id)?
            .to_interaction_json(self.guild);
        self.add("users", id, member.as_object_mut()?.remove("user")?);
        self.add("members", id, member);
        Some(())
    }

    fn role(&mut self, id: Id) -> Option<()> {
        role_json(self.guild, id).map(|role| self.add("roles", id, role))
    }

    fn channel(&mut self, id: Id, types: &[Value]) -> Option<()> {
        let channel = self
            .state
            .world
            .channels
            .get(&id)
            .filter(|it| it.guild == self.guild)?
            .to_json();
        (types.is_empty() || types.contains(&channel["type"]))
            .then(|| self.add("channels", id, channel))
    }

    fn file(&mut self, id: Id) -> Option<()> {
        self.state
            .store
            .file(id)
            .map(|file| self.add("attachments", id, file.to_json()))
    }

    fn add(&mut self, kind: &str, id: Id, value: Value) {
        self.resolved[kind][id.to_string()] = value;
    }
}

/// Zero stands for administrators only.
fn may_use(command: &Value, permissions: Permissions) -> bool {
    read_id(&command["default_member_permissions"]).is_none_or(|needed| {
        permissions.administrator() || (needed != 0 && permissions.bits() & needed == needed)
    })
}

fn named<'a>(parent: &'a Value, name: &str) -> Option<&'a Value> {
    items(&parent["options"])
        .iter()
        .find(|option| option["name"] == name)
}

/// A value as a member would have typed it.
fn typed(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn same(one: &Value, other: &Value) -> bool {
    one == other || (one.is_number() && one.as_f64() == other.as_f64())
}

pub(super) fn check_length(field: &Value, given: &str, longest: u64) -> Result<(), String> {
    let least = number(&field["min_length"]);
    let most = field["max_length"].as_u64().unwrap_or(longest);
    if !(least..=most).contains(&(given.chars().count() as u64)) {
        return Err(format!("must have {least} to {most} characters"));
    }
    Ok(())
}

fn check_bounds(option: &Value, given: f64) -> Result<(), String> {
    let least = option["min_value"].as_f64().unwrap_or(-LARGEST_INTEGER);
    let most = option["max_value"].as_f64().unwrap_or(LARGEST_INTEGER);
    if !(least..=most).contains(&given) {
        return Err(format!("must be from {least} to {most}"));
    }
    Ok(())
}
