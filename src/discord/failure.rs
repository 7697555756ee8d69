//! The ways in which a request fails, by what is known of its effect.

use std::time::Duration;

use reqwest::StatusCode;

/// One of Discord's error codes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub struct Code(u32);

impl Code {
    pub const UNKNOWN_CHANNEL: Self = Self(10003);
    pub const UNKNOWN_MEMBER: Self = Self(10007);
    pub const UNKNOWN_MESSAGE: Self = Self(10008);
    pub const UNKNOWN_USER: Self = Self(10013);
    pub const UNKNOWN_WEBHOOK: Self = Self(10015);
    pub const UNKNOWN_INTERACTION: Self = Self(10062);
    pub const TOO_MANY_NEW_COMMANDS: Self = Self(30034);
    pub const TOO_MANY_EDITS_TO_OLD_MESSAGES: Self = Self(30046);
    pub const ALREADY_ANSWERED: Self = Self(40060);
    pub const MISSING_ACCESS: Self = Self(50001);
    pub const EXPIRED_TOKEN: Self = Self(50027);
    pub const INVALID_BODY: Self = Self(50035);
    pub const THREAD_ARCHIVED: Self = Self(50083);
    pub const ENTRY_POINT_LEFT_OUT: Self = Self(50240);
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// Discord understood, and said no. Nothing was done.
    #[error("Discord answered {status}, code {}: {detail}", code.0)]
    Refused {
        status: StatusCode,
        code: Code,
        detail: String,
    },
    /// Nothing was done.
    #[error("Discord's rate limit asks for a wait of {0:?}")]
    RateLimited(Duration),
    /// No connection came about, so nothing was done.
    #[error("cannot connect to Discord: {0}")]
    Unreachable(String),
    /// A search gave up, and would again.
    #[error("the channel has too many newer messages to look through")]
    TooMuchHistory,
    /// The request may or may not have had its effect.
    #[error("Discord answered {0}")]
    ServerError(StatusCode),
    /// The same.
    #[error("no usable answer from Discord: {0}")]
    Unanswered(String),
}

impl Failure {
    pub fn is(&self, wanted: Code) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }

    /// Whether Discord is slow or down, as opposed to saying no.
    pub fn is_passing(&self) -> bool {
        !matches!(self, Self::Refused { .. } | Self::TooMuchHistory)
    }

    pub fn may_have_worked(&self) -> bool {
        matches!(self, Self::ServerError(_) | Self::Unanswered(_))
    }

    /// Whether the channel, the message or the token no longer exists, so that no retry can help.
    pub fn is_gone(&self) -> bool {
        self.has_status(StatusCode::NOT_FOUND) || self.is(Code::EXPIRED_TOKEN)
    }

    /// As when someone has deleted one of the application's emojis.
    pub(super) fn is_about_an_emoji(&self) -> bool {
        let names_one = matches!(self, Self::Refused { detail, .. } if detail.contains("emoji"));
        names_one && self.is(Code::INVALID_BODY)
    }

    pub fn is_forbidden(&self) -> bool {
        self.has_status(StatusCode::FORBIDDEN)
    }

    /// Whether Discord does not accept the bot's own token.
    pub fn is_unauthorized(&self) -> bool {
        self.has_status(StatusCode::UNAUTHORIZED) && !self.is(Code::EXPIRED_TOKEN)
    }
}

impl From<reqwest::Error> for Failure {
    fn from(cause: reqwest::Error) -> Self {
        // The address holds an interaction's token, which must stay out of the log.
        let cause = cause.without_url();
        let chain =
            std::iter::successors(Some(&cause as &dyn std::error::Error), |link| link.source());
        let root = chain.last().map(ToString::to_string).unwrap_or_default();
        if cause.is_connect() {
            Self::Unreachable(root)
        } else {
            Self::Unanswered(root)
        }
    }
}
