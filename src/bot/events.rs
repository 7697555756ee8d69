//! What the gateway tells the bot, and where each event goes.

use std::collections::HashSet;
use std::sync::Arc;

use poise::serenity_prelude::async_trait;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tracing::warn;

use super::gate::Gate;
use super::kit::Bot;
use super::router;
use crate::casino::Result;
use crate::discord::Interaction;
use crate::discord::gateway::{Event, Listener, Session};
use crate::ids::{GuildId, Shards};

pub struct Events {
    pub bot: Arc<Bot>,
    pub gate: Gate,
    /// Fires at the first READY.
    pub ready: CancellationToken,
    pub in_progress: TaskTracker,
}

#[async_trait]
impl Listener for Events {
    async fn interaction(&self, session: Session, interaction: Interaction) {
        let admitted = self.gate.admit(session, interaction);
        self.in_progress.track_future(admitted).await;
    }

    async fn event(&self, event: Event) {
        if let Err(error) = self.note(event).await {
            // Each of these is made good later: by the next login, or by a table's next turn.
            warn!(%error, "could not act on an event");
        }
    }

    fn shard_changed(&self, shard: u32, is_up: bool) {
        let bot = &self.bot;
        bot.outages.shard_changed(shard, is_up, bot.clock.now());
    }
}

impl Events {
    async fn note(&self, event: Event) -> Result<()> {
        let bot = &*self.bot;
        match event {
            Event::Ready {
                bot: user,
                application,
                shard,
                servers,
            } => {
                bot.user.get_or_init(|| user);
                bot.application.get_or_init(|| application);
                self.ready.cancel();
                self.notice_removals(shard.unwrap_or(bot.shards()), servers)
                    .await?;
            }
            Event::ServerUp(guild, voices) => {
                bot.servers.joined().insert(guild);
                bot.voices.load(guild, voices);
                bot.outages.server_is_up(guild, bot.clock.now());
                bot.casino.joined_server(guild).await?;
            }
            Event::ServerDown(guild) => bot.outages.server_went_down(guild),
            Event::Removed(guild) => self.removed_from(guild).await?,
            Event::ChannelGone(guild, channel) => router::channel_gone(bot, guild, channel).await?,
            Event::Voice(guild, voice) => bot.voices.note(guild, voice),
        }
        Ok(())
    }

    /// READY lists all of a shard's servers, so any other has removed the bot while it was down.
    async fn notice_removals(&self, shard: Shards, present: Vec<GuildId>) -> Result<()> {
        let present = HashSet::<GuildId>::from_iter(present);
        for guild in self.bot.casino.known_servers().await? {
            if shard.serves(guild) && !present.contains(&guild) {
                self.removed_from(guild).await?;
            }
        }
        Ok(())
    }

    /// The games go first: while the server is still known, the next login finishes the work.
    async fn removed_from(&self, guild: GuildId) -> Result<()> {
        let bot = &self.bot;
        bot.servers.joined().remove(&guild);
        router::server_gone(bot, guild).await?;
        bot.casino.removed_from_server(guild, bot.clock.now()).await
    }
}
