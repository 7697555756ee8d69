//! Whether the bot could post in a channel on its own. That a command came from it does not show so.

use poise::serenity_prelude::{ChannelType, Permissions};

use super::Interaction;

const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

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
        let outside_threads = NEEDED - Permissions::SEND_MESSAGES_IN_THREADS;
        let needed = match self.channel_kind() {
            Some(
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread,
            ) => NEEDED - Permissions::SEND_MESSAGES,
            Some(ChannelType::Voice | ChannelType::Stage) => outside_threads | Permissions::CONNECT,
            _ => outside_threads,
        };
        self.lacking(needed)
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
        match self.app_permissions() {
            granted if granted.administrator() => Vec::new(),
            granted => (needed - granted).get_permission_names(),
        }
    }
}
