//! The servers, channels, roles and members, and how Discord describes them.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::{
    Id,
    clock::{TIME_SHIFT, as_string, created_ms, iso_8601},
};

/// Ids are fixed, so that the playground's data survives a restart.
const fn fixed(number: u64) -> Id {
    (250_000_000_000 + number) << TIME_SHIFT
}

/// The main server, on shard 0 of 2.
pub const GUILD: Id = fixed(0);
/// A server on shard 1 of 2. It has the same members, without their roles.
pub const OTHER_GUILD: Id = fixed(1);
pub const GENERAL: Id = fixed(10);
pub const GAMES: Id = fixed(11);
/// A thread under [`GAMES`].
pub const THREAD: Id = fixed(12);
/// A voice channel that holds Ann, Bo and the bot.
pub const LOUNGE: Id = fixed(13);
/// The text channel of [`OTHER_GUILD`].
pub const OTHER_CHANNEL: Id = fixed(14);
/// A role of Ann, Bo and the bot.
pub const VIP: Id = fixed(20);
/// The member who has Manage Server.
pub const ANN: Id = fixed(30);
pub const BO: Id = fixed(31);
pub const CY: Id = fixed(32);
/// The member who joined yesterday. The others joined a year ago.
pub const DI: Id = fixed(33);
/// The bot's user, and its application.
pub const BOT: Id = fixed(34);

/// The servers' owner, who takes no part.
const OWNER: Id = fixed(35);

const DAY_MS: u64 = 86_400_000;

/// What everyone may do. As in a new server, that includes pinging everyone.
const ORDINARY: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CONNECT)
    .union(Permissions::MENTION_EVERYONE)
    .union(Permissions::USE_APPLICATION_COMMANDS);

pub(super) struct World {
    pub members: BTreeMap<Id, Member>,
    pub channels: BTreeMap<Id, Channel>,
    /// The voice channel of each member who is in one.
    pub voice: BTreeMap<Id, Id>,
    /// The servers that the bot is in.
    pub guilds: BTreeSet<Id>,
    pub members_intent: bool,
    pub member_locale: String,
    pub server_locale: String,
}

#[derive(Clone)]
pub(super) struct Member {
    pub id: Id,
    pub name: String,
    pub nickname: Option<String>,
    pub is_bot: bool,
    pub roles: Vec<Id>,
    pub joined_ms: u64,
    /// Permissions beyond everyone's.
    pub granted: Permissions,
    /// What their interactions lack, as if a channel denied it.
    pub denied: Permissions,
    pub odd_profile: bool,
}

pub(super) struct Channel {
    pub id: Id,
    pub guild: Id,
    name: &'static str,
    kind: ChannelKind,
    pub parent: Option<Id>,
    pub archived: bool,
    pub locked: bool,
    /// Whether this is a private thread that the bot is not in.
    excludes_bot: bool,
    pub bot_permissions: Option<Permissions>,
    pub hidden_from: Vec<Id>,
}

#[derive(Clone, Copy, PartialEq)]
enum ChannelKind {
    Text = 0,
    Voice = 2,
    Thread = 11,
    PrivateThread = 12,
}

impl World {
    pub fn new(now_ms: u64) -> Self {
        let member = |id, name: &str, roles: &[Id], days: u64| {
            let joined_ms = now_ms.saturating_sub(days * DAY_MS);
            (
                id,
                Member {
                    roles: roles.to_vec(),
                    granted: if id == ANN {
                        Permissions::MANAGE_GUILD
                    } else {
                        Permissions::empty()
                    },
                    ..Member::new(id, name, joined_ms)
                },
            )
        };
        let channel = |id, guild, name, kind, parent| {
            let channel = Channel {
                guild,
                name,
                kind,
                parent,
                ..Channel::text(id)
            };
            (id, channel)
        };
        Self {
            members: BTreeMap::from([
                member(ANN, "Ann", &[VIP], 365),
                member(BO, "Bo", &[VIP], 365),
                member(CY, "Cy", &[], 365),
                member(DI, "Di", &[], 1),
                member(BOT, "Croupier", &[VIP], 365),
            ]),
            channels: BTreeMap::from([
                channel(GENERAL, GUILD, "general", ChannelKind::Text, None),
                channel(GAMES, GUILD, "games", ChannelKind::Text, None),
                channel(
                    THREAD,
                    GUILD,
                    "side-table",
                    ChannelKind::Thread,
                    Some(GAMES),
                ),
                channel(LOUNGE, GUILD, "Lounge", ChannelKind::Voice, None),
                channel(
                    OTHER_CHANNEL,
                    OTHER_GUILD,
                    "elsewhere",
                    ChannelKind::Text,
                    None,
                ),
            ]),
            voice: BTreeMap::from([(ANN, LOUNGE), (BO, LOUNGE), (BOT, LOUNGE)]),
            guilds: BTreeSet::from([GUILD, OTHER_GUILD]),
            members_intent: false,
            member_locale: "en-US".to_owned(),
            server_locale: "en-US".to_owned(),
        }
    }

