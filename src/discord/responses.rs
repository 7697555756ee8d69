//! Who reacted to a message, and who voted in its poll.

use serde::{Deserialize, Serialize};

use super::members::{Account, User};
use super::route::{Listing, Route};
use super::{Failure, Rest};
use crate::ids::{ChannelId, MemberId, MessageId};

const PAGE: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reaction {
    pub emoji: ReactionEmoji,
    /// With super reactions.
    pub count: u64,
    count_details: Counts,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Counts {
    normal: u64,
    burst: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReactionEmoji {
    /// Only a server's own emoji has one.
    id: Option<String>,
    /// None once a server has deleted its emoji.
    name: Option<String>,
}

/// One of the lists of people that Discord keeps for a message.
#[derive(Clone)]
pub enum Roll {
    Reactions(ReactionEmoji),
    SuperReactions(ReactionEmoji),
    Votes { answer: u64 },
}

pub struct Page {
    pub accounts: Vec<Account>,
    /// Where the next page starts, unless this is the last.
    pub next: Option<MemberId>,
}

impl Reaction {
    /// Discord lists super reactions apart from the others.
    pub fn rolls(&self) -> impl Iterator<Item = Roll> {
        let Counts { normal, burst } = self.count_details;
        let normal = (normal > 0).then(|| Roll::Reactions(self.emoji.clone()));
        let burst = (burst > 0).then(|| Roll::SuperReactions(self.emoji.clone()));
        normal.into_iter().chain(burst)
    }
}

impl ReactionEmoji {
    fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("deleted")
    }

    /// The emoji itself, or `:name:` for a server's own.
    pub fn label(&self) -> String {
        match (&self.id, &self.name) {
            (_, None) => "❔".into(),
            (Some(_), Some(name)) => format!(":{name}:"),
            (None, Some(name)) => name.clone(),
        }
    }

    /// Tells it from all others, since two servers can give an emoji the same name.
    pub fn key(&self) -> &str {
        self.id.as_deref().unwrap_or(self.name())
    }

    /// Escaped throughout, because the keycap `#️⃣` starts with a character that ends a path.
    pub(super) fn in_path(&self) -> String {
        let escape = |byte: u8| match byte.is_ascii_alphanumeric() {
            true => char::from(byte).to_string(),
            false => format!("%{byte:02X}"),
        };
        let parts = [self.name()].into_iter().chain(self.id.as_deref());
        Vec::from_iter(parts.map(|it| String::from_iter(it.bytes().map(escape)))).join(":")
    }
}

impl Rest {
    /// The message's reactions as they are now.
    pub async fn reactions(
        &self,
        channel: ChannelId,
        message: MessageId,
    ) -> Result<Vec<Reaction>, Failure> {
        #[derive(Deserialize)]
        struct Message {
            #[serde(default)]
            reactions: Vec<Reaction>,
        }
        let message: Message = self.fetch(Route::Message(channel, message)).await?;
        Ok(message.reactions)
    }

    pub async fn page_of(
        &self,
        channel: ChannelId,
        message: MessageId,
        roll: &Roll,
        after: Option<MemberId>,
    ) -> Result<Page, Failure> {
        #[derive(Deserialize)]
        struct Voters {
            users: Vec<User>,
        }
        let listing = Listing {
            after: after.map(|id| id.0),
            most: PAGE,
        };
        let reactors = |emoji: &ReactionEmoji, are_super| Route::Reactors {
            channel,
            message,
            emoji: emoji.in_path(),
            are_super,
            listing,
        };
        let users: Vec<User> = match roll {
            Roll::Reactions(emoji) => self.fetch(reactors(emoji, false)).await?,
            Roll::SuperReactions(emoji) => self.fetch(reactors(emoji, true)).await?,
            &Roll::Votes { answer } => {
                let route = Route::Voters(channel, message, answer, listing);
                self.fetch::<Voters>(route).await?.users
            }
        };
        let accounts = Vec::from_iter(users.into_iter().map(Account::from));
        let last = accounts.iter().map(|it| it.id).max();
        Ok(Page {
            next: last.filter(|_| last > after && accounts.len() == PAGE),
            accounts,
        })
    }
}
