//! The events that the bot acts on, apart from interactions.

use poise::serenity_prelude::{self as serenity, Event as Raw};
use serde_json::{Value, json};

use crate::discord::members::Voice;
use crate::ids::{ChannelId, GuildId, MemberId, Shards};

/// Parts of a profile that serenity reads more strictly than Discord writes them. None is needed.
const ORNAMENTS: [&str; 9] = [
    "avatar",
    "avatar_decoration",
    "avatar_decoration_data",
    "banner",
    "accent_color",
    "collectibles",
    "primary_guild",
    "clan",
    "display_name_styles",
];

const NEEDED: [&str; 5] = [
    "INTERACTION_CREATE",
    "GUILD_CREATE",
    "VOICE_STATE_UPDATE",
    "CHANNEL_DELETE",
    "THREAD_DELETE",
];

pub enum Event {
    /// A new session, which lists all servers of its shard.
    Ready {
        bot: MemberId,
        application: u64,
        shard: Option<Shards>,
        servers: Vec<GuildId>,
    },
    /// The bot has joined, or the server is available again.
    ServerUp(GuildId, Vec<Voice>),
    /// An outage, in which the server has removed nobody.
    ServerDown(GuildId),
    Removed(GuildId),
    ChannelGone(GuildId, ChannelId),
    Voice(GuildId, Voice),
}

impl Event {
    pub(super) fn of(event: Raw) -> Option<Self> {
        let id = |guild: serenity::GuildId| GuildId(guild.get());
        Some(match event {
            Raw::Ready(serenity::ReadyEvent { ready, .. }) => Self::Ready {
                bot: MemberId(ready.user.id.get()),
                application: ready.application.id.get(),
                shard: ready.shard.map(|shard| Shards {
                    first: shard.id.0,
                    last: shard.id.0,
                    total: shard.total,
                }),
                servers: ready.guilds.iter().map(|guild| id(guild.id)).collect(),
            },
            Raw::GuildCreate(serenity::GuildCreateEvent { guild, .. }) => {
                let states = guild.voice_states.values();
                let voices = states.map(|it| Voice::new(it, guild.members.get(&it.user_id)));
                Self::ServerUp(id(guild.id), voices.collect())
            }
            Raw::GuildDelete(it) if it.guild.unavailable => Self::ServerDown(id(it.guild.id)),
            Raw::GuildDelete(it) => Self::Removed(id(it.guild.id)),
            Raw::ChannelDelete(it) => {
                Self::ChannelGone(id(it.channel.guild_id), ChannelId(it.channel.id.get()))
            }
            Raw::ThreadDelete(it) => {
                Self::ChannelGone(id(it.thread.guild_id), ChannelId(it.thread.id.get()))
            }
            Raw::VoiceStateUpdate(serenity::VoiceStateUpdateEvent {
                voice_state: it, ..
            }) => Self::Voice(id(it.guild_id?), Voice::new(&it, it.member.as_ref())),
            // serenity passes over events that it cannot parse without a word.
            Raw::Unknown(event) if NEEDED.contains(&&*event.kind) => {
                tracing::warn!(kind = event.kind, "ignored an event that could not be read");
                return None;
            }
            _ => return None,
        })
    }
}

/// One odd profile makes serenity give up on a whole event, which is then read again without them.
pub(super) fn mended(event: Raw) -> Raw {
    match event {
        Raw::Unknown(mut unknown) if NEEDED.contains(&&*unknown.kind) => {
            strip(&mut unknown.value);
            let again = serde_json::from_value(json!({"t": unknown.kind, "d": unknown.value}));
            again.unwrap_or(Raw::Unknown(unknown))
        }
        read => read,
    }
}

fn strip(json: &mut Value) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(strip),
        Value::Object(fields) => {
            fields.retain(|key, _| !ORNAMENTS.contains(&&**key));
            fields.values_mut().for_each(strip);
        }
        _ => {}
    }
}
