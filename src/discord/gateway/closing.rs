//! What each way of losing the gateway calls for.

/// Why the gateway cannot go on.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord refused the token (close code 4004): set DISCORD_TOKEN to the one on the Bot page of your application"
    )]
    WrongToken,
    #[error("Discord refused the shard (close code 4010): check CROUPIER_SHARDS")]
    InvalidShard,
    #[error(
        "Discord requires more shards (close code 4011): raise the total in CROUPIER_SHARDS, or unset it"
    )]
    TooFewShards,
    #[error("Discord no longer serves this version of its API (close code 4012): upgrade croupier")]
    OldVersion,
    #[error("Discord refused the intents (close code {0}): upgrade croupier")]
    Intents(u16),
    #[error("Discord keeps ending the session, and logging in without end would cost the token")]
    TooManyLogins,
    #[error("the connection to Discord ended: {0}")]
    Other(String),
}

impl Fatal {
    pub(super) fn other(cause: impl ToString) -> Self {
        Self::Other(cause.to_string())
    }
}

/// How a connection ended, with the cause for the log.
#[derive(Debug, PartialEq)]
pub(super) enum Ending {
    Resume(String),
    NewSession(String),
    Fatal(Fatal),
}

impl Ending {
    pub fn of_close_code(code: u16) -> Self {
        let cause = format!("close code {code}");
        Self::Fatal(match code {
            4004 => Fatal::WrongToken,
            4010 => Fatal::InvalidShard,
            4011 => Fatal::TooFewShards,
            4012 => Fatal::OldVersion,
            4013 | 4014 => Fatal::Intents(code),
            // 4003 also means that the session is no longer valid.
            4003 | 4007 | 4009 => return Self::NewSession(cause),
            _ => return Self::Resume(cause),
        })
    }

    pub fn lost(cause: impl ToString) -> Self {
        Self::Resume(cause.to_string())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_cannot_heal_is_fatal() {
        let codes_with = |wanted: fn(&Ending) -> bool| {
            Vec::from_iter((1000..5000).filter(|&code| wanted(&Ending::of_close_code(code))))
        };
        let fatal = codes_with(|it| matches!(it, Ending::Fatal(_)));
        assert_eq!(fatal, [4004, 4010, 4011, 4012, 4013, 4014]);
        let anew = codes_with(|it| matches!(it, Ending::NewSession(_)));
        assert_eq!(anew, [4003, 4007, 4009]);
    }
}
