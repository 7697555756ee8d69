//! What the gateway tells the bot, and where each event goes.

use std::sync::Arc;

use poise::serenity_prelude::{self as serenity, Event};
use tokio::sync::watch;
use tokio_util::task::TaskTracker;
use tracing::warn;

use super::gate::Gate;
use super::{Bot, uno};
use crate::casino::Result;
use crate::ids::{ChannelId, GuildId, MemberId, Shards};

pub struct Events {
    pub bot: Arc<Bot>,
    pub gate: Arc<Gate>,
    pub application: watch::Sender<Option<serenity::ApplicationId>>,
    pub in_progress: TaskTracker,
}

#[serenity::async_trait]
impl serenity::RawEventHandler for Events {
    async fn raw_event(&self, context: serenity::Context, event: Event) {
        if let Event::InteractionCreate(event) = event {
            self.in_progress
                .track_future(self.gate.admit(context, event.interaction))
                .await;
        } else if let Err(error) = self.note(&event, context.shard_id.0).await {
            // Each of these is made good later: by the next login, or by a table's next turn.
            warn!(%error, event = event.name(), "could not act on an event");
        }
    }
}

impl Events {
    async fn note(&self, event: &Event, shard: u32) -> Result<()> {
        let (bot, id) = (&*self.bot, |guild: serenity::GuildId| GuildId(guild.get()));
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            bot.hearing.lost_shard(shard, bot.clock.now());
        }
        match event {
            Event::Ready(event) => self.ready(&event.ready).await?,
            Event::GuildCreate(event) => {
                bot.voices.load(&event.guild);
                bot.hearing
                    .server_is_up(id(event.guild.id), bot.clock.now());
                bot.casino.joined_server(id(event.guild.id)).await?;
            }
            // An unavailable server is in an outage, and has removed nobody.
            Event::GuildDelete(event) if event.guild.unavailable => {
                bot.hearing.server_went_down(id(event.guild.id))
            }
            Event::GuildDelete(event) => self.removed_from(id(event.guild.id)).await?,
            Event::ChannelDelete(event) => {
                uno::live::channel_gone(
                    bot,
                    id(event.channel.guild_id),
                    ChannelId(event.channel.id.get()),
                )
                .await?
            }
            Event::ThreadDelete(event) => {
                uno::live::channel_gone(
                    bot,
                    id(event.thread.guild_id),
                    ChannelId(event.thread.id.get()),
                )
                .await?
            }
            Event::VoiceStateUpdate(serenity::VoiceStateUpdateEvent {
                voice_state: state, ..
            }) => {
                state
                    .guild_id
                    .inspect(|&guild| bot.voices.note(id(guild), state, state.member.as_ref()));
            }
            // serenity passes over events that it cannot parse without a word.
            Event::Unknown(event) => {
                warn!(kind = event.kind, "ignored an event that could not be read")
            }
            _ => {}
        }
        Ok(())
    }

    async fn ready(&self, ready: &serenity::Ready) -> Result<()> {
        let bot = &self.bot;
        bot.metrics.logins.inc();
        bot.user.get_or_init(|| MemberId(ready.user.id.get()));
        self.application.send_replace(Some(ready.application.id));

        // READY lists all of a shard's servers, so any other has removed the bot while it was down.
        let shard = ready.shard.map_or(bot.shards(), |shard| Shards {
            first: shard.id.0,
            last: shard.id.0,
            total: shard.total,
        });
        let present: std::collections::HashSet<_> = ready
            .guilds
            .iter()
            .map(|guild| GuildId(guild.id.get()))
            .collect();
        for guild in bot.casino.known_servers().await? {
            if shard.serves(guild) && !present.contains(&guild) {
                self.removed_from(guild).await?;
            }
        }
        Ok(())
    }

    /// The tables go first: while the server is still known, the next login finishes the work.
    async fn removed_from(&self, guild: GuildId) -> Result<()> {
        let bot = &self.bot;
        for channel in bot.casino.channels_with_tables(guild).await? {
            uno::live::channel_gone(bot, guild, channel).await?;
        }
        bot.casino.removed_from_server(guild, bot.clock.now()).await
    }
}
