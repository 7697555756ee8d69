//! Refusing what would need a later message in a channel where the bot cannot post.

use super::Request;
use crate::casino::{Refusal, Result};

impl Request {
    /// Refuses unless the bot could post here on its own.
    pub async fn require_channel_access(&self) -> Result<()> {
        // Permissions look the same where the bot is no member of the server or the thread.
        let is_member = self.bot.servers.joined().contains(&self.act.guild);
        if (!is_member || self.interaction.is_in_private_thread())
            && !self.can_see_channel().await?
        {
            return Err(match is_member {
                true => Refusal::NotInThread.into(),
                false => Refusal::NotInServer.into(),
            });
        }
        match self.interaction.missing_permissions() {
            missing if missing.is_empty() => Ok(()),
            missing => Err(Refusal::NoAccess(missing).into()),
        }
    }

    async fn can_see_channel(&self) -> Result<bool> {
        match self.rest().channel(self.act.channel).await {
            Ok(_) => Ok(true),
            Err(failure) if failure.is_passing() => Err(failure.into()),
            Err(_) => Ok(false),
        }
    }
}
