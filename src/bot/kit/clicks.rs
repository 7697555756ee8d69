//! What a button, menu or form does, written into its id: `v1:{"feature":click}`.
//!
//! Posted buttons outlive releases, so a name in a click's type is never changed or dropped.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use super::double_taps::Guard;
use crate::discord::CustomId;

const OPENING: &str = "v1:{\"";

/// The things that one feature's controls can do.
pub trait Clicks: Serialize + DeserializeOwned {
    /// Stands first in each id.
    const FEATURE: &str;

    /// It has no default, so that no feature forgets to go through its buttons.
    fn guard(&self) -> Guard;

    /// None for another feature's id, or one that means nothing.
    fn of(id: &str) -> Option<Self> {
        let named = id.strip_prefix(OPENING)?.strip_prefix(Self::FEATURE)?;
        serde_json::from_str(named.strip_prefix("\":")?.strip_suffix('}')?).ok()
    }
}

impl<C: Clicks> CustomId for C {
    fn custom_id(&self) -> String {
        let click = serde_json::to_string(self).expect("a click is plain data");
        format!("{OPENING}{}\":{click}}}", C::FEATURE)
    }
}
