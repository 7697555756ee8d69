//! Names typed into a command's option, where members can be picked with `@`.
//!
//! serenity's parsers of mentions and emoji cut text at byte offsets, and so can panic on a name.

use poise::serenity_prelude::UserId;
use serde::{Deserialize, Serialize};

use super::found::Found;
use crate::bot::kit::Request;
use crate::casino::wheel::Name;
use crate::casino::{Error, Result};
use crate::ids::{MemberId, RoleId};
use crate::input::list::{self, Options};
use crate::text;
use crate::words::{Words, say};

/// Discord sends a picked member as `<@id>`.
pub fn mentioned(word: &str) -> Option<UserId> {
    let id = word.strip_prefix("<@")?.strip_suffix('>')?;
    id.trim_start_matches('!').parse().ok()
}

/// Discord puts only a space after each pick, so two in a row get their comma here.
pub fn with_picks_apart(typed: &str) -> String {
    if typed.contains('\n') {
        return typed.into();
    }
    let mut pieces = typed.split("<@");
    let mut apart = String::from(pieces.next().unwrap_or_default());
    let mut follows_a_pick = false;
    for piece in pieces {
        apart.extend([if follows_a_pick { ",<@" } else { "<@" }, piece]);
        follows_a_pick = mentioned(&format!("<@{}", piece.trim_end())).is_some();
    }
    apart
}

/// A few names beside a command's list, which get no preview of their own.
pub fn names(request: &Request, typed: &str) -> Result<Vec<Name>> {
    let words = request.words();
    let list = list::read_text(&with_picks_apart(typed), &Options::default());
    let list = list.map_err(|bad| Error::input(words.list_problem(&bad)))?;
    let found = Picks::of(request).put_into(Found::of(list), words)?;
    Ok(found.names)
}

/// Whether `typed` may be a pasted list, whose line breaks Discord has turned into spaces.
pub fn may_be_flattened(typed: &str) -> bool {
    typed.trim().contains(' ') && !typed.contains([',', ';', '\n']) && !typed.contains("<@")
}

/// Whom a command's picks stand for. Discord says so only once, so a draft keeps it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Picks {
    members: Vec<(MemberId, String)>,
    roles: Vec<RoleId>,
}

impl Picks {
    pub fn of(request: &Request) -> Self {
        let Some(command) = request.interaction.0.as_command() else {
            return Self::default();
        };
        let known = &command.data.resolved;
        let members = known.users.values().map(|user| {
            let nick = known
                .members
                .get(&user.id)
                .and_then(|it| it.nick.as_deref());
            let name = text::printable(nick.unwrap_or(user.display_name()));
            (MemberId(user.id.get()), name)
        });
        Self {
            members: members.collect(),
            roles: known.roles.keys().map(|id| RoleId(id.get())).collect(),
        }
    }

    pub fn names(&self) -> impl Iterator<Item = (MemberId, &str)> {
        self.members.iter().map(|(id, name)| (*id, name.as_str()))
    }

    /// Makes each pick the member that it stands for. One that Discord did not explain stays text.
    pub fn put_into(&self, mut found: Found, words: Words) -> Result<Found> {
        for Name { label, member, .. } in &mut found.names {
            let picked = mentioned(label).map(|id| MemberId(id.get()));
            if let Some((id, name)) = self.members.iter().find(|(id, _)| Some(*id) == picked) {
                (*label, *member) = (name.clone(), Some(*id));
            } else if (self.roles.iter()).any(|id| label.contains(&format!("<@&{}>", id.0))) {
                return Err(Error::input(say!(words, lists_role_is_no_name)));
            } else if (self.members.iter()).any(|(id, _)| label.contains(&format!("{}>", id.0))) {
                return Err(Error::input(say!(words, lists_pick_not_alone)));
            } else {
                *label = text::with_emoji_by_name(label);
            }
        }
        Ok(found)
    }
}
