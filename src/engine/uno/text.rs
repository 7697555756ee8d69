//! What the text forms share. They are stored in records, so they never change.

/// Text that names no card, move, rule, deck or strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub struct ParseError {
    found: String,
    expected: String,
}

impl ParseError {
    const LONGEST_QUOTE: usize = 60;

    pub(super) fn new(found: &str, expected: impl Into<String>) -> Self {
        Self {
            found: found.chars().take(Self::LONGEST_QUOTE).collect(),
            expected: expected.into(),
        }
    }
}

/// Makes serde use a type's `Display` and `FromStr`.
macro_rules! serde_as_text {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(super) use serde_as_text;
