//! A server's roles and channels, and what they let someone do where no interaction says so.
//!
//! serenity can work this out too, but only from its whole models, which one odd field makes unreadable.

use poise::serenity_prelude::{ChannelType, Permissions};
use serde::Deserialize;

use super::route::Route;
use super::{Failure, Rest};
use crate::ids::{ChannelId, GuildId, MemberId, RoleId};

pub const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

pub struct Layout {
    server: Server,
    /// Without threads.
    rooms: Vec<Room>,
}

#[derive(Deserialize)]
struct Server {
    id: GuildId,
    owner_id: MemberId,
    roles: Vec<Role>,
}

#[derive(Deserialize)]
struct Role {
    id: RoleId,
    permissions: Permissions,
    mentionable: bool,
}

/// A channel or a thread.
#[derive(Clone, Deserialize)]
pub struct Room {
    id: ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    /// The channel above a thread, or the category above a channel.
    #[serde(rename = "parent_id")]
    pub parent: Option<ChannelId>,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Clone, Deserialize)]
struct Overwrite {
    /// A role's or a member's.
    id: RoleId,
    allow: Permissions,
    deny: Permissions,
}

/// What someone may do in one place.
#[derive(Clone, Copy)]
pub struct Rights(Permissions);

impl Rights {
    pub(super) fn new(granted: Permissions) -> Self {
        Self(if granted.administrator() {
            Permissions::all()
        } else {
            granted
        })
    }

    pub(super) fn lacking(self, needed: Permissions) -> Vec<&'static str> {
        (needed - self.0).get_permission_names()
    }

    /// The names of the permissions that posting in `room` needs, and that these lack.
    pub fn missing_to_post(self, room: &Room) -> Vec<&'static str> {
        self.lacking(needed_in(Some(room.kind)))
    }

    /// Who is in a private thread is not known, so only those who see every thread count.
    pub fn can_see(self, room: &Room) -> bool {
        self.0.view_channel()
            && (room.kind != ChannelType::PrivateThread || self.0.manage_threads())
    }

    pub fn views_channel(self) -> bool {
        self.0.view_channel()
    }

    pub fn manages_server(self) -> bool {
        self.0.manage_guild()
    }

    pub fn manages_events(self) -> bool {
        self.0.manage_events()
    }
}

impl Layout {
    pub async fn fetch(rest: &Rest, guild: GuildId) -> Result<Self, Failure> {
        let (server, rooms) = tokio::try_join!(
            rest.fetch(Route::Guild(guild)),
            rest.fetch(Route::Channels(guild))
        )?;
        Ok(Self { server, rooms })
    }

    /// False for a thread, and for what is gone.
    pub fn lists(&self, id: ChannelId) -> bool {
        self.listed(id).is_some()
    }

    /// It takes a request for what is not listed.
    pub async fn room(&self, rest: &Rest, id: ChannelId) -> Result<Room, Failure> {
        match self.listed(id) {
            Some(room) => Ok(room.clone()),
            None => rest.fetch(Route::Channel(id)).await,
        }
    }

    fn listed(&self, id: ChannelId) -> Option<&Room> {
        self.rooms.iter().find(|it| it.id == id)
    }

    pub fn rights(&self, member: MemberId, roles: &[RoleId], room: &Room) -> Rights {
        let everyone = RoleId(self.server.id.0);
        let held = self
            .server
            .roles
            .iter()
            .filter(|it| it.id == everyone || roles.contains(&it.id));
        let mut granted = Permissions::from_iter(held.map(|it| it.permissions));
        if member == self.server.owner_id || granted.administrator() {
            return Rights(Permissions::all());
        }
        // A thread has its channel's.
        let Some(channel) = self.listed(room.id).or_else(|| self.listed(room.parent?)) else {
            return Rights(Permissions::empty());
        };
        for ids in [&[everyone], roles, &[RoleId(member.0)]] {
            let applying = || {
                channel
                    .permission_overwrites
                    .iter()
                    .filter(|it| ids.contains(&it.id))
            };
            granted -= Permissions::from_iter(applying().map(|it| it.deny));
            granted |= Permissions::from_iter(applying().map(|it| it.allow));
        }
        Rights(granted)
    }

    pub fn has_role(&self, role: RoleId) -> bool {
        self.server.roles.iter().any(|it| it.id == role)
    }

    /// Whether a mention by someone with these `rights` notifies the role. None if there is no such role.
    pub fn notifies(&self, role: RoleId, rights: Rights) -> Option<bool> {
        let role = self.server.roles.iter().find(|it| it.id == role)?;
        Some(rights.0.mention_everyone() || role.mentionable && role.id.0 != self.server.id.0)
    }
}

/// What posting takes in a channel of this kind.
pub fn needed_in(kind: Option<ChannelType>) -> Permissions {
    let outside_threads = NEEDED - Permissions::SEND_MESSAGES_IN_THREADS;
    match kind {
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            NEEDED - Permissions::SEND_MESSAGES
        }
        Some(ChannelType::Voice | ChannelType::Stage) => outside_threads | Permissions::CONNECT,
        _ => outside_threads,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn overwrites_apply_for_everyone_then_for_roles_and_then_for_the_member() {
        let view = "1024";
        let role = |id: &str, permissions: &str| json!({"id": id, "permissions": permissions, "mentionable": false});
        let roles = [
            role("1", view),
            role("2", "0"),
            role("3", "0"),
            role("4", "8"),
        ];
        let overwrite =
            |id: &str, allow: &str, deny: &str| json!({"id": id, "allow": allow, "deny": deny});
        let overwrites = [
            overwrite("1", "0", view),
            overwrite("2", view, "0"),
            overwrite("3", "0", view),
            overwrite("11", "0", view),
        ];
        let layout = Layout {
            server: from_value(json!({"id": "1", "owner_id": "12", "roles": roles})).unwrap(),
            rooms: from_value(json!([{"id": "5", "type": 0, "permission_overwrites": overwrites}]))
                .unwrap(),
        };
        let thread =
            |kind: u8| from_value(json!({"id": "6", "type": kind, "parent_id": "5"})).unwrap();
        let rooms = [layout.rooms[0].clone(), thread(11), thread(12)];
        for (member, roles, sees) in [
            (10, vec![], [false; 3]),
            (10, vec![2, 3], [true, true, false]),
            (11, vec![2], [false; 3]),
            (11, vec![4], [true; 3]),
            (12, vec![], [true; 3]),
        ] {
            let roles = Vec::from_iter(roles.into_iter().map(RoleId));
            let seen = rooms
                .each_ref()
                .map(|it| layout.rights(MemberId(member), &roles, it).can_see(it));
            assert_eq!(seen, sees, "{member} with {roles:?}");
        }
    }
}
