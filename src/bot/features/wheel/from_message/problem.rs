//! Why the names of a source could not be read. Stored in drafts.

use serde::{Deserialize, Serialize};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    /// With the permissions' English names.
    Lacks(Vec<String>),
    NotInServer,
    NotInThread,
    Forbidden,
    Deleted,
    NoAnswer,
    TooMany,
    TooSlow,
    /// With what the reader of lists says of it.
    BadList(String),
    BadFile(String),
}
