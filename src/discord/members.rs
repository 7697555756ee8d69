//! Who has a role, and who is in a voice channel.

use std::collections::HashMap;

use parking_lot::{Mutex, MutexGuard};
use poise::serenity_prelude as serenity;
use serde::Deserialize;

use super::route::{Listing, Route};
use super::{Code, Failure, Rest};
use crate::ids::{ChannelId, GuildId, MemberId, RoleId};
use crate::text;

const PAGE: usize = 1000;

#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Listed")]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    pub is_bot: bool,
    pub roles: Vec<RoleId>,
}

/// Someone who may or may not be in the server.
#[derive(Clone, Debug)]
pub struct Account {
    pub id: MemberId,
    pub name: String,
    pub is_bot: bool,
}

#[derive(Deserialize)]
struct Listed {
    user: User,
    nick: Option<String>,
    roles: Vec<RoleId>,
}

#[derive(Deserialize)]
pub(super) struct User {
    id: MemberId,
    username: String,
    global_name: Option<String>,
    #[serde(default)]
    bot: bool,
}

impl From<User> for Account {
    fn from(user: User) -> Self {
        Self {
            id: user.id,
            name: text::printable(&user.global_name.unwrap_or(user.username)),
            is_bot: user.bot,
        }
    }
}

impl From<&serenity::User> for Account {
    fn from(user: &serenity::User) -> Self {
        Self {
            id: MemberId(user.id.get()),
            name: text::printable(user.display_name()),
            is_bot: user.bot,
        }
    }
}

impl From<Listed> for Member {
    fn from(Listed { user, nick, roles }: Listed) -> Self {
        let name = text::printable(&nick.or(user.global_name).unwrap_or(user.username));
        Self {
            id: user.id,
            name,
            is_bot: user.bot,
            roles,
        }
    }
}

impl From<&serenity::Member> for Member {
    fn from(member: &serenity::Member) -> Self {
        Self {
            id: MemberId(member.user.id.get()),
            name: text::printable(member.display_name()),
            is_bot: member.user.bot,
            roles: member.roles.iter().map(|role| RoleId(role.get())).collect(),
        }
    }
}

impl Member {
    /// Everyone has the role whose id is the server's.
    pub fn has_role(&self, guild: GuildId, role: RoleId) -> bool {
        role.0 == guild.0 || self.roles.contains(&role)
    }
}

/// None for someone who is not in the server.
pub async fn one(rest: &Rest, guild: GuildId, id: MemberId) -> Result<Option<Member>, Failure> {
    match rest.fetch(Route::Member(guild, id)).await {
        Err(failure) if failure.is(Code::UNKNOWN_MEMBER) || failure.is(Code::UNKNOWN_USER) => {
            Ok(None)
        }
        found => found.map(Some),
    }
}

/// The role's members, until there are more than `enough`. Discord lists members only for a bot
/// whose Server Members intent is switched on.
pub async fn with_role(
    rest: &Rest,
    guild: GuildId,
    role: RoleId,
    enough: usize,
) -> Result<Vec<Member>, Failure> {
    let (mut found, mut after) = (Vec::new(), MemberId(0));
    loop {
        let listing = Listing {
            after: Some(after.0),
            most: PAGE,
        };
        let page: Vec<Member> = rest.fetch(Route::Members(guild, listing)).await?;
        let next = page
            .iter()
            .map(|member| member.id)
            .max()
            .filter(|&last| last > after && page.len() == PAGE);
        found.extend(
            page.into_iter()
                .filter(|member| member.has_role(guild, role)),
        );
        match next {
            Some(last) if found.len() <= enough => after = last,
            _ => return Ok(found),
        }
    }
}

/// Who is in which voice channel. Only the gateway tells, and it tells all again after a restart.
#[derive(Default)]
pub struct Voices(Mutex<HashMap<GuildId, HashMap<MemberId, Voice>>>);

pub struct Voice {
    id: MemberId,
    /// None once they have left.
    channel: Option<ChannelId>,
    member: Option<Member>,
}

impl Voice {
    pub(super) fn new(state: &serenity::VoiceState, member: Option<&serenity::Member>) -> Self {
        Self {
            id: MemberId(state.user_id.get()),
            channel: state.channel_id.map(|id| ChannelId(id.get())),
            member: member.map(Into::into),
        }
    }
}

impl Voices {
    fn guilds(&self) -> MutexGuard<'_, HashMap<GuildId, HashMap<MemberId, Voice>>> {
        self.0.lock()
    }

    pub fn load(&self, guild: GuildId, voices: Vec<Voice>) {
        self.guilds().remove(&guild);
        voices.into_iter().for_each(|voice| self.note(guild, voice));
    }

    pub fn note(&self, guild: GuildId, voice: Voice) {
        let mut guilds = self.guilds();
        let voices = guilds.entry(guild).or_default();
        match voice.channel {
            Some(_) => voices.insert(voice.id, voice),
            None => voices.remove(&voice.id),
        };
    }

    pub async fn in_channel(
        &self,
        rest: &Rest,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Vec<Member>, Failure> {
        let mut present: Vec<_> = {
            let guilds = self.guilds();
            let here = guilds
                .get(&guild)
                .into_iter()
                .flatten()
                .filter(|(_, voice)| voice.channel == Some(channel));
            here.map(|(&id, voice)| (id, voice.member.clone()))
                .collect()
        };
        present.sort_by_key(|&(id, _)| id);
        let mut members = Vec::new();
        for (id, known) in present {
            members.extend(if known.is_some() {
                known
            } else {
                one(rest, guild, id).await?
            });
        }
        Ok(members)
    }
}
