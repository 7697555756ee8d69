//! Discord's ids, each kind as a type of its own, free of any Discord library.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($name:ident),*) => {$(
        /// Written as a string in JSON, where many readers would round a number this large.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String", into = "String")]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl TryFrom<String> for $name {
            type Error = ParseIntError;

            fn try_from(text: String) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }

        impl From<$name> for String {
            fn from(id: $name) -> Self {
                id.to_string()
            }
        }
    )*};
}

ids!(
    GuildId,
    ChannelId,
    MemberId,
    MessageId,
    RoleId,
    InteractionId
);

impl MemberId {
    /// Stands where a member has been erased. No account has this id.
    pub const NOBODY: Self = Self(0);
    pub const NOBODYS_NAME: &str = "(erased)";
}

/// An id starts with the milliseconds since 2015, above 22 other bits.
const EPOCH_MS: i64 = 1_420_070_400_000;

fn time_of(id: u64) -> jiff::Timestamp {
    jiff::Timestamp::from_millisecond((id >> 22).cast_signed() + EPOCH_MS).unwrap_or_default()
}

impl InteractionId {
    /// When the member acted, by Discord's clock.
    pub fn time(self) -> jiff::Timestamp {
        time_of(self.0)
    }
}

impl MessageId {
    /// When Discord made the message, by its own clock.
    pub fn time(self) -> jiff::Timestamp {
        time_of(self.0)
    }

    /// The lowest id that a message made at `time` can have.
    pub fn first_at(time: jiff::Timestamp) -> Self {
        Self((time.as_millisecond() - EPOCH_MS).max(0).cast_unsigned() << 22)
    }
}

/// The shards from `first` to `last`, among `total`. Discord gives each server to one shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Self {
        Self {
            first: 0,
            last: total.saturating_sub(1),
            total: total.max(1),
        }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn number_of(self, guild: GuildId) -> u32 {
        ((guild.0 >> 22) % u64::from(self.total.max(1))) as u32
    }

    pub fn serves(self, guild: GuildId) -> bool {
        (self.first..=self.last).contains(&self.number_of(guild))
    }
}

#[derive(Debug, thiserror::Error)]
#[error(
    "CROUPIER_SHARDS is this process's shards and how many there are, such as 0-3/8 or 2/4; shards count from 0"
)]
pub struct BadShards;

impl FromStr for Shards {
    type Err = BadShards;

    fn from_str(text: &str) -> Result<Self, BadShards> {
        let (own, total) = text.split_once('/').ok_or(BadShards)?;
        let (first, last) = own.split_once('-').unwrap_or((own, own));
        match [first, last, total].map(|number| number.trim().parse::<u16>().map(u32::from)) {
            [Ok(first), Ok(last), Ok(total)] if first <= last && last < total => {
                Ok(Self { first, last, total })
            }
            _ => Err(BadShards),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_are_read_or_refused() {
        assert_eq!(
            "0-3/8".parse::<Shards>().unwrap(),
            Shards {
                first: 0,
                last: 3,
                total: 8
            }
        );
        assert_eq!(
            " 2 / 4".parse::<Shards>().unwrap(),
            Shards {
                first: 2,
                last: 2,
                total: 4
            }
        );
        for refused in [
            "",
            "3",
            "3-1/8",
            "0-8/8",
            "0/0",
            "-1/2",
            "a/b",
            "0/99999999999",
        ] {
            assert!(refused.parse::<Shards>().is_err(), "{refused}");
        }
    }
}
