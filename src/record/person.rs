//! A person in a record, who can be erased without changing its hash.

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::canonical;
use crate::engine::fair::Digest;
use crate::ids::MemberId;

/// A member or a typed name. Only the [`digest`](Self::digest) enters a record's hash.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Person {
    Named {
        name: String,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<MemberId>,
        /// Without it, an erased person could be found again by hashing likely names.
        salt: String,
        /// The verifier's, from the fields as they are written.
        #[serde(default, skip_serializing)]
        digest: Option<Box<Digest>>,
    },
    Erased {
        digest: Digest,
    },
}

impl Person {
    /// What is shown in place of an erased name.
    pub const ERASED: &str = MemberId::NOBODYS_NAME;

    /// A person with a new salt.
    pub fn new(name: impl Into<String>, id: Option<MemberId>) -> Self {
        Self::Named {
            name: name.into(),
            id,
            salt: hex::encode(rand::random::<[u8; 16]>()),
            digest: None,
        }
    }

    pub fn id(&self) -> Option<MemberId> {
        match self {
            Self::Named { id, .. } => *id,
            Self::Erased { .. } => None,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Named { name, .. } => name,
            Self::Erased { .. } => Self::ERASED,
        }
    }

    /// What is left of a person with these stored fields, all of which count, known or not.
    pub fn erased(stored: &Map<String, Value>) -> Self {
        Self::Erased {
            digest: canonical::digest_of_person(stored),
        }
    }

    /// What tells people apart within one record, erased or not.
    pub fn digest(&self) -> Digest {
        match self {
            Self::Named { digest: None, .. } => canonical::digest_of_person(self),
            Self::Named {
                digest: Some(digest),
                ..
            } => **digest,
            Self::Erased { digest } => *digest,
        }
    }
}

impl fmt::Display for Person {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
