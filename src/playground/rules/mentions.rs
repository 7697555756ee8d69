//! Who a message really notifies.

use serde_json::Value;

use super::{Checked, items, require, snowflake, within};
use crate::playground::{Id, VIP};

pub struct AllowedMentions {
    users: Allowed,
    roles: Allowed,
    everyone: bool,
}

enum Allowed {
    All,
    Only(Vec<Id>),
}

impl Allowed {
    fn read(given: &Value, kind: &str) -> Checked<Self> {
        let read = |id| snowflake("allowed_mentions", id);
        let listed: Vec<Id> = items(&given[kind])
            .iter()
            .map(read)
            .collect::<Checked<_>>()?;
        within(kind, "the count", listed.len(), 0..=100)?;
        if !parses(given, kind) {
            return Ok(Self::Only(listed));
        }
        require(
            listed.is_empty(),
            "allowed_mentions",
            "a kind cannot be both parsed and listed",
        )?;
        Ok(Self::All)
    }

    fn has(&self, id: Id) -> bool {
        match self {
            Self::All => true,
            Self::Only(listed) => listed.contains(&id),
        }
    }
}

impl AllowedMentions {
    /// When nothing is given, interaction answers ping users and channel messages ping anyone.
    pub fn read(given: &Value, by_interaction: bool) -> Checked<Self> {
        if given.is_null() {
            let roles = if by_interaction {
                Allowed::Only(Vec::new())
            } else {
                Allowed::All
            };
            return Ok(Self {
                users: Allowed::All,
                roles,
                everyone: !by_interaction,
            });
        }
        Ok(Self {
            users: Allowed::read(given, "users")?,
            roles: Allowed::read(given, "roles")?,
            everyone: parses(given, "everyone"),
        })
    }

    /// The users whom `content` notifies, each once.
    pub fn users_in(&self, content: &str) -> Vec<Id> {
        let mut users = mentioned_users(content);
        users.retain(|&user| self.users.has(user));
        users
    }

    /// Whether `content` notifies everyone, here or a role.
    pub fn crowd_in(&self, content: &str, may_mention_everyone: bool) -> bool {
        let everyone =
            self.everyone && (content.contains("@everyone") || content.contains("@here"));
        let mut roles = mentions(content).filter_map(|it| it.strip_prefix('&')?.parse().ok());
        (everyone && may_mention_everyone)
            || roles.any(|role| self.roles.has(role) && (role == VIP || may_mention_everyone))
    }
}

/// The users whom `content` mentions, each once.
pub fn mentioned_users(content: &str) -> Vec<Id> {
    let mut users = Vec::new();
    for user in mentions(content).filter_map(|it| it.trim_start_matches('!').parse().ok()) {
        if user != 0 && !users.contains(&user) {
            users.push(user);
        }
    }
    users
}

fn parses(given: &Value, kind: &str) -> bool {
    items(&given["parse"]).iter().any(|parsed| parsed == kind)
}

/// What stands between each `<@` and `>`.
fn mentions(content: &str) -> impl Iterator<Item = &str> {
    content
        .split("<@")
        .skip(1)
        .filter_map(|rest| Some(rest.split_once('>')?.0))
}
