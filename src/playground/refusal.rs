//! Discord's errors, and the notes that the stand-in keeps of them.

use std::{fmt::Display, time::Instant};

use serde::Serialize;
use serde_json::{Value, json};

/// Something that the bot did and Discord would not accept.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Refusal {
    /// The HTTP method, or `GATEWAY` for a closed connection or an unanswered interaction.
    pub method: String,
    pub path: String,
    /// The HTTP status, or 0 on the gateway.
    pub status: u16,
    /// Discord's error code or close code.
    pub code: u32,
    pub detail: String,
}

/// An HTTP request that arrived.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Request {
    pub method: String,
    pub path: String,
    pub has_file: bool,
    /// Empty if it had none.
    pub user_agent: String,
    /// When it was read from the socket, which is before any delay of the network's.
    #[serde(skip)]
    pub at: Instant,
}

#[derive(Debug)]
pub(super) struct ApiError {
    pub status: u16,
    pub code: u32,
    message: &'static str,
    /// The field at fault, and what is wrong with it.
    field: Option<(String, String)>,
}

pub(super) type Checked<T = ()> = Result<T, ApiError>;

impl ApiError {
    pub const UNAUTHORIZED: Self = Self::new(401, 0, "401: Unauthorized");
    pub const NOT_FOUND: Self = Self::new(404, 0, "404: Not Found");
    pub const RATE_LIMITED: Self = Self::new(429, 0, "You are being rate limited.");
    pub const UNKNOWN_APPLICATION: Self = Self::new(404, 10002, "Unknown Application");
    pub const UNKNOWN_CHANNEL: Self = Self::new(404, 10003, "Unknown Channel");
    pub const UNKNOWN_GUILD: Self = Self::new(404, 10004, "Unknown Guild");
    pub const UNKNOWN_MEMBER: Self = Self::new(404, 10007, "Unknown Member");
    pub const UNKNOWN_MESSAGE: Self = Self::new(404, 10008, "Unknown Message");
    pub const UNKNOWN_EMOJI: Self = Self::new(400, 10014, "Unknown Emoji");
    pub const UNKNOWN_WEBHOOK: Self = Self::new(404, 10015, "Unknown Webhook");
    pub const UNKNOWN_INTERACTION: Self = Self::new(404, 10062, "Unknown interaction");
    pub const TOO_MANY_FILES: Self = Self::new(400, 30015, "Too many attachments");
    pub const TOO_LARGE: Self = Self::new(413, 40005, "Request entity too large");
    pub const ALREADY_ANSWERED: Self = Self::new(400, 40060, "Interaction already acknowledged");
    pub const MISSING_ACCESS: Self = Self::new(403, 50001, "Missing Access");
    pub const NOT_THE_AUTHOR: Self = Self::new(403, 50005, "Cannot edit another user's message");
    pub const EMPTY_MESSAGE: Self = Self::new(400, 50006, "Cannot send an empty message");
    pub const MISSING_PERMISSIONS: Self = Self::new(403, 50013, "Missing Permissions");
    pub const INVALID_TOKEN: Self = Self::new(401, 50027, "Invalid Webhook Token");
    pub const THREAD_ARCHIVED: Self = Self::new(400, 50083, "Thread is archived");
    pub const INVALID_JSON: Self = Self::new(400, 50109, "The request body is invalid JSON");
    pub const REPLY_NEEDS_HISTORY: Self = Self::new(403, 160002, "Cannot reply without history");
    pub const THREAD_LOCKED: Self = Self::new(403, 160005, "Thread is locked");

    const fn new(status: u16, code: u32, message: &'static str) -> Self {
        Self {
            status,
            code,
            message,
            field: None,
        }
    }

    pub fn invalid(field: &str, problem: impl Display) -> Self {
        Self {
            field: Some((field.to_owned(), problem.to_string())),
            ..Self::new(400, 50035, "Invalid Form Body")
        }
    }

    pub fn body(&self) -> Value {
        let mut body = json!({"code": self.code, "message": self.message});
        if let Some((field, problem)) = &self.field {
            body["errors"] = json!({field: {"_errors": [{"code": "INVALID", "message": problem}]}});
        }
        body
    }

    pub fn refusal_of(&self, request: &Request) -> Refusal {
        Refusal {
            method: request.method.clone(),
            path: request.path.clone(),
            status: self.status,
            code: self.code,
            detail: match &self.field {
                Some((field, problem)) => format!("{field}: {problem}"),
                None => self.message.to_owned(),
            },
        }
    }
}

impl Refusal {
    pub(super) fn on_gateway(path: String, code: u32, detail: &str) -> Self {
        Self {
            method: "GATEWAY".to_owned(),
            path,
            status: 0,
            code,
            detail: detail.to_owned(),
        }
    }
}