    /// A thread has its parent's permissions, unless a test gave it its own.
    /// Where the bot is no member, these are everyone's, and prove no access.
    pub fn bot_permissions(&self, channel: Id) -> Permissions {
        let Some(channel) = self.channels.get(&channel) else {
            return Permissions::empty();
        };
        let inherited = || channel.parent.map(|parent| self.bot_permissions(parent));
        match channel.bot_permissions.or_else(inherited) {
            _ if !self.guilds.contains(&channel.guild) => ORDINARY,
            Some(granted) if granted.administrator() => Permissions::all(),
            granted => granted.unwrap_or(ORDINARY),
        }
    }

    pub fn bot_can_see(&self, channel: &Channel) -> bool {
        let granted = self.bot_permissions(channel.id);
        self.guilds.contains(&channel.guild)
            && granted.view_channel()
            && (!channel.excludes_bot || granted.manage_threads())
    }

    /// A forged click may come from someone who has left.
    pub fn member_or_stranger(&self, user: Id) -> Cow<'_, Member> {
        let stranger = || Cow::Owned(Member::new(user, "Stranger", created_ms(user)));
        self.members.get(&user).map_or_else(stranger, Cow::Borrowed)
    }

    pub fn guild_json(&self, guild: Id) -> Value {
        let channels = |threads: bool| -> Vec<Value> {
            let wanted =
                |it: &&Channel| it.guild == guild && it.is_thread() == threads && !it.archived;
            self.channels
                .values()
                .filter(wanted)
                .filter(|it| !it.is_thread() || self.bot_can_see(it))
                .map(Channel::to_json)
                .collect()
        };
        let in_voice = || self.voice.keys().copied().filter(|_| guild == GUILD);
        // Without the presence intent, Discord lists only the bot and those in voice channels.
        let listed: BTreeSet<Id> = in_voice().chain([BOT]).collect();
        let members = listed.iter().filter_map(|id| self.members.get(id));
        json!({
            "id": guild.to_string(), "name": "Playground", "owner_id": OWNER.to_string(),
            "verification_level": 0, "default_message_notifications": 0,
            "explicit_content_filter": 0, "mfa_level": 0, "system_channel_flags": 0,
            "premium_tier": 0, "preferred_locale": self.server_locale, "nsfw_level": 0,
            "premium_progress_bar_enabled": false, "large": false, "unavailable": false,
            "joined_at": iso_8601(self.members.get(&BOT).map_or(0, |bot| bot.joined_ms)),
            "member_count": self.members.len(),
            "roles": self.roles_json(guild),
            "channels": channels(false), "threads": channels(true),
            "members": members.map(|member| member.to_json(guild)).collect::<Vec<_>>(),
            "voice_states": in_voice().map(|user| self.voice_json(user)).collect::<Vec<_>>(),
            "emojis": [], "features": [], "stickers": [], "presences": [],
            "stage_instances": [], "guild_scheduled_events": [],
        })
    }

    /// A member's own permissions come from a role of their own, which has their id.
    fn roles_json(&self, guild: Id) -> Vec<Value> {
        let shared = [guild, VIP]
            .into_iter()
            .filter_map(|role| role_json(guild, role));
        let with_one = self.members.values().filter(|it| !it.granted.is_empty());
        let own = with_one.filter_map(|member| {
            let mut role = role_json(guild, guild)?;
            role["id"] = member.id.to_string().into();
            role["name"] = member.name.as_str().into();
            role["permissions"] = member.granted.bits().to_string().into();
            Some(role)
        });
        shared.chain(own).collect()
    }

    /// A voice state as GUILD_CREATE lists it: without the server or the member.
    pub fn voice_json(&self, user: Id) -> Value {
        json!({
            "user_id": user.to_string(), "channel_id": self.voice.get(&user).map(Id::to_string),
            "session_id": "voice", "deaf": false, "mute": false, "self_deaf": false,
            "self_mute": false, "self_video": false, "suppress": false,
        })
    }

    pub fn directory(&self) -> Directory {
        let members = self.members.values().map(|member| DirectoryMember {
            id: member.id,
            name: member.name.clone(),
            manager: member.permissions().manage_guild(),
            bot: member.is_bot,
        });
        let channels = self
            .channels
            .values()
            .filter(|channel| channel.guild == GUILD);
        let channels = channels.map(|channel| DirectoryChannel {
            id: channel.id,
            name: channel.name.to_owned(),
            kind: match channel.kind {
                ChannelKind::Text => "text",
                ChannelKind::Voice => "voice",
                ChannelKind::Thread | ChannelKind::PrivateThread => "thread",
            },
        });
        Directory {
            members: members.collect(),
            channels: channels.collect(),
            roles: vec![DirectoryRole {
                id: VIP,
                name: "VIP".to_owned(),
            }],
        }
    }
}

