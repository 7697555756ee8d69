//! Whether the bot could post in a channel on its own. That a command came from it does not show so.

use poise::serenity_prelude::{ChannelType, Permissions};

use super::layout::{NEEDED, needed_in};
use super::{Interaction, Rights};

/// The link that adds the bot to a server, with what it needs.
pub fn invitation(application: u64) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        NEEDED.bits()
    )
}

impl Interaction {
    /// The names of the permissions that the bot needs here, and lacks.
    pub fn missing_permissions(&self) -> Vec<&'static str> {
        self.lacking(needed_in(self.channel_kind()))
    }

    /// What the member and the bot may do here.
    pub fn rights(&self) -> [Rights; 2] {
        let own = self.member().and_then(|it| it.permissions);
        [own.unwrap_or_default(), self.app_permissions()].map(Rights::new)
    }

    /// The same for reading a message that is here already.
    pub fn missing_to_read(&self) -> Vec<&'static str> {
        let needed = Permissions::VIEW_CHANNEL | Permissions::READ_MESSAGE_HISTORY;
        self.lacking(match self.channel_kind() {
            Some(ChannelType::Voice | ChannelType::Stage) => needed | Permissions::CONNECT,
            _ => needed,
        })
    }

    fn lacking(&self, needed: Permissions) -> Vec<&'static str> {
        Rights::new(self.app_permissions()).lacking(needed)
    }
}
