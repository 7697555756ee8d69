//! The application's emojis.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use axum::body::Bytes;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{
    Id,
    clock::read_id,
    refusal::{ApiError, Checked},
    rules::{items, text},
};

const MOST: usize = 2000;
const LARGEST: usize = 256 << 10;

#[derive(Default)]
pub struct Emojis {
    by_id: BTreeMap<Id, (String, Bytes)>,
    deleted: Vec<Id>,
}

/// It follows from the name, so that messages from before a restart find their emojis again.
fn id_of(name: &str) -> Id {
    let mut hasher = DefaultHasher::new();
    name.hash(&mut hasher);
    hasher.finish() >> 4 | 1 << 60
}

pub fn to_json(id: Id, name: &str) -> Value {
    json!({"id": id.to_string(), "name": name, "animated": false, "available": true})
}

impl Emojis {
    pub fn add(&mut self, body: &Value) -> Checked<Value> {
        let name = text(&body["name"]);
        let is_plain = name
            .bytes()
            .all(|it| it.is_ascii_alphanumeric() || it == b'_');
        if !(2..=32).contains(&name.len()) || !is_plain {
            return Err(ApiError::invalid(
                "name",
                "takes 2 to 32 letters, digits or underscores",
            ));
        }
        if self.by_id.contains_key(&id_of(name)) || self.by_id.len() >= MOST {
            return Err(ApiError::invalid("name", "is taken, or there is no room"));
        }
        let image = text(&body["image"])
            .strip_prefix("data:image/png;base64,")
            .and_then(|data| BASE64_STANDARD.decode(data).ok())
            .filter(|png| png.starts_with(b"\x89PNG") && png.len() <= LARGEST)
            .ok_or_else(|| ApiError::invalid("image", "is no PNG of up to 256 KiB"))?;
        self.deleted.retain(|&id| id != id_of(name));
        self.by_id.insert(id_of(name), (name.into(), image.into()));
        Ok(to_json(id_of(name), name))
    }

    /// Refuses rows of controls that show an emoji which has been deleted.
    pub fn check(&self, rows: &Value) -> Checked {
        let controls = items(rows).iter().flat_map(|row| items(&row["components"]));
        let mut ids = controls.filter_map(|control| read_id(&control["emoji"]["id"]));
        match ids.any(|id| self.deleted.contains(&id)) {
            true => Err(ApiError::invalid("emoji", "Invalid emoji")),
            false => Ok(()),
        }
    }

    /// Each one's id and name.
    pub fn all(&self) -> impl Iterator<Item = (Id, &str)> {
        self.by_id.iter().map(|(&id, (name, _))| (id, &**name))
    }

    pub fn picture(&self, id: Id) -> Option<Bytes> {
        Some(self.by_id.get(&id)?.1.clone())
    }

    pub fn delete_all(&mut self) {
        self.deleted
            .extend(std::mem::take(&mut self.by_id).into_keys());
    }
}
