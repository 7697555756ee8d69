//! Routes about the application, its commands and a server's members.

use std::ops::Bound;

use serde_json::{Value, json};

use super::{Call, Reply, parse_id};
use crate::playground::{
    BOT, Id,
    refusal::{ApiError, Checked},
    rules::{SLASH_COMMAND, check_commands, items},
    state::State,
};

const IDENTIFIES_A_DAY: usize = 1000;
const MEMBERS_INTENT_FLAG: u64 = 1 << 15;

impl State {
    pub(super) fn gateway_bot(&self) -> Value {
        let used = self.sessions.identifies - self.sessions.identifies_before_today;
        json!({
            "url": self.gateway_url(), "shards": 1,
            "session_start_limit": {
                "total": IDENTIFIES_A_DAY, "reset_after": 86_400_000, "max_concurrency": 1,
                "remaining": IDENTIFIES_A_DAY.saturating_sub(used),
            },
        })
    }

    pub(super) fn application(&self) -> Value {
        json!({
            "id": BOT.to_string(), "name": "Croupier", "description": "", "verify_key": "",
            "bot_public": true, "bot_require_code_grant": false,
            "flags": if self.world.members_intent { MEMBERS_INTENT_FLAG } else { 0 },
        })
    }

    pub(super) fn command_list(&mut self, guild: Option<Id>, call: &Call) -> Reply {
        match call.method.as_str() {
            "GET" => {}
            "PUT" => self.register(guild, &call.body.json)?,
            _ => return Err(ApiError::NOT_FOUND),
        }
        Ok(Some(
            self.commands
                .get(&guild)
                .cloned()
                .unwrap_or_default()
                .into(),
        ))
    }

    /// Replaces a list of commands. A command that keeps its name keeps its id.
    fn register(&mut self, guild: Option<Id>, body: &Value) -> Checked {
        check_commands(body)?;
        let registered = self.commands.entry(guild).or_default();
        let mut commands = items(body).to_vec();
        for command in &mut commands {
            let version = Value::from(self.clock.next_id().to_string());
            command["type"] = command["type"].as_u64().unwrap_or(SLASH_COMMAND).into();
            let is_it = |old: &&Value| ["name", "type"].iter().all(|key| old[key] == command[key]);
            let earlier = registered.iter().find(is_it);
            command["id"] = earlier.map_or(&version, |old| &old["id"]).clone();
            command["version"] = version;
            command["application_id"] = BOT.to_string().into();
            command["guild_id"] = guild.map(|id| id.to_string()).into();
        }
        *registered = commands;
        self.changed();
        Ok(())
    }

    pub(super) fn joined_guild(&self, segment: &str) -> Checked<Id> {
        self.world
            .guilds
            .get(&parse_id(segment)?)
            .copied()
            .ok_or(ApiError::UNKNOWN_GUILD)
    }

    pub(super) fn get_member(&self, guild: Id, user: Id) -> Reply {
        let member = self
            .world
            .members
            .get(&user)
            .ok_or(ApiError::UNKNOWN_MEMBER)?;
        Ok(Some(member.to_json(guild)))
    }

    pub(super) fn list_members(&self, guild: Id, call: &Call) -> Reply {
        if !self.world.members_intent {
            return Err(ApiError::MISSING_ACCESS);
        }
        let after = Bound::Excluded(call.number("after")?.unwrap_or(0));
        let page = self
            .world
            .members
            .range((after, Bound::Unbounded))
            .take(call.limit(1, 1000)?);
        Ok(Some(
            page.map(|(_, member)| member.to_json(guild)).collect(),
        ))
    }
}
