//! The application's own emojis, which work in every server and need no upload with a message.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::watch;

/// As text, it is what Discord shows as the emoji.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emoji {
    /// None for one of Unicode's.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    pub(super) name: String,
}

/// By their names.
pub type Emojis = Arc<HashMap<String, Emoji>>;

/// Those that messages may use. It is emptied when Discord refuses one.
pub type InUse = watch::Sender<Emojis>;

impl From<char> for Emoji {
    fn from(symbol: char) -> Self {
        Self {
            id: None,
            name: symbol.into(),
        }
    }
}

impl fmt::Display for Emoji {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.id {
            Some(id) => write!(f, "<:{}:{id}>", self.name),
            None => f.write_str(&self.name),
        }
    }
}

/// The same request with no emoji of ours on its buttons, if it had any.
pub(super) fn without_own(request: &str) -> Option<String> {
    fn strip(value: &mut Value) -> bool {
        let had_one = value["emoji"]["id"].is_string();
        let inner = match value {
            Value::Array(items) => Vec::from_iter(items),
            Value::Object(fields) => {
                fields.retain(|key, _| !had_one || key != "emoji");
                fields.values_mut().collect()
            }
            _ => Vec::new(),
        };
        inner.into_iter().fold(had_one, |any, it| strip(it) | any)
    }
    let mut request = serde_json::from_str(request).ok()?;
    strip(&mut request).then(|| request.to_string())
}
