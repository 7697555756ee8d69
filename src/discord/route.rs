//! Every route that the bot uses: its method, its path, and which limit it counts against.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::{Discriminant, discriminant};

use reqwest::Method;

use crate::ids::{ChannelId, GuildId, InteractionId, MemberId, MessageId};

#[derive(Clone)]
pub enum Route {
    Gateway,
    Commands(u64),
    SetCommands(u64),
    Emojis(u64),
    AddEmoji(u64),
    Guild(GuildId),
    Channels(GuildId),
    Member(GuildId, MemberId),
    Members(GuildId, Listing),
    Channel(ChannelId),
    Messages(ChannelId, Listing),
    Message(ChannelId, MessageId),
    Reactors {
        channel: ChannelId,
        message: MessageId,
        /// Escaped already.
        emoji: String,
        are_super: bool,
        listing: Listing,
    },
    /// With the id of the poll's answer.
    Voters(ChannelId, MessageId, u64, Listing),
    Post(ChannelId),
    Edit(ChannelId, MessageId),
    Delete(ChannelId, MessageId),
    FirstAnswer {
        id: InteractionId,
        token: String,
        with_response: bool,
    },
    FollowUp(Webhook),
    Reply(ReplyPath),
    EditReply(ReplyPath),
    DeleteReply(ReplyPath),
}

/// Up to `most` items after an id, or else the newest.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub after: Option<u64>,
    pub most: usize,
}

/// What an interaction's token opens. It is a secret, so it is kept out of logs.
#[derive(Clone)]
pub struct Webhook(String);

/// One message under a [`Webhook`]. Jobs store it as text.
#[derive(Clone)]
pub struct ReplyPath(pub String);

/// Routes of one kind have the same limits.
pub type Kind = Discriminant<Route>;

/// Which of Discord's general limits a route falls under.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// None.
    FirstAnswer,
    /// Only its token's.
    Token,
    /// The bot's 50 requests a second.
    Global,
}

impl Webhook {
    pub fn new(application: u64, token: &str) -> Self {
        Self(format!("/webhooks/{application}/{token}"))
    }

    /// With no id, the first reply or the message that was clicked.
    pub fn message(&self, id: Option<MessageId>) -> ReplyPath {
        let name = id.map_or("@original".into(), String::from);
        ReplyPath(format!("{}/messages/{name}", self.0))
    }
}

impl Route {
    pub fn method(&self) -> Method {
        match self {
            Self::Post(_) | Self::FirstAnswer { .. } | Self::FollowUp(_) | Self::AddEmoji(_) => {
                Method::POST
            }
            Self::Edit(..) | Self::EditReply(_) => Method::PATCH,
            Self::Delete(..) | Self::DeleteReply(_) => Method::DELETE,
            Self::SetCommands(_) => Method::PUT,
            Self::Gateway
            | Self::Commands(_)
            | Self::Emojis(_)
            | Self::Guild(_)
            | Self::Channels(_)
            | Self::Member(..)
            | Self::Members(..)
            | Self::Channel(_)
            | Self::Messages(..)
            | Self::Message(..)
            | Self::Reactors { .. }
            | Self::Voters(..)
            | Self::Reply(_) => Method::GET,
        }
    }

    pub fn path(&self) -> String {
        match self {
            Self::Gateway => "/gateway/bot".into(),
            Self::Commands(app) | Self::SetCommands(app) => format!("/applications/{app}/commands"),
            Self::Emojis(app) | Self::AddEmoji(app) => format!("/applications/{app}/emojis"),
            Self::Guild(guild) => format!("/guilds/{guild}"),
            Self::Channels(guild) => format!("/guilds/{guild}/channels"),
            Self::Member(guild, member) => format!("/guilds/{guild}/members/{member}"),
            Self::Members(guild, listing) => format!("/guilds/{guild}/members?{listing}"),
            Self::Channel(channel) => format!("/channels/{channel}"),
            Self::Messages(channel, listing) => format!("/channels/{channel}/messages?{listing}"),
            Self::Post(channel) => format!("/channels/{channel}/messages"),
            Self::Message(channel, id) | Self::Edit(channel, id) | Self::Delete(channel, id) => {
                format!("/channels/{channel}/messages/{id}")
            }
            Self::Reactors {
                channel,
                message,
                emoji,
                are_super,
                listing,
            } => {
                let kind = u8::from(*are_super);
                format!(
                    "/channels/{channel}/messages/{message}/reactions/{emoji}?type={kind}&{listing}"
                )
            }
            Self::Voters(channel, message, answer, listing) => {
                format!("/channels/{channel}/polls/{message}/answers/{answer}?{listing}")
            }
            Self::FirstAnswer {
                id,
                token,
                with_response,
            } => {
                let query = if *with_response {
                    "?with_response=true"
                } else {
                    ""
                };
                format!("/interactions/{id}/{token}/callback{query}")
            }
            Self::FollowUp(Webhook(path))
            | Self::Reply(ReplyPath(path))
            | Self::EditReply(ReplyPath(path))
            | Self::DeleteReply(ReplyPath(path)) => path.clone(),
        }
    }

    /// Whether sending it twice does what sending it once does. A post always has a nonce, an edit
    /// gives the whole message, and a second first answer is refused.
    pub fn is_safe_to_repeat(&self) -> bool {
        !matches!(self, Self::FollowUp(_) | Self::AddEmoji(_))
    }

    pub fn kind(&self) -> Kind {
        discriminant(self)
    }

    /// The scope, and the server, channel or token for which Discord counts separately.
    pub fn counted_under(&self) -> (Scope, u64) {
        match self {
            Self::FirstAnswer { id, .. } => (Scope::FirstAnswer, id.0),
            Self::Gateway
            | Self::Commands(_)
            | Self::SetCommands(_)
            | Self::Emojis(_)
            | Self::AddEmoji(_) => (Scope::Global, 0),
            Self::Guild(guild)
            | Self::Channels(guild)
            | Self::Member(guild, _)
            | Self::Members(guild, _) => (Scope::Global, guild.0),
            Self::Channel(channel)
            | Self::Messages(channel, _)
            | Self::Message(channel, _)
            | Self::Reactors { channel, .. }
            | Self::Voters(channel, ..)
            | Self::Post(channel)
            | Self::Edit(channel, _)
            | Self::Delete(channel, _) => (Scope::Global, channel.0),
            Self::FollowUp(Webhook(path))
            | Self::Reply(ReplyPath(path))
            | Self::EditReply(ReplyPath(path))
            | Self::DeleteReply(ReplyPath(path)) => {
                let mut token = DefaultHasher::new();
                path.split('/').nth(3).hash(&mut token);
                (Scope::Token, token.finish())
            }
        }
    }
}

impl std::fmt::Display for Listing {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "limit={}", self.most)?;
        self.after.map_or(Ok(()), |id| write!(f, "&after={id}"))
    }
}
