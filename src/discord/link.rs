//! The link that an app copies for a message.

use reqwest::Url;

use crate::ids::{ChannelId, GuildId, MessageId};

const HOSTS: [&str; 2] = ["discord.com", "discordapp.com"];

#[derive(Debug, PartialEq)]
pub struct MessageLink {
    /// None for a direct message.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub message: MessageId,
}

impl MessageLink {
    pub fn of(typed: &str) -> Option<Self> {
        // Angle brackets are how people keep a link from unfolding.
        let url = Url::parse(typed.trim().trim_matches(['<', '>'])).ok()?;
        let host = url.host_str()?;
        // The test builds of the app have subdomains of their own.
        let parent = host.split_once('.')?.1;
        let path = Vec::from_iter(url.path_segments()?.filter(|it| !it.is_empty()));
        let ["channels", guild, channel, message] = path[..] else {
            return None;
        };
        (HOSTS.contains(&host) || HOSTS.contains(&parent)).then_some(Self {
            guild: guild.parse().ok().map(GuildId),
            channel: ChannelId(channel.parse().ok()?),
            message: MessageId(message.parse().ok()?),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_any_app_copies_it() {
        let link = |guild| MessageLink {
            guild,
            channel: ChannelId(2),
            message: MessageId(3),
        };
        for typed in [
            "https://discord.com/channels/1/2/3",
            " <https://ptb.discord.com/channels/1/2/3/> ",
            "https://canary.discordapp.com/channels/1/2/3?utm=x",
        ] {
            assert_eq!(MessageLink::of(typed), Some(link(Some(GuildId(1)))));
        }
        let direct = MessageLink::of("https://discord.com/channels/@me/2/3");
        assert_eq!(direct, Some(link(None)));
        for typed in [
            "3fa94c01b2de",
            "https://discord.com/channels/1/2",
            "https://example.org/channels/1/2/3",
        ] {
            assert_eq!(MessageLink::of(typed), None);
        }
    }
}