impl Member {
    /// A member with no roles, and only everyone's permissions.
    pub fn new(id: Id, name: &str, joined_ms: u64) -> Self {
        Self {
            id,
            name: name.to_owned(),
            nickname: None,
            is_bot: id == BOT,
            roles: Vec::new(),
            joined_ms,
            granted: Permissions::empty(),
            denied: Permissions::empty(),
            odd_profile: false,
        }
    }

    pub fn user_json(&self) -> Value {
        let mut user = user_json(self.id, &self.name, self.is_bot);
        if self.odd_profile {
            user["avatar_decoration_data"] = json!({
                "asset": "v2_a_0123456789abcdef0123456789abcdef", "sku_id": null,
            });
            user["collectibles"] = json!({"nameplate": {
                "asset": "nameplates/playground/", "sku_id": null, "label": "", "palette": "sky",
            }});
        }
        user
    }

    pub fn permissions(&self) -> Permissions {
        (ORDINARY | self.granted) - self.denied
    }

    pub fn to_json(&self, guild: Id) -> Value {
        let own = Some(&self.id).filter(|_| !self.granted.is_empty());
        let roles = self.roles.iter().filter(|_| guild == GUILD).chain(own);
        json!({
            "user": self.user_json(), "nick": self.nickname,
            "roles": roles.map(Id::to_string).collect::<Vec<_>>(),
            "joined_at": iso_8601(self.joined_ms), "deaf": false, "mute": false, "flags": 0,
        })
    }

    /// Interactions also carry the member's resolved permissions.
    pub fn to_interaction_json(&self, guild: Id) -> Value {
        let mut member = self.to_json(guild);
        member["permissions"] = self.permissions().bits().to_string().into();
        member
    }
}

impl Channel {
    pub fn text(id: Id) -> Self {
        Self {
            id,
            guild: GUILD,
            name: "more",
            kind: ChannelKind::Text,
            parent: None,
            archived: false,
            locked: false,
            excludes_bot: false,
            bot_permissions: None,
            hidden_from: Vec::new(),
        }
    }

    pub fn is_thread(&self) -> bool {
        matches!(self.kind, ChannelKind::Thread | ChannelKind::PrivateThread)
    }

    pub fn is_voice(&self) -> bool {
        self.kind == ChannelKind::Voice
    }

    pub fn make_private_thread(&mut self, with_bot: bool) {
        self.excludes_bot = !with_bot;
        self.kind = ChannelKind::PrivateThread;
    }

    pub fn to_json(&self) -> Value {
        let mut channel = json!({
            "id": self.id.to_string(), "guild_id": self.guild.to_string(), "name": self.name,
            "type": self.kind as u8, "parent_id": self.parent.map(|id| id.to_string()),
        });
        if self.is_thread() {
            channel["thread_metadata"] = json!({
                "archived": self.archived, "locked": self.locked, "auto_archive_duration": 1440,
            });
        } else {
            let hidden = self
                .hidden_from
                .iter()
                .map(|&it| (it, Permissions::empty(), Permissions::VIEW_CHANNEL));
            let of_bot = self.bot_permissions.map(|it| (BOT, it, !it));
            let overwrite = |(member, allow, deny): (Id, Permissions, Permissions)| json!({"id": member.to_string(), "type": 1, "allow": allow, "deny": deny});
            channel["permission_overwrites"] = hidden.chain(of_bot).map(overwrite).collect();
        }
        channel
    }
}

fn user_json(id: Id, name: &str, is_bot: bool) -> Value {
    json!({
        "id": id.to_string(), "username": name.to_lowercase(), "global_name": name,
        "discriminator": "0", "bot": is_bot,
    })
}

pub(super) fn bot_json() -> Value {
    user_json(BOT, "Croupier", true)
}

/// The role of everyone has its server's id.
pub(super) fn role_json(guild: Id, role: Id) -> Option<Value> {
    let name = match role {
        VIP if guild == GUILD => "VIP",
        _ if role == guild => "@everyone",
        _ => return None,
    };
    Some(json!({
        "id": role.to_string(), "name": name, "color": 0, "colors": {"primary_color": 0},
        "hoist": false, "managed": false, "mentionable": role == VIP,
        "permissions": ORDINARY.bits().to_string(), "position": u8::from(role == VIP),
    }))
}

/// Who and what is in a server.
#[derive(Clone, Debug, Serialize)]
pub struct Directory {
    pub members: Vec<DirectoryMember>,
    pub channels: Vec<DirectoryChannel>,
    pub roles: Vec<DirectoryRole>,
}

#[derive(Clone, Debug, Serialize)]
pub struct DirectoryMember {
    #[serde(serialize_with = "as_string")]
    pub id: Id,
    pub name: String,
    pub manager: bool,
    pub bot: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct DirectoryChannel {
    #[serde(serialize_with = "as_string")]
    pub id: Id,
    pub name: String,
    /// `text`, `thread` or `voice`.
    pub kind: &'static str,
}

#[derive(Clone, Debug, Serialize)]
pub struct DirectoryRole {
    #[serde(serialize_with = "as_string")]
    pub id: Id,
    pub name: String,
}
